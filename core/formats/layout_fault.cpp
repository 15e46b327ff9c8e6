#include "core/formats/layout_fault.h"

#include <QCoreApplication>

namespace nonet {
namespace {

struct LayoutFault {
    Q_DECLARE_TR_FUNCTIONS(LayoutFault)

public:
    static QString describe(LayoutError error)
    {
        const int number = error.number;
        switch (error.cause) {
            using enum LayoutError::Cause;
        case Size:
            return tr("The grid's side is %1, and it must be from %2 to %3.")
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
        case CageCells:
            return tr("Cage %1 is empty, is too large, or names a cell twice or outside the grid.")
                .arg(number);
        case CagesOverlap:
            return tr("Cage %1 overlaps another cage.").arg(number);
        case CageSum:
            return tr("No set of different digits gives the sum of cage %1.").arg(number);
        }
        return {};
    }
};

} // namespace

QString describe(LayoutError error) { return LayoutFault::describe(error); }

} // namespace nonet
