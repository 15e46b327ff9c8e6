#include "core/formats/five_grids.h"

#include "core/formats/layouts.h"
#include "core/formats/leftovers.h"
#include "core/formats/uniqueness.h"

#include <algorithm>
#include <array>

namespace nonet {
namespace {

/// Which of the five goes top left, top right, in the middle, bottom left and bottom right.
using GridOrder = std::array<int, 5>;

struct Joined {
    Puzzle puzzle;
    /// Cells of the shared boxes that both grids give, and that only one does.
    int agreed = 0;
    int oneSided = 0;
};

/// Empty if two givens disagree.
std::optional<Joined> joinInOrder(std::span<const Grid> grids, const GridOrder& order)
{
    const ShapePtr& samurai = samuraiShape();
    Joined joined{emptyPuzzle(samurai)};
    CellSet seen;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Location corner = samurai->layout().grids[place];
        const Grid& givens = grids[order[place]];
        for (int i = 0; i < givens.size(); ++i) {
            const Cell cell = *samurai->cellAt({corner.row + i / 9, corner.column + i % 9});
            const Digit digit = givens[toCell(i)];
            Digit& there = joined.puzzle.givens[cell];
            if (there != digit && there != noDigit && digit != noDigit)
                return std::nullopt;
            joined.agreed += there == digit && digit != noDigit ? 1 : 0;
            joined.oneSided += there != digit && seen.has(cell) ? 1 : 0;
            there = std::max(there, digit);
            seen.add(cell);
        }
    }
    return joined;
}

/// The middle grid may come anywhere, and the corners by rows, by columns or clockwise.
constexpr std::array<GridOrder, 8> usualOrders{{{0, 1, 2, 3, 4},
                                                {1, 2, 0, 3, 4},
                                                {0, 1, 4, 2, 3},
                                                {0, 3, 2, 1, 4},
                                                {1, 3, 0, 2, 4},
                                                {0, 2, 4, 1, 3},
                                                {1, 2, 0, 4, 3},
                                                {0, 1, 4, 3, 2}}};

/// The usual ones come first, since empty corners fit anywhere.
std::vector<Joined> joinings(std::span<const Grid> grids, bool isNamed)
{
    std::vector<GridOrder> orders(usualOrders.begin(), usualOrders.end());
    for (GridOrder order = orders.front(); std::ranges::next_permutation(order).found;) {
        if (std::ranges::count(usualOrders, order) == 0)
            orders.push_back(order);
    }
    std::vector<Joined> found;
    for (std::size_t i = 0; i < orders.size(); ++i) {
        std::optional<Joined> joined = joinInOrder(grids, orders[i]);
        const bool isLikely = isNamed || i < usualOrders.size();
        if (joined && (isLikely || (joined->oneSided == 0 && joined->agreed > 0)))
            found.push_back(*std::move(joined));
    }
    std::ranges::stable_partition(found, [](const Joined& joined) { return joined.oneSided == 0; });
    return found;
}

} // namespace

std::optional<Puzzle> samuraiOfFive(std::span<const Grid> grids, bool isNamed)
{
    constexpr int beyondChance = 4;
    const auto isOpen = [](const Grid& grid) { return !hasOneSolution({Shape::classic(9), grid}); };
    std::size_t triesLeft = usualOrders.size();
    std::optional<Puzzle> likeliest;
    for (const Joined& joined : joinings(grids, isNamed)) {
        const bool isCopied = joined.oneSided == 0 && joined.agreed > 0 && grids[0] != grids[1];
        if (triesLeft > 0 && (isNamed || isCopied || std::ranges::any_of(grids, isOpen))) {
            --triesLeft;
            if (hasOneSolution(joined.puzzle))
                return joined.puzzle;
        }
        if (!likeliest
            && (isNamed ? joined.oneSided == 0 : isCopied && joined.agreed >= beyondChance))
            likeliest = joined.puzzle;
    }
    return likeliest;
}

} // namespace nonet
