#include "core/explain/patterns/sum_narrator.h"

namespace nonet {

void SumNarrator::concludeBySum(const Remainder& rest)
{
    for (const Cell cell : victims()) {
        const Digits lost = lostIn(cell);
        const Digits tooBig = lost - Digits::upTo(std::min(rest.sum - 1, maxSize));
        newParagraph();
        if (!tooBig.empty()) {
            say(tr("%1 <r>cannot be %2</r>: that would leave nothing for the rest.")
                    .arg(names().cell(cell), oneOrAnyOf(tooBig)));
        }
        if (lost == tooBig)
            continue;
        QStringList shortfalls;
        for (const Digit digit : lost - tooBig)
            shortfalls << QString::number(rest.sum - digit);
        say((rest.cells.size() == 2 ? tr("%1 <r>cannot be %2</r>: that would leave %3 for the "
                                         "other cell, which cannot take that.")
                                    : tr("%1 <r>cannot be %2</r>: that would leave %3 for the "
                                         "other cells, which cannot make that."))
                .arg(names().cell(cell), oneOrAnyOf(lost - tooBig),
                     Names::alternatives(shortfalls)));
    }
    markResult();
}

void SumNarrator::concludeByCell()
{
    for (const Cell cell : victims())
        say(tr("%1 <r>cannot be %2</r>.").arg(names().cell(cell), oneOrAnyOf(lostIn(cell))));
    markResult();
}

} // namespace nonet
