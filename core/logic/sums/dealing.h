#pragma once

#include "core/model/digits.h"

#include <array>
#include <span>

namespace nonet {

/// Deals sets of digits out to a few cells that must differ, one digit to each. It tries no orders:
/// by Hall's theorem a cell can have a digit unless some other cells need it, because they have
/// only as many digits between them as they are cells.
class Dealing {
public:
    static constexpr int mostCells = 10;

    /// The options must outlive it.
    explicit Dealing(std::span<const Digits> options);

    /// Adds to each cell's entry in `dealt` the digits that some way gives it. False if there is no
    /// way.
    bool deal(Digits set, std::span<Digits> dealt) const;

private:
    std::span<const Digits> options_;
    /// For each choice among the cells, as a mask, the options that they have between them.
    std::array<std::uint32_t, 1U << mostCells> pools_;
};

} // namespace nonet
