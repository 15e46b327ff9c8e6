#pragma once

#include "core/model/level.h"

#include <QCoreApplication>
#include <QDate>

namespace nonet {

/// What the list of games and the statistics both say.
class LibraryWords {
    Q_DECLARE_TR_FUNCTIONS(LibraryWords)

public:
    static QString level(std::optional<Level> level);
    /// "3 May 2026"
    static QString day(QDate day);
};

} // namespace nonet
