#include "core/rate/basic_rules.h"

#include "core/logic/finders.h"
#include "core/logic/patterns/singles.h"
#include "core/logic/patterns/stranded.h"
#include "core/logic/patterns/subset_search.h"
#include "core/rate/sheet.h"

namespace nonet::scale {
namespace {

/// Boxes, columns, rows.
constexpr auto scanOrder = [] {
    std::array<HouseId, 3 * side> order{};
    for (int i = 0; i < side; ++i) {
        order[i] = boxes + i;
        order[side + i] = columns + i;
        order[2 * side + i] = rows + i;
    }
    return order;
}();

constexpr Digits allDigits = Digits::upTo(side);
constexpr Mask allPlaces = allDigits.bits();

Cell firstCellOf(const Position& position, HouseId house, Mask places)
{
    return position.shape().house(house).cells[std::countr_zero(places)];
}

void collectIn(std::vector<Candidate>& candidates, const Position& position, HouseId house,
               Mask places, Digits digits)
{
    for (const int place : BitsOf(places))
        collect(candidates, position, position.shape().house(house).cells[place], digits);
}

/// The places of a house that another house shares.
Mask placesShared(HouseId house, HouseId other)
{
    static constexpr auto table = [] {
        std::array<std::array<Options, 3 * side>, 3 * side> shared{};
        const auto houseOf = [](Slot slot) { return (slot.unit - cellUnitCount) / side; };
        for (Mark mark = 0; mark < markCount; mark += side) {
            for (int i = 1; i < 4; ++i) {
                for (int j = 1; j < 4; ++j)
                    shared[houseOf(slotsOf(mark)[i])][houseOf(slotsOf(mark)[j])] |=
                        slotsOf(mark)[i].bit;
            }
        }
        return shared;
    }();
    return table[house][other];
}

/// The digit's one place in the house that is left once those `lost` are gone, if it had several.
std::optional<Candidate> singleLeft(const Position& position, HouseId house, Digit digit, Mask lost)
{
    const Mask places = position.placesIn(house, digit);
    if (!hasSeveral(places) || !hasOne(places & ~lost))
        return std::nullopt;
    return Candidate{firstCellOf(position, house, places & ~lost), digit};
}

std::optional<Finding> useLock(const Position& position, HouseId source, HouseId crossing,
                               Digit digit, Effect effect)
{
    const bool pointing = source < rows;
    if (effect == Effect::Eliminating) {
        Finding finding{{pointing ? 26 : 28}};
        collectIn(finding.removed, position, crossing, allPlaces & ~placesShared(crossing, source),
                  {digit});
        return ifItRemoves(std::move(finding));
    }
    const HouseId firstOfKind = source / side * side;
    for (HouseId other = firstOfKind; other < firstOfKind + side; ++other) {
        if (const auto single = singleLeft(position, other, digit, placesShared(other, crossing)))
            return Finding{{pointing ? 17 : 19}, single};
    }
    return std::nullopt;
}

/// The candidates where each line of one kind crosses each of its three boxes.
class Triads {
public:
    Triads(const Position& position, HouseId lines)
    {
        const int across = lines == rows ? side : 1;
        const int along = lines == rows ? 1 : side;
        for (int line = 0; line < side; ++line) {
            for (int place = 0; place < side; ++place)
                digits_[line][place / 3] |=
                    position.candidates(toCell(line * across + place * along));
        }
    }

    /// The digits of a triad that the rest of its line has and the rest of its box has not, or if
    /// they are to claim, the other way round.
    Digits locked(int line, int third, bool pointing) const
    {
        constexpr std::array next{1, 2, 0, 4, 5, 3, 7, 8, 6};
        const Digits inLine = digits_[line][next[third]] | digits_[line][next[next[third]]];
        const Digits inBox = digits_[next[line]][third] | digits_[next[next[line]]][third];
        return digits_[line][third] & (pointing ? inLine - inBox : inBox - inLine);
    }

private:
    std::array<std::array<Digits, 3>, side> digits_{};
};

std::optional<Finding> lockedIn(const Position& position, const Triads& triads, HouseId lines,
                                bool pointing, Effect effect)
{
    for (int index = 0; index < 3 * side; ++index) {
        // By the source house, and then by the one that crosses it.
        const int box = index / 3;
        const int band = lines == rows ? box / 3 : box % 3;
        const int line = pointing ? 3 * band + index % 3 : index / 3;
        const int third = pointing ? (lines == rows ? box % 3 : box / 3) : index % 3;
        for (const Digit digit : triads.locked(line, third, pointing)) {
            HouseId source = boxes + (lines == rows ? line / 3 * 3 + third : 3 * third + line / 3);
            HouseId crossing = lines + line;
            if (!pointing)
                std::swap(source, crossing);
            if (!hasSeveral(position.placesIn(source, digit)))
                continue;
            if (auto finding = useLock(position, source, crossing, digit, effect))
                return finding;
        }
    }
    return std::nullopt;
}

/// Of the fish whose base lines are of one kind, that with the lowest lines, then the lowest digit.
std::optional<Finding> fishOn(const Position& position, HouseId bases, int size, Rating rating)
{
    const HouseId covers = bases == rows ? columns : rows;
    std::optional<Finding> first;
    Mask firstLines = allPlaces;
    for (const Digit digit : digitsMaybeStranded(position)) {
        Masks places{};
        Mask open = 0;
        for (int line = 0; line < side; ++line) {
            places[line] = position.placesIn(bases + line, digit);
            open |= Mask{hasSeveral(places[line])} << line;
        }
        forEachChoice(places, open, size, size, [&](Mask lines, Mask crossed) {
            if (lines >= firstLines)
                return false;
            Finding finding{rating};
            for (const int line : BitsOf(crossed))
                collectIn(finding.removed, position, covers + line, allPlaces & ~lines, {digit});
            if (!finding.removed.empty()) {
                first = std::move(finding);
                firstLines = lines;
            }
            return true;
        });
    }
    return first;
}

} // namespace

template <class Search>
bool BarrenHouses::findIn(const Position& position, Search search)
{
    for (const HouseId house : scanOrder) {
        std::uint32_t total = 0;
        for (const Cell cell : position.shape().house(house).cells)
            total += position.candidates(cell).bits();
        if (total != totals_[house] && search(house))
            return true;
        totals_[house] = total;
    }
    return false;
}

std::optional<Finding> hiddenSingle(const Position& position)
{
    std::optional<Finding> first;
    for (const HouseId house : scanOrder) {
        SmallCellSet empty(position.shape().house(house).set);
        empty &= SmallCellSet(position.emptyCells());
        if (empty.empty())
            continue;
        if (const Cell last = empty.first();
            !empty.hasSeveral() && !position.candidates(last).empty())
            return Finding{{10}, Candidate{last, position.candidates(last).first()}};
        if (first)
            continue;
        if (const Digits digits = digitsWithOnePlace(position, position.shape().house(house));
            !digits.empty()) {
            const Mask places = position.placesIn(house, digits.first());
            first = Finding{{house < rows ? 12 : 15},
                            Candidate{firstCellOf(position, house, places), digits.first()}};
        }
    }
    return first;
}

std::optional<Finding> nakedSingle(const Position& position)
{
    for (const Cell cell : position.emptyCells()) {
        if (position.candidates(cell).isSingle())
            return Finding{{23}, Candidate{cell, position.candidates(cell).first()}};
    }
    return std::nullopt;
}

std::optional<Finding> lockedDigit(const Position& position, Effect effect)
{
    const Triads inColumns(position, columns);
    const Triads inRows(position, rows);
    for (const bool pointing : {true, false}) {
        if (auto finding = lockedIn(position, inColumns, columns, pointing, effect))
            return finding;
        if (auto finding = lockedIn(position, inRows, rows, pointing, effect))
            return finding;
    }
    return std::nullopt;
}

std::optional<Finding> nakedSet(const Position& position, int size, Rating rating,
                                BarrenHouses& barren)
{
    Finding finding{rating};
    const auto search = [&](HouseId house) {
        const auto use = [&](Mask places, Digits digits) {
            collectIn(finding.removed, position, house, allPlaces & ~places, digits);
            return finding.removed.empty();
        };
        return emptyCountIn(position, house) >= 2 * size
            && !forEachNakedSubset(position, house, size, use);
    };
    return barren.findIn(position, search) ? std::optional(std::move(finding)) : std::nullopt;
}

std::optional<Finding> hiddenSet(const Position& position, int size, Effect effect, Rating rating,
                                 BarrenHouses& barren)
{
    Finding finding{rating};
    const int tooFewCells = effect == Effect::Direct ? size : 2 * size;
    const auto search = [&](HouseId house) {
        const auto use = [&](Mask places, Digits digits) {
            if (effect == Effect::Eliminating) {
                collectIn(finding.removed, position, house, places, allDigits - digits);
                return finding.removed.empty();
            }
            return std::ranges::none_of(allDigits - digits, [&](Digit other) {
                finding.placed = singleLeft(position, house, other, places);
                return finding.placed.has_value();
            });
        };
        return emptyCountIn(position, house) > tooFewCells
            && !forEachHiddenSubset(position, house, size, use);
    };
    return barren.findIn(position, search) ? std::optional(std::move(finding)) : std::nullopt;
}

std::optional<Finding> fish(const Position& position, int size, Rating rating)
{
    std::optional<Finding> finding = fishOn(position, columns, size, rating);
    return finding ? finding : fishOn(position, rows, size, rating);
}

std::optional<Finding> asInHints(const Position& position, Technique technique, Rating rating)
{
    std::optional<Step> step = firstStep(position, technique);
    if (!step)
        return std::nullopt;
    return Finding{rating, std::nullopt, std::move(step->removed)};
}

} // namespace nonet::scale
