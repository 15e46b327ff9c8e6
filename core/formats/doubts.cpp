#include "core/formats/doubts.h"

#include "core/explain/names.h"
#include "core/formats/wording.h"

namespace nonet {

std::optional<QString> sentenceAbout(const Doubts& doubts, const Shape& shape)
{
    if (doubts.cells.empty())
        return std::nullopt;
    QStringList cells;
    for (const Cell cell : doubts.cells)
        cells << Names(shape, Notation::Expert).cell(cell);
    return withPlace(doubts.place,
                     Formats::tr("Compare %n cell(s) with the picture: %1.", "", cells.size())
                         .arg(cells.join(u", ")));
}

QString withPlace(const QString& place, const QString& sentence)
{
    return place.isEmpty() ? sentence
                           : Formats::tr("%1: %2", "a page and a sentence").arg(place, sentence);
}

} // namespace nonet
