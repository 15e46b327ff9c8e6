#include "ui/library/library_words.h"

#include "core/explain/names.h"

#include <QLocale>

namespace nonet {

QString LibraryWords::level(std::optional<Level> level)
{
    //: In place of the level of a puzzle that has none.
    return level ? nameOf(*level) : tr("Ungraded");
}

QString LibraryWords::day(QDate day)
{
    //: The format of a date, in the letters of QDate::toString.
    return QLocale().toString(day, tr("d MMM yyyy"));
}

} // namespace nonet
