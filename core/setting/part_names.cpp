#include "core/setting/part_names.h"

#include "core/explain/names.h"

namespace nonet {

QString PartNames::clue(const Shape& shape, int index)
{
    const Names names(shape);
    const Clue& clue = shape.clues()[index];
    if (index < std::ssize(shape.cages()) || clue.cells.empty()
        || std::ranges::count(shape.clues(), clue.kind, &Clue::kind) == 1)
        return names.clue(index);
    const std::size_t named = clue.kind->anchor == Anchor::Edge ? 2 : 1;
    //: A clue, such as "the thermometer", and its first cell.
    return tr("%1 at %2").arg(names.clue(index), names.cells(std::span(clue.cells).first(named)));
}

QString PartNames::list(const Puzzle& puzzle, const Parts& parts)
{
    constexpr int mostNamed = 4;
    const auto givenCount = static_cast<int>(parts.givens.size());
    const auto clueCount = static_cast<int>(parts.clues.size());
    if (givenCount > mostNamed && clueCount > mostNamed)
        return count(givenCount, clueCount);
    QStringList items;
    for (const Cell cell : parts.givens) {
        //: A given digit, and its cell.
        items << tr("the %1 at %2")
                     .arg(Names::digit(puzzle.givens[cell]), Names(*puzzle.shape).cell(cell));
    }
    if (givenCount > mostNamed)
        items = {count(givenCount, 0)};
    if (clueCount > mostNamed)
        return Names::list(items << count(0, clueCount));
    for (const int index : parts.clues)
        items << clue(*puzzle.shape, index);
    return Names::list(items);
}

QString PartNames::count(int givens, int clues)
{
    QStringList items;
    if (givens > 0)
        items << (givens == 1 ? tr("one given") : tr("%n givens", nullptr, givens));
    if (clues > 0)
        items << (clues == 1 ? tr("one clue") : tr("%n clues", nullptr, clues));
    return Names::list(items);
}

} // namespace nonet
