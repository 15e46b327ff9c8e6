#include "core/explain/sums/sum_narrator.h"

#include "core/explain/sums/limits.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

/// Cells of which the same is said, in the order of the first of each.
class CellsByDigits {
public:
    void add(Digits digits, Cell cell)
    {
        auto row = std::ranges::find(rows_, digits, &Group::digits);
        if (row == rows_.end())
            row = rows_.insert(row, {.digits = digits});
        row->cells.push_back(cell);
    }

    const std::vector<Group>& rows() const { return rows_; }

private:
    std::vector<Group> rows_;
};

int countOf(const Group& group) { return static_cast<int>(group.cells.size()); }

} // namespace

void SumNarrator::breakParagraph()
{
    if (!page().paragraphs.back().empty())
        newParagraph();
}

Explanation SumNarrator::finishSum()
{
    markResult();
    std::erase_if(page().paragraphs, [](const Paragraph& paragraph) { return paragraph.empty(); });
    return finish();
}

CellOptions SumNarrator::tellLimits(std::span<const Cell> cells, Digits open,
                                    const std::function<bool(const CellOptions&)>& suffice)
{
    const CellOptions real = optionsIn(position(), cells);
    const Limits limits = limitsThatMatter(std::span(real).first(cells.size()), open, suffice);
    CellsByDigits only;
    CellsByDigits lacking;
    std::size_t spelledOut = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Digits gone = open - limits.common - limits.options[index];
        if (!gone.empty() && limits.options[index] == real[index]
            && real[index].count() <= gone.count() + 1) {
            only.add(real[index], cells[index]);
            ++spelledOut;
        } else if (!gone.empty()) {
            lacking.add(gone, cells[index]);
        }
    }
    const bool hasCommon = !limits.common.empty() && spelledOut < cells.size();
    hasToldLimits_ = hasCommon || !only.rows().empty() || !lacking.rows().empty();
    showCandidates(cells);
    if (hasCommon) {
        say((cells.size() == 2 ? tr("By now neither can be %1.")
                               : tr("By now no cell of the sum can be %1."))
                .arg(oneOrAnyOf(limits.common)));
        for (const Digit digit : limits.common)
            markBlocking(CellSet(cells), digit);
    }
    for (const Group& row : only.rows()) {
        say(tr("%1 can only be %2.", nullptr, countOf(row))
                .arg(names().cells(row.cells), oneOrAnyOf(row.digits)));
    }
    for (const Group& row : lacking.rows()) {
        say(tr("%1 can no longer be %2.", nullptr, countOf(row))
                .arg(names().cells(row.cells), oneOrAnyOf(row.digits)));
        for (const Digit digit : row.digits)
            markBlocking(CellSet(row.cells), digit);
    }
    return limits.options;
}

Digits SumNarrator::takenFrom(Cell cell) const
{
    const bool isPlaced = !step().placed.empty() && step().placed.front().cell == cell;
    return isPlaced ? shape().digits().without(step().placed.front().digit) : lostIn(cell);
}

bool SumNarrator::followsFrom(const Yield& yield) const
{
    const auto isRuledOut = [&](Candidate each) { return yield.rulesOut(each, position()); };
    for (const auto [cell, digit] : step().placed) {
        for (const Digit other : takenFrom(cell)) {
            if (!isRuledOut({cell, other}))
                return false;
        }
    }
    return std::ranges::all_of(step().removed, isRuledOut);
}

void SumNarrator::concludePlaced(std::span<const Cell> cells)
{
    for (const auto [cell, digit] : step().placed) {
        if (std::ranges::count(cells, cell) > 0)
            say(tr("So %1 <g>must be %2</g>.").arg(names().cell(cell), Names::aDigit(digit)));
    }
}

void SumNarrator::concludeWithin(std::span<const Cell> cells, Digits used, const CellOptions& left)
{
    concludePlaced(cells);
    Digits unused;
    std::size_t named = 0;
    for (const Cell cell : cells) {
        unused |= lostIn(cell) - used;
        named += lostIn(cell).intersects(used) ? 1 : 0;
    }
    constexpr int fewDigits = 4;
    CellsByDigits narrowed;
    CellsByDigits trimmed;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Digits lost = lostIn(cells[index]);
        // What the board has ruled out beside, and the reader was not told, stays out of it.
        const bool isAllTold = left[index] == position().candidates(cells[index]) - lost;
        const bool isQuickerByLosses = left[index].count() > std::max(lost.count(), fewDigits);
        if (lost.intersects(used) && isAllTold && !isQuickerByLosses)
            narrowed.add(left[index], cells[index]);
        else if (lost.intersects(used))
            trimmed.add(named == cells.size() ? lost : lost & used, cells[index]);
    }
    if (!unused.empty() && named < cells.size()) {
        if (used.count() == std::ssize(cells) && named == 0
            && Equation(position(), cells, 0).isDistinct) {
            say(tr("So those cells are <g>%1</g>, in some order.").arg(Names::allOf(used)));
        } else {
            say((cells.size() == 2 ? tr("So neither cell <r>can be %1</r>.")
                                   : tr("So none of those cells <r>can be %1</r>."))
                    .arg(oneOrAnyOf(unused)));
        }
    }
    bool isFirst = unused.empty() || named == cells.size();
    for (const Group& row : narrowed.rows()) {
        say((std::exchange(isFirst, false)
                 ? tr("So %1 <g>can only be %2</g>.", nullptr, countOf(row))
                 : tr("%1 <g>can only be %2</g>.", nullptr, countOf(row)))
                .arg(names().cells(row.cells), oneOrAnyOf(row.digits)));
    }
    for (const Group& row : trimmed.rows()) {
        say((std::exchange(isFirst, false) ? tr("So %1 <r>cannot be %2</r>.", nullptr, countOf(row))
                                           : tr("%1 <r>cannot be %2</r>.", nullptr, countOf(row)))
                .arg(names().cells(row.cells), oneOrAnyOf(row.digits)));
    }
}

void SumNarrator::concludeBeyond(const Yield& yield, bool hasOneWay)
{
    const CellSet own(yield.cells);
    std::array<CellSet, maxSize + 1> losers;
    Digits held;
    for (const auto [cell, digit] : step().removed) {
        if (!own.has(cell)) {
            losers[digit].add(cell);
            held.add(digit);
        }
    }
    if (held.empty())
        return;
    breakParagraph();
    if (!hasOneWay)
        say(tr("Every one of the ways uses <g>%1</g>.").arg(Names::allOf(held)));

    // Digits that leave the cells which see the whole sum are told together.
    const CellSet onlookers = commonPeers(shape(), own);
    Digits anywhere;
    CellSet theirLosers;
    for (const Digit digit : held) {
        badge(yield.placesOf(digit, position()).toVector(), {digit}, Tone::Pattern);
        if (onlookers.hasAll(losers[digit])) {
            anywhere.add(digit);
            theirLosers |= losers[digit];
        }
    }
    if (!anywhere.empty())
        concludeHeld(anywhere, own, theirLosers, true);
    // So are those that have the same places.
    for (Digits untold = held - anywhere; !untold.empty();) {
        const CellSet places = yield.placesOf(untold.first(), position());
        Digits alike;
        CellSet losing;
        for (const Digit digit : untold) {
            if (yield.placesOf(digit, position()) == places) {
                alike.add(digit);
                losing |= losers[digit];
            }
        }
        breakParagraph();
        concludeHeld(alike, places, losing, false);
        untold -= alike;
    }
}

void SumNarrator::concludeHeld(Digits digits, const CellSet& places, const CellSet& losers,
                               bool isAnywhere)
{
    std::vector<HouseId> houses;
    CellSet rest = losers;
    const std::vector<HouseId> shared = commonHouses(shape(), places);
    for (const HouseId id : std::vector(shared.rbegin(), shared.rend())) {
        if (rest.intersects(shape().house(id).set))
            houses.push_back(id);
        rest -= shape().house(id).set;
    }
    if (!isAnywhere) {
        say((digits.isSingle() ? tr("The %1 has room only at <g>%2</g>.")
                               : tr("The %1 have room only at <g>%2</g>."))
                .arg(Names::allOf(digits), names().cells(places.toVector())));
    }
    if (!houses.empty()) {
        std::vector<Marks::Tint>& tints = page().marks.tints;
        for (const HouseId id : houses)
            tints.insert(tints.begin(), {shape().house(id).cells, Tone::Context});
        say((isAnywhere
                 ? tr("These cells lie in <a>%1</a>, so no other cell there <r>can be %2</r>.")
                 : tr("That is in <a>%1</a>, so no other cell there <r>can be %2</r>."))
                .arg(names().houses(houses), oneOrAnyOf(digits)));
    }
    for (const Cell cell : rest) {
        say(tr("Each of those places shares %1 with %2, which therefore <r>cannot be %3</r>.")
                .arg(Names::alternatives(waysFrom(cell, places.toVector())), names().cell(cell),
                     oneOrAnyOf(lostIn(cell) & digits)));
    }
}

} // namespace nonet
