#include "ui/skills/skill_words.h"

#include "core/explain/names.h"

namespace nonet {

QString SkillWords::verdict(const Skill& skill, bool isDue)
{
    if (skill.isAssumed)
        return tr("You know it, you said");
    switch (skill.mastery) {
    case Mastery::NeedsHint:
        return isDue ? tr("Needs a hint; practise now") : tr("Needs a hint");
    case Mastery::Slow:
        return isDue ? tr("Found slowly; practise now") : tr("Found slowly");
    case Mastery::Unaided:
        return isDue ? tr("Found unaided; practise now") : tr("Found unaided");
    case Mastery::Unseen:
        break;
    }
    return tr("Not seen yet");
}

QString SkillWords::grounds(const Skill& skill)
{
    const Showings& games = skill.inGames;
    const Showings& practice = skill.inPractice;
    QStringList texts;
    if (const int count = games[Showing::Unaided])
        texts << tr("You found it unaided %Ln time(s).", nullptr, count);
    if (const int count = games[Showing::Slow])
        texts << tr("You found it slowly %Ln time(s).", nullptr, count);
    if (const int count = games[Showing::Helped])
        texts << tr("You took a hint for it %Ln time(s).", nullptr, count);
    if (const int count = games[Showing::Missed])
        texts << tr("You entered a wrong digit in its place %Ln time(s).", nullptr, count);
    if (const int count = games[Showing::Guessed])
        texts << tr("%Ln more digit(s) may have come from it.", nullptr, count);
    if (const int count = practice.found() + practice[Showing::Helped] + practice[Showing::Missed])
        texts << tr("In practice you found it alone in %1 of %Ln attempt(s).", nullptr, count)
                     .arg(practice.found());
    return texts.join(u'\n');
}

QString SkillWords::summary(const Skills& skills)
{
    const auto known = static_cast<int>(std::ranges::count_if(
        allTechniques(), [&](Technique technique) { return skills.of(technique).isKnown(); }));
    if (known == 0)
        return tr("The map fills in as you play: Nonet sees which techniques your digits needed.");
    return tr("You know %Ln technique(s). The next to work on: %1.", nullptr, known)
        .arg(nameOf(skills.edge()));
}

QString SkillWords::group(Technique technique)
{
    switch (prerequisiteOf(technique)) {
    case Prerequisite::Cages:
        return tr("For killers");
    case Prerequisite::Regions:
        return tr("For jigsaws");
    case Prerequisite::Clues:
        return tr("For other clues");
    case Prerequisite::Houses:
        break;
    }
    return nameOf(levelOf(technique));
}

} // namespace nonet
