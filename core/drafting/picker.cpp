#include "core/drafting/picker.h"

#include "core/rules/seating.h"

#include <algorithm>

namespace nonet {
namespace {

/// Sides before corners, each clockwise.
constexpr std::array<Location, 8> compass{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};

Location stepped(Location from, Location step, int times = 1)
{
    return {from.row + times * step.row, from.column + times * step.column};
}

/// Any cells, in the order in which they were taken.
class AreaPicker : public Picker {
public:
    using Picker::Picker;

    bool press(Spot spot, bool adds) override
    {
        const std::optional<Cell> cell = board->cellAt(squareUnder(spot));
        if (!cell)
            return false;
        at = *cell;
        if (adds || held)
            toggle();
        else
            picked = {at};
        return true;
    }

    void moveTo(Cell cell) override
    {
        at = cell;
        if (!held)
            picked = {cell};
    }

    void reach(Cell cell) override
    {
        at = cell;
        if (std::ranges::count(picked, cell) == 0)
            picked.push_back(cell);
    }

    void vary() override
    {
        if (std::exchange(held, true))
            toggle();
    }

protected:
    virtual void toggle()
    {
        if (std::erase(picked, at) == 0)
            picked.push_back(at);
    }
};

/// A line may cross itself and close, and going back along it takes it up again.
class PathPicker : public AreaPicker {
public:
    using AreaPicker::AreaPicker;

    void reach(Cell cell) override
    {
        at = cell;
        if (picked.size() > 1 && picked[picked.size() - 2] == cell)
            picked.pop_back();
        else if (picked.empty() || picked.back() != cell)
            picked.push_back(cell);
    }

protected:
    void toggle() override
    {
        if (!picked.empty() && picked.back() == at)
            picked.pop_back();
        else
            picked.push_back(at);
    }
};

/// For anchors that have only a few places at each cell.
class PlacePicker : public Picker {
public:
    using Picker::Picker;

    void moveTo(Cell cell) override
    {
        at = cell;
        offer(placesAt(cell));
    }

    void vary() override
    {
        if (places_.empty())
            return;
        const auto next = std::ranges::find(places_, picked) - places_.begin() + 1;
        picked = places_[next % std::ssize(places_)];
    }

protected:
    using Places = std::vector<std::vector<Cell>>;

    virtual Places placesAt(Cell cell) const = 0;

    const Places& places() const { return places_; }
    void offer(Places places)
    {
        places_ = std::move(places);
        picked = places_.empty() ? std::vector<Cell>() : places_.front();
    }

    /// Takes the place whose middle is nearest, among those of the cell under the spot.
    bool pickNearest(Spot spot)
    {
        const std::optional<Cell> cell = board->cellAt(squareUnder(spot));
        if (!cell)
            return false;
        moveTo(*cell);
        picked = std::ranges::min(places_, {}, [&](const std::vector<Cell>& place) {
            const Spot first = middleOf(*board, place.front());
            const Spot last = middleOf(*board, place.back());
            // A mark across a corner is rare, and a click must not make one by accident.
            const bool isAcross = place.size() == 2 && lengthOf(last - first) > 1;
            return lengthOf((first + last) * 0.5 - spot) + (isAcross ? 1 : 0);
        });
        return true;
    }

private:
    Places places_;
};

class BoardPicker : public PlacePicker {
public:
    using PlacePicker::PlacePicker;

    bool press(Spot spot, bool) override
    {
        at = board->cellAt(squareUnder(spot)).value_or(at);
        return false;
    }

protected:
    Places placesAt(Cell) const override { return {}; }
};

/// The cursor's cell comes first.
class EdgePicker : public PlacePicker {
public:
    using PlacePicker::PlacePicker;

    bool press(Spot spot, bool) override { return pickNearest(spot); }

    void reach(Cell cell) override
    {
        if (touch(*board, at, cell))
            picked = {at, cell};
    }

protected:
    Places placesAt(Cell cell) const override
    {
        Places edges;
        for (const Location step : compass) {
            if (const auto other = board->cellAt(stepped(board->locationOf(cell), step)))
                edges.push_back({cell, *other});
        }
        return edges;
    }
};

class CornerPicker : public PlacePicker {
public:
    using PlacePicker::PlacePicker;

    bool press(Spot spot, bool) override { return pickNearest(spot); }
    void reach(Cell) override {}

protected:
    Places placesAt(Cell cell) const override
    {
        Places corners;
        for (const Location back : {Location{0, 0}, {0, -1}, {-1, -1}, {-1, 0}}) {
            std::vector<Cell> four;
            for (const Location step : {Location{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
                const Location place = stepped(stepped(board->locationOf(cell), back), step);
                if (const std::optional<Cell> one = board->cellAt(place))
                    four.push_back(*one);
            }
            if (four.size() == 4)
                corners.push_back(std::move(four));
        }
        return corners;
    }
};

/// Offers only the rows, columns or diagonals that the rule takes.
class OutsidePicker : public PlacePicker {
public:
    OutsidePicker(ShapePtr shape, Cell cursor, Clue example)
        : PlacePicker(std::move(shape), cursor), example_(std::move(example))
    {}

    bool press(Spot spot, bool) override
    {
        const Location square = squareUnder(spot);
        const std::optional<Cell> cell = board->cellAt(square);
        Places lines = cell ? placesAt(*cell) : linesFrom(square, 1);
        if (lines.empty() && !cell)
            return false;
        const bool isAgain = std::exchange(pressed_, square) == square && lines == places();
        if (isAgain)
            vary();
        else
            offer(std::move(lines));
        at = cell ? *cell : picked.front();
        return true;
    }

    void reach(Cell cell) override
    {
        for (const std::vector<Cell>& line : places()) {
            if (line.size() > 1 && line[1] == cell) {
                picked = line;
                at = line.front();
            }
        }
    }

protected:
    Places placesAt(Cell cell) const override { return linesFrom(board->locationOf(cell), 0); }

private:
    /// The lines that enter the board so many steps from the square.
    Places linesFrom(Location square, int steps) const
    {
        Places lines;
        for (const Location step : compass) {
            Clue clue{example_.kind, {}, example_.numbers};
            const Location entry = stepped(square, step, steps);
            for (Location next = entry; board->cellAt(next); next = stepped(next, step))
                clue.cells.push_back(*board->cellAt(next));
            if (!clue.cells.empty() && board->stepInwards(clue.cells) == step
                && admit(clue, *board) != ClueFault::Misplaced)
                lines.push_back(std::move(clue.cells));
        }
        return lines;
    }

    Clue example_;
    std::optional<Location> pressed_;
};

std::unique_ptr<Picker> makePicker(const Stencil& stencil, ShapePtr shape, Cell cursor)
{
    switch (stencil.anchor()) {
    case Anchor::Nowhere:
        return std::make_unique<BoardPicker>(std::move(shape), cursor);
    case Anchor::Edge:
        return std::make_unique<EdgePicker>(std::move(shape), cursor);
    case Anchor::Corner:
        return std::make_unique<CornerPicker>(std::move(shape), cursor);
    case Anchor::Path:
        return std::make_unique<PathPicker>(std::move(shape), cursor);
    case Anchor::Outside:
        return std::make_unique<OutsidePicker>(std::move(shape), cursor, stencil.example());
    case Anchor::Cell:
    case Anchor::Area:
        break;
    }
    return std::make_unique<AreaPicker>(std::move(shape), cursor);
}

} // namespace

std::unique_ptr<Picker> pickerFor(const Stencil& stencil, ShapePtr shape, Cell cursor)
{
    std::unique_ptr<Picker> picker = makePicker(stencil, std::move(shape), cursor);
    picker->moveTo(cursor);
    return picker;
}

Location squareUnder(Spot spot)
{
    return {static_cast<int>(std::floor(spot.y)), static_cast<int>(std::floor(spot.x))};
}

bool touch(const Shape& shape, Cell one, Cell other)
{
    const Spot way = middleOf(shape, other) - middleOf(shape, one);
    return std::max(std::abs(way.x), std::abs(way.y)) == 1;
}

} // namespace nonet
