// Why a digit that the player entered does not follow.

#include "core/course/words/objector.h"
#include "core/explain/clue_words.h"
#include "core/logic/path.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/singles.h"

namespace nonet {

bool Objector::tellRepeat()
{
    const std::span<const Cell> peers = shape_.peerList(cell_);
    const auto twin =
        std::ranges::find(peers, digit_, [this](Cell peer) { return position_.values()[peer]; });
    if (twin == peers.end())
        return false;
    if (const auto houses = commonHouses(shape_, {cell_, *twin}); !houses.empty()) {
        tint(houses.back(), Tone::Context);
        say(tr("<a>%1</a> already has <b>%2</b>, at %3, and cannot have another.")
                .arg(names_.house(houses.back()), aDigit(), names_.cell(*twin)));
    } else {
        say(tr("There is <b>%1</b> at %2, and %3 does not allow another here.")
                .arg(aDigit(), names_.cell(*twin), names_.clue(*shape_.clueBetween(cell_, *twin))));
    }
    badge({*twin, digit_}, Tone::Other, Style::Ring);
    badge(attempt_.candidate, Tone::Wrong, Style::Placed);
    return true;
}

bool Objector::tellBreach()
{
    Grid values = position_.values();
    values[cell_] = digit_;
    const std::vector<Breach> breaches = findBreaches(shape_, values);
    if (breaches.empty())
        return false;
    page_.marks.tints.push_back({breaches.front().cells, Tone::Context});
    badge(attempt_.candidate, Tone::Wrong, Style::Placed);
    say(tr("<r>%1</r> at %2 would break a rule.").arg(aDigit(), names_.cell(cell_)));
    say(ClueWords::breach(shape_, values, breaches.front()));
    return true;
}

bool Objector::tellCrowding()
{
    for (const HouseId house : shape_.housesOf(cell_)) {
        const Digits needed = digitsWithOnePlace(position_, shape_.house(house))
            & position_.candidates(cell_).without(digit_);
        if (needed.empty())
            continue;
        tint(house, Tone::Context);
        badge(attempt_.candidate, Tone::Wrong, Style::Placed);
        say(tr("With <r>%1</r> at %2, <a>%3</a> would have no place left for its %4.")
                .arg(aDigit(), names_.cell(cell_), names_.house(house),
                     Names::digit(needed.first())));
        return true;
    }
    return false;
}

bool Objector::tellOtherResult()
{
    if (!position_.has(attempt_.candidate)) {
        say(tr("The <r>%1</r> has already been ruled out of %2: it is not among the notes there.")
                .arg(Names::digit(digit_), names_.cell(cell_)));
        return true;
    }
    for (const Step& step : task_.steps) {
        if (isResultOf(step, {Attempt::Kind::RulesOut, attempt_.candidate})) {
            say(tr("This technique <r>rules the %1 out</r> of %2. To take a note off, choose Note "
                   "above the keypad, and then press its digit.")
                    .arg(Names::digit(digit_), names_.cell(cell_)));
            return true;
        }
        if (std::ranges::count(step.placed, cell_, &Candidate::cell) > 0) {
            Explanation explanation = explain(step, position_, notation_);
            say(tr("This technique does settle %1, but not as <r>%2</r>.")
                    .arg(names_.cell(cell_), aDigit()));
            page_.paragraphs.push_back({std::move(explanation.nudge)});
            page_.marks = std::move(explanation.nudgeMarks);
            return true;
        }
    }
    return false;
}

void Objector::tellEmptyCells()
{
    const auto emptyIn = [this](HouseId id) {
        return shape_.house(id).set & position_.emptyCells();
    };
    const HouseId fullest = std::ranges::min(shape_.housesOf(cell_), {},
                                             [&](HouseId id) { return emptyIn(id).count(); });
    tint(fullest, Tone::Context);
    for (const Cell other : emptyIn(fullest) - CellSet{cell_})
        page_.marks.frames.push_back({other, Tone::Third});
    say(tr("%1 is not the last empty cell of its row, its column or its box.")
            .arg(names_.cell(cell_)));
    say(tr("The fullest of them is <a>%1</a>, which has <v>%n more</v> to fill.", nullptr,
           emptyIn(fullest).count() - 1)
            .arg(names_.house(fullest)));
}

void Objector::tellOtherPlaces()
{
    say(tr("The %1 has other places in the box, the row and the column of this cell.")
            .arg(Names::digit(digit_)));
    newParagraph();
    for (const HouseId house : shape_.housesOf(cell_)) {
        const std::vector<Cell> others =
            ((shape_.house(house).set & position_.places(digit_)) - CellSet{cell_}).toVector();
        tint(house, Tone::Context);
        for (const Cell other : others)
            badge({other, digit_}, Tone::Third);
        say(tr("In <a>%1</a> it also fits at <v>%2</v>.")
                .arg(names_.house(house), names_.cellsIn(house, others)));
    }
}

void Objector::tellOtherDigits()
{
    Digits others = position_.candidates(cell_).without(digit_);
    // A bare task keeps only the steps that give a digit.
    for (const Step& step : task_.isBare ? allSteps(position_, task_.technique) : task_.steps) {
        for (const Candidate removed : step.removed)
            others -= removed.cell == cell_ ? Digits::only(removed.digit) : Digits();
    }
    if (others.empty()) {
        say(tr("No single use of this technique gives %1 at %2.")
                .arg(aDigit(), names_.cell(cell_)));
        return;
    }
    for (const Digit other : others)
        badge({cell_, other}, Tone::Third);
    say((task_.isBare && shape_.isClassic()
             ? tr("%1 could also be <v>%2</v>, which its row, its column and its box all lack.")
             : tr("%1 could also be <v>%2</v>, which this technique does not rule out there."))
            .arg(names_.cell(cell_), Names::anyOf(others)));
}

} // namespace nonet
