#include "core/logic/sums/two_sums.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/sums/survey.h"
#include "core/logic/sums/whole_sums.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// Whether the two sums say more together than each does alone.
bool needsBoth(const Sharing& sharing)
{
    const auto& [one, other] = sharing.alone;
    return sharing.together[0].combinations.size() < one.combinations.size()
        || sharing.together[1].combinations.size() < other.combinations.size()
        || sharing.yield.held
        != (commonDigits(one.combinations) | commonDigits(other.combinations));
}

std::optional<Step> workTwoSums(Technique technique, const Evidence& evidence,
                                const Position& position)
{
    const TwoEquations equations = equationsOf(technique, evidence, position);
    if (equations[0].size() < 2 || equations[1].size() < 2)
        return std::nullopt;
    std::vector<Cell> cells = equations[0].cells;
    cells.insert(cells.end(), equations[1].cells.begin(), equations[1].cells.end());
    const std::optional<Sharing> sharing = sharingOf(equations, optionsIn(position, cells));
    if (!sharing || (technique == Technique::CageOverlap && !needsBoth(*sharing)))
        return std::nullopt;
    std::optional<Step> step = stepFor(sharing->yield, technique, evidence, position);
    if (!step)
        return std::nullopt;
    for (const int part : {0, 1}) {
        step->extraWords +=
            wordsForWays(position.shape(), equations[part], sharing->alone[part], position)
            + static_cast<int>(sharing->together[part].combinations.size());
    }
    if (technique == Technique::CageSplit)
        step->extraWords += wordsForTally(evidence, equations[0]);
    return step;
}

void listOverlaps(const Position& position, const SumSink& sink)
{
    const Shape& shape = position.shape();
    std::vector<std::pair<HouseId, const Cage*>> tenants;
    for (const Cage& cage : shape.cages()) {
        if (cage.sum == 0 || emptyCountOf(cage.cells, position) < 2)
            continue;
        for (const HouseId house : commonHouses(shape, CellSet(cage.cells) & position.emptyCells()))
            tenants.emplace_back(house, &cage);
    }
    std::ranges::sort(tenants);
    for (auto one = tenants.begin(); one != tenants.end(); ++one) {
        for (auto other = one + 1; other != tenants.end() && other->first == one->first; ++other) {
            const Evidence evidence{.baseHouses = {one->first},
                                    .groups = {{one->second->cells}, {other->second->cells}}};
            if (!sink(evidence))
                return;
        }
    }
}

void listSplits(const Position& position, const SumSink& sink)
{
    const Shape& shape = position.shape();
    const std::shared_ptr<const Survey> survey = surveyOf(position);
    for (const Tally& tally : survey->tallies) {
        const CellSet open = CellSet(tally.cells) & position.emptyCells();
        const std::optional<int> index = open.empty() ? std::nullopt : shape.cageOf(open.first());
        if (!index || shape.cages()[*index].sum == 0
            || !CellSet(shape.cages()[*index].cells).hasAll(open))
            continue;
        Evidence evidence = evidenceOf(tally);
        evidence.groups.push_back({shape.cages()[*index].cells});
        if (!sink(evidence))
            return;
    }
}

/// With fewer cells filled than when they were listed, two sums may no longer lie in one room.
bool lieIn(const CellSet& room, const Evidence& sums, const Position& position)
{
    return room.hasAll((CellSet(sums.groups[0].cells) | CellSet(sums.groups[1].cells))
                       & position.emptyCells());
}

std::optional<Step> workOverlap(const Evidence& sums, const Position& position)
{
    if (!lieIn(position.shape().house(sums.baseHouses.front()).set, sums, position))
        return std::nullopt;
    return workTwoSums(Technique::CageOverlap, sums, position);
}

std::optional<Step> workSplit(const Evidence& sums, const Position& position)
{
    if (!lieIn(CellSet(sums.groups[1].cells), sums, position))
        return std::nullopt;
    return workTwoSums(Technique::CageSplit, sums, position);
}

} // namespace

TwoEquations equationsOf(Technique technique, const Evidence& evidence, const Position& position)
{
    const Shape& shape = position.shape();
    const auto sumOf = [&](const Group& cage) {
        return shape.cages()[*shape.cageOf(cage.cells.front())].sum;
    };
    const Group& first = evidence.groups[0];
    const Group& second = evidence.groups[1];
    if (technique == Technique::CageOverlap) {
        return {Equation(position, first.cells, sumOf(first)),
                Equation(position, second.cells, sumOf(second))};
    }
    const Equation part(position, first.cells, evidence.total);
    return {part,
            Equation(position, (CellSet(second.cells) - CellSet(part.cells)).toVector(),
                     sumOf(second) - part.total)};
}

std::optional<Sharing> sharingOf(const TwoEquations& equations, const CellOptions& options)
{
    const std::array parts{std::span(options).first(equations[0].size()),
                           std::span(options).subspan(equations[0].size(), equations[1].size())};
    Sharing sharing;
    for (const int part : {0, 1}) {
        std::optional<Fillings> alone = fillingsOf(parts[part], equations[part].total);
        if (!alone || alone->combinations.size() > mostWaysListed)
            return std::nullopt;
        sharing.alone[part] = std::move(*alone);
    }
    Yield& yield = sharing.yield;
    yield.held = Digits::upTo(maxSize);
    for (const int part : {0, 1}) {
        std::vector<Digits> kept;
        for (const Digits own : sharing.alone[part].combinations) {
            bool fits = false;
            for (const Digits other : sharing.alone[1 - part].combinations) {
                fits = fits || !own.intersects(other);
                yield.held &= own.intersects(other) ? yield.held : own | other;
            }
            if (fits)
                kept.push_back(own);
        }
        if (kept.empty())
            return std::nullopt;
        sharing.together[part] = dealOut(parts[part], kept);
        std::copy_n(sharing.together[part].digits.begin(), equations[part].size(),
                    yield.digits.begin() + std::ssize(yield.cells));
        yield.cells.insert(yield.cells.end(), equations[part].cells.begin(),
                           equations[part].cells.end());
    }
    return sharing;
}

TechniqueLogic logicOf(For<Technique::CageOverlap>)
{
    return workingSums<listOverlaps, workOverlap>();
}

TechniqueLogic logicOf(For<Technique::CageSplit>) { return workingSums<listSplits, workSplit>(); }

} // namespace nonet
