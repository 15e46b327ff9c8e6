#pragma once

// The five forms to which every clue is lowered. Engines know these, and no rule by name.

#include "core/model/clue.h"

#include <array>
#include <memory>
#include <span>
#include <variant>

namespace nonet {

/// The one cell holds one of these digits.
struct Allowed {
    Digits digits;
};

/// No two of the cells are equal, which makes them peers.
struct Distinct {
    /// If there are any, the cells hold exactly the digits of one of these.
    std::vector<Digits> sets;
};

/// Which digits may stand in a first and a second cell together.
struct Relation {
    /// partners[0][d] is what the second cell may hold if the first has d; partners[1] is the
    /// reverse.
    std::array<std::array<Digits, maxSize + 1>, 2> partners{};

    /// What the other cell may hold, if the cell on this side has one of the options.
    Digits partnersOf(int side, Digits options) const
    {
        Digits all;
        for (const Digit digit : options)
            all |= partners[side][digit];
        return all;
    }
    bool operator==(const Relation&) const = default;
};

/// The digits of the two cells are related.
struct Pair {
    std::shared_ptr<const Relation> relation;
};

/// All sides come to one total. A side is a constant plus weighted cells, and digits may repeat.
struct Sum {
    /// The constraint's cells from `begin` to `end`, which have one weight and are all peers.
    struct Run {
        int begin = 0;
        int end = 0;
        int weight = 1;
    };
    struct Side {
        int constant = 0;
        int firstRun = 0;
        int endRun = 0;
    };
    std::vector<Run> runs;
    std::vector<Side> sides;
};

/// The digits, read in the order of the cells, spell a way from node 0 to the last node.
struct Automaton {
    struct Edge {
        int from = 0;
        int to = 0;
        Digits digits;
    };
    /// Those that read the first cell, then those that read the second, and so on.
    std::vector<Edge> edges;
    /// For each cell, where its edges end.
    std::vector<int> ends;
    int nodeCount = 0;
};

struct Constraint {
    /// The clue that it came from: an index into Shape::clues().
    int clue = 0;
    /// A Sum or an Automaton may name a cell twice.
    std::vector<Cell> cells;
    std::variant<Allowed, Distinct, Pair, Sum, Automaton> form;

    /// Whether it holds just as well with the digits renamed.
    bool onlyForbidsRepeats() const
    {
        const auto* distinct = std::get_if<Distinct>(&form);
        return distinct && distinct->sets.empty();
    }
};

/// Each of the digits must be among the constraint's cells from `begin` to `end`.
struct Need {
    int begin = 0;
    int end = 0;
    Digits digits;
};

/// Takes from `options`, which has one entry for each of the constraint's cells, digits that no way
/// of keeping the constraint uses. False if there is no way. It is sound, may leave more than it
/// could take, and is exact once every cell has one digit. What it sees to be needed goes to
/// `needs`.
[[nodiscard]] bool narrow(const Constraint& constraint, std::span<Digits> options,
                          std::vector<Need>* needs = nullptr);

enum class Narrowing : std::uint8_t { Unchanged, Narrowed, Broken };

/// The same on the options of every cell of the board, which are of no use once it is broken.
Narrowing narrowOnBoard(const Constraint& constraint, CellMap<Digits>& options);

} // namespace nonet
