#pragma once

#include "core/rules/strokes.h"
#include "ui/print/web_json.h"

#include <QJsonObject>

namespace nonet {

/// Gathers the clues of a page's puzzles. Each is stated from its first cell, so that clues of one
/// figure share their data wherever they lie, and a puzzle holds two numbers for each.
class WebClues {
public:
    /// The members that the shape's clues add to a PuzzleData in resources/web/types.d.ts.
    QJsonObject add(const Shape& shape, const ClueDrawing& drawing);
    bool isEmpty() const { return patterns_.items().isEmpty(); }
    /// The ClueParts of resources/web/clue_types.d.ts.
    QJsonObject parts() const;

private:
    /// These three have an entry for each clue. The strokes have a last one, for houses.
    std::vector<QJsonArray> addConstraints(const Shape& shape);
    std::vector<QJsonArray> addStrokes(const Shape& shape, const ClueDrawing& drawing);
    std::vector<int> addWordings(const Shape& shape);

    JsonPool patterns_;
    JsonPool forms_;
    JsonPool strokes_;
    JsonPool wordings_;
    JsonPool phrases_;
};

/// As in the style sheet's --ink-NAME.
QString webNameOf(Ink ink);

} // namespace nonet
