#include "core/proofread/typos.h"

#include "core/proofread/pattern.h"
#include "core/proofread/solve_budget.h"

#include <map>

namespace nonet {
namespace {

// A correction is as likely as its slip is common, times how much the corrected puzzle looks like
// one that a setter would publish.
constexpr double wrongDigitShare = 0.55;
constexpr double wrongCellShare = 0.42;
constexpr double strayDigitShare = 0.03;
constexpr double symmetricFactor = 200;
constexpr double minimalFactor = 30;
constexpr double gentleFactor = 3;

constexpr std::array<Location, 4> slipOffsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

struct Weighed {
    Correction correction;
    double likelihood = 0;
};

class TypoSearch {
public:
    TypoSearch(const Puzzle& puzzle, const std::stop_token& stop)
        : puzzle_(puzzle), shape_(*puzzle.shape), patterns_(shape_), budget_(stop)
    {}

    std::vector<Weighed> correctionsOf(Candidate typed)
    {
        // Whatever the correction, its solution is also one of the puzzle without this given.
        const Puzzle without = corrected(puzzle_, {typed});
        const Solutions freed = budget_.run(without);
        if ((freed.count == 0 && !freed.stopped) || budget_.isStopped())
            return {};

        std::vector<Weighed> found;
        const auto consider = [&](std::optional<Candidate> meant, double share) {
            if (meant && !legalDigits(without, without.givens, meant->cell).has(meant->digit))
                return;
            if (const double merit = meritOf(corrected(puzzle_, {typed, meant})); merit > 0)
                found.push_back({{typed, meant}, share * merit});
        };
        for (const Digit digit : shape_.digits().without(typed.digit))
            consider(Candidate{typed.cell, digit}, wrongDigitShare / (shape_.size() - 1));
        const Location place = shape_.locationOf(typed.cell);
        for (const Location offset : slipOffsets) {
            const auto next = shape_.cellAt({place.row + offset.row, place.column + offset.column});
            if (next && puzzle_.givens[*next] == noDigit)
                consider(Candidate{*next, typed.digit}, wrongCellShare / slipOffsets.size());
        }
        if (provesUnique(freed))
            consider(std::nullopt, strayDigitShare);
        return found;
    }

    bool gaveUp() const { return budget_.gaveUp(); }

private:
    /// 0 unless the puzzle has one solution.
    double meritOf(const Puzzle& candidate)
    {
        const Solutions found = budget_.run(candidate, {.keep = 0});
        if (!provesUnique(found))
            return 0;
        return (patterns_.isSymmetric(candidate.givens) ? symmetricFactor : 1)
            * (isMinimal(candidate) ? minimalFactor : 1) * (found.guesses == 0 ? gentleFactor : 1);
    }

    /// Setters often take givens away for as long as they can. A chance correction seldom has that
    /// property.
    bool isMinimal(const Puzzle& candidate)
    {
        return std::ranges::none_of(patterns_.orbitsFitting(candidate.givens),
                                    [&](const Orbit& orbit) {
                                        if (candidate.givens[orbit.front()] == noDigit)
                                            return false;
                                        Puzzle thinner = candidate;
                                        for (const Cell cell : orbit)
                                            thinner.givens[cell] = noDigit;
                                        return budget_.run(thinner, {.keep = 0}).count < 2;
                                    });
    }

    const Puzzle& puzzle_;
    const Shape& shape_;
    Patterns patterns_;
    SolveBudget budget_;
};

} // namespace

Puzzle corrected(Puzzle puzzle, const Correction& correction)
{
    puzzle.givens[correction.typed.cell] = noDigit;
    if (correction.meant)
        puzzle.givens[correction.meant->cell] = correction.meant->digit;
    return puzzle;
}

Typos findTypos(const Puzzle& puzzle, const std::stop_token& stop)
{
    TypoSearch search(puzzle, stop);
    std::multimap<double, Suspect, std::greater<>> ranked;
    for (const Cell cell : puzzle.shape->cells()) {
        if (puzzle.givens[cell] == noDigit)
            continue;
        std::vector<Weighed> found = search.correctionsOf({cell, puzzle.givens[cell]});
        std::ranges::stable_sort(found, std::greater{}, &Weighed::likelihood);
        Suspect suspect{cell};
        double likelihood = 0;
        for (const Weighed& each : found) {
            suspect.corrections.push_back(each.correction);
            likelihood += each.likelihood;
        }
        if (!found.empty())
            ranked.emplace(likelihood, std::move(suspect));
    }

    Typos typos{.exhaustive = !search.gaveUp()};
    for (auto& [likelihood, suspect] : ranked)
        typos.suspects.push_back(std::move(suspect));
    return typos;
}

} // namespace nonet
