#include "core/setting/dead_end.h"

#include "core/setting/press.h"
#include "core/setting/thin_out.h"
#include "core/setting/toil.h"
#include "core/solve/general/network.h"

namespace nonet {
namespace {

constexpr std::int64_t deadEndWork = 200'000;
constexpr int reasonsPerUnit = 20;
constexpr int mostCases = 9;

class DeadEndSearch {
public:
    DeadEndSearch(const Puzzle& puzzle, const Parts& parts, std::span<const Constraint> sums,
                  const std::stop_token& stop)
        : shape_(*puzzle.shape), start_(puzzle, sums), stalled_(start_), toil_(deadEndWork, stop)
    {
        using enum Pinch::Reason;
        for (const Cell cell : parts.givens)
            givens_.push_back({.reason = Given, .cell = cell, .digit = puzzle.givens[cell]});
        auto& [plain, crowds, inHouses, inClues, ofSums] = tiers_;
        for (const Cell cell : shape_.cells())
            plain.push_back({.reason = Single, .cell = cell});
        for (int index = 0; index < std::ssize(shape_.constraints()); ++index) {
            const Constraint& constraint = shape_.constraints()[index];
            if (!std::ranges::binary_search(parts.clues, constraint.clue))
                continue;
            for (const Cell cell : constraint.cells)
                plain.push_back({ClueLimits, index, cell});
            for (const Digit digit : shape_.digits())
                inClues.push_back({.reason = ClueNeeds, .source = index, .digit = digit});
        }
        for (HouseId house = 0; house < shape_.houseCount(); ++house) {
            crowds.push_back({Crowd, house});
            for (const Digit digit : shape_.digits())
                inHouses.push_back({.reason = HouseNeeds, .source = house, .digit = digit});
        }
        for (int index = 0; index < std::ssize(sums); ++index) {
            if (sums[index].cells.empty())
                ofSums.push_back({SumLimits, index});
            for (const Cell cell : sums[index].cells)
                ofSums.push_back({SumLimits, index, cell});
        }
    }

    std::optional<Impasse> direct()
    {
        std::optional<Impasse> end = follow(stalled_, givens_);
        if (!end)
            return std::nullopt;
        thinOut(end->pinches, toil_.stop(), [&](const std::vector<Pinch>& fewer) {
            Press press = start_;
            Impasse trial;
            return !toil_.isOver() && applyAll(press, fewer, trial) == Narrowing::Broken;
        });
        Press press = start_;
        Impasse shortest;
        applyAll(press, end->pinches, shortest);
        return shortest;
    }

    /// After direct() has found nothing.
    std::vector<Impasse> byCases()
    {
        for (int count = 2; count <= mostCases; ++count) {
            for (const Cell cell : shape_.cells()) {
                if (stalled_.options(cell).count() != count)
                    continue;
                if (std::vector<Impasse> ends = casesOf(cell); !ends.empty())
                    return ends;
            }
        }
        return {};
    }

private:
    std::vector<Impasse> casesOf(Cell cell)
    {
        std::vector<Impasse> ends;
        for (const Digit digit : stalled_.options(cell)) {
            Press press = stalled_;
            const Pinch supposed{.reason = Pinch::Reason::Given, .cell = cell, .digit = digit};
            std::optional<Impasse> end = follow(press, {&supposed, 1});
            if (!end)
                return {};
            end->supposed = Candidate{cell, digit};
            ends.push_back(*std::move(end));
        }
        return ends;
    }

    std::optional<Impasse> follow(Press& press, std::span<const Pinch> first)
    {
        Impasse end;
        Narrowing result = applyAll(press, first, end);
        for (std::size_t tier = 0; result != Narrowing::Broken;) {
            if (tier == tiers_.size() || toil_.isOver())
                return std::nullopt;
            result = applyAll(press, tiers_[tier], end);
            tier = result == Narrowing::Unchanged ? tier + 1 : 0;
        }
        return end;
    }

    /// Those that bring something go into `end`.
    Narrowing applyAll(Press& press, std::span<const Pinch> pinches, Impasse& end)
    {
        toil_.spend(1 + std::ssize(pinches) / reasonsPerUnit);
        Narrowing result = Narrowing::Unchanged;
        for (Pinch pinch : pinches) {
            const Narrowing narrowing = press.apply(pinch);
            if (narrowing != Narrowing::Unchanged)
                end.pinches.push_back(std::move(pinch));
            result = std::max(result, narrowing);
            if (result == Narrowing::Broken)
                break;
        }
        end.emptied = press.emptied();
        return result;
    }

    const Shape& shape_;
    Press start_;
    Press stalled_;
    Toil toil_;
    std::vector<Pinch> givens_;
    /// Every reason that might apply. Each tier waits until those before it bring nothing.
    std::array<std::vector<Pinch>, 5> tiers_;
};

} // namespace

Refutation refute(const Puzzle& puzzle, const Parts& parts, const std::stop_token& stop)
{
    const Puzzle fewer = withOnly(puzzle, parts);
    const Network network(*fewer.shape, Network::Depth::Implied);
    Refutation refutation{.sums = {network.impliedSums().begin(), network.impliedSums().end()}};
    std::ranges::stable_sort(refutation.sums, {},
                             [](const Constraint& sum) { return sum.cells.size(); });
    DeadEndSearch search(puzzle, parts, refutation.sums, stop);
    if (std::optional<Impasse> end = search.direct())
        refutation.impasses.push_back(*std::move(end));
    else
        refutation.impasses = search.byCases();
    return refutation;
}

std::optional<Parts> partsOfDeadEnd(const Puzzle& puzzle, const std::stop_token& stop)
{
    const std::optional<Impasse> end = DeadEndSearch(puzzle, partsOf(puzzle), {}, stop).direct();
    if (!end)
        return std::nullopt;
    using enum Pinch::Reason;
    Parts parts;
    for (const Pinch& pinch : end->pinches) {
        if (pinch.reason == Given)
            parts.givens.push_back(pinch.cell);
        else if (pinch.reason == ClueLimits || pinch.reason == ClueNeeds)
            parts.clues.push_back(puzzle.shape->constraints()[pinch.source].clue);
    }
    std::ranges::sort(parts.clues);
    parts.clues.erase(std::ranges::unique(parts.clues).begin(), parts.clues.end());
    return parts;
}

} // namespace nonet
