#include "core/formats/doubts.h"

#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/formats/wording.h"

namespace nonet {

std::optional<QString> sentenceAbout(const Doubts& doubts, const Shape& shape)
{
    QStringList sentences;
    if (doubts.hasUnreadMarkings) {
        sentences << Formats::tr("The grid has lines, dots or other markings that Nonet cannot "
                                 "read, and that may be rules.");
    }
    QStringList cells;
    for (const Cell cell : doubts.cells)
        cells << Names(shape, Notation::Expert).cell(cell);
    if (!cells.isEmpty()) {
        sentences << Formats::tr("Compare %n cell(s) with the picture: %1.", "", cells.size())
                         .arg(cells.join(u", "));
    }
    if (sentences.isEmpty())
        return std::nullopt;
    return withPlace(doubts.place, joinSentences(sentences));
}

QString withPlace(const QString& place, const QString& sentence)
{
    return place.isEmpty() ? sentence
                           : Formats::tr("%1: %2", "a page and a sentence").arg(place, sentence);
}

} // namespace nonet
