#include "core/rules/kit.h"

namespace nonet::rules::region_sum {
namespace {

/// A second visit to a region is a piece of its own.
std::vector<std::vector<Cell>> piecesOf(const Clue& clue, const Shape& shape)
{
    std::vector<std::vector<Cell>> pieces;
    for (const Cell cell : clue.cells) {
        if (pieces.empty() || shape.regionOf(pieces.back().back()) != shape.regionOf(cell))
            pieces.emplace_back();
        pieces.back().push_back(cell);
    }
    if (isLoop(clue) && pieces.size() > 1) {
        pieces.front().insert(pieces.front().end(), pieces.back().begin(), pieces.back().end() - 1);
        pieces.pop_back();
    }
    return pieces;
}

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    std::vector<Total> sides;
    for (const std::vector<Cell>& piece : piecesOf(clue, shape))
        sides.emplace_back(piece);
    out.equal(std::move(sides));
}

constexpr ClueKind kind{"region-sum", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("The heavy borders cut a region sum line into pieces, and all pieces of one "
                     "line add up to the same total.");
}

QString fault(const Broken& broken)
{
    std::optional<int> lowest;
    int highest = 0;
    for (const std::vector<Cell>& piece : piecesOf(broken.clue(), broken.shape)) {
        const int sum = broken.sumOf(piece);
        highest = std::max(highest, sum);
        if (broken.areFilled(piece))
            lowest = std::min(lowest.value_or(sum), sum);
    }
    if (!lowest || *lowest == highest)
        return Rules::tr(
            "The pieces of this region sum line can no longer all add up to the same total.");
    return Rules::tr("The pieces of this region sum line must add up to the same total, but one "
                     "makes %1 and another already has %2.")
        .arg(*lowest)
        .arg(highest);
}

std::vector<Clue> examples() { return {example(kind, {10, 2, 3})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.25, Ink::Blue);
    drawDashes(sketch, 0.06, 0.26, 0.5, Ink::Paper);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Region sum line"),
                       QT_TRANSLATE_NOOP("Rules", "the region sum line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::region_sum
