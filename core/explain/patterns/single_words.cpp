#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/drafting.h"

#include <map>

namespace nonet {
namespace {

class SingleWords : Narrator {
    Q_DECLARE_TR_FUNCTIONS(SingleWords)

public:
    using Narrator::Narrator;

    Explanation tellFullHouse()
    {
        const QString house = names().house(base());
        nudge(tr("Look at <g>%1</g>: it is nearly done.").arg(house), evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Pattern);
        say(tr("%1 has one empty cell left, and the only digit that it lacks is %2.")
                .arg(house, symbol()));
        newParagraph();
        say(tr("So %1 <g>must be %2</g>.").arg(names().cell(cell()), aDigit()));
        markResult();
        return finish();
    }

    Explanation tellHiddenSingle()
    {
        const QString house = names().house(base());
        nudge(tr("One of the digits missing from <g>%1</g> has only one place to go.").arg(house),
              evidence().baseHouses);
        const auto [blockers, ruledOut] = markBlocking(base(), digit(), std::array{cell()});
        for (const Cell blocker : blockers)
            tintReach(blocker);
        tint(evidence().baseHouses, Tone::Pattern);

        say(tr("%1 needs %2.").arg(house, aDigit()));
        if (!blockers.empty())
            say(blockingSentence(blockers, ruledOut.empty()));
        tellBlockingClues(blockers);
        if (!ruledOut.empty()) {
            say(ruledOutSentence(ruledOut, blockers.empty()));
            for (const Cell each : ruledOut)
                frame(each, Tone::Wrong);
        }
        newParagraph();
        say(tr("That leaves only %1, so it <g>must be %2</g>.")
                .arg(names().cell(cell()), aDigit()));
        markResult();
        return finish();
    }

    Explanation tellNakedSingle()
    {
        const HouseId region = shape().regionOf(cell());
        nudge(tr("A cell in <g>%1</g> has only one digit left that it can be.")
                  .arg(names().house(region)),
              std::array{region});
        say(tr("Which digits could go in %1?").arg(names().cell(cell())));

        Digits open = shape().digits().without(digit());
        while (true) {
            const auto covered = [&](HouseId id) {
                return (valuesIn(shape().house(id).cells) & open).count();
            };
            const HouseId house = std::ranges::max(shape().housesOf(cell()), {}, covered);
            if (covered(house) == 0)
                break;
            tint(std::array{house}, Tone::Other);
            const Digits taken = takeValues(shape().house(house).cells, open);
            say(tr("%1 already has <b>%2</b>.").arg(names().house(house), Names::allOf(taken)));
        }
        tellDigitsBeyondHouses(open);
        if (!open.empty()) {
            say((open.isSingle() ? tr("The %1 has already been <r>ruled out</r> here.")
                                 : tr("%1 have already been <r>ruled out</r> here."))
                    .arg(Names::allOf(open)));
        }
        newParagraph();
        say(tr("Only one digit is left, so the cell <g>must be %1</g>.").arg(aDigit()));
        markResult();
        return finish();
    }

private:
    Cell cell() const { return step().placed.front().cell; }
    HouseId base() const { return evidence().baseHouses.front(); }

    QString ruledOutSentence(const std::vector<Cell>& cells, bool areAllOthers) const
    {
        if (cells.size() <= 2)
            return tr("The %1 has already been <r>ruled out</r> at %2.")
                .arg(symbol(), names().cells(cells));
        return (areAllOthers
                    ? tr("The %1 has already been <r>ruled out</r> of all its empty cells but one.")
                    : tr("The %1 has already been <r>ruled out</r> of all the rest but one."))
            .arg(symbol());
    }

    /// The house along which a digit reaches into the base house, unless it does so by a clue.
    std::optional<HouseId> reachOf(Cell blocker) const
    {
        const CellSet open = shape().house(base()).set & position().emptyCells();
        const auto covered = [&](HouseId id) { return (shape().house(id).set & open).count(); };
        const HouseId best = std::ranges::max(shape().housesOf(blocker), {}, covered);
        return covered(best) > 0 ? std::optional(best) : std::nullopt;
    }

    /// Names the cells that no house or cage accounts for, since a reader would miss why.
    void tellBlockingClues(const std::vector<Cell>& blockers)
    {
        std::map<int, std::vector<Cell>> blockedBy;
        for (const Cell open : shape().house(base()).set& position().emptyCells()) {
            std::vector<std::optional<int>> ways;
            for (const Cell blocker : shape().peers(open) & CellSet(blockers))
                ways.push_back(clueBesideCagesBetween(shape(), open, blocker));
            if (!ways.empty() && std::ranges::min(ways))
                blockedBy[*ways.front()].push_back(open);
        }
        for (const auto& [clue, cells] : blockedBy) {
            say(tr("At %1, that is because of %2.").arg(names().cells(cells), names().clue(clue)));
            tintCells(cells, Tone::Other);
        }
    }

    /// Of the digits that are still open, those that the cell's cage and other clues keep from it.
    void tellDigitsBeyondHouses(Digits& open)
    {
        std::map<std::optional<int>, std::vector<Cell>> peersByClue;
        for (const Cell peer : shape().peerList(cell()))
            peersByClue[clueBesideCagesBetween(shape(), cell(), peer)].push_back(peer);
        for (const auto& [clue, peers] : peersByClue) {
            const Digits taken = takeValues(peers, open);
            if (taken.empty())
                continue;
            say(clue ? tr("Because of %1, it cannot repeat <b>%2</b>.")
                           .arg(names().clue(*clue), oneOrAnyOf(taken))
                     : tr("Its cage already has <b>%1</b>.").arg(Names::allOf(taken)));
        }
    }

    void tintReach(Cell blocker)
    {
        if (const std::optional<HouseId> house = reachOf(blocker))
            tint(std::array{*house}, Tone::Other);
    }

    QString blockingSentence(const std::vector<Cell>& blockers, bool blockAll) const
    {

        if (blockers.size() == 1) {
            return (blockAll ? tr("The <b>%1 at %2</b> blocks all but one of its empty cells.")
                             : tr("The <b>%1 at %2</b> blocks part of it."))
                .arg(symbol(), names().cell(blockers.front()));
        }
        return (blockAll ? tr("The <b>%1 in %2</b> block all but one of its empty cells.")
                         : tr("The <b>%1 in %2</b> block part of it."))
            .arg(symbols(), whereabouts(blockers));
    }

    /// "rows 1 and 2 and column 5" is shorter than three cells, and says how they block.
    QString whereabouts(const std::vector<Cell>& blockers) const
    {
        std::vector<HouseId> houses;
        for (const Cell blocker : blockers) {
            const std::optional<HouseId> house = reachOf(blocker);
            if (!house)
                return names().cells(blockers);
            houses.push_back(*house);
        }
        std::ranges::sort(houses);
        return names().houses(houses);
    }

    Digits valuesIn(std::span<const Cell> cells) const
    {
        Digits digits;
        for (const Cell each : cells) {
            if (position().values()[each] != noDigit)
                digits.add(position().values()[each]);
        }
        return digits;
    }

    /// Rings the values of `open` that stand in these cells, and moves them to the result.
    Digits takeValues(std::span<const Cell> cells, Digits& open)
    {
        const Digits taken = valuesIn(cells) & open;
        for (const Cell each : cells) {
            if (!position().emptyCells().has(each))
                badge(std::array{each}, taken, Tone::Other, Style::Ring);
        }
        open -= taken;
        return taken;
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::FullHouse>)
{
    return {
        .name = Catalogue::tr("Full house"),
        .summary = Catalogue::tr(
            "The last empty cell of a row, column or box takes the one digit that is missing."),
        .idea =
            Catalogue::tr("Every row, column and box holds each digit exactly once. When only one "
                          "of its cells is empty, that cell takes the digit that is missing."),
        .howToSpot = Catalogue::tr("Look for a row, column or box that is nearly full, and count "
                                   "through its digits until you reach the gap."),
        .explain = explainWith<SingleWords, &SingleWords::tellFullHouse>,
        .example = {.cells = "1g2....4cid37..26h...4..ai7....g.85d....6d9a2.14.5.cgfh5a2d76c93....."
                             "d..4....8..."},
    };
}

TechniqueWords wordsOf(For<Technique::HiddenSingle>)
{
    return {
        .name = Catalogue::tr("Hidden single"),
        .summary = Catalogue::tr("A digit has only one place left in a row, column or box."),
        .idea = Catalogue::tr("Every box needs every digit. If the copies of a digit elsewhere on "
                              "the board block all but one of a box’s empty cells, the digit goes "
                              "in that cell.\nThe same holds for a row or a column."),
        .howToSpot =
            Catalogue::tr("Pick a digit that is already on the board several times. Picture a line "
                          "through the row and the column of each copy, and look for a box in "
                          "which the lines leave just one cell. You need no notes."),
        .explain = explainWith<SingleWords, &SingleWords::tellHiddenSingle>,
        .example = {.cells = "f79.4h5..be3.f1..841h.e...f..e..6h.9i4.8.3.6e8f.5......h....f535..6.."
                             "9h...6.8e17."},
    };
}

TechniqueWords wordsOf(For<Technique::NakedSingle>)
{
    return {
        .name = Catalogue::tr("Naked single"),
        .summary = Catalogue::tr("A cell has only one digit left that it can be."),
        .idea = Catalogue::tr(
            "A cell cannot repeat a digit from its row, its column or its box. If those three hold "
            "all the digits but one between them, the cell takes that one."),
        .howToSpot =
            Catalogue::tr("Try cells where a well-filled row crosses a well-filled column, and "
                          "count through the digits. With notes, it is a cell that has just one."),
        .explain = explainWith<SingleWords, &SingleWords::tellNakedSingle>,
        .example = {.cells = "h4.i..c.6395f1..8..6.8..i..e.daf9..31..b4.f9ef.i5......563i......"
                             "h75f2c...3d8.ef."},
    };
}

} // namespace nonet
