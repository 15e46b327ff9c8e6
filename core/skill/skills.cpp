#include "core/skill/skills.h"

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

// Weights are in finds. A game has dozens of singles, and is still only one day's form.
constexpr double mostWeightOfSitting = 3;
constexpr double weightOfPractice = 0.5;
constexpr double weightOfMiss = 0.7;
constexpr double weightOfGuess = 0.15;
constexpr double weightOfStatement = 1;
/// What is left of all earlier evidence after one more find or failure.
constexpr double retention = 0.8;
constexpr double shareFoundWhenKnown = 2.0 / 3;
constexpr double shareSlowWhenSlow = 0.45;
constexpr int winsToEarnLevel = 3;

constexpr std::array intervalsInDays{1, 3, 7, 14, 30};
/// So that someone who plays each evening need not wait for the same hour.
constexpr std::chrono::hours earliness(6);

/// One technique's evidence, oldest first.
class Assessor {
public:
    explicit Assessor(bool isStated) : quick_(isStated ? weightOfStatement : 0)
    {
        skill_.isAssumed = isStated;
        skill_.mastery = isStated ? Mastery::Unaided : Mastery::Unseen;
    }

    void follow(const Showings& seen, const Sitting& sitting)
    {
        Showings& total = sitting.isPractice ? skill_.inPractice : skill_.inGames;
        std::ranges::transform(total.counts, seen.counts, total.counts.begin(), std::plus());
        const double failed = seen[Showing::Helped] + weightOfMiss * seen[Showing::Missed];
        const double firm = seen.found() + failed;
        const double guessed = weightOfGuess * seen[Showing::Guessed];
        const double scale = (sitting.isPractice ? weightOfPractice : 1) * mostWeightOfSitting
            / std::max(mostWeightOfSitting, firm + guessed);
        const double kept = std::pow(retention, scale * firm);
        // A guess leans towards knowing, but not towards knowing well, and by itself decides
        // nothing.
        quick_ = kept * quick_ + scale * seen[Showing::Unaided];
        slow_ = kept * slow_ + scale * seen[Showing::Slow];
        lucky_ = kept * lucky_ + scale * guessed;
        failed_ = kept * failed_ + scale * failed;
        if (firm == 0)
            return;
        skill_.isAssumed = false;
        skill_.mastery = mastery();
        schedule(sitting.at, failed > 0);
    }

    const Skill& skill() const { return skill_; }

private:
    Mastery mastery() const
    {
        const double found = quick_ + slow_;
        const double credited = found + std::min(lucky_, found);
        if (credited < shareFoundWhenKnown * (credited + failed_))
            return Mastery::NeedsHint;
        return slow_ >= shareSlowWhenSlow * found ? Mastery::Slow : Mastery::Unaided;
    }

    void schedule(Instant at, bool hasFailed)
    {
        const bool isWeak = skill_.mastery != Mastery::Unaided;
        if (isWeak && (hasFailed || !skill_.due))
            interval_ = 0;
        else if (skill_.due && at >= *skill_.due)
            interval_ += hasFailed ? 0 : 1;
        else
            return;
        if (interval_ == intervalsInDays.size() && !isWeak) {
            skill_.due.reset();
            return;
        }
        interval_ = std::min(interval_, intervalsInDays.size() - 1);
        skill_.due = at + std::chrono::days(intervalsInDays[interval_]) - earliness;
    }

    Skill skill_;
    double quick_;
    double slow_ = 0;
    double lucky_ = 0;
    double failed_ = 0;
    std::size_t interval_ = 0;
};

/// Those that a classic puzzle can be made to turn on.
bool isOnLadder(Technique technique)
{
    return prerequisiteOf(technique) == Prerequisite::Houses && roleOf(technique) == Role::Grades
        && technique != Technique::FullHouse && technique != Technique::ForcingNet;
}

} // namespace

Skills::Skills(std::vector<Sitting> sittings, std::optional<Level> stated) : stated_(stated)
{
    std::vector<Assessor> assessors;
    for (const Technique technique : allTechniques())
        assessors.emplace_back(isStated(technique));
    std::ranges::stable_sort(sittings, {}, &Sitting::at);
    for (const Sitting& sitting : sittings) {
        for (const auto& [technique, seen] : sitting.showings)
            assessors[static_cast<int>(technique)].follow(seen, sitting);
    }
    for (const Assessor& assessor : assessors)
        skills_.push_back(assessor.skill());
    earned_ = levelEarnedBy(sittings);
}

bool Skills::isStated(Technique technique) const
{
    return prerequisiteOf(technique) == Prerequisite::Houses && levelOf(technique) <= stated_;
}

std::vector<Technique> Skills::dueAt(Instant now) const
{
    // One hinted game far above the player's level must not fill their days with chains.
    const int reach = static_cast<int>(levelOf(edge())) + 1;
    std::vector<Technique> due;
    for (const Technique technique : allTechniques()) {
        if (of(technique).due && *of(technique).due <= now
            && static_cast<int>(levelOf(technique)) <= reach)
            due.push_back(technique);
    }
    std::ranges::stable_sort(due, {}, [this](Technique technique) { return *of(technique).due; });
    return due;
}

Technique Skills::edge() const
{
    // A rare technique that has never come up holds back nobody who is at home on a higher level.
    Level home = Level::Beginner;
    for (const Technique technique : allTechniques()) {
        const Skill& skill = of(technique);
        if (isOnLadder(technique) && skill.isKnown()
            && (skill.isAssumed || skill.inGames.found() + skill.inPractice.found() > 1))
            home = std::max(home, levelOf(technique));
    }
    for (const Technique technique : allTechniques()) {
        const Mastery mastery = of(technique).mastery;
        if (isOnLadder(technique)
            && (mastery == Mastery::NeedsHint
                || (mastery == Mastery::Unseen && levelOf(technique) >= home)))
            return technique;
    }
    return Technique::ForcingChain;
}

std::optional<Level> Skills::levelEarnedBy(std::span<const Sitting> sittings) const
{
    std::optional<Level> best;
    for (const Sitting& sitting : sittings)
        best = std::max(best, sitting.levelWon);
    if (!best || best == allLevels.back() || best < stated_
        || std::ranges::count(sittings, best, &Sitting::levelWon) < winsToEarnLevel)
        return std::nullopt;
    const auto holdsBack = [&](Technique technique) {
        return isOnLadder(technique) && levelOf(technique) <= best
            && of(technique).mastery == Mastery::NeedsHint;
    };
    if (std::ranges::any_of(allTechniques(), holdsBack))
        return std::nullopt;
    return allLevels[static_cast<int>(*best) + 1];
}

std::vector<Technique> firstFindsIn(const Sitting& game, const Skills& skills)
{
    std::vector<Technique> firsts;
    for (const auto& [technique, seen] : game.showings) {
        if (seen.found() > 0 && skills.of(technique).inGames.found() == seen.found()
            && technique != Technique::FullHouse && !skills.isStated(technique))
            firsts.push_back(technique);
    }
    return firsts;
}

} // namespace nonet
