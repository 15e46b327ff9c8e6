#include "core/logic/patterns/leftovers.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/house_runs.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr int mostLeftovers = 6;

/// One side of some leftovers, as it bears on the other.
class LeftoverSide {
public:
    LeftoverSide(const Position& position, const LeftoverSides& leftovers, int side)
        : position_(position), leftovers_(leftovers), own_(leftovers.sides[side]),
          other_(leftovers.sides[1 - side])
    {}

    bool offerLacking(const StepSink& sink) const
    {
        const Digits lost = candidatesIn(other_) - candidatesIn(own_) - valuesIn(own_);
        if (lost.empty())
            return true;
        Step step = draft(LeftoverForm::Lacking, lost);
        ruleOut(step, position_, other_, lost);
        for (const Cell cell : own_)
            relyOnCandidates(step, position_.shape(), cell, position_.shape().digits() - lost);
        return offer(std::move(step), sink);
    }

    bool offerNeeded(const StepSink& sink) const
    {
        const Digits needed = (valuesIn(own_) - valuesIn(other_)) & candidatesIn(other_);
        for (const Digit digit : needed) {
            const CellSet places = other_ & position_.places(digit);
            const CellSet victims =
                commonPeers(position_.shape(), places) & position_.places(digit);
            if (places.count() > 1 && victims.empty())
                continue;
            Step step = draft(LeftoverForm::Needed, {digit});
            if (places.count() == 1)
                step.placed = {{places.first(), digit}};
            else
                ruleOut(step, position_, victims, {digit});
            for (const Cell cell : (own_ - position_.emptyCells()) | (other_ - places)) {
                if (other_.has(cell) || position_.values()[cell] == digit)
                    step.premises.push_back({cell, digit});
            }
            if (!offer(std::move(step), sink))
                return false;
        }
        return true;
    }

private:
    Digits candidatesIn(const CellSet& cells) const
    {
        Digits digits;
        for (const Cell cell : cells)
            digits |= position_.candidates(cell);
        return digits;
    }

    Digits valuesIn(const CellSet& cells) const
    {
        Digits digits;
        for (const Cell cell : cells - position_.emptyCells())
            digits.add(position_.values()[cell]);
        return digits;
    }

    Step draft(LeftoverForm form, Digits digits) const
    {
        return {.technique = Technique::LawOfLeftovers,
                .evidence = {.form = static_cast<int>(form),
                             .digits = digits,
                             .baseHouses = leftovers_.lines,
                             .coverHouses = leftovers_.regions,
                             .groups = {{own_.toVector()}, {other_.toVector()}}}};
    }

    const Position& position_;
    const LeftoverSides& leftovers_;
    const CellSet& own_;
    const CellSet& other_;
};

} // namespace

std::vector<LeftoverSides> leftoversOf(const Shape& shape)
{
    std::vector<HouseId> regions;
    for (HouseId id = 0; shape.house(id).kind == HouseKind::Region; ++id)
        regions.push_back(id);
    std::vector<LeftoverSides> all;
    if (regions.empty())
        return all;
    for (const HouseRun& run : runsOfLines(shape, shape.size() / 2)) {
        std::vector<std::pair<int, HouseId>> byCellsOutside;
        byCellsOutside.reserve(regions.size());
        for (const HouseId id : regions)
            byCellsOutside.emplace_back((shape.house(id).set - run.cells).count(), id);
        std::ranges::sort(byCellsOutside);
        LeftoverSides leftovers{.lines = run.houses};
        CellSet matched;
        for (const auto& [outside, id] : std::span(byCellsOutside).first(run.houses.size())) {
            leftovers.regions.push_back(id);
            matched |= shape.house(id).set;
        }
        leftovers.sides = {run.cells - matched, matched - run.cells};
        if (const int count = leftovers.sides[0].count(); count > 0 && count <= mostLeftovers)
            all.push_back(std::move(leftovers));
    }
    std::ranges::stable_sort(all, {},
                             [](const LeftoverSides& each) { return each.sides[0].count(); });
    return all;
}

void findLeftovers(const Position& position, std::span<const LeftoverSides> all,
                   const StepSink& sink)
{
    for (const LeftoverSides& leftovers : all) {
        for (const int index : {0, 1}) {
            const LeftoverSide side(position, leftovers, index);
            if (!side.offerLacking(sink) || !side.offerNeeded(sink))
                return;
        }
    }
}

TechniqueLogic logicOf(For<Technique::LawOfLeftovers>)
{
    const auto find = [](const Position& position, const StepSink& sink, const std::stop_token&) {
        findLeftovers(position, leftoversOf(position.shape()), sink);
    };
    return {.find = find, .isSwept = true};
}

} // namespace nonet
