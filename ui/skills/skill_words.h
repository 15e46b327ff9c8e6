#pragma once

#include "core/skill/skills.h"

#include <QCoreApplication>

namespace nonet {

class SkillWords {
    Q_DECLARE_TR_FUNCTIONS(SkillWords)

public:
    /// "Needs a hint"
    static QString verdict(const Skill& skill, bool isDue);
    /// What it rests on, in whole sentences.
    static QString grounds(const Skill& skill);
    static QString summary(const Skills& skills);
    /// The level of a classic technique, or the rules that any other is for.
    static QString group(Technique technique);
};

} // namespace nonet
