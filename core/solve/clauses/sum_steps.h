#pragma once

#include "core/model/constraints/constraint.h"

namespace nonet {

/// Two neighbouring sides of a Sum as a row of choices, which add the one and take away the other.
/// A run decides digit by digit whether it holds it, since its set matters and not its order.
class SumSteps {
public:
    static constexpr Digit leave = 1;
    static constexpr Digit take = 2;

    struct Step {
        std::span<const Cell> cells;
        /// The digit to take or leave. With none, the choice is the digit of the one cell.
        Digit digit = noDigit;
        /// Negative on the second side.
        int weight = 1;
        /// The bounds of what the cells after these can add.
        int leastAfter = 0;
        int mostAfter = 0;
    };

    /// For the sides `second - 1` and `second`.
    SumSteps(std::span<const Cell> cells, const Sum& sum, std::size_t second,
             const CellMap<Digits>& options, int size);

    std::span<const Step> steps() const { return steps_; }
    /// Accepts the choices that come out even.
    Automaton automaton(std::int64_t& work) const;

private:
    const CellMap<Digits>& options_;
    int size_;
    int start_;
    std::vector<Step> steps_;
};

} // namespace nonet
