#include "ui/board/spoken_marks.h"

#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/play/marking.h"

namespace nonet {

SpokenMarks::SpokenMarks(const Scene& scene) : sentences_(scene.shape().cellCount())
{
    for (const Cell cell : scene.filtered())
        sentences_[cell] << tr("The filter picks this cell.");
    tellColours(scene);
    tellLinks(scene);
    tellLines(scene);
}

void SpokenMarks::tellColours(const Scene& scene)
{
    CellMap<Digits> inPlay;
    for (const Cell cell : scene.shape().cells()) {
        const NoteColours& colours = scene.board[cell].noteColours;
        if (colours == NoteColours())
            continue;
        if (inPlay.empty())
            inPlay = candidatesInPlay(scene.puzzle, scene.board);
        for (const Digit digit : colours.digits() & inPlay[cell]) {
            sentences_[cell]
                << tr("The %1 has colour %2.").arg(Names::digit(digit)).arg(colours.of(digit));
        }
    }
}

void SpokenMarks::tellLinks(const Scene& scene)
{
    const Names names(scene.shape());
    for (const DrawnLink& link : linksInPlay(scene.puzzle, scene.board)) {
        const bool isStrong = link.strength == LinkStrength::Strong;
        const auto tell = [&](Candidate here, Candidate there) {
            //: %1 and %2 are digits. %3 is "row 4, column 7".
            const QString strong = tr("The %1 has a strong link to the %2 in %3.");
            sentences_[here.cell] << polished(
                (isStrong ? strong : tr("The %1 has a weak link to the %2 in %3."))
                    .arg(Names::digit(here.digit), Names::digit(there.digit),
                         names.cell(there.cell)));
        };
        tell(link.from, link.to);
        if (link.to.cell != link.from.cell)
            tell(link.to, link.from);
    }
}

void SpokenMarks::tellLines(const Scene& scene)
{
    const Names names(scene.shape());
    for (const DrawnLine& line : scene.board.overlay.lines) {
        const QString sentence = tr("A line in colour %1 runs to %2.").arg(line.colour);
        sentences_[line.from] << polished(sentence.arg(names.cell(line.to)));
        sentences_[line.to] << polished(sentence.arg(names.cell(line.from)));
    }
}

} // namespace nonet
