#include "core/formats/layout_fault.h"

#include "core/rules/rule.h"

#include <QCoreApplication>

#include <algorithm>

namespace nonet {
namespace {

struct LayoutFault {
    Q_DECLARE_TR_FUNCTIONS(LayoutFault)

public:
    static QString describe(const Layout& layout, LayoutError error)
    {
        const int number = error.number;
        switch (error.cause) {
            using enum LayoutError::Cause;
        case Size:
            return tr("The grid’s side is %1, and it must be from %2 to %3.")
                .arg(number)
                .arg(minSize)
                .arg(maxSize);
        case NoBoxes:
            return tr("A grid of side %1 cannot be divided into boxes.").arg(number);
        case Grids:
            return tr("The grids must overlap in whole boxes and hold at most %1 cells.")
                .arg(maxCells);
        case RegionMap:
            return tr("There must be as many regions as rows, and each cell must lie in one.");
        case RegionSize:
            return tr("Region %1 does not have as many cells as a row.").arg(number);
        case ExtraHouse:
            return tr("Extra house %1 does not have as many different cells as a row.").arg(number);
        case Clue:
            return ofClue(layout, number - 1, error.fault);
        case Drawing:
            return tr("The drawings, the fog or the solution do not fit the grid, or there are "
                      "more than %L1 drawings or %L2 points.")
                .arg(art::maxElements)
                .arg(art::maxPoints);
        }
        return {};
    }

private:
    static QString ofClue(const Layout& layout, int index, ClueFault fault)
    {
        const Clue& clue = layout.clues[index];
        const auto number =
            std::ranges::count(std::span(layout.clues).first(index + 1), clue.kind, &Clue::kind);
        //: %1 is a rule's name, and %2 counts its clues.
        return sentenceOf(fault).arg(tr("%1, clue %2").arg(nameOf(ruleOf(clue))).arg(number));
    }

    static QString sentenceOf(ClueFault fault)
    {
        switch (fault) {
            using enum ClueFault;
        case TooMany:
            return tr("%2: a puzzle may have at most %1 clues, and fewer if they are long.")
                .arg(maxClues);
        case NoCells:
            return tr("%1: it has no cells, or one outside the grid.");
        case Misplaced:
            return tr("%1: its cells do not lie as this rule needs them to.");
        case Repeat:
            return tr("%1: it names a cell twice.");
        case TooShort:
            return tr("%1: it has too few cells.");
        case TooLong:
            return tr("%1: it has too many cells for this rule on this grid.");
        case Numbers:
            return tr("%1: its numbers are missing, or are not ones that this rule takes.");
        case Impossible:
            return tr("%1: no digits could ever satisfy it.");
        case WrongBoard:
            break;
        }
        return tr("%1: it has no meaning on a board of this size or shape.");
    }
};

} // namespace

QString describe(const Layout& layout, LayoutError error)
{
    return LayoutFault::describe(layout, error);
}

} // namespace nonet
