#include "tests/core/skill/simulated_learner.h"

#include "core/logic/hint.h"
#include "core/skill/match.h"
#include "tests/core/review/simulated_player.h"

#include <cmath>

namespace nonet::test {
namespace {

bool happens(int inHundred, Random& random) { return random.below(100) < inHundred; }

/// From a small stock, since making puzzles takes far longer than playing them.
const Puzzle& drawPuzzle(Technique technique, Random& random)
{
    constexpr int puzzlesInStock = 30;
    static std::map<std::pair<Technique, int>, Puzzle> stock;
    const std::pair key(technique, random.below(puzzlesInStock));
    if (!stock.contains(key))
        stock.emplace(key, matchFor(technique, key.second)->puzzle);
    return stock.at(key);
}

class Session {
public:
    Session(const Learner& learner, const Puzzle& puzzle, Random& random)
        : learner_(learner), random_(random), player_(puzzle), mind_(puzzle)
    {
        mind_.setUnique(true);
    }

    SimulatedGame run() &&
    {
        while (!mind_.isFull()) {
            if (const std::optional<Step> step = look())
                take(*step);
            else if (const std::vector<Cell> cells = cellsOfTwo();
                     !cells.empty() && happens(learner_.guesses, random_))
                guessIn(cells[random_.below(static_cast<int>(cells.size()))]);
            else
                askForHint();
        }
        game_.record = player_.record();
        game_.record.assists = static_cast<int>(game_.glimpses.hints.size());
        return std::move(game_);
    }

private:
    /// Any instance of the simplest technique that it knows and does not overlook.
    std::optional<Step> look()
    {
        for (const auto& [technique, mastery] : learner_.known) {
            if (happens(learner_.overlooks, random_))
                continue;
            if (std::vector<Step> steps = allSteps(mind_, technique); !steps.empty())
                return std::move(steps[random_.below(static_cast<int>(steps.size()))]);
        }
        return std::nullopt;
    }

    void take(const Step& step)
    {
        // From half to twice the usual time, so that quick and slow finds overlap.
        constexpr std::array usualSeconds{6, 12, 30, 50, 80, 160};
        const double chance = std::exp2(random_.below(201) / 100.0 - 1);
        player_.think(usualSeconds[static_cast<int>(levelOf(step.technique))] * chance
                      * (learner_.masteryOf(step.technique) == Mastery::Slow ? 8 : 1));
        for (const Candidate digit : step.placed) {
            if (happens(2, random_)) {
                player_.enter({digit.cell, static_cast<Digit>(digit.digit % 9 + 1)}).think(2);
                player_.undo();
            }
            player_.enter(digit);
        }
        apply(step, mind_);
    }

    std::vector<Cell> cellsOfTwo() const
    {
        std::vector<Cell> cells = mind_.emptyCells().toVector();
        std::erase_if(cells, [this](Cell cell) { return mind_.candidates(cell).count() != 2; });
        return cells;
    }

    void guessIn(Cell cell)
    {
        const Candidate truth{cell, player_.solution()[cell]};
        player_.think(60);
        if (happens(50, random_))
            player_.enter({cell, mind_.candidates(cell).without(truth.digit).first()})
                .think(45)
                .undo();
        player_.enter(truth);
        mind_.place(truth);
    }

    void askForHint()
    {
        game_.glimpses.hints.push_back(movesMadeIn(player_.record()));
        std::vector<Step> steps = stepsToNextDigit(mind_, {.hardest = Technique::ForcingChain});
        if (steps.empty())
            steps.push_back({.placed = {digitToGiveAway(mind_, player_.solution())}});
        const bool typesIt = happens(50, random_);
        player_.think(90);
        for (const Step& step : steps) {
            if (!typesIt)
                player_.think(10).play(moves::Hint{step.placed, step.removed});
            for (const Candidate digit : step.placed)
                player_.enter(digit);
            apply(step, mind_);
        }
    }

    const Learner& learner_;
    Random& random_;
    SimulatedPlayer player_;
    Position mind_;
    SimulatedGame game_;
};

} // namespace

Learner Learner::stoppedBy(Technique gap, Random& random, int extras)
{
    Learner learner;
    for (const Technique technique : techniquesFor(*Shape::classic(9))) {
        if (prerequisiteOf(technique) != Prerequisite::Houses || technique == gap)
            continue;
        if (technique < gap || (levelOf(technique) == levelOf(gap) && happens(extras, random)))
            learner.known[technique] = happens(20, random) ? Mastery::Slow : Mastery::Unaided;
    }
    return learner;
}

Mastery Learner::masteryOf(Technique technique) const
{
    return known.contains(technique) ? known.at(technique) : Mastery::NeedsHint;
}

SimulatedGame play(const Learner& learner, const Puzzle& puzzle, Random& random)
{
    return Session(learner, puzzle, random).run();
}

std::vector<Skills> observe(const Learner& learner, int games, std::optional<Level> stated,
                            Random& random)
{
    std::vector<Sitting> sittings;
    std::vector<Skills> models{Skills({}, stated)};
    for (int day = 0; day < games; ++day) {
        const SimulatedGame game = play(learner, drawPuzzle(models.back().edge(), random), random);
        sittings.push_back(witness(game.record, game.glimpses));
        sittings.back().at = Instant(std::chrono::days(day));
        models.emplace_back(sittings, stated);
    }
    models.erase(models.begin());
    return models;
}

std::optional<int> gamesToFind(Technique gap, std::span<const Skills> models)
{
    const auto lastWrong = std::find_if(models.rbegin(), models.rend(), [&](const Skills& skills) {
        return skills.edge() != gap || skills.of(gap).mastery != Mastery::NeedsHint;
    });
    if (lastWrong == models.rbegin())
        return std::nullopt;
    return static_cast<int>(models.rend() - lastWrong) + 1;
}

} // namespace nonet::test
