#include "core/rate/linear_links.h"

#include "core/logic/patterns/stranded.h"

namespace nonet::scale {

LinearLinks::LinearLinks(const Sheet& sheet, const Pass& pass)
{
    Options digits = 0;
    for (int digit = 0; digit < side; ++digit) {
        if (pass.weak != Slots::Houses || !strandedAmong(sheet.places(digit)).empty())
            digits |= 1U << digit;
    }
    marks_.reserve(markCount);
    for (Unit cell = 0; cell < cellUnitCount; ++cell) {
        for (const Mark mark : Marks(cell, sheet.options(cell) & digits))
            marks_.push_back(mark);
    }

    links_.reserve(nodeCount);
    Sheet leadingOn;
    for (const Mark mark : marks_) {
        ranges_[off(mark)].begin = links_.size();
        for (const Rival rival : sheet.loneRivals(mark, pass.strong))
            links_.push_back({on(rival.mark), rival.unit});
        ranges_[off(mark)].end = links_.size();
        if (leadsOn(mark))
            leadingOn.insert(mark);
    }
    for (const Mark mark : marks_) {
        ranges_[on(mark)].begin = links_.size();
        for (const Rival rival : leadingOn.rivals(mark, pass.weak))
            links_.push_back({off(rival.mark), rival.unit});
        ranges_[on(mark)].end = links_.size();
    }
}

} // namespace nonet::scale
