// The words for sandwiches, X-sums and skyscrapers.

#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::reasons {

HouseId Teller::house() const { return commonHouses(shape_, CellSet(account_.cells)).back(); }

void Teller::pointOutside()
{
    const auto [row, column] = shape_.locationOf(clue_.cells.front());
    const auto [lastRow, lastColumn] = shape_.locationOf(clue_.cells.back());
    const bool isStraight = (row == lastRow) != (column == lastColumn);
    //: %1 is a clue outside the grid, such as "the sandwich", %2 its number, and %3 a cell.
    QString sentence = tr("Look at <g>%1</g> of %2, which starts at %3.");
    if (isStraight && row == lastRow) {
        //: %1 is a clue outside the grid, such as "the sandwich", %2 its number, and %3 a row.
        sentence = column < lastColumn ? tr("Look at <g>%1</g> of %2, to the left of %3.")
                                       : tr("Look at <g>%1</g> of %2, to the right of %3.");
    } else if (isStraight) {
        //: %1 is a clue outside the grid, such as "the sandwich", %2 its number, and %3 a column.
        sentence = row < lastRow ? tr("Look at <g>%1</g> of %2, above %3.")
                                 : tr("Look at <g>%1</g> of %2, below %3.");
    }
    say(sentence.arg(names_.clue(account_.piece.clue), QString::number(clue_.numbers.front()),
                     isStraight ? names_.house(house()) : names_.cell(clue_.cells.front())));
}

void Teller::knowCrusts()
{
    const Digits crusts{1, static_cast<Digit>(shape_.size())};
    for (const Digit crust : crusts) {
        std::vector<Cell> places;
        std::ranges::copy_if(account_.cells, std::back_inserter(places),
                             [&](Cell cell) { return known_[cell].has(crust); });
        const auto own =
            std::ranges::find_if(places, [&](Cell cell) { return known_[cell].isSingle(); });
        if (own != places.end()) {
            know(*own);
        } else if (!places.empty() && !CellSet(places).hasAll(CellSet(account_.cells) - filled_)) {
            read_ |= CellSet(account_.cells) - filled_;
            say(tr("In %1, the %2 can only be in <b>%3</b>.")
                    .arg(names_.house(house()), Names::digit(crust),
                         names_.cellsIn(house(), places)));
        }
    }
    for (const Cell cell : account_.cells) {
        if (known_[cell] == crusts)
            know(cell);
    }
}

bool Teller::tellCrustPlaces(std::span<const Cell> ends)
{
    constexpr qsizetype mostPlacesTold = 4;
    QStringList places;
    for (std::size_t at = 0; at < ends.size(); at += 2)
        places << names_.cellsIn(house(), ends.subspan(at, 2));
    places.removeDuplicates();
    if (places.empty() || places.size() > mostPlacesTold)
        return false;
    //: %2 is a list such as "columns 1 and 7 or columns 2 and 8".
    say(tr("The 1 and the %1 can then only stand in <g>%2</g>.")
            .arg(Names::digit(static_cast<Digit>(shape_.size())), Names::alternatives(places)));
    return true;
}

void Teller::tellLengths(Digits lengths)
{
    QStringList numbers;
    for (const Digit length : lengths)
        numbers << QString::number(length);
    say(numbers.empty() ? tr("With nothing between them, the two stand side by side.")
                        : tr("To make %1, the number of cells between them must be <b>%2</b>.")
                              .arg(clue_.numbers.front())
                              .arg(Names::alternatives(numbers)));
}

void Teller::tellCrusts(const Finding& finding)
{
    tellLengths(finding.digits);
    knowCrusts();
    const bool isByFilling = finding.why == Why::CrustFilling;
    if (isByFilling) {
        std::vector<Cell> limited;
        std::ranges::copy_if(finding.cells, std::back_inserter(limited), [&](Cell cell) {
            return !known_[cell].hasAll(digitsFrom(2, shape_.size() - 1));
        });
        knowAll(limited);
        say(tr("The cells between them must be able to make exactly %1.")
                .arg(clue_.numbers.front()));
    }
    std::vector<Cell> ends;
    for (const std::vector<Digit>& way : finding.ways)
        ends.insert(ends.end(), {clue_.cells[way[0]], clue_.cells[way[1]]});
    if (tellCrustPlaces(ends))
        return close(finding);
    for (const Limit& limit : finding.limits) {
        const bool isCrust = !limit.allowed.intersects(digitsFrom(2, shape_.size() - 1));
        close(limit,
              isCrust ? clauseFor(limit.allowed, limit.lost, false)
                      : Clause{QT_TR_N_NOOP("%1 <r>cannot be %2</r>: that would leave no place for "
                                            "the other end of the sandwich."),
                               {oneOrAny(limit.lost)}});
    }
}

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
                 {oneOrAny(limit.lost), total}});
        }
        return;
    }
    say(listing.arg(total, sumsOf(finding.ways)));
    for (const Limit& limit : finding.limits) {
        const auto usesLost = [&](const std::vector<Digit>& way) {
            return std::ranges::all_of(
                limit.lost, [&](Digit digit) { return std::ranges::count(way, digit) > 0; });
        };
        const bool isUsedUp =
            !stretch.has(limit.cell) && std::ranges::all_of(finding.ways, usesLost);
        close(limit,
              isUsedUp ? Clause{QT_TR_N_NOOP("%1 <r>cannot be %2</r>, which the sum uses up."),
                                {oneOrAny(limit.lost)}}
                       : clauseFor(limit.allowed, limit.lost, false));
    }
}

void Teller::tellFilling(const Finding& finding)
{
    const bool areEndsFilled = filled_.hasAll(CellSet(finding.cells));
    if (!areEndsFilled)
        tellLengths(finding.digits);
    knowCrusts();
    CellSet stretch;
    for (std::size_t at = 0; at < finding.cells.size(); at += 2) {
        stretch |= CellSet(std::span(std::ranges::find(clue_.cells, finding.cells[at]) + 1,
                                     std::ranges::find(clue_.cells, finding.cells[at + 1])));
    }
    std::vector<Cell> limited;
    std::ranges::copy_if(account_.cells, std::back_inserter(limited), [&](Cell cell) {
        return !known_[cell].hasAll(digitsFrom(2, shape_.size() - 1))
            && (!areEndsFilled || stretch.has(cell));
    });
    knowAll(limited);
    if (!areEndsFilled)
        tellCrustPlaces(finding.cells);
    tellStretchWays(finding, tr("To make %1, the filling can only be <g>%2</g>."), stretch);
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
    if (!tooFew.empty())
        say(sentence.arg(oneOrAny(tooFew), tr("at most %1").arg(rangeWith(tooFew.last()).second)));
    if (!tooMany.empty())
        say(sentence.arg(oneOrAny(tooMany),
                         tr("at least %1").arg(rangeWith(tooMany.first()).first)));
    close(limit,
          limit.lost == shape_.digits() - limit.allowed ? clauseFor(limit.allowed, limit.lost, true)
                                                        : cannotBe(oneOrAny(limit.lost)));
}

void Teller::tellXWays(const Finding& finding)
{
    know(clue_.cells.front());
    knowAll(std::span(clue_.cells).first(known_[clue_.cells.front()].last()));
    const std::span counted =
        std::span(clue_.cells).first(finding.ways.empty() ? 0 : finding.ways.back().size());
    tellStretchWays(finding, tr("With the counting digit first, %1 can only be made as <g>%2</g>."),
                    CellSet(counted));
}

void Teller::tellSkyline(const Finding& finding)
{
    const int wanted = clue_.numbers.front();
    say(wanted == 1
            ? tr("Only one may be seen, so the first must hide all the others.")
            : tr("For %1 skyscrapers to be seen, the first must leave room for taller ones behind "
                 "it, and so is at most %2. That limit rises by one with each cell further in.")
                  .arg(wanted)
                  .arg(Names::digit(static_cast<Digit>(shape_.size() - wanted + 1))));
    close(finding, true);
}

void Teller::tellTallest(const Finding& finding)
{
    read_ |= CellSet(finding.from) - filled_;
    say(tr("In %1, the %2 can only be in <b>%3</b>.")
            .arg(names_.house(house()), Names::allOf(finding.digits),
                 names_.cellsIn(house(), finding.cells)));
    close(finding);
}

void Teller::tellSkylineCount(const Finding& finding)
{
    const auto top = static_cast<Digit>(shape_.size());
    for (const Cell cell : clue_.cells) {
        if (known_[cell] == Digits{top})
            know(cell);
    }
    knowAll(finding.from);
    const Limit& limit = finding.limits.front();
    const QString count =
        (finding.why == Why::TooFew ? tr("at most %1") : tr("at least %1")).arg(finding.first);
    close(limit,
          {QT_TR_N_NOOP(
               "%1 <r>cannot be %2</r>: the number of skyscrapers in view would then be %3."),
           {oneOrAny(limit.lost), count}});
}

} // namespace nonet::reasons
