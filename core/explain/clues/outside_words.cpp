// The words that clues outside the grid share, and those for X-sums.

#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::reasons {

QString pointingOutside(const Shape& shape, const Names& names, int clue)
{
    const std::vector<Cell>& line = shape.clues()[clue].cells;
    const auto [row, column] = shape.locationOf(line.front());
    const auto [lastRow, lastColumn] = shape.locationOf(line.back());
    const bool isStraight = (row == lastRow) != (column == lastColumn);
    //: %1 is a clue outside the grid, such as "the sandwich", %2 its number, and %3 a cell.
    QString sentence = Teller::tr("Look at <g>%1</g> of %2, which starts at %3.");
    if (isStraight && row == lastRow) {
        //: %1 is a clue outside the grid, such as "the sandwich", %2 its number, and %3 a row.
        sentence = column < lastColumn ? Teller::tr("Look at <g>%1</g> of %2, to the left of %3.")
                                       : Teller::tr("Look at <g>%1</g> of %2, to the right of %3.");
    } else if (isStraight) {
        //: %1 is a clue outside the grid, such as "the sandwich", %2 its number, and %3 a column.
        sentence = row < lastRow ? Teller::tr("Look at <g>%1</g> of %2, above %3.")
                                 : Teller::tr("Look at <g>%1</g> of %2, below %3.");
    }
    return sentence.arg(names.clue(clue), QString::number(shape.clues()[clue].numbers.front()),
                        isStraight ? names.house(commonHouses(shape, CellSet(line)).back())
                                   : names.cell(line.front()));
}

HouseId Teller::house() const { return commonHouses(shape_, CellSet(account_.cells)).back(); }

void Teller::tellStretchWays(const Finding& finding, const QString& listing, const CellSet& stretch)
{
    const QString total = QString::number(clue_.numbers.front());
    if (finding.ways.empty() || finding.ways.front().empty()
        || std::ssize(finding.ways) > mostWaysTold) {
        for (const Limit& limit : finding.limits) {
            close(
                limit,
                {QT_TR_N_NOOP(
                     "%1 <r>cannot be %2</r>: the other cells could not then make the sum of %3."),
                 {oneOrAnyOf(limit.lost), total}});
        }
        return;
    }
    say(listing.arg(total, Names::anyOfSums(finding.ways)));
    for (const Limit& limit : finding.limits) {
        const auto usesLost = [&](const std::vector<Digit>& way) {
            return std::ranges::all_of(
                limit.lost, [&](Digit digit) { return std::ranges::count(way, digit) > 0; });
        };
        const bool isUsedUp =
            !stretch.has(limit.cell) && std::ranges::all_of(finding.ways, usesLost);
        close(limit,
              isUsedUp ? Clause{QT_TR_N_NOOP("%1 <r>cannot be %2</r>, which the sum uses up."),
                                {oneOrAnyOf(limit.lost)}}
                       : clauseFor(limit.allowed, limit.lost, false));
    }
}

void Teller::tellXCount(const Finding& finding)
{
    const Limit& limit = finding.limits.front();
    const auto rangeWith = [&](Digit count) {
        const auto [least, most] = rangeOfSets(shape_.digits().without(count), count - 1);
        return std::pair(count + least, count + most);
    };
    Digits tooFew;
    for (const Digit count : limit.lost)
        tooFew |= rangeWith(count).second < clue_.numbers.front() ? Digits{count} : Digits();
    const Digits tooMany = limit.lost - tooFew;
    const QString sentence = tr("With %1 first, the sum would be <b>%2</b>.");
    if (tooFew == Digits{1})
        say(sentence.arg(oneOrAnyOf(tooFew), QString::number(1)));
    else if (!tooFew.empty())
        say(sentence.arg(oneOrAnyOf(tooFew),
                         tr("at most %1").arg(rangeWith(tooFew.last()).second)));
    if (!tooMany.empty())
        say(sentence.arg(oneOrAnyOf(tooMany),
                         tr("at least %1").arg(rangeWith(tooMany.first()).first)));
    close(limit,
          limit.lost == shape_.digits() - limit.allowed ? clauseFor(limit.allowed, limit.lost, true)
                                                        : cannotBe(oneOrAnyOf(limit.lost)));
}

void Teller::tellXWays(const Finding& finding)
{
    know(clue_.cells.front());
    knowAll(std::span(clue_.cells).first(known_[clue_.cells.front()].last()));
    const std::span counted =
        std::span(clue_.cells).first(finding.ways.empty() ? 0 : finding.ways.back().size());
    tellStretchWays(finding,
                    tr("The first digit and the others that it counts must make %1, which leaves "
                       "only <g>%2</g>."),
                    CellSet(counted));
}

} // namespace nonet::reasons
