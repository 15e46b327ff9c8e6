#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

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
        tellDirections();
        walkRound();
        showPattern();
        if (guarded().size() == 1) {
            tell(tr("So %1 cannot fill all twelve cells. The only way out is that %2 is <v>%3</v>.")
                     .arg(Names::allOf(digits()), names().cells(guarded()), oneOrAnyOf(guards())));
            tell(
                tr("That <r>rules out %1</r> there.").arg(Names::allOf(lostIn(guarded().front()))));
            markResult();
        } else {
            tell(tr("So %1 cannot fill all twelve cells. The only way out is <v>%2</v> in at least "
                    "one of these: %3.")
                     .arg(Names::allOf(digits()), oneOrAnyOf(guards()), names().cells(guarded())));
            ruleOutFrom(guarded(), guards().first());
        }
        return finish();
    }

private:
    static constexpr int boxCount = 4;

    Digits digits() const { return evidence().digits; }
    const std::vector<Cell>& guarded() const { return group(boxCount).cells; }
    Digits guards() const { return group(boxCount).digits; }
    QString boxName(int box) const { return names().house(*group(box).house); }
    static QString direction(bool isUp)
    {
        return isUp ? tr("<g>upward</g>") : tr("<b>downward</b>");
    }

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
        tell(tr("Look at <g>twelve cells</g>: three in each of four boxes, one to each row and "
                "column of the box."));
        for (int box = 0; box < boxCount; ++box) {
            startPageOn(group(box).cells);
            page().depth = 1;
            tell(tr("In %1 they are %2.").arg(boxName(box), names().cells(group(box).cells)));
        }
        showPattern();
        tell(tr("The twelve can only be %1, except for <v>%2</v> at %3.")
                 .arg(Names::anyOf(digits()), oneOrAnyOf(guards()), names().cells(guarded())));
        tell(tr("Suppose that all twelve were %1. The three cells of each box would then hold "
                "those three digits in some order.")
                 .arg(Names::anyOf(digits())));
    }

    QString orders(bool isUp) const
    {
        QStringList order;
        for (const Digit each : digits())
            order.insert(isUp ? order.size() : 0, Names::digit(each));
        QStringList all;
        for (int start = 0; start < 3; ++start) {
            all << order.join(u'–');
            order.append(order.takeFirst());
        }
        return Names::list(all);
    }

    void tellDirections()
    {
        showPattern();
        tell(tr("There are six orders. Call %1 %2, and %3 %4.")
                 .arg(orders(true), direction(true), orders(false), direction(false)));
        tell(tr("Moving a digit from one end to the other keeps the direction. Swapping two digits "
                "reverses it."));
        tell(tr("Any upward order and any downward one have a digit in the same position, as you "
                "can check."));

        showPattern();
        tell(tr("Take two boxes that share rows, and read each from the top. "
                "Opposite directions would put a digit twice in one row. So they have the same "
                "direction."));
        tell(tr("The same goes for two boxes that share columns, read from the left."));
    }

    /// How many of the box's cells keep their position when it is read the other way.
    int unmovedIn(int box) const
    {
        std::vector<Cell> fromLeft = group(box).cells;
        std::ranges::sort(fromLeft, {}, [&](Cell cell) { return shape().locationOf(cell).column; });
        int unmoved = 0;
        for (std::size_t index = 0; index < fromLeft.size(); ++index)
            unmoved += fromLeft[index] == group(box).cells[index] ? 1 : 0;
        return unmoved;
    }

    /// Returns the direction in which the box leaves the walk.
    bool tellTurn(int box, bool isUp)
    {
        const bool byRows = box % 2 == 1;
        const int unmoved = unmovedIn(box);
        const bool leavesUp = isUp != (unmoved == 1);
        startPage(1);
        tintCells(group((box + boxCount - 1) % boxCount).cells, isUp ? Tone::Pattern : Tone::Other);
        tintCells(group(box).cells, leavesUp ? Tone::Pattern : Tone::Other);
        for (const Cell cell : group(box).cells)
            frame(cell, Tone::Third);
        tell((byRows ? tr("%1 shares rows with the box before, so from the top it is %2 too.")
                     : tr("%1 shares columns with the box before, so from the left it is %2 too."))
                 .arg(boxName(box), direction(isUp)));
        QString turn;
        if (unmoved == 1) {
            turn = byRows ? tr("From the left, two cells change places, which makes it %1.")
                          : tr("From the top, two cells change places, which makes it %1.");
        } else if (unmoved == 0) {
            turn = byRows ? tr("From the left, one cell moves to the other end, so it stays %1.")
                          : tr("From the top, one cell moves to the other end, so it stays %1.");
        } else {
            turn = byRows ? tr("From the left its cells come in the same order, so it stays %1.")
                          : tr("From the top its cells come in the same order, so it stays %1.");
        }
        tell(turn.arg(direction(leavesUp)));
        return leavesUp;
    }

    void walkRound()
    {
        startPageOn(group(0).cells);
        tell(tr("Say that %1 is %2 from the top, and go round the four boxes.")
                 .arg(boxName(0), direction(true)));
        bool isUp = true;
        for (int box = 1; box <= boxCount; ++box)
            isUp = tellTurn(box % boxCount, isUp);
        startPageOn(group(0).cells, Tone::Wrong);
        tell(tr("So if %1 is upward from the top, it is also downward, which is impossible. "
                "Starting with downward fails in the same way.")
                 .arg(boxName(0)));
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
            "columns. Three digits in them run either upward, like 1–2–3 or 2–3–1, or downward. "
            "Boxes that share rows or columns must run the same way, or a digit would repeat.\nIf "
            "the cells slant one way in one box and the other way in the other three, the "
            "direction comes back reversed after a trip round the boxes. So the same three digits "
            "cannot fill all twelve cells, and <v>one of their other notes</v> must be right."),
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
