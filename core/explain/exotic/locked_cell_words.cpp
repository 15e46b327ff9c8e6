#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

/// Counts the digits that some cells can take, and finds none to spare.
class LockedCellWords : public ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(LockedCellWords)

public:
    using ArgumentWriter::ArgumentWriter;

protected:
    const std::vector<Cell>& cells() const { return group(0).cells; }
    QString cellCount() const { return QString::number(cells().size()); }
    QString rows() const { return names().houses(evidence().baseHouses); }
    QString columns() const { return names().houses(evidence().coverHouses); }

    Explanation tellCount()
    {
        tell(tr("We will see that there are only just enough digits to fill them."));
        startPageOn(cells());
        tell(tr("Count how many of <g>these cells</g> each digit can fill, given that a row, "
                "column or box holds it only once."));
        if (const Digits absent = shape().digits() - evidence().digits; !absent.empty())
            tell(tr("None of the cells can be %1.").arg(oneOrAnyOf(absent)));
        QStringList terms;
        for (const Confinement& confinement : confinementsIn(links())) {
            tellMost(confinement);
            terms +=
                QStringList(confinement.digits.count(), QString::number(confinement.houses.size()));
        }
        startPageOn(cells());
        tell(tr("Together the digits can fill at most %1 = %2 cells, and <g>all %2</g> must be "
                "filled.")
                 .arg(terms.join(QStringLiteral(" + ")), cellCount()));
        tell(tr("So every digit must reach its limit. Each row, column and box that was counted "
                "for a digit must have that digit in <g>these cells</g>."));
        CellMap<Digits> told(shape().cellCount());
        for (const Group& link : links())
            tellLossesIn(link, told);
        markResult();
        return finish();
    }

private:
    std::span<const Group> links() const { return std::span(evidence().groups).subspan(1); }

    void tellMost(const Confinement& confinement)
    {
        const auto& [digits, houses] = confinement;
        startPage(1);
        tint(houses, Tone::Context);
        tintCells(cells(), Tone::Pattern);
        badge(cells(), digits, Tone::Pattern);
        const QString where = names().houses(houses);
        const QString which = Names::allOf(digits);
        if (houses.size() == 1) {
            tell((digits.isSingle() ? tr("In <g>these cells</g>, the %1 fits only in <a>%2</a>, so "
                                         "it fills at most one.")
                                    : tr("In <g>these cells</g>, %1 fit only in <a>%2</a>, so each "
                                         "fills at most one."))
                     .arg(which, where));
        } else {
            tell((digits.isSingle() ? tr("In <g>these cells</g>, the %1 fits only in <a>%2</a>, so "
                                         "it fills at most %3.")
                                    : tr("In <g>these cells</g>, %1 fit only in <a>%2</a>, so each "
                                         "fills at most %3."))
                     .arg(which, where, spelt(houses.size())));
        }
    }

    void tellLossesIn(const Group& link, CellMap<Digits>& told)
    {
        std::vector<Cell> losers;
        Digits lost;
        for (const Cell cell : shape().house(*link.house).cells) {
            if (const Digits own = (lostIn(cell) & link.digits) - told[cell]; !own.empty()) {
                losers.push_back(cell);
                lost |= own;
                told[cell] |= own;
            }
        }
        if (losers.empty())
            return;
        startPage();
        tint(std::array{*link.house}, Tone::Context);
        tintCells(cells(), Tone::Pattern);
        badge((CellSet(cells()) & shape().house(*link.house).set).toVector(), lost, Tone::Pattern);
        tell(tr("<a>%1</a> has its %2 in <g>these cells</g>, and so <r>not at %3</r>.")
                 .arg(names().house(*link.house), Names::allOf(lost),
                      names().cellsIn(*link.house, losers)));
        for (const Cell cell : losers)
            strike(std::array{cell}, lostIn(cell) & lost);
    }
};

class SkLoopWords : LockedCellWords {
    Q_DECLARE_TR_FUNCTIONS(SkLoopWords)

public:
    using LockedCellWords::LockedCellWords;

    Explanation tellAll()
    {
        nudge(tr("Find four filled cells that make a rectangle in <g>%1</g>, and count the digits "
                 "that can go beside them in their boxes.")
                  .arg(rows()),
              evidence().baseHouses);
        startPageOn(cells());
        for (const HouseId row : evidence().baseHouses) {
            for (const HouseId column : evidence().coverHouses)
                frame((shape().house(row).set & shape().house(column).set).first(), Tone::Third);
        }
        tell(tr("%1 cross %2 at <v>four filled cells</v>. Take the empty cells of those lines that "
                "lie in the same boxes as these four. They make a loop of <g>%3 cells</g>.")
                 .arg(rows(), columns(), cellCount()));
        return tellCount();
    }
};

class MslsWords : LockedCellWords {
    Q_DECLARE_TR_FUNCTIONS(MslsWords)

public:
    using LockedCellWords::LockedCellWords;

    Explanation tellAll()
    {
        nudge(tr("Find columns that cross <g>%1</g> almost only at empty cells, and count the "
                 "digits that can go in those cells.")
                  .arg(rows()),
              evidence().baseHouses);
        startPageOn(cells());
        tell(tr("Take the <g>%1 empty cells</g> in which %2 cross %3.")
                 .arg(cellCount(), rows(), columns()));
        return tellCount();
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::SkLoop>)
{
    return {
        .name = Catalogue::tr("SK loop"),
        .summary = Catalogue::tr("A loop of cells through four boxes has only just enough digits "
                                 "to fill it, so its lines and boxes lose them elsewhere."),
        .idea = Catalogue::tr(
            "Two rows and two columns cross at <v>four filled cells</v>, in four boxes. The other "
            "cells of those lines in those boxes make a <g>loop</g> of up to 16 cells.\nA line or "
            "a box can give the loop each digit only once. If the four lines and four boxes can "
            "supply only as many digits as the loop has cells, every one is needed. The rest of "
            "each line and box <r>loses the digits that it supplies</r>."),
        .howToSpot = Catalogue::tr(
            "Look for four givens at the corners of a rectangle, each with empty cells beside it "
            "in its box. Go round the loop two cells at a time: each two should share two digits "
            "with the two before, and their other two digits with the two after."),
        .explain = explainWith<SkLoopWords>,
        .example = {.cells = "4.e...3...6.5.4.8.h.2...e.4.5...76.8.............1..9.e.3..94...8.7.."
                             "i5.2.....h.1",
                    .ruledOut = "257 327 353 521 527 531 587 627 863 896"},
    };
}

TechniqueWords wordsOf(For<Technique::Msls>)
{
    return {
        .name = Catalogue::tr("Multi-sector locked set"),
        .summary = Catalogue::tr("The cells where some rows and columns cross have only just "
                                 "enough digits to fill them, so those are used up."),
        .idea = Catalogue::tr(
            "Take the <g>empty cells</g> in which a few rows cross a few columns. For each digit, "
            "find the fewest <a>rows, columns and boxes</a> that hold all its places among them. "
            "It can fill no more of the cells than that.\nIf these limits add up to just the "
            "number of cells, every digit must reach its limit. Each row, column and box that was "
            "counted then <r>loses its digit</r> everywhere else."),
        .howToSpot =
            Catalogue::tr("Split the digits into two sets. Look for about four rows whose givens "
                          "are mostly of one set, and about four columns whose givens are mostly "
                          "of the other, which cross at empty cells. Count the first set by rows "
                          "and the second by columns, and use a box where that takes fewer."),
        .explain = explainWith<MslsWords>,
        .example =
            {.cells = "...........8....1..3.4..7......2...7.....965b2..7..3....5641....4.b.8.6.62."
                      "i3....",
             .ruledOut =
                 "131 143 145 184 188 189 225 265 414 434 531 634 651 658 778 788 789 798 817"},
    };
}

} // namespace nonet
