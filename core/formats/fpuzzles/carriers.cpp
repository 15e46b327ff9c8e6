#include "core/formats/fpuzzles/carriers.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/picture.h"

#include <map>

namespace nonet::fpuzzles::carriers {
namespace {

/// An empty object stands for a clue that belongs under another key.
template <QJsonObject (*Write)(const Clue&, const Shape&)>
QJsonArray oneByOne(std::span<const Clue> clues, const Shape& shape)
{
    QJsonArray items;
    for (const Clue& clue : clues) {
        if (const QJsonObject item = Write(clue, shape); !item.isEmpty())
            items.append(item);
    }
    return items;
}

QJsonObject withValue(QJsonObject item, int value)
{
    item["value"] = QString::number(value);
    return item;
}

QJsonObject writeCells(const Clue& clue, const Shape& shape)
{
    return {{"cells", namesOf(shape, clue.cells)}};
}

QJsonObject writeCell(const Clue& clue, const Shape& shape)
{
    return {{"cell", nameOf(shape, clue.cells.front())}};
}

std::vector<std::vector<Cell>> linesOf(Item& item)
{
    if (!item["lines"].isArray())
        return {item.cells(item["cells"])};
    std::vector<std::vector<Cell>> all;
    for (const QJsonValue line : item["lines"].toArray()) {
        if (!line.isArray())
            return {item.cells(item["lines"])};
        all.push_back(item.cells(line));
    }
    return all;
}

void readLines(Item& item)
{
    const std::optional<int> value = item.number(item["value"]);
    for (std::vector<Cell>& line : linesOf(item))
        item.add(std::move(line), value ? std::vector{*value} : std::vector<int>());
}

QJsonObject writeLine(const Clue& clue, const Shape& shape)
{
    const QJsonObject item{{"lines", QJsonArray{QJsonValue(namesOf(shape, clue.cells))}}};
    return clue.numbers.empty() ? item : withValue(item, clue.numbers.front());
}

void readArrow(Item& item)
{
    const std::vector<Cell> bulb = item.cells(item["cells"]);
    const std::vector numbers{static_cast<int>(bulb.size())};
    if (std::ssize(bulb) > maxSize)
        return item.reject();
    bool hasShaft = false;
    for (const QJsonValue names : item["lines"].toArray()) {
        const std::vector<Cell> line = item.cells(names);
        const bool startsInBulb = !line.empty() && std::ranges::count(bulb, line.front()) > 0;
        std::vector<Cell> cells = bulb;
        cells.insert(cells.end(), line.begin() + int{startsInBulb}, line.end());
        if (cells.size() > bulb.size()) {
            item.add(std::move(cells), numbers);
            hasShaft = true;
        }
    }
    if (!hasShaft)
        item.add(bulb, numbers);
}

QJsonArray writeArrows(std::span<const Clue> clues, const Shape& shape)
{
    std::map<std::vector<Cell>, QJsonArray> linesByBulb;
    for (const Clue& clue : clues) {
        const auto shaft = clue.cells.begin() + clue.numbers.front();
        const std::vector bulb(clue.cells.begin(), shaft);
        QJsonArray& shafts = linesByBulb[bulb];
        if (shaft == clue.cells.end())
            continue;
        const Cell root = std::ranges::min(bulb, {}, [&](Cell each) {
            const Location from = shape.locationOf(each);
            const Location to = shape.locationOf(*shaft);
            return std::abs(from.row - to.row) + std::abs(from.column - to.column);
        });
        QJsonArray line = namesOf(shape, {shaft, clue.cells.end()});
        line.prepend(nameOf(shape, root));
        shafts.append(line);
    }
    QJsonArray items;
    for (const auto& [bulb, shafts] : linesByBulb)
        items.append(QJsonObject{{"cells", namesOf(shape, bulb)}, {"lines", shafts}});
    return items;
}

void readCage(Item& item)
{
    if (isSetting(item.object()))
        return;
    item.add(item.cells(item["cells"]), {item.number(item["value"]).value_or(0)});
}

QJsonArray writeCages(std::span<const Clue>, const Shape& shape)
{
    QJsonArray items;
    for (const Cage& each : shape.cages()) {
        const QJsonObject item{{"cells", namesOf(shape, each.cells)}};
        items.append(each.sum == 0 ? item : withValue(item, each.sum));
    }
    return items;
}

QJsonArray writeRegions(std::span<const Clue> clues, const Shape& shape)
{
    QJsonArray items = oneByOne<writeCells>(clues, shape);
    for (const std::vector<Cell>& house : shape.layout().extraHouses)
        items.append(QJsonObject{{"cells", namesOf(shape, house)}});
    return items;
}

void readClone(Item& item)
{
    std::vector<Cell> cells = item.cells(item["cells"]);
    const std::vector<Cell> copy = item.cells(item["cloneCells"]);
    if (copy.size() != cells.size())
        item.reject();
    cells.insert(cells.end(), copy.begin(), copy.end());
    item.add(std::move(cells));
}

QJsonObject writeClone(const Clue& clue, const Shape& shape)
{
    const std::span cells(clue.cells);
    return {{"cells", namesOf(shape, cells.first(cells.size() / 2))},
            {"cloneCells", namesOf(shape, cells.last(cells.size() / 2))}};
}

void readCells(Item& item) { item.add(item.cells(item["cells"])); }

// A dot's numbers are its difference and its ratio.
void readDifference(Item& item)
{
    item.add(item.cells(item["cells"]), {item.number(item["value"]).value_or(1), 1});
}

void readRatio(Item& item)
{
    item.add(item.cells(item["cells"]), {0, item.number(item["value"]).value_or(2)});
}

/// A dot shows its value only if that is not the usual one.
template <std::size_t Which, int Neutral>
QJsonObject writeDot(const Clue& clue, const Shape& shape)
{
    const int value = clue.numbers[Which];
    if (value == Neutral)
        return {};
    return value == Neutral + 1 ? writeCells(clue, shape)
                                : withValue(writeCells(clue, shape), value);
}

void readNumeral(Item& item)
{
    const QString numeral = QString::fromStdString(json::textOf(item["value"])).toUpper();
    if (numeral == "X" || numeral == "V")
        item.add(item.cells(item["cells"]), {numeral == "X" ? 10 : 5});
    else if (!numeral.isEmpty())
        item.reject();
}

QJsonObject writeNumeral(const Clue& clue, const Shape& shape)
{
    QJsonObject item = writeCells(clue, shape);
    item["value"] = clue.numbers.front() == 10 ? "X" : "V";
    return item;
}

void readQuadruple(Item& item)
{
    std::vector<int> digits;
    if (json::isSet(item["values"]) && !item["values"].isArray())
        item.reject();
    for (const QJsonValue value : item["values"].toArray()) {
        if (const std::optional<int> digit = item.number(value))
            digits.push_back(*digit);
    }
    if (!digits.empty())
        item.add(item.cells(item["cells"]), std::move(digits));
}

QJsonObject writeQuadruple(const Clue& clue, const Shape& shape)
{
    QJsonArray values;
    std::ranges::copy(clue.numbers, std::back_inserter(values));
    return {{"cells", namesOf(shape, clue.cells)}, {"values", values}};
}

template <int... Numbers>
void readCell(Item& item)
{
    item.add(item.cells(item["cell"]), {Numbers...});
}

template <int Number>
QJsonObject writeCellWith(const Clue& clue, const Shape& shape)
{
    return clue.numbers.front() == Number ? writeCell(clue, shape) : QJsonObject();
}

void readEachCell(Item& item)
{
    for (const Cell each : item.cells(item["cells"]))
        item.add({each});
}

void readBesideLine(Item& item)
{
    if (const std::optional<int> value = item.number(item["value"]))
        item.add(item.cellsFromMargin(), {*value});
}

QJsonObject writeBesideLine(const Clue& clue, const Shape& shape)
{
    return withValue({{"cell", nameOf(marginOf(shape, clue))}}, clue.numbers.front());
}

QString directionOf(Location step)
{
    return QString(step.row < 0 ? "U" : "D") + (step.column < 0 ? "L" : "R");
}

void readBesideDiagonal(Item& item)
{
    const std::optional<int> value = item.number(item["value"]);
    if (!value)
        return;
    if (json::isSet(item["cells"]))
        item.add(item.cells(item["cells"]), {*value});
    else if (const std::optional<Location> step = stepNamed(item["direction"]))
        item.add(item.cellsFromMargin(step), {*value});
    else
        item.reject();
}

QJsonObject writeBesideDiagonal(const Clue& clue, const Shape& shape)
{
    QJsonObject item = writeBesideLine(clue, shape);
    item["cells"] = namesOf(shape, clue.cells);
    item["direction"] = directionOf(shape.stepInwards(clue.cells));
    return item;
}

} // namespace

const Carrier lines{readLines, oneByOne<writeLine>};
const Carrier arrow{readArrow, writeArrows};
const Carrier cage{readCage, writeCages};
const Carrier region{readCells, writeRegions};
const Carrier clone{readClone, oneByOne<writeClone>};
const Carrier pair{readCells, oneByOne<writeCells>};
const Carrier difference{readDifference, oneByOne<writeDot<0, 0>>};
const Carrier ratio{readRatio, oneByOne<writeDot<1, 1>>};
const Carrier numeral{readNumeral, oneByOne<writeNumeral>};
const Carrier quadruple{readQuadruple, oneByOne<writeQuadruple>};
const Carrier cell{readCell<>, oneByOne<writeCell>};
const Carrier oddCell{readCell<1>, oneByOne<writeCellWith<1>>};
const Carrier evenCell{readCell<0>, oneByOne<writeCellWith<0>>};
const Carrier eachCell{readEachCell, oneByOne<writeCells>};
const Carrier besideLine{readBesideLine, oneByOne<writeBesideLine>};
const Carrier besideDiagonal{readBesideDiagonal, oneByOne<writeBesideDiagonal>};

} // namespace nonet::fpuzzles::carriers
