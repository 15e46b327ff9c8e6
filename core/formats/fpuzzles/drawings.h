#pragma once

// Drawings have no meaning in f-puzzles. They show the rules that it has no key for.

#include "core/model/shape.h"

#include <QJsonObject>

namespace nonet::fpuzzles {

inline constexpr std::array drawingKeys{"line", "circle", "rectangle", "text", "cage"};

/// Adds the drawings of one rule to a puzzle, marked as belonging to its key.
struct Easel {
    QJsonObject& root;
    const Shape& shape;
    const char* key;
    const char* colour;

    void add(const char* kind, QJsonObject drawing) const;
};

using Look = void (*)(const Clue& clue, const Easel& easel);

namespace looks {

void line(const Clue& clue, const Easel& easel);
void lineWithBulb(const Clue& clue, const Easel& easel);
void lineWithRings(const Clue& clue, const Easel& easel);
void lineWithDiamonds(const Clue& clue, const Easel& easel);
void shade(const Clue& clue, const Easel& easel);
void sign(const Clue& clue, const Easel& easel);
void numberInRing(const Clue& clue, const Easel& easel);
void numberInSquare(const Clue& clue, const Easel& easel);

} // namespace looks
} // namespace nonet::fpuzzles
