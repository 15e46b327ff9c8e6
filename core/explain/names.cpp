#include "core/explain/names.h"

#include "core/explain/clues/voice.h"
#include "core/explain/mention.h"
#include "core/model/symbols.h"
#include "core/rules/rule.h"

#include <atomic>
#include <map>

namespace nonet {
namespace {

std::atomic<LargeValues>& largeValues()
{
    static std::atomic way = LargeValues::Letters;
    return way;
}

/// Where something lies among its kind: 0 to 8 in reading order, as the boxes of a 9x9 grid do.
using Ninth = int;

/// Of up to three things side by side, the first, the middle or the last.
constexpr int thirdOf(int index, int lastIndex)
{
    if (index == 0)
        return 0;
    return index == lastIndex ? 2 : 1;
}

/// Empty if the corners lie in more than three rows or columns, or in only one.
std::optional<Ninth> ninthAmong(std::span<const Location> corners, Location corner)
{
    const auto third = [&](int Location::*axis) -> std::optional<int> {
        std::vector<int> lines;
        for (const Location other : corners) {
            if (std::ranges::count(lines, other.*axis) == 0)
                lines.push_back(other.*axis);
        }
        if (lines.size() != 2 && lines.size() != 3)
            return std::nullopt;
        const auto before = std::ranges::count_if(lines, [&](int at) { return at < corner.*axis; });
        return thirdOf(static_cast<int>(before), static_cast<int>(lines.size()) - 1);
    };
    const std::optional<int> row = third(&Location::row);
    const std::optional<int> column = third(&Location::column);
    if (!row || !column)
        return std::nullopt;
    return *row * 3 + *column;
}

bool isBlock(const Shape& shape, const House& house)
{
    const Location first = shape.locationOf(house.cells.front());
    const Location last = shape.locationOf(house.cells.back());
    return (last.row - first.row + 1) * (last.column - first.column + 1) == shape.size()
        && std::ranges::all_of(house.cells, [&](Cell cell) {
               const int column = shape.locationOf(cell).column;
               return column >= first.column && column <= last.column;
           });
}

/// Two clues of a kind have one name, which is to be said once and stand for both.
QStringList withNamesakesJoined(const QStringList& items)
{
    std::vector<MentioningText> joined;
    for (const QString& item : items) {
        MentioningText name = MentioningText::decoded(item);
        const auto same = std::ranges::find(joined, name.text, &MentioningText::text);
        if (same == joined.end() || same->mentions.size() != 1 || name.mentions.size() != 1)
            joined.push_back(std::move(name));
        else
            std::ranges::copy(name.mentions[0].cells, std::back_inserter(same->mentions[0].cells));
    }
    QStringList names;
    std::ranges::transform(joined, std::back_inserter(names), &MentioningText::encoded);
    return names;
}

} // namespace

Names Names::pointing(const Shape& shape, Notation notation)
{
    Names names(shape, notation);
    names.points_ = true;
    return names;
}

void Names::setLargeValues(LargeValues way) { largeValues() = way; }

QString Names::digit(Digit digit)
{
    if (digit > 9 && largeValues() == LargeValues::Numbers)
        return QString::number(digit);
    return QChar::fromLatin1(symbolOf(digit));
}

QString Names::aDigit(Digit digit)
{
    static const QStringList vowelSounds = QString("8 11 18 A E F H I L M N O").split(u' ');
    const bool startsWithVowel = vowelSounds.contains(Names::digit(digit));
    return (startsWithVowel ? tr("an %1", "a digit") : tr("a %1", "a digit"))
        .arg(Names::digit(digit));
}

QString Names::allOf(Digits digits) { return list(Names::digits(digits)); }

QString Names::anyOf(Digits digits) { return alternatives(Names::digits(digits)); }

QString oneOrAnyOf(Digits digits)
{
    return digits.isSingle() ? Names::aDigit(digits.first()) : Names::anyOf(digits);
}

QString Names::alternatives(const QStringList& items)
{
    const QStringList names = withNamesakesJoined(items);
    if (names.size() < 2)
        return names.value(0);
    return tr("%1 or %2").arg(names.first(names.size() - 1).join(tr(", ")), names.last());
}

QString Names::list(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    const QStringList leading = items.first(items.size() - 1);
    const bool nested = !items.filter(tr(", ")).isEmpty();
    if (nested && items.size() > 2)
        return tr("%1; and %2").arg(leading.join(tr("; ")), items.last());
    return tr("%1 and %2").arg(leading.join(tr(", ")), items.last());
}

QString Names::standingFor(const QString& words, std::span<const Cell> cells) const
{
    return points_ && !cells.empty() ? mentioning(words, cells) : words;
}

QString Names::cell(Cell cell) const { return standingFor(cellWords(cell), std::array{cell}); }

QString Names::cellWords(Cell cell) const
{
    const auto [row, column] = shape_.locationOf(cell);
    const QString form =
        notation_ == Notation::Expert ? QStringLiteral("r%1c%2") : tr("row %1, column %2");
    return form.arg(row + 1).arg(column + 1);
}

QString Names::cells(std::span<const Cell> cells) const
{
    if (notation_ != Notation::Expert)
        return standingFor(cellsInWords(cells), cells);
    QStringList parts;
    for (const Cell each : CellSet(cells))
        parts << cell(each);
    return list(parts);
}

QString Names::cellsInWords(std::span<const Cell> cells) const
{
    QStringList parts;
    std::map<int, QStringList> columnsByRow;
    std::map<int, QStringList> rowsByColumn;
    for (const Cell each : CellSet(cells)) {
        const auto [row, column] = shape_.locationOf(each);
        columnsByRow[row + 1] << QString::number(column + 1);
        rowsByColumn[column + 1] << QString::number(row + 1);
    }
    if (columnsByRow.size() <= rowsByColumn.size()) {
        for (const auto& [row, columns] : columnsByRow) {
            parts << (columns.size() == 1 ? tr("row %1, column %2") : tr("row %1, columns %2"))
                         .arg(QString::number(row), list(columns));
        }
    } else {
        for (const auto& [column, rows] : rowsByColumn) {
            parts << (rows.size() == 1 ? tr("row %2, column %1") : tr("rows %2 of column %1"))
                         .arg(QString::number(column), list(rows));
        }
    }
    // "Columns 1 and 2 and row 5" would read as one list.
    if (parts.size() == 2 && cells.size() > 2)
        return tr("%1, and %2").arg(parts[0], parts[1]);
    return list(parts);
}

QString Names::cellsIn(HouseId house, std::span<const Cell> cells) const
{
    const HouseKind kind = shape_.house(house).kind;
    if (notation_ == Notation::Expert || (kind != HouseKind::Row && kind != HouseKind::Column))
        return this->cells(cells);
    QStringList numbers;
    for (const Cell each : CellSet(cells)) {
        const auto [row, column] = shape_.locationOf(each);
        numbers << QString::number((kind == HouseKind::Row ? column : row) + 1);
    }
    const QString form = kind == HouseKind::Row
        ? (numbers.size() == 1 ? tr("column %1") : tr("columns %1"))
        : (numbers.size() == 1 ? tr("row %1") : tr("rows %1"));
    return standingFor(form.arg(list(numbers)), cells);
}

QString Names::house(HouseId id) const
{
    return standingFor(houseWords(shape_.house(id)), shape_.house(id).cells);
}

QString Names::houseWords(const House& house) const
{
    switch (house.kind) {
    case HouseKind::Box:
        return inGrid(box(house), house.grid);
    case HouseKind::Region:
        if (shape_.isLatinSquare())
            return tr("row %1").arg(house.number + 1);
        if (notation_ == Notation::Expert)
            return tr("region %1").arg(house.number + 1);
        return tr("the region that starts at %1").arg(cellWords(house.cells.front()));
    case HouseKind::Row:
    case HouseKind::Column: {
        const auto [row, column] = shape_.locationOf(house.cells.front());
        return inGrid(house.kind == HouseKind::Row ? tr("row %1").arg(row + 1)
                                                   : tr("column %1").arg(column + 1),
                      house.grid);
    }
    case HouseKind::FallingDiagonal:
        return inGrid(tr("the falling diagonal"), house.grid);
    case HouseKind::RisingDiagonal:
        return inGrid(tr("the rising diagonal"), house.grid);
    case HouseKind::Extra:
        break;
    }
    return extraHouse(house);
}

QString Names::houses(std::span<const HouseId> ids) const
{
    QStringList parts;
    std::map<std::pair<HouseKind, int>, std::vector<HouseId>> linesByKindAndGrid;
    for (const HouseId id : ids) {
        const House& each = shape_.house(id);
        if (each.kind == HouseKind::Row || each.kind == HouseKind::Column)
            linesByKindAndGrid[{each.kind, each.grid}].push_back(id);
        else
            parts << house(id);
    }
    for (const auto& [key, lines] : linesByKindAndGrid) {
        const auto [kind, grid] = key;
        QStringList numbers;
        CellSet cells;
        for (const HouseId id : lines) {
            cells |= shape_.house(id).set;
            const auto [row, column] = shape_.locationOf(shape_.house(id).cells.front());
            numbers << QString::number((kind == HouseKind::Row ? row : column) + 1);
        }
        const QString several = kind == HouseKind::Row ? tr("rows %1") : tr("columns %1");
        parts << (lines.size() == 1
                      ? house(lines.front())
                      : standingFor(inGrid(several.arg(list(numbers)), grid), cells.toVector()));
    }
    return list(parts);
}

QString Names::cage(int index) const
{
    return standingFor(cageWords(shape_.cages()[index]), shape_.cages()[index].cells);
}

QString Names::cageWords(const Cage& cage) const
{
    if (cage.sum == 0)
        return tr("the cage at %1").arg(cellWords(cage.cells.front()));
    if (std::ranges::count(shape_.cages(), cage.sum, &Cage::sum) == 1)
        return tr("the %1 cage").arg(cage.sum);
    return tr("the %1 cage at %2").arg(cage.sum).arg(cellWords(cage.cells.front()));
}

QString Names::clue(int index) const
{
    const Clue& clue = shape_.clues()[index];
    if (index < std::ssize(shape_.cages()))
        return cage(index);
    const auto noun = reasons::voiceOf(clue).noun;
    return standingFor(noun ? noun(clue) : Rules::tr(ruleOf(clue).noun), clue.cells);
}

QString Names::box(const House& house) const
{
    static constexpr std::array byPlace{
        QT_TR_NOOP("the top left box"),     QT_TR_NOOP("the top middle box"),
        QT_TR_NOOP("the top right box"),    QT_TR_NOOP("the middle left box"),
        QT_TR_NOOP("the centre box"),       QT_TR_NOOP("the middle right box"),
        QT_TR_NOOP("the bottom left box"),  QT_TR_NOOP("the bottom middle box"),
        QT_TR_NOOP("the bottom right box"),
    };
    if (notation_ == Notation::Expert)
        return tr("box %1").arg(house.number + 1);
    const auto [across, down] = usualBox(shape_.size());
    if (down <= 3) {
        return tr(byPlace[thirdOf(house.number / across, down - 1) * 3
                          + thirdOf(house.number % across, across - 1)]);
    }
    const Location first = shape_.locationOf(house.cells.front());
    const Location last = shape_.locationOf(house.cells.back());
    return tr("the box at rows %1–%2, columns %3–%4")
        .arg(first.row + 1)
        .arg(last.row + 1)
        .arg(first.column + 1)
        .arg(last.column + 1);
}

QString Names::extraHouse(const House& house) const
{
    static constexpr std::array byPlace{
        QT_TR_NOOP("the top left window"),     QT_TR_NOOP("the top middle window"),
        QT_TR_NOOP("the top right window"),    QT_TR_NOOP("the middle left window"),
        QT_TR_NOOP("the centre window"),       QT_TR_NOOP("the middle right window"),
        QT_TR_NOOP("the bottom left window"),  QT_TR_NOOP("the bottom middle window"),
        QT_TR_NOOP("the bottom right window"),
    };
    if (!isBlock(shape_, house))
        return tr("shaded area %1").arg(house.number + 1);
    std::vector<Location> corners;
    for (const House& other : shape_.houses()) {
        if (other.kind == HouseKind::Extra && isBlock(shape_, other))
            corners.push_back(shape_.locationOf(other.cells.front()));
    }
    const std::optional<Ninth> place = ninthAmong(corners, shape_.locationOf(house.cells.front()));
    if (!place || notation_ == Notation::Expert)
        return tr("window %1").arg(house.number + 1);
    return tr(byPlace[*place]);
}

QString Names::inGrid(const QString& name, int grid) const
{
    static constexpr std::array byPlace{
        QT_TR_NOOP("%1 of the top left grid"),     QT_TR_NOOP("%1 of the top grid"),
        QT_TR_NOOP("%1 of the top right grid"),    QT_TR_NOOP("%1 of the left grid"),
        QT_TR_NOOP("%1 of the centre grid"),       QT_TR_NOOP("%1 of the right grid"),
        QT_TR_NOOP("%1 of the bottom left grid"),  QT_TR_NOOP("%1 of the bottom grid"),
        QT_TR_NOOP("%1 of the bottom right grid"),
    };
    const std::vector<Location>& corners = shape_.layout().grids;
    if (corners.size() == 1)
        return name;
    if (const std::optional<Ninth> place = ninthAmong(corners, corners[grid]))
        return tr(byPlace[*place]).arg(name);
    return tr("%1 of grid %2").arg(name, QString::number(grid + 1));
}

} // namespace nonet
