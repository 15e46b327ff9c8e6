#include "core/explain/across/across_narrator.h"
#include "core/explain/clues/voice.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/clue_digit.h"

namespace nonet {
namespace {

class ClueDigitWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueDigitWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        tintCells(part_.cells, Tone::Pattern);
        if (evidence().baseHouses.empty())
            tellHeld();
        else
            tellForced();
        markResult();
        return finish();
    }

private:
    static constexpr int mostWordsOfAReason = 120;

    const std::vector<Cell>& places() const { return evidence().groups[1].cells; }

    void tellHeld()
    {
        nudgeNear(tr("Look for a digit that %1 must hold in <g>%2</g>, however it is filled.")
                      .arg(names().clue(part_.clue)),
                  places().front());
        lookAt(part_);
        if (!tellListed() && !tellOnlyDigit() && !tellAllWays())
            tellWithout();
        startPage();
        tintCells(part_.cells, Tone::Pattern);
        badge(places(), {digit()}, Tone::Pattern);
        //: %1 is a digit, such as "a 4", and %2 the cells that may hold it.
        tell(tr("So there must be <g>%1 at %2</g>.").arg(aDigit(), placesInWords()));
        ruleOutFrom(places(), digit());
    }

    QString placesInWords() const
    {
        QStringList each;
        for (const Cell cell : places())
            each << names().cell(cell);
        return places().size() <= 2 ? Names::alternatives(each)
                                    : tr("one of these cells: %1").arg(names().cells(places()));
    }

    /// A digit that the clue itself names needs no list of ways.
    bool tellListed()
    {
        const Clue& clue = shape().clues()[part_.clue];
        const char* lists = reasons::voiceOf(clue).lists;
        const auto isAccountedFor = [&](Cell cell) {
            return !position().options(cell).has(digit()) || CellSet(places()).has(cell);
        };
        if (!lists || std::ranges::count(clue.numbers, static_cast<int>(digit())) == 0
            || !std::ranges::all_of(clue.cells, isAccountedFor))
            return false;
        stateRule(part_.clue);
        showCandidates(clue.cells);
        badge(places(), {digit()}, Tone::Pattern);
        tell(reasons::Voices::tr(lists).arg(aDigit()));
        tell(tr("Of its cells, only %1 can still hold that digit.", nullptr,
                static_cast<int>(places().size()))
                 .arg(names().cells(places())));
        return true;
    }

    bool tellOnlyDigit()
    {
        const Cell cell = places().front();
        const Digits others = position().candidates(cell).without(digit());
        const std::optional<Reason> reason = places().size() == 1 && !others.empty()
            ? reasonAgainst(cell, others, part_, optionsOf(position()))
            : std::nullopt;
        if (!reason || reason->words > mostWordsOfAReason)
            return false;
        tellCandidates({cell});
        tellReason(*reason);
        tell(tr("Of the digits that it had, only the %1 is left.").arg(symbol()));
        return true;
    }

    /// A whole row holds every digit anyway, and so does not show what the clue needs.
    bool tellAllWays()
    {
        const auto isPlain = [&](Cell cell) { return position().values()[cell] != digit(); };
        return part_.set.count() < shape().size() && std::ranges::all_of(part_.cells, isPlain)
            && tellWaysOf(part_.set);
    }

    /// Shows what goes wrong without the digit, unless that is long and a list of ways is short.
    void tellWithout()
    {
        BoardOptions without = optionsOf(position());
        for (const Cell cell : places())
            without[cell].remove(digit());
        const std::optional<Reason> reason = starvationOf(part_, without);
        if ((!reason || reason->words > mostWordsOfAReason) && tellWaysOf(CellSet(places())))
            return;
        stateRule(part_.clue);
        tell(tr("Suppose there were <b>no %1</b> at %2.").arg(symbol(), names().cells(places())));
        tellBroken(part_, without);
    }

    /// Lists the digits that the cells can hold together, if those are few and show the digit.
    bool tellWaysOf(const CellSet& cells)
    {
        constexpr std::size_t mostSets = 6;
        std::set<std::vector<Digit>> sets;
        BoardOptions options = optionsOf(position());
        const bool sawAll = forEachWay(part_, shape(), options, [&](const BoardOptions& way) {
            std::vector<Digit> digits;
            for (const Cell cell : cells)
                digits.push_back(way[cell].first());
            std::ranges::sort(digits);
            sets.insert(std::move(digits));
            return sets.size() <= mostSets;
        });
        const bool showsPlaces = (cells & position().places(digit())) == CellSet(places());
        if (!sawAll || !showsPlaces)
            return false;
        QStringList listed;
        for (const std::vector<Digit>& digits : sets) {
            // With a dash between them, two digits would read as a range.
            listed << QStringLiteral("(%1)").arg(Names::digits(digits).join(u", "));
        }
        stateRule(part_.clue);
        tellCandidates(part_.set);
        tellFilled();
        const QString ways = Names::alternatives(listed);
        tell(cells == part_.set ? tr("In some order, the cells of %1 can only hold <g>%2</g>.")
                                      .arg(names().clue(part_.clue))
                                      .arg(ways)
                                : tr("In some order, %1 can only hold <g>%2</g>.")
                                      .arg(names().cells(cells.toVector()), ways));
        if (sets.size() > 1)
            tell(tr("Each of those has %1.").arg(aDigit()));
        return true;
    }

    /// The digits that stand on the clue do the most to limit its ways.
    void tellFilled()
    {
        const std::vector<Cell> filled = (part_.set - position().emptyCells()).toVector();
        if (filled.empty())
            return;
        QStringList digits;
        for (const Cell cell : filled)
            digits << Names::aDigit(position().values()[cell]);
        badge(filled, shape().digits(), Tone::Other, Style::Ring);
        tell(tr("The clue covers %1 cells, and already holds <b>%2</b>.")
                 .arg(spelt(part_.set.count()), Names::list(digits)));
    }

    void tellForced()
    {
        const HouseId house = evidence().baseHouses.front();
        nudge(tr("One digit that <g>%1</g> needs has room only on %2. See what each of its places "
                 "would do there.")
                  .arg(names().house(house), names().clue(part_.clue)),
              evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Context);
        tintCells(part_.cells, Tone::Pattern);
        badge(places(), {digit()}, Tone::Pattern);
        const QString cells = names().cells(places());
        if (anchorOf(part_) == Anchor::Nowhere) {
            tell(tr("<a>%1</a> has room for %2 only at %3.")
                     .arg(names().house(house), aDigit(), cells));
        } else {
            tell(tr("<a>%1</a> has room for %2 only at %3, which belong to <g>%4</g>.")
                     .arg(names().house(house), aDigit(), cells,
                          CellSet(places()) == part_.set ? names().clue(part_.clue)
                                                         : nameOfPart(part_)));
        }
        stateRule(part_.clue);
        tellCandidates(part_.set);
        for (const Cell place : places())
            tellPlace(place);
        const QString conclusion = places().size() == 2
            ? tr("Either way, %1 <r>cannot be %2</r>.")
            : tr("In every case, %1 <r>cannot be %2</r>.");
        for (const Cell victim : victims())
            tell(conclusion.arg(names().cell(victim), oneOrAnyOf(lostIn(victim))));
    }

    void tellPlace(Cell place)
    {
        BoardOptions supposed = optionsOf(position());
        supposed[place] = {digit()};
        if (!settle(part_, shape(), supposed)) {
            tell(tr("With the %1 at %2, no digits left in the other cells would obey the clue.")
                     .arg(symbol(), names().cell(place)));
            return;
        }
        QStringList left;
        for (const Cell victim : victims()) {
            if (victim != place)
                left << tr("%1 must be %2").arg(names().cell(victim), oneOrAnyOf(supposed[victim]));
        }
        tell(left.empty() ? tr("With the %1 at %2, that cell has no room for another digit.")
                                .arg(symbol(), names().cell(place))
                          : tr("With the %1 at %2, %3.")
                                .arg(symbol(), names().cell(place), Names::list(left)));
    }

    const CluePart& part_ = partNamedBy(evidence(), parts());
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueDigit>)
{
    return {
        .name = Catalogue::tr("Clue digit"),
        .summary = Catalogue::tr("A clue must hold a certain digit, which keeps that digit from "
                                 "other cells or narrows the clue."),
        .idea =
            Catalogue::tr("Some clues hold a digit however they are filled: a renban line of five "
                          "cells always has a 5, and a circle has the digits that it lists. A cell "
                          "in line with all the places for that digit <r>cannot have it</r>.\nIt "
                          "works the other way too. If a row, column or box has room for a digit "
                          "only on one clue, that clue must be filled in a way that uses it."),
        .howToSpot =
            Catalogue::tr("When a clue has few ways left, look for a digit that is in them all. It "
                          "helps most when that digit’s places share a row, a column or a box."),
        .explain = explainWith<ClueDigitWords>,
        .example = {.cells = "...8...5.3..6.9...61....3...........2......6."
                             "...35.7.1..7.2...5....4.2....4..7...",
                    .clues =
                        [] {
                            return std::vector{lessonClue("renban", {28, 29, 30, 31})};
                        }},
    };
}

} // namespace nonet
