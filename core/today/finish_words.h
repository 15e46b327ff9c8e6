#pragma once

#include "core/logic/technique.h"
#include "core/today/notable.h"

#include <QCoreApplication>

namespace nonet {

/// What is said of a game that the player has just finished.
class FinishWords {
    Q_DECLARE_TR_FUNCTIONS(FinishWords)

public:
    /// A paragraph for each thing that is notable.
    static QStringList of(const Notable& notable);
    static QString firstUnaidedUses(std::span<const Technique> techniques);

    /// One line to share. It tells nothing of the digits, and of techniques only what the title
    /// does.
    static QString result(const Record& record);
};

} // namespace nonet
