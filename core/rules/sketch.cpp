#include "core/rules/sketch.h"

#include <algorithm>
#include <utility>

namespace nonet {

Sketch::Sketch(const Shape& shape, double sumSize)
    : shape_(shape), sumSize_(sumSize), seats_(seatsOf(shape)), taken_(shape.cellCount(), {})
{
    // A clue on a corner covers the near ends of the two strips below it.
    for (const Clue& clue : shape.clues()) {
        if (clue.kind->anchor == Anchor::Corner)
            taken_[clue.cells[2]][1] = taken_[clue.cells[3]][0] = 0.26;
    }
}

int Sketch::rank() const
{
    const std::span clues = shape_.clues();
    return static_cast<int>(std::ranges::count(clues.first(clue_), clues[clue_].kind, &Clue::kind));
}

int Sketch::countOfKind() const
{
    const std::span clues = shape_.clues();
    return static_cast<int>(std::ranges::count(clues, clues[clue_].kind, &Clue::kind));
}

bool Sketch::numbersVary() const
{
    const Clue& own = shape_.clues()[clue_];
    return std::ranges::any_of(shape_.clues(), [&](const Clue& other) {
        return other.kind == own.kind && other.numbers != own.numbers;
    });
}

void Sketch::add(Depth depth, strokes::Figure figure)
{
    const auto layer = depth < Depth::Outline ? Stroke::Layer::UnderGrid : Stroke::Layer::OverGrid;
    strokes_[static_cast<int>(depth)].push_back({clue_, layer, std::move(figure)});
}

double Sketch::takeFromTop(Cell cell, bool atLeft, double width)
{
    double& taken = taken_[cell][atLeft ? 0 : 1];
    return std::exchange(taken, taken + width);
}

ClueDrawing Sketch::finish() &&
{
    ClueDrawing drawing;
    drawing.linesCellEdges = linesCellEdges_;
    for (std::vector<Stroke>& strokes : strokes_) {
        for (Stroke& stroke : strokes) {
            const auto [least, most] = strokes::boundsOf(stroke.figure);
            drawing.left = std::max(drawing.left, -least.x);
            drawing.top = std::max(drawing.top, -least.y);
            drawing.right = std::max(drawing.right, most.x - shape_.columnCount());
            drawing.bottom = std::max(drawing.bottom, most.y - shape_.rowCount());
            drawing.strokes.push_back(std::move(stroke));
        }
    }
    return drawing;
}

} // namespace nonet
