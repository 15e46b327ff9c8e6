#pragma once

#include "core/setting/parts.h"

#include <QCoreApplication>

namespace nonet {

/// What givens and clues are called inside a sentence, which must then be polished().
class PartNames {
    Q_DECLARE_TR_FUNCTIONS(PartNames)

public:
    /// "the thermometer", with its place if there is another of its rule.
    static QString clue(const Shape& shape, int index);
    /// Each by name, or if they are many, "7 givens and 2 clues".
    static QString list(const Puzzle& puzzle, const Parts& parts);
    static QString count(int givens, int clues);
};

} // namespace nonet
