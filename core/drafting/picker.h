#pragma once

#include "core/drafting/stencil.h"
#include "core/model/spot.h"

#include <memory>

namespace nonet {

/// Turns the pointer and the keys into the cells of a clue. There is one for each kind of anchor.
class Picker {
public:
    Picker(ShapePtr shape, Cell cursor) : board(std::move(shape)), at(cursor), picked{cursor} {}
    virtual ~Picker() = default;

    Cell cursor() const { return at; }
    /// In the clue's order. Empty if it has no place at the cursor.
    const std::vector<Cell>& cells() const { return picked; }
    /// The cells stay while the cursor goes elsewhere.
    bool isHeld() const { return held; }

    /// The pointer goes down, on the board or beside it, and with `adds` Shift or Ctrl is held.
    /// False if nothing can be picked there.
    virtual bool press(Spot spot, bool adds) = 0;
    /// An arrow key.
    virtual void moveTo(Cell cell) = 0;
    /// A drag, or an arrow key with Shift.
    virtual void reach(Cell cell) { moveTo(cell); }
    /// Space: holds the cursor's cell, or turns to the next place at it.
    virtual void vary() {}

protected:
    ShapePtr board;
    Cell at;
    std::vector<Cell> picked;
    bool held = false;
};

std::unique_ptr<Picker> pickerFor(const Stencil& stencil, ShapePtr shape, Cell cursor);

/// On the board or beside it.
Location squareUnder(Spot spot);

/// Whether they are neighbours, by a side or a corner.
bool touch(const Shape& shape, Cell one, Cell other);

} // namespace nonet
