#include "core/explain/across/portion_narrator.h"

namespace nonet {

QString PortionNarrator::combination(Digits digits)
{
    // The space does not break, so that a combination stays on one line.
    return u'(' + Names::digits(digits).join(QChar::Nbsp) + u')';
}

void PortionNarrator::introduce(const Portion& portion)
{
    startPage();
    tint(std::array{house()}, Tone::Context);
    tintCells(portion.cells, Tone::Pattern);
    showCandidates(portion.read.toVector());
    tell(portion.parts.size() == 1
             ? tr("Look at <g>%1</g>.").arg(nameOfPart(parts().all[portion.parts.front()]))
             : tr("Look at the clues that join <g>%1</g>, all at once.")
                   .arg(names().cells(portion.cells)));
    for (const int part : portion.parts)
        stateRule(parts().all[part].clue);
    if (!portion.isListed())
        return;
    QStringList ways;
    for (const Portion::Combination& each : portion.combinations)
        ways << combination(each.digits);
    //: %2 is a list such as "(1 4) or (2 3)".
    tell(tr("With the candidates shown, %1 can only hold <g>%2</g>, in some order.")
             .arg(names().cells(portion.cells), Names::alternatives(ways)));
}

} // namespace nonet
