#include "tests/core/logic/sketches.h"

#include "tests/support/test.h"

#include <QRegularExpression>

namespace nonet::test {

Position sketched(const Puzzle& puzzle, const QString& sketch)
{
    static const QRegularExpression cellForm(R"(^r(\d)c(\d)([=:])(\d+)$)");
    static const QRegularExpression houseForm(R"(^(box|row|col)(\d)/(\d):(\d+)$)");
    Position position(puzzle);
    position.setUnique(true);
    const Shape& shape = position.shape();
    for (const QString& word : sketch.split(u' ')) {
        const QStringList cell = cellForm.match(word).capturedTexts();
        const QStringList house = houseForm.match(word).capturedTexts();
        for (const Digit each : shape.digits()) {
            const QString number = QString::number(each);
            if (!cell.isEmpty()) {
                const Candidate at{cellAt(shape, cell[1].toInt(), cell[2].toInt()), each};
                if (cell[3] == "=" && cell[4] == number)
                    position.place(at);
                if (!cell[4].contains(number))
                    position.remove(at);
            } else if (!house[4].contains(number)) {
                const auto kind = QStringList{"box", "row", "col"}.indexOf(house[1]);
                const auto id = static_cast<HouseId>(kind * shape.size() + house[2].toInt() - 1);
                position.remove(
                    {shape.house(id).cells[each - 1], static_cast<Digit>(house[3].toInt())});
            }
        }
    }
    return position;
}

Puzzle withCages(const QString& cages)
{
    Layout layout;
    for (const QString& text : cages.split(u' ')) {
        Clue& cage = layout.clues.emplace_back(clueOf({text.section(u':', 0, 0).toInt()}));
        for (const QString& index : text.section(u':', 1).split(u','))
            cage.cells.push_back(toCell(index.toInt()));
    }
    return emptyPuzzle(*Shape::make(layout));
}

} // namespace nonet::test
