#pragma once

#include "core/play/record.h"

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// What Nonet says of a puzzle that it plays as drawn. All of it is plain text, and none of it
/// speaks of what the fog hides.
class AsDrawnWords {
    Q_DECLARE_TR_FUNCTIONS(AsDrawnWords)

public:
    /// "As drawn" or "Fog", in place of the names of its rules.
    static QString name(const Shape& shape);
    /// Why it is played so, and what is not shown.
    static QStringList summary(const Shape& shape);
    /// The sure rules, by name.
    static QStringList checked(const Puzzle& puzzle);
    /// The drawings, and the setter's sentences, that stand for no sure rule.
    static QStringList unchecked(const Puzzle& puzzle, const Details& details);
    /// All of the above and how the answer is judged, as sentences, for paper and reports.
    static QStringList account(const Puzzle& puzzle, const Details& details);

    /// What the steps of a hint rest on.
    static QString grounds(const Shape& shape);
    static QString noStep(const Shape& shape);
    /// Why a command that needs every rule does not take it.
    static QString refusal(const Record& record);

private:
    static QString obstacleIn(const Record& record);
};

} // namespace nonet
