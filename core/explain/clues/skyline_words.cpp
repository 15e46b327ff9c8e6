// The words for skyscrapers.

#include "core/explain/clues/teller.h"

namespace nonet::reasons {
namespace {

/// Empty unless they are fewer, or more, than the count.
std::vector<Sight> sightsAgainst(const std::vector<Digits>& line, int count, bool isTooFew)
{
    const std::vector<Sight> sights = isTooFew ? possibleSightsOf(line) : sureSightsOf(line);
    const auto excess = std::ssize(sights) - count;
    return (isTooFew ? excess < 0 : excess > 0) ? sights : std::vector<Sight>();
}

} // namespace

void Teller::tellSkyline(const Finding& finding)
{
    const int wanted = clue_.numbers.front();
    if (wanted == 1) {
        say(tr("Only one may be seen, so the first must hide all the others."));
        return close(finding, true);
    }
    say(tr("For %1 to be seen, the first can be at most %2: a taller one would leave too few that "
           "are taller still.")
            .arg(wanted)
            .arg(Names::digit(static_cast<Digit>(shape_.size() - wanted + 1))));
    if (std::ranges::any_of(finding.limits,
                            [&](const Limit& limit) { return limit.cell != clue_.cells.front(); }))
        say(tr("That limit rises by one with each cell further in, as one more can be seen in "
               "front of it."));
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

QString Teller::nameOf(const Sight& sight) const
{
    constexpr int mostHeightsSpelt = 3;
    if (sight.heights.isSingle())
        return tr("the %1").arg(Names::digit(sight.heights.first()));
    const QString heights = sight.heights.count() <= mostHeightsSpelt
        ? Names::anyOf(sight.heights)
        : tr("from %1 to %2")
              .arg(Names::digit(sight.heights.first()), Names::digit(sight.heights.last()));
    const std::span line(clue_.cells);
    //: A skyscraper. %1 is "column 3" or "rows 1, 2 and 3", and %2 its height: "6 or 7".
    return sight.kind == Sight::Kind::Tallest
        ? tr("the tallest in %1 (%2)")
              .arg(names_.cellsIn(house(), line.first(sight.place + 1)), heights)
        : tr("the one in %1 (%2)")
              .arg(names_.cellsIn(house(), line.subspan(sight.place, 1)), heights);
}

void Teller::tellSkylineCount(const Finding& finding)
{
    for (const Cell cell : clue_.cells) {
        if (known_[cell] == Digits{static_cast<Digit>(shape_.size())})
            know(cell);
    }
    knowAll(finding.from);
    const Limit& limit = finding.limits.front();
    const bool isTooFew = finding.why == Why::TooFew;
    // The skyscrapers that show the count to be wrong with any of these heights, if some do.
    const auto sightsWith = [&](Digits heights) {
        std::vector<Digits> line(clue_.cells.size());
        std::ranges::transform(clue_.cells, line.begin(), [&](Cell cell) {
            return cell == limit.cell ? heights : known_[cell];
        });
        return sightsAgainst(line, clue_.numbers.front(), isTooFew);
    };

    Digits untold;
    for (Digits open = limit.lost; !open.empty();) {
        Digits alike;
        for (const Digit height : open)
            alike |= sightsWith(alike | Digits{height}).empty() ? Digits() : Digits{height};
        if (alike.empty()) {
            untold = open;
            break;
        }
        open -= alike;
        QStringList seen;
        for (const Sight& sight : sightsWith(alike))
            seen << nameOf(sight);
        //: %1 is "a 4" or "4 or 5", %2 a cell, %3 a number, and %4 a list such as "the 7, the 8 and
        //: the 9".
        say((isTooFew ? tr("With %1 at %2, <b>at most %3</b> could be seen: %4.")
                      : tr("With %1 at %2, <b>at least %3</b> would be seen: %4."))
                .arg(oneOrAnyOf(alike), names_.cell(limit.cell), QString::number(seen.size()),
                     Names::list(seen)));
    }
    if (!untold.empty()) {
        say((isTooFew
                 ? tr("With %1 at %2, no order of the other digits shows <b>more than %3</b>.")
                 : tr("With %1 at %2, no order of the other digits shows <b>fewer than %3</b>."))
                .arg(oneOrAnyOf(untold), names_.cell(limit.cell))
                .arg(finding.first));
    }
    close(limit,
          {isTooFew ? QT_TR_N_NOOP("That is too few, so %1 <r>cannot be %2</r>.")
                    : QT_TR_N_NOOP("That is too many, so %1 <r>cannot be %2</r>."),
           {oneOrAnyOf(limit.lost)}});
}

} // namespace nonet::reasons
