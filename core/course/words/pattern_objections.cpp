// Why a note that the player took off does not follow.

#include "core/course/almost_step.h"
#include "core/course/filling.h"
#include "core/course/syllabus.h"
#include "core/course/words/objector.h"
#include "core/course/words/question.h"

#include <map>

namespace nonet {
namespace {

/// A longer list of cells is left to the board.
constexpr int mostCellsInObjection = 5;
/// A cell with more is told by what it would have to lose.
constexpr int mostDigitsInObjection = 3;

} // namespace

bool Objector::tellPartOfPattern()
{
    // A cage or a clue takes notes from its own cells, and forcing tries false ones.
    if (prerequisiteOf(task_.technique) != mainPath || task_.technique >= Technique::ForcingChain)
        return false;
    const auto step = std::ranges::find_if(task_.steps, [this](const Step& each) {
        return std::ranges::count(patternOf(each, position_), attempt_.candidate) > 0;
    });
    if (step == task_.steps.end())
        return false;
    page_.marks = marksWithoutResult(*step, position_);
    say(tr("You are in the right place, but the <g>%1 at %2</g> is part of the pattern itself, and "
           "the pattern does not say that it is false.")
            .arg(Names::digit(digit_), names_.cell(cell_)));
    newParagraph();
    say(tr("Ask which other notes it leaves no room for."));
    return true;
}

bool Objector::tellAlmostStep()
{
    const std::optional<AlmostStep> almost =
        almostStepFor(position_, task_.technique, attempt_, stop_);
    if (!almost)
        return false;
    const std::vector<HouseId>& houses = almost->step.evidence.baseHouses;
    for (const HouseId house : houses)
        tint(house, Tone::Context);
    CellSet cells;
    for (const Candidate part : patternOf(almost->step, almost->supposed)) {
        cells.add(part.cell);
        badge(part, Tone::Pattern);
    }
    page_.marks.tints.push_back({cells.toVector(), Tone::Pattern});
    badge(attempt_.candidate, isTrue() ? Tone::Context : Tone::Wrong, Style::Ring);

    const QString digit = Names::digit(digit_);
    if (!cells.empty() && cells.count() <= mostCellsInObjection) {
        say(tr("The nearest thing to a reason against this %1 lies at <g>%2</g>, and it does not "
               "hold.")
                .arg(digit, names_.cells(cells.toVector())));
    } else {
        say(tr("The nearest thing to a reason against this %1 is <g>marked</g>, and it does not "
               "hold.")
                .arg(digit));
    }
    newParagraph();
    tellSpoilers(*almost);
    return true;
}

void Objector::tellSpoilers(const AlmostStep& almost)
{
    std::map<std::pair<HouseId, Digit>, std::vector<Cell>> byHouse;
    std::map<Cell, Digits> byCell;
    for (const Candidate spoiler : almost.spoilers) {
        badge(spoiler, Tone::Third);
        const std::optional<HouseId> house = almost.houseSpoiledBy(spoiler);
        if (house && !almost.restsOn(spoiler.cell))
            byHouse[{*house, spoiler.digit}].push_back(spoiler.cell);
        else
            byCell[spoiler.cell].add(spoiler.digit);
    }
    for (const auto& [where, cells] : byHouse) {
        const auto [house, digit] = where;
        const CellSet places = shape_.house(house).set & almost.supposed.places(digit);
        say(tr("The %1 of <a>%2</a> would have to be at %3, but it also fits at <v>%4</v>.")
                .arg(Names::digit(digit), names_.house(house),
                     names_.cellsIn(house, places.toVector()), names_.cellsIn(house, cells)));
    }
    for (const auto& [cell, digits] : byCell) {
        const Digits kept = almost.supposed.candidates(cell);
        say(almost.restsOn(cell) && kept.count() <= mostDigitsInObjection
                ? tr("%1 would have to be %2, but it can also be <v>%3</v>.")
                      .arg(names_.cell(cell), Names::anyOf(kept), Names::anyOf(digits))
                : tr("It would take ruling <v>%2</v> out of %1, which nothing has done yet.")
                      .arg(names_.cell(cell), Names::allOf(digits)));
    }
}

bool Objector::tellFilling()
{
    for (int clue = 0; clue < std::ssize(shape_.clues()); ++clue) {
        const std::vector<Candidate> filling = fillingWith(attempt_.candidate, clue, position_);
        if (filling.empty())
            continue;
        QStringList digits;
        for (const Candidate each : filling) {
            digits << Names::digit(each.digit);
            if (position_.has(each))
                badge(each, each.cell == cell_ ? Tone::Pattern : Tone::Other, Style::Placed);
        }
        page_.marks.tints.push_back({shape_.clues()[clue].cells, Tone::Context});
        say(tr("<a>%1</a> does not rule out <g>%2</g> at %3 by itself.")
                .arg(names_.clue(clue), aDigit(), names_.cell(cell_)));
        say(tr("Its cells could still hold <b>%1</b>, as the board shows.")
                .arg(Names::list(digits)));
        return true;
    }
    return false;
}

void Objector::tellNothingNear()
{
    const auto isOfOneDigit = [this](const Step& step) {
        const std::vector<Candidate> pattern = patternOf(step, position_);
        return pattern.size() > 1
            && std::ranges::count(pattern, pattern.front().digit, &Candidate::digit)
            == std::ssize(pattern);
    };
    QString finding =
        tr("Nothing here comes close to this pattern in a way that would reach the %1 "
           "at %2.");
    if (prerequisiteOf(task_.technique) == Prerequisite::Clues
        && shape_.constraintsOf(cell_).empty()) {
        finding = tr("%2 lies on no clue, and no clue reaches its %1 in this way.");
    } else if (std::ranges::all_of(task_.steps, isOfOneDigit)) {
        finding = tr("<b>All the places for the %1</b> are marked. However they are grouped, they "
                     "make no such pattern that reaches %2.");
        for (const Cell place : position_.places(digit_) - CellSet{cell_})
            badge({place, digit_}, Tone::Other);
    }
    badge(attempt_.candidate, isTrue() ? Tone::Context : Tone::Wrong, Style::Ring);
    say(finding.arg(Names::digit(digit_), names_.cell(cell_)));
    newParagraph();
    tellWhereElse();
}

void Objector::tellWhereElse()
{
    Digits lostHere;
    Digits lostAnywhere;
    for (const Step& step : task_.steps) {
        for (const Candidate lost : step.removed) {
            lostAnywhere.add(lost.digit);
            lostHere |= lost.cell == cell_ ? Digits::only(lost.digit) : Digits();
        }
    }
    const QString digit = Names::digit(digit_);
    if (!lostHere.empty())
        say(tr("The cell is a good choice, but it loses another note."));
    else if (lostAnywhere.has(digit_))
        say(tr("The %1 is worth following, but another cell loses it.").arg(digit));
    else if (!lostAnywhere.empty())
        say(tr("On this board it takes no %1 away. Try <g>%2</g>.")
                .arg(digit, Names::anyOf(lostAnywhere)));
    else
        say(tr("On this board it gives a digit: look for that."));
}

} // namespace nonet
