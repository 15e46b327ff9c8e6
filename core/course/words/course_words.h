#pragma once

#include "core/course/progress.h"

#include <QCoreApplication>

namespace nonet {

/// The names of the course's parts.
class CourseWords {
    Q_DECLARE_TR_FUNCTIONS(CourseWords)

public:
    static QString path(Prerequisite path);
    static QString chapter(Chapter chapter);
    static QString step(StageStep step);
    /// "Pairs, stage 2 of 2"
    static QString place(Technique stage);
    /// What a lesson must say first, as no earlier one has. Mostly empty.
    static QString preface(Technique stage);
    /// "2 of 4 steps done"
    static QString standing(const StageProgress& progress);
};

} // namespace nonet
