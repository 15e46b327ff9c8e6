#pragma once

// What the rules in kinds/ are drawn with.

#include "core/rules/sketch.h"

namespace nonet::rules {

using strokes::Disc;
using strokes::Label;
using strokes::Path;

inline constexpr double wireWidth = 0.045;
inline constexpr double ringRadius = 0.4;

// Lines, along the track of the clue in hand. A band and what is laid on it make a look that no
// other kind of line may have, whatever its colour.

void drawBand(Sketch& sketch, double width, Ink ink);
void drawCore(Sketch& sketch, double width, Ink ink);
/// These are spread evenly over each step, about `spacing` apart.
void drawDashes(Sketch& sketch, double width, double length, double spacing, Ink ink);
void drawBeads(Sketch& sketch, double radius, double spacing, Ink ink);
/// A number on the line's first step.
void drawTag(Sketch& sketch, int number, Ink ink);
void drawThermometer(Sketch& sketch, Cell bulb, Ink ink);
void drawArrow(Sketch& sketch, const std::vector<Spot>& shaft, double head);
void drawRing(Sketch& sketch, Spot centre);
/// With its first and its last step shortened by so much.
std::vector<Spot> trimmed(std::vector<Spot> line, double start, double end);

// Areas.

/// The parts that hang together by their sides, each in reading order.
std::vector<std::vector<Cell>> islandsOf(const Shape& shape, std::span<const Cell> cells);
void drawArea(Sketch& sketch, std::span<const Cell> cells, Ink fill, double rimWidth, Ink rim);
void drawCage(Sketch& sketch, std::span<const Cell> cells, const QString& sum);
/// The `rank`th shaded region. One of several, if it lies in pieces, has its letter on each.
void drawRegion(Sketch& sketch, std::span<const Cell> cells, int rank, bool isOneOfSeveral);
/// The houses that no heavy line shows, where their shade alone would leave doubt.
void drawHiddenHouses(Sketch& sketch);

// Marks.

std::vector<Spot> rectangle(Spot centre, double halfWidth, double halfHeight);
/// A V that points along the unit vector `way`.
std::vector<Spot> chevron(Spot tip, Spot way, double length, double halfWidth);
/// No less than the text takes.
double widthOf(const QString& text, double size);
/// A to Z, then AA.
QString lettersFor(int rank);
void drawCellName(Sketch& sketch, Cell cell, const QString& name);
void drawWash(Sketch& sketch, Cell cell, Ink ink);
/// Two bars inside a cell that run along `way`.
void drawRails(Sketch& sketch, Cell cell, Spot way, Ink ink);
/// Arrowheads on the sides of a cell, but for those that it shares with a clue like it.
void drawPeak(Sketch& sketch, const Clue& clue, bool pointsOut);
/// Where the mark between two cells goes. If they only share a corner, a tie shows which they are.
Spot placeOnEdge(Sketch& sketch, const Clue& clue);
/// For illustrations: with `digit` at one place, `banned` is struck out at the others.
void drawBan(Sketch& sketch, Location place, std::initializer_list<Location> others,
             const QString& digit, const QString& banned);

} // namespace nonet::rules
