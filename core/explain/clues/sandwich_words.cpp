// The words for sandwiches. The lowest and the highest digit are their crusts.

#include "core/explain/clues/teller.h"

namespace nonet::reasons {

Digits Teller::crusts() const { return {1, static_cast<Digit>(shape_.size())}; }

void Teller::knowCrusts()
{
    const auto placesOf = [&](Digit crust) {
        std::vector<Cell> places;
        std::ranges::copy_if(account_.cells, std::back_inserter(places),
                             [&](Cell cell) { return known_[cell].has(crust); });
        return places;
    };
    const bool areAlike = placesOf(crusts().first()) == placesOf(crusts().last());
    for (const Digit crust : crusts()) {
        const std::vector<Cell> places = placesOf(crust);
        const auto own =
            std::ranges::find_if(places, [&](Cell cell) { return known_[cell].isSingle(); });
        if (own != places.end()) {
            know(*own);
        } else if (!places.empty() && !CellSet(places).hasAll(CellSet(account_.cells) - filled_)) {
            read_ |= CellSet(account_.cells) - filled_;
            say(tr("In %1, the %2 can only be in <b>%3</b>.")
                    .arg(names_.house(house()), Names::allOf(areAlike ? crusts() : Digits{crust}),
                         names_.cellsIn(house(), places)));
        }
    }
    for (const Cell cell : account_.cells) {
        if (known_[cell] == crusts())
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
    say(tr("The 1 and the %1 can then only stand in <g>%2</g>, in one order or the other.")
            .arg(Names::digit(crusts().last()), Names::alternatives(places)));
    return true;
}

void Teller::tellLengths(Digits lengths)
{
    if (lengths.empty())
        return say(tr("With nothing between them, the two stand side by side."));
    QStringList numbers;
    for (const Digit length : lengths)
        numbers << QString::number(length);
    say(tr("To make %1, the number of cells between them must be <b>%2</b>.")
            .arg(clue_.numbers.front())
            .arg(Names::alternatives(numbers)));

    const Digits filling = shape_.digits() - crusts();
    const int mostOfFewer = rangeOfSets(filling, lengths.first() - 1).second;
    const int leastOfMore = rangeOfSets(filling, lengths.last() + 1).first;
    const bool canBeMore = lengths.last() < filling.count();
    if (mostOfFewer > 0 && canBeMore)
        say(tr("Fewer would make at most %1, and more at least %2.")
                .arg(mostOfFewer)
                .arg(leastOfMore));
    else if (mostOfFewer > 0)
        say(tr("Fewer would make at most %1.").arg(mostOfFewer));
    else if (canBeMore)
        say(tr("More would make at least %1.").arg(leastOfMore));
}

/// Why the cell cannot be these crusts, by where the other one would have to stand.
Teller::Clause Teller::clauseForCrust(Cell cell, Digits lost, Digits lengths) const
{
    const auto own = std::ranges::find(clue_.cells, cell) - clue_.cells.begin();
    std::vector<Cell> ends;
    for (int at = 0; at < std::ssize(clue_.cells); ++at) {
        const auto between = static_cast<int>(std::abs(at - own)) - 1;
        if (between > 0 ? lengths.has(static_cast<Digit>(between))
                        : between == 0 && lengths.empty())
            ends.push_back(clue_.cells[at]);
    }
    if (ends.empty())
        return {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: the other end of the sandwich would lie "
                             "outside the grid."),
                {oneOrAnyOf(lost)}};
    const Digits others = lost.isSingle() ? crusts() - lost : crusts();
    const auto isOpen = [&](Cell end) { return known_[end].intersects(others); };
    if (std::ranges::none_of(ends, isOpen)) {
        //: %3 is "columns 1 and 8" or "row 2".
        return {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: at the right distance, in %3, there is no "
                             "room for the other end."),
                {oneOrAnyOf(lost), names_.cellsIn(house(), ends)}};
    }
    std::erase_if(ends, std::not_fn(isOpen));
    //: %3 is "columns 1 and 8" or "row 2", and %4 a sum.
    return {
        QT_TR_N_NOOP("%1 <r>cannot be %2</r>: the other end has room only in %3, and the cells on "
                     "the way there cannot make %4."),
        {oneOrAnyOf(lost), names_.cellsIn(house(), ends), QString::number(clue_.numbers.front())}};
}

void Teller::tellCrusts(const Finding& finding)
{
    tellLengths(finding.digits);
    knowCrusts();
    if (finding.why == Why::CrustFilling) {
        std::vector<Cell> limited;
        std::ranges::copy_if(finding.cells, std::back_inserter(limited), [&](Cell cell) {
            return !known_[cell].hasAll(shape_.digits() - crusts());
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
    if (ends.empty())
        say(tr("No two places for the ends are left that would do."));
    for (const Limit& limit : finding.limits) {
        close(limit,
              crusts().hasAll(limit.lost) && !ends.empty()
                  ? clauseForCrust(limit.cell, limit.lost, finding.digits)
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
        return !finding.digits.empty() && !known_[cell].hasAll(shape_.digits() - crusts())
            && (!areEndsFilled || stretch.has(cell));
    });
    knowAll(limited);

    // What the places of the ends rule out needs no list of fillings.
    const bool arePlacesTold = areEndsFilled || tellCrustPlaces(finding.cells);
    Finding ofFilling = finding;
    std::erase_if(ofFilling.limits, [&](const Limit& limit) {
        const bool isOfEnds = crusts().hasAll(limit.lost);
        if (arePlacesTold && (isOfEnds || finding.digits.empty()))
            close(limit, clauseFor(limit.allowed, limit.lost, false));
        else if (isOfEnds)
            close(limit, clauseForCrust(limit.cell, limit.lost, finding.digits));
        else
            return false;
        return true;
    });
    if (!ofFilling.limits.empty())
        tellStretchWays(ofFilling, tr("To make %1, the filling can only be <g>%2</g>."), stretch);
}

} // namespace nonet::reasons
