#include "core/explain/rules_teacher.h"

#include "core/logic/position.h"

namespace nonet {

std::vector<Cell> RulesTeacher::houseOf(HouseKind kind, int number) const
{
    const auto isMeant = [&](const House& house) {
        return house.kind == kind && house.number >= number;
    };
    return std::ranges::find_if(example_.puzzle.shape->houses(), isMeant)->cells;
}

void RulesTeacher::show(const QString& title, const std::vector<Cell>& cells,
                        const QStringList& texts)
{
    Slide slide{title, {paragraphsFrom(texts)}};
    slide.page.marks.tints.push_back({cells, Tone::Pattern});
    Position position(example_.puzzle);
    for (const Cell cell : CellSet(cells) & position.emptyCells())
        position.place({cell, example_.solution[cell]});
    slide.position = std::make_shared<Position>(std::move(position));
    add(std::move(slide));
}

} // namespace nonet
