#include "core/logic/across/clue_digit.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

bool needsAmong(const CellSet& places, Digit digit, const CluePart& part, const Shape& shape,
                BoardOptions& options)
{
    for (const Cell cell : places)
        options[cell].remove(digit);
    const bool isNeeded = !canBeKept(part, shape, options);
    for (const Cell cell : places)
        options[cell].add(digit);
    return isNeeded;
}

class ClueDigitSearch {
public:
    ClueDigitSearch(const Position& position, const StepSink& sink)
        : position_(position), shape_(position.shape()), sink_(sink), options_(optionsOf(position))
    {}

    bool offerHeldDigits(const CluePart& part)
    {
        return std::ranges::all_of(digitsHeldBy(part, position_, options_),
                                   [&](Digit digit) { return offerHeld(part, digit); });
    }

    bool offerForcedDigits(const CluePart& part)
    {
        for (HouseId id = 0; id < shape_.houseCount(); ++id) {
            const CellSet shared = shape_.house(id).set & part.set & position_.emptyCells();
            const int room = shared.count();
            if (room < 2 || shared == (shape_.house(id).set & position_.emptyCells()))
                continue;
            for (const Digit digit : shape_.digits()) {
                const int count = std::popcount(position_.placesIn(id, digit));
                if (count > 1 && count <= room
                    && (shared & position_.places(digit)).count() == count
                    && !offerForced(part, id, digit))
                    return false;
            }
        }
        return true;
    }

private:
    bool needs(const CluePart& part, const CellSet& places, Digit digit)
    {
        return needsAmong(places, digit, part, shape_, options_);
    }

    Step draft(const CluePart& part, const CellSet& places, Digit digit) const
    {
        Step step{.technique = Technique::ClueDigit,
                  .evidence = {.digits = {digit},
                               .groups = {{part.cells}, {places.toVector()}},
                               .clue = part.clue}};
        relyOnCells(step, position_, part.set);
        step.extraWords = 4 * (part.set & position_.emptyCells()).count();
        return step;
    }

    bool offerHeld(const CluePart& part, Digit digit)
    {
        const CellSet all = part.set & position_.places(digit);
        CellSet open = position_.places(digit) - part.set;
        std::vector<CellSet> tried;
        while (!open.empty()) {
            CellSet places = shape_.peers(open.first()) & all;
            open.remove(open.first());
            if (places.count() < 2 || std::ranges::count(tried, places) > 0
                || !needs(part, tried.emplace_back(places), digit))
                continue;
            for (const Cell cell : CellSet(places)) {
                if (needs(part, places - CellSet{cell}, digit))
                    places.remove(cell);
            }
            // A clue that cannot be kept at all needs the digit nowhere.
            if (places.empty())
                return true;
            Step step = draft(part, places, digit);
            const CellSet victims = commonPeers(shape_, places) & position_.places(digit);
            ruleOut(step, position_, victims, {digit});
            open -= victims;
            if (!offer(std::move(step), sink_))
                return false;
        }
        return true;
    }

    bool offerForced(const CluePart& part, HouseId house, Digit digit)
    {
        const CellSet places = shape_.house(house).set & position_.places(digit);
        BoardOptions kept(shape_.cellCount());
        for (const Cell place : places) {
            BoardOptions supposed = options_;
            supposed[place] = {digit};
            if (!settle(part, shape_, supposed))
                continue;
            for (const Cell cell : part.cells)
                kept[cell] |= supposed[cell];
        }
        if (kept[part.cells.front()].empty())
            return true;
        Step step = draft(part, places, digit);
        for (const Cell cell : part.cells)
            ruleOut(step, position_, {cell}, shape_.digits() - kept[cell]);
        step.evidence.baseHouses = {house};
        step.extraWords += 20 * places.count();
        relyOnPlaces(step, shape_.house(house), digit, places);
        return offer(std::move(step), sink_);
    }

    const Position& position_;
    const Shape& shape_;
    const StepSink& sink_;
    BoardOptions options_;
};

void findClueDigits(const Position& position, const StepSink& sink)
{
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    ClueDigitSearch search(position, sink);
    for (const auto kind :
         {&ClueDigitSearch::offerHeldDigits, &ClueDigitSearch::offerForcedDigits}) {
        for (const CluePart& part : parts->all) {
            // Cages have a technique of their own for this.
            const bool isCage = part.clue < std::ssize(position.shape().cages());
            if (!isCage && (part.set & position.emptyCells()).count() > 1 && !(search.*kind)(part))
                return;
        }
    }
}

} // namespace

Digits digitsHeldBy(const CluePart& part, const Position& position, BoardOptions& options)
{
    // A digit that some way does without is not held, and the first way rules most out.
    Digits held;
    forEachWay(part, position.shape(), options, [&](const BoardOptions& way) {
        for (const Cell cell : part.set& position.emptyCells())
            held |= way[cell];
        return false;
    });
    for (const Digit digit : Digits(held)) {
        if (!needsAmong(part.set & position.places(digit), digit, part, position.shape(), options))
            held.remove(digit);
    }
    return held;
}

const CluePart& partNamedBy(const Evidence& evidence, const ClueParts& parts)
{
    return *std::ranges::find_if(parts.all, [&](const CluePart& part) {
        return part.clue == evidence.clue && part.cells == evidence.groups.front().cells;
    });
}

TechniqueLogic logicOf(For<Technique::ClueDigit>)
{
    return acrossClues<patternFinder<findClueDigits>>();
}

} // namespace nonet
