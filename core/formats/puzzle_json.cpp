#include "core/formats/puzzle_json.h"

#include "core/formats/one_line.h"
#include "core/model/symbols.h"

#include <QJsonArray>

namespace nonet {
namespace {

QJsonArray cellIndices(const std::vector<Cell>& cells)
{
    QJsonArray indices;
    for (const Cell cell : cells)
        indices.append(indexOf(cell));
    return indices;
}

} // namespace

QJsonObject toJsonFields(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    QJsonObject fields{{"puzzle", QString::fromStdString(toLine(puzzle.givens))}};
    if (!shape.isClassic() || !puzzle.allowed.empty())
        fields["line"] = QString::fromStdString(toOneLine(puzzle));
    if (shape.isClassic())
        return fields;
    QJsonArray houses;
    for (const House& house : shape.houses())
        houses.append(cellIndices(house.cells));
    QJsonArray cages;
    for (const Cage& cage : shape.cages())
        cages.append(QJsonObject{{"sum", cage.sum}, {"cells", cellIndices(cage.cells)}});
    fields["houses"] = houses;
    fields["cages"] = cages;
    QJsonArray clues;
    for (const Clue& clue : shape.cluesBesideCages()) {
        QJsonArray numbers;
        std::ranges::copy(clue.numbers, std::back_inserter(numbers));
        clues.append(QJsonObject{{"rule", QString::fromUtf8(clue.kind->id)},
                                 {"cells", cellIndices(clue.cells)},
                                 {"numbers", numbers}});
    }
    fields["clues"] = clues;
    return fields;
}

} // namespace nonet
