#pragma once

#include "core/recognise/survey/mark.h"

#include <QString>

#include <map>

namespace nonet::recognition {

double distance(Spot one, Spot other);
/// On the board or off it.
Location placeUnder(Spot spot);
/// The nearest middle of a cell, middle of an edge or corner, counted in half cells.
Location halfCellOf(Spot spot);
/// The middles of the edges on a straight way between two corners.
std::vector<Spot> edgesAlong(Spot from, Spot to);
/// Whether it runs only along the lines between cells.
bool followsGrid(const art::Line& line);
bool isRound(const art::Tile& tile);
/// Nothing unless the whole text is one number.
std::optional<int> numberIn(const QString& text);
/// Empty unless the text is only digits of a board of that size.
std::vector<int> digitsListedIn(QString text, int size);

/// The artwork on its board, while it is being sorted into marks.
class Canvas {
public:
    Canvas(const Shape& shape, const art::Artwork& artwork);

    const Shape& shape() const { return shape_; }
    std::optional<Cell> cellUnder(Spot spot) const;
    std::optional<Cell> cellCentredAt(Spot spot) const;
    Spot centreOf(Cell cell) const;
    /// In reading order. Empty unless the spot is the middle of an edge, or a corner, inside the
    /// board.
    std::vector<Cell> cellsBeside(Spot spot) const;
    std::vector<Cell> cellsRound(Spot spot) const;
    /// The cells met on the way across the board, from a place that may lie outside it.
    std::vector<Cell> cellsAlong(Location from, Location step) const;

    /// Calls `visit` with the index and the figure of each such element that is still free.
    template <class Figure, class Visit>
    void forEachFree(Visit visit)
    {
        for (int index = 0; index < std::ssize(artwork_); ++index) {
            if (const auto* figure = get<Figure>(index); figure && isFree(index))
                visit(index, *figure);
        }
    }
    template <class Figure>
    const Figure* get(int element) const
    {
        return element < std::ssize(artwork_) ? std::get_if<Figure>(&artwork_[element].figure)
                                              : nullptr;
    }
    /// The tiles and texts whose middles lie within about a quarter of a cell of the spot.
    std::span<const int> elementsAt(Spot spot) const;
    /// Empty for another figure.
    QString textOf(int element) const;

    bool isFree(int element) const { return !isTaken_[element]; }
    /// For what shows nothing, or only the board itself.
    void ignore(int element) { isTaken_[element] = true; }
    void add(Mark mark);
    std::vector<Mark>& marks() { return marks_; }

private:
    const Shape& shape_;
    const art::Artwork& artwork_;
    std::vector<bool> isTaken_;
    std::map<Location, std::vector<int>> byHalfCell_;
    std::vector<Mark> marks_;
};

/// The steps of a survey. Each turns free elements into marks.
void surveyCages(Canvas& canvas);
void surveyOutside(Canvas& canvas);
void surveyLines(Canvas& canvas, Expectation expectation);
void surveyBetweenCells(Canvas& canvas);
void surveyCells(Canvas& canvas);

} // namespace nonet::recognition
