#include "core/reasoning/pattern_check.h"

#include "core/logic/finders.h"
#include "core/reasoning/link_check.h"

namespace nonet {
namespace {

constexpr std::size_t widestLeak = 2;

Upshot upshotOf(const Position& position, const CellSet& cells, const std::stop_token& stop)
{
    const Shape& shape = position.shape();
    Grounds grounds(position, stop);
    for (const Cell cell : cells)
        grounds.needOneOf(candidatesOf(position, cell));
    for (HouseId house = 0; house < shape.houseCount(); ++house) {
        for (const Digit digit : shape.digits()) {
            const CellSet places = position.places(digit) & shape.house(house).set;
            if (!places.empty() && cells.hasAll(places))
                grounds.needOneOf(placesOf(position, house, digit));
        }
    }
    for (const Constraint& constraint : shape.constraints()) {
        const CellSet open = CellSet(constraint.cells) & position.emptyCells();
        if (!open.empty() && cells.hasAll(open) && !constraint.onlyForbidsRepeats())
            grounds.keep(constraint);
    }
    grounds.forbidClashes();
    return grounds.upshot();
}

/// A pattern is the cells that its evidence names, and perhaps its one digit's places in its base
/// houses.
bool liesOn(const Step& step, const Position& position, const CellSet& cells)
{
    CellSet named;
    for (const Group& group : step.evidence.groups)
        named |= CellSet(group.cells);
    for (const Link& link : step.reasoning.links)
        named |= CellSet(link.claim.cells);
    named &= position.emptyCells();
    CellSet places;
    for (const HouseId house : step.evidence.baseHouses) {
        for (const Digit digit : step.evidence.digits)
            places |= position.places(digit) & position.shape().house(house).set;
    }
    return named == cells || (step.evidence.digits.isSingle() && (named | places) == cells);
}

/// The longer searches give only the best way to each result, which is seldom the player's.
bool isWorthNaming(Technique technique)
{
    return prerequisiteOf(technique) == Prerequisite::Houses && technique >= Technique::Pointing
        && (technique <= Technique::SueDeCoq || technique == Technique::AlsXz);
}

std::optional<Step> stepOn(const Position& position, const CellSet& cells,
                           const std::stop_token& stop)
{
    std::optional<Step> found;
    const auto take = [&](Step&& step) {
        if (liesOn(step, position, cells))
            found = std::move(step);
        return !found;
    };
    for (const Technique technique : allTechniques()) {
        if (!found && isWorthNaming(technique) && !stop.stop_requested())
            findSteps(position, technique, take, stop);
    }
    return found;
}

void addTo(std::vector<Candidate>& all, std::span<const Candidate> more)
{
    all.insert(all.end(), more.begin(), more.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
}

std::optional<PatternCheck::Leak> leakOf(const Position& position, const CellSet& cells)
{
    const Shape& shape = position.shape();
    std::optional<PatternCheck::Leak> narrowest;
    for (const Digit digit : shape.digits()) {
        if (!position.places(digit).hasAll(cells))
            continue;
        for (HouseId house = 0; house < shape.houseCount(); ++house) {
            const CellSet places = position.places(digit) & shape.house(house).set;
            std::vector<Cell> others = (places - cells).toVector();
            if ((places & cells).count() > 1 && !others.empty()
                && others.size() < (narrowest ? narrowest->cells.size() : widestLeak + 1))
                narrowest = {house, digit, std::move(others)};
        }
    }
    return narrowest;
}

Digits digitsShared(const Position& position, const CellSet& cells)
{
    Digits digits;
    for (const Cell cell : cells) {
        if (!position.shape().peers(cell).hasAll(cells - CellSet{cell}))
            return {};
        digits |= position.candidates(cell);
    }
    return digits;
}

} // namespace

PatternCheck checkPattern(const Position& position, const CellSet& cells,
                          const std::stop_token& stop)
{
    PatternCheck check{cells & position.emptyCells()};
    if (check.cells.empty())
        return check;
    check.upshot = upshotOf(position, check.cells, stop);
    if (position.shape().hasHouses())
        check.named = stepOn(position, check.cells, stop);
    if (check.named) {
        addTo(check.upshot.placed, check.named->placed);
        addTo(check.upshot.removed, check.named->removed);
        std::erase_if(check.upshot.removed, [&](Candidate each) {
            return check.upshot.placingTakes(each, position.shape());
        });
    }
    if (check.upshot.empty()) {
        check.sharedDigits = digitsShared(position, check.cells);
        check.leak = leakOf(position, check.cells);
    }
    return check;
}

} // namespace nonet
