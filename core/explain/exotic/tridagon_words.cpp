#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

/// It names the digits by letters, which covers every order of the first box at once. The two boxes
/// next to that then have two orders each, and all four cases break the last box.
class TridagonWords : ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(TridagonWords)

public:
    using ArgumentWriter::ArgumentWriter;

    Explanation tellAll()
    {
        nudgeNear(tr("Look for the same three digits along slanting lines, in <g>%1</g> and three "
                     "more boxes."),
                  group(0).cells.front());
        introduce();
        tellFirstBox();
        for (const int box : {beside, below})
            tellOrders(box);
        for (const int across : {1, 2}) {
            for (const int down : {1, 2})
                tellCase(across, down);
        }
        showPattern();
        if (guarded().size() == 1) {
            tell(tr("Every case fails, so %1 cannot fill all twelve cells. The only way out is "
                    "that %2 is <v>%3</v>.")
                     .arg(Names::allOf(digits()), names().cells(guarded()), oneOrAnyOf(guards())));
            tell(
                tr("That <r>rules out %1</r> there.").arg(Names::allOf(lostIn(guarded().front()))));
            markResult();
        } else {
            tell(tr("Every case fails, so %1 cannot fill all twelve cells. The only way out is "
                    "<v>%2</v> in at least one of these: %3.")
                     .arg(Names::allOf(digits()), oneOrAnyOf(guards()), names().cells(guarded())));
            ruleOutFrom(guarded(), guards().first());
        }
        return finish();
    }

private:
    static constexpr int boxCount = 4;
    // The boxes, by where they lie from the first.
    static constexpr int beside = 1;
    static constexpr int opposite = 2;
    static constexpr int below = 3;

    Digits digits() const { return evidence().digits; }
    const std::vector<Cell>& guarded() const { return group(boxCount).cells; }
    Digits guards() const { return group(boxCount).digits; }
    QString boxName(int box) const { return names().house(*group(box).house); }
    static QString letter(int index) { return {QChar(u'X' + index % 3)}; }

    void showPattern()
    {
        startPage();
        for (int box = 0; box < boxCount; ++box) {
            tintCells(group(box).cells, Tone::Pattern);
            showCandidates(group(box).cells);
        }
        badge(guarded(), guards(), Tone::Third);
    }

    void introduce()
    {
        showPattern();
        tell(tr("Look at <g>twelve cells</g>, three in each of four boxes. They can only be %1, "
                "except that %3 could also be <v>%2</v>.")
                 .arg(Names::anyOf(digits()), oneOrAnyOf(guards()), names().cells(guarded())));
        tell(tr("Suppose that all twelve were %1. We will see that this cannot work.")
                 .arg(Names::anyOf(digits())));
    }

    /// The cell of a box that shares a row or a column with this one, in a box next to it.
    int partnerIn(int box, Cell cell) const
    {
        const Location place = shape().locationOf(cell);
        const auto isInLine = [&](Cell each) {
            const Location other = shape().locationOf(each);
            return other.row == place.row || other.column == place.column;
        };
        return static_cast<int>(std::ranges::find_if(group(box).cells, isInLine)
                                - group(box).cells.begin());
    }

    /// In a box next to the first, each cell takes the letter that comes `shift` after its
    /// partner's.
    int letterAt(int box, int index, int shift) const
    {
        return (partnerIn(0, group(box).cells[index]) + shift) % 3;
    }

    /// "Y, Z, X"
    QString orderOf(int box, int shift) const
    {
        //: Three letters in order.
        return tr("%1, %2, %3")
            .arg(letter(letterAt(box, 0, shift)), letter(letterAt(box, 1, shift)),
                 letter(letterAt(box, 2, shift)));
    }

    void writeIn(Cell cell, const QString& letters, Tone tone)
    {
        page().marks.unknowns.push_back({cell, letters.toStdString(), tone});
    }

    void showFirstBox()
    {
        startPage();
        for (int box = 0; box < boxCount; ++box)
            tintCells(group(box).cells, Tone::Pattern);
        for (int index = 0; index < 3; ++index)
            writeIn(group(0).cells[index], letter(index), Tone::Pattern);
    }

    void tellFirstBox()
    {
        showFirstBox();
        tell(tr("Each box would then have all three digits in its three cells. In %1 those are %2.")
                 .arg(boxName(0), names().cells(group(0).cells)));
        tell(tr("Whatever the order, call their digits <g>X, Y and Z</g>, from the top."));
    }

    void tellOrders(int box)
    {
        showFirstBox();
        for (int index = 0; index < 3; ++index) {
            writeIn(group(box).cells[index],
                    letter(letterAt(box, index, 1)) + u'/' + letter(letterAt(box, index, 2)),
                    Tone::Other);
        }
        tell((box == beside
                  ? tr("In %1 the cells are %2. None can repeat the letter in its row.")
                  : tr("In %1 the cells are %2. None can repeat the letter in its column."))
                 .arg(boxName(box), names().cells(group(box).cells)));
        tell(tr("The top one has two choices, and each settles the rest: <b>%1</b> or <b>%2</b>.")
                 .arg(orderOf(box, 1), orderOf(box, 2)));
        if (box == below)
            tell(tr("With two orders in each box, there are four cases."));
    }

    void tellCase(int across, int down)
    {
        showFirstBox();
        page().depth = 1;
        for (int index = 0; index < 3; ++index) {
            writeIn(group(beside).cells[index], letter(letterAt(beside, index, across)),
                    Tone::Other);
            writeIn(group(below).cells[index], letter(letterAt(below, index, down)), Tone::Other);
        }
        tell(tr("Case %1 of 4: %2 has <b>%3</b>, and %4 has <b>%5</b>.")
                 .arg(QString::number(2 * (across - 1) + down), boxName(beside),
                      orderOf(beside, across), boxName(below), orderOf(below, down)));
        // The two boxes agree on one cell of the last, and take the same two letters from the
        // others.
        std::vector<Cell> forced;
        int left = 0;
        for (const Cell cell : group(opposite).cells) {
            const int inColumn = letterAt(beside, partnerIn(beside, cell), across);
            const int inRow = letterAt(below, partnerIn(below, cell), down);
            if (inColumn == inRow)
                continue;
            left = 3 - inColumn - inRow;
            forced.push_back(cell);
            writeIn(cell, letter(left), Tone::Wrong);
        }
        tell(tr("Along rows and columns, that keeps %2 out of %1, so <r>both are %3</r>. But one "
                "box cannot have two.")
                 .arg(names().cells(forced),
                      Names::list({letter(left == 0 ? 1 : 0), letter(left == 2 ? 1 : 2)}),
                      letter(left)));
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::Tridagon>)
{
    return {
        .name = Catalogue::tr("Tridagon"),
        .summary = Catalogue::tr("Three digits cannot fill twelve cells that slant through four "
                                 "boxes, so one of those cells holds another."),
        .idea = Catalogue::tr(
            "Four boxes make a rectangle, and each has <g>three cells</g> in different rows and "
            "columns. Put three digits in the first box, and each box next to it can take them in "
            "only two orders.\nIf the cells slant one way in one box and the other way in the "
            "other three, every choice of orders forces a digit twice into the last box. So the "
            "same three digits cannot fill all twelve cells, and <v>one of their other notes</v> "
            "must be right."),
        .howToSpot = Catalogue::tr(
            "Look for three digits that are hardly given at all, and four boxes in which the same "
            "three notes run along a diagonal, which may wrap round the box. Check that one box "
            "slants against the rest, and find the extra notes."),
        .explain = explainWith<TridagonWords>,
        .example = {.cells = ".6h.e7...7..f.i.85.e.84.7...8gi6..5.f.i5.417he4..gh9..89...e6.7..6.8."
                             "e....5.96h2.",
                    .ruledOut = "393 731"},
    };
}

} // namespace nonet
