#include "core/explain/across/across_narrator.h"
#include "core/explain/clues/voice.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/cell_colouring.h"

#include <map>

namespace nonet {
namespace {

class SharedDigitWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(SharedDigitWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const Group& last = evidence().groups.back();
        const Cell cell = last.cells.front();
        const std::vector<Cell> room(last.cells.begin() + 1, last.cells.end());
        nudgeNear(tr("Pick a cell in <g>%2</g>. Whichever digit it holds, ask where that digit can "
                     "go in %1.")
                      .arg(names().house(*last.house)),
                  cell);
        for (const Group& tie : std::span(evidence().groups).first(evidence().groups.size() - 1))
            tellTie(tie);
        tellRoom(cell, *last.house, room);
        showCandidates(last.cells);
        for (const Cell victim : victims()) {
            const QString lost = oneOrAnyOf(lostIn(victim));
            tell(room.size() == 1
                     ? tr("%3 must match %1, which cannot be %2. So it <r>cannot be %2</r> either.")
                           .arg(names().cell(victim == cell ? room.front() : cell), lost,
                                names().cell(victim))
                     : tr("None of those can be %1, so %2 <r>cannot be %1</r> either.")
                           .arg(lost, names().cell(victim)));
        }
        markResult();
        return finish();
    }

private:
    void tellTie(const Group& tie)
    {
        const Cell one = tie.cells.front();
        const Cell other = tie.cells.back();
        if (tie.house) {
            tellRoom(one, *tie.house, {other});
            tell(tr("So the two <g>hold the same digit</g>."));
            colouring_.add({one, other});
            return;
        }
        startPage();
        tintCells(tie.cells, Tone::Pattern);
        const int clue = clueThatEquates(one, other, shape()).value();
        stateRule(clue);
        if (const char* equal = reasons::voiceOf(shape().clues()[clue]).equal)
            tell(reasons::Voices::tr(equal).arg(names().cells(tie.cells)));
        tell(tr("So %1 <g>hold the same digit</g>.").arg(names().cells(tie.cells)));
    }

    void tellRoom(Cell cell, HouseId house, const std::vector<Cell>& room)
    {
        startPage();
        tint(std::array{house}, Tone::Context);
        tintCells(colouring_.colourOf(cell).toVector(), Tone::Pattern);
        frame(cell, Tone::Pattern);
        tell(tr("Whichever digit <g>%1</g> holds, <a>%2</a> needs it too.")
                 .arg(names().cell(cell), names().house(house)));

        CellSet others = shape().house(house).set - CellSet(room);
        CellSet unfit;
        for (const Cell other : others - (colouring_.unlike(cell) & position().emptyCells())) {
            if (!position().options(other).intersects(position().options(cell)))
                unfit.add(other);
        }
        if (!unfit.empty())
            tellUnfit(cell, unfit);
        others -= unfit;
        tellKeptFrom(cell, cell, others & colouring_.unlike(cell));
        tellKeptByMatches(cell, others - colouring_.unlike(cell));
        tell(tr("That leaves only <b>%1</b>.").arg(names().cells(room)));
        tintCells(room, Tone::Other);
    }

    void tellUnfit(Cell cell, const CellSet& unfit)
    {
        const std::vector<Cell> open = (unfit & position().emptyCells()).toVector();
        const QString digits = oneOrAnyOf(position().options(cell));
        showCandidates((unfit | CellSet{cell}).toVector());
        if (open.empty())
            tell(tr("That digit is %1, so it cannot be in a cell that is filled with any other "
                    "digit.")
                     .arg(digits));
        else if (std::ssize(open) == unfit.count())
            tell(
                tr("That digit is %1, which does not fit at %2.").arg(digits, names().cells(open)));
        else
            tell(tr("That digit is %1, so it cannot be in a cell that is filled with any other "
                    "digit. Nor does it fit at %2.")
                     .arg(digits, names().cells(open)));
    }

    /// "row 4 or the knight's move rule": what keeps the cell's digit from the others.
    QString waysApart(Cell cell, const CellSet& others) const
    {
        QStringList ways = waysFrom(cell, (others & shape().peers(cell)).toVector());
        for (const Cell other : others - shape().peers(cell)) {
            for (const int index : shape().constraintsOf(cell)) {
                const Constraint& constraint = shape().constraints()[index];
                if (CellSet(constraint.cells) == CellSet{cell, other})
                    ways << names().clue(constraint.clue);
            }
        }
        ways.removeDuplicates();
        return Names::alternatives(ways);
    }

    /// `member` is the cell, or one that is known to match it.
    void tellKeptFrom(Cell cell, Cell member, const CellSet& cells)
    {
        if (cells.empty())
            return;
        stateRulesBetween(member, cells);
        tell((member == cell ? tr("%1 blocks %2 through %3.")
                             : tr("<g>%1</g> holds the same digit, and blocks %2 through %3."))
                 .arg(names().cell(member), names().cells(cells.toVector()),
                      waysApart(member, cells)));
    }

    /// Each of the strangers, or a cell that matches it, must differ from the cell or from a match.
    void tellKeptByMatches(Cell cell, const CellSet& strangers)
    {
        std::map<Cell, CellSet> keptBy;
        for (const Cell stranger : strangers) {
            std::vector<std::pair<Cell, Cell>> rivals;
            for (const Cell member : colouring_.colourOf(cell)) {
                for (const Cell rival : colouring_.unlike(member) & colouring_.colourOf(stranger))
                    rivals.emplace_back(member, rival);
            }
            if (rivals.empty())
                continue;
            const auto [member, rival] =
                std::ranges::min(rivals, {}, [&](std::pair<Cell, Cell> each) {
                    return colouring_.tiesBetween(cell, each.first).size()
                        + colouring_.tiesBetween(stranger, each.second).size();
                });
            if (rival == stranger) {
                keptBy[member].add(stranger);
                continue;
            }
            stateRulesBetween(member, {rival});
            tell((member == cell
                      ? tr("%1 matches <v>%2</v>, and <v>%2</v> must differ from %3 because of %4. "
                           "So our digit is not at %1.")
                      : tr("%1 matches <v>%2</v>, and <v>%2</v> must differ from <g>%3</g>, which "
                           "holds our digit too, because of %4. So our digit is not at %1."))
                     .arg(names().cell(stranger), names().cell(rival), names().cell(member),
                          waysApart(member, {rival})));
            tintCells({stranger, rival}, Tone::Third);
        }
        for (const auto& [member, cells] : keptBy)
            tellKeptFrom(cell, member, cells);
    }

    CellColouring colouring_{position()};
};

} // namespace

TechniqueWords wordsOf(For<Technique::SharedDigit>)
{
    return {
        .name = Catalogue::tr("Colouring cells"),
        .summary = Catalogue::tr("Some cells must hold the same unknown digit, so each can only be "
                                 "what the others can."),
        .idea = Catalogue::tr(
            "You can follow a digit without knowing it. Give a cell a colour, and ask where that "
            "colour can go in another row, column or box. Palindromes and clones pass it on, and "
            "rules such as the knight’s move block it.\nIf only one cell is left, it holds the "
            "same digit. Cells of one colour can only be what they <g>all</g> can be."),
        .howToSpot = Catalogue::tr(
            "Colour both ends of a palindrome, or a cell in the middle of an anti-knight board, "
            "and look for a box in which all cells but one are blocked."),
        .explain = explainWith<SharedDigitWords>,
        .example = {.cells = ".6.....4.....1...9...3...78.58..3.....38....7"
                             "...95.6....5....1..4...8.....1..2...",
                    .clues =
                        [] {
                            return std::vector{lessonClue("palindrome", {19, 20, 30, 31, 41})};
                        }},
    };
}

} // namespace nonet
