#pragma once

// The shapes that the entries under a rule's key take.

#include "core/formats/fpuzzles/item.h"

namespace nonet::fpuzzles {

struct Carrier {
    void (*read)(Item& item);
    /// Of the rule's clues, those that belong under this key.
    QJsonArray (*write)(std::span<const Clue> clues, const Shape& shape);
};

namespace carriers {

extern const Carrier lines;
extern const Carrier arrow;
extern const Carrier cage;
extern const Carrier region;
extern const Carrier clone;
extern const Carrier pair;
extern const Carrier difference;
extern const Carrier ratio;
extern const Carrier numeral;
extern const Carrier quadruple;
extern const Carrier cell;
extern const Carrier oddCell;
extern const Carrier evenCell;
extern const Carrier eachCell;
extern const Carrier besideLine;
extern const Carrier besideDiagonal;

} // namespace carriers
} // namespace nonet::fpuzzles
