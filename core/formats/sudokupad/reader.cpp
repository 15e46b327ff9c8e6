#include "core/formats/documents/json_values.h"
#include "core/formats/faults.h"
#include "core/formats/sudokupad/figures.h"
#include "core/formats/sudokupad/lamps.h"
#include "core/formats/sudokupad/metadata.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/sudokupad/values.h"
#include "core/formats/wording.h"
#include "core/rules/rule.h"

namespace nonet::sudokupad {
namespace {

QJsonValue lengthened(const QJsonValue& value)
{
    if (value.isObject())
        return withFullKeys(value.toObject());
    if (!value.isArray())
        return value;
    QJsonArray items;
    for (const QJsonValue item : value.toArray())
        items.append(lengthened(item));
    return items;
}

/// Rows that are too short end in empty cells.
Result<BoxSize, ReadError> extentOf(const QJsonArray& rows)
{
    constexpr int longestSide = 64;
    qsizetype columns = 0;
    for (const QJsonValue row : rows)
        columns = std::max(columns, row.toArray().size());
    if (columns == 0)
        return noPuzzleFound();
    if (std::max(rows.size(), columns) > longestSide || rows.size() * columns > maxCells) {
        return ReadError{Formats::tr("The grid is %1 by %2 cells; the limits are %3 cells in all "
                                     "and %4 along a side.")
                             .arg(rows.size())
                             .arg(columns)
                             .arg(maxCells)
                             .arg(longestSide)};
    }
    return BoxSize{static_cast<int>(rows.size()), static_cast<int>(columns)};
}

class PictureReader {
public:
    PictureReader(const QJsonObject& root, BoxSize grid) : root_(withLampsMended(root)), grid_(grid)
    {}

    Result<Publication, ReadError> read() &&
    {
        published_.rows = grid_.rows;
        published_.columns = grid_.columns;
        readDrawings();
        readCells();
        readRegions();
        readMetadata(root_, publication_);
        noteUnknownKeys();
        published_.fog = fogOf(root_, grid_);
        published_.hasGridLines = !json::isOn(root_["settings"]["nogrid"]);
        if (canvas_.fault())
            return *canvas_.fault();
        const std::size_t triggers = published_.fog ? published_.fog->triggers.size() : 0;
        if (std::max({published_.claimed.size(), published_.unseenGroups.size(),
                      published_.regions.size(), triggers})
            > maxClues)
            return tooManyClues();
        published_.artwork = std::move(canvas_).artwork();
        return std::move(publication_);
    }

private:
    void forEach(const char* key, const char* place, auto read)
    {
        const QJsonArray list = root_[QLatin1String(key)].toArray();
        for (int i = 0; i < list.size() && !canvas_.fault(); ++i) {
            canvas_.begin(place, i + 1);
            read(list[i].toObject());
        }
    }

    void readDrawings()
    {
        const bool fades = isFromEarlySudokuMaker(root_);
        forEach("arrows", QT_TRANSLATE_NOOP("Formats", "That is at arrow %1."),
                [&](const QJsonObject& arrow) { drawArrow(arrow, canvas_); });
        forEach("lines", QT_TRANSLATE_NOOP("Formats", "That is at drawn line %1."),
                [&](const QJsonObject& line) { drawLine(line, canvas_); });
        forEach(
            "underlays", QT_TRANSLATE_NOOP("Formats", "That is at shape %1 under the grid."),
            [&](const QJsonObject& shape) { drawShape(shape, Layer::Underlay, fades, canvas_); });
        forEach(
            "overlays", QT_TRANSLATE_NOOP("Formats", "That is at shape %1 over the grid."),
            [&](const QJsonObject& shape) { drawShape(shape, Layer::Overlay, fades, canvas_); });
        forEach("cages", QT_TRANSLATE_NOOP("Formats", "That is at cage %1."),
                [&](const QJsonObject& cage) { readCage(cage); });
    }

    void readCage(const QJsonObject& cage)
    {
        static const std::map<QString, std::string_view> indexers{
            {"fpRowIndexer", "row-indexer"},
            {"fpColumnIndexer", "column-indexer"},
            {"fpBoxIndexer", "box-indexer"}};
        if (isLamp(cage))
            return;
        drawCage(cage, canvas_);
        const std::vector<Location> places = placesOf(cage["cells"]);
        const std::vector<Cell> cells = cellsAt(places, grid_);
        if (cells.empty() || cells.size() < places.size())
            return;
        if (const auto rule = indexers.find(cage["style"].toString()); rule != indexers.end()) {
            for (const Cell cell : cells)
                published_.claimed.push_back({&findRule(rule->second)->kind, {cell}});
        } else if (cage["unique"].toBool()) {
            claimUnique(cage, cells);
        }
    }

    void claimUnique(const QJsonObject& cage, const std::vector<Cell>& cells)
    {
        const QString style = cage["style"].toString();
        const int sum = json::toOptionalNumber(cage["value"]).value_or(0);
        if (isUnseen(cage)) {
            // Disjoint groups that come with their flag are one rule.
            if (!flagsDisjoint_ || cage["type"] != QLatin1String("disjoint"))
                published_.unseenGroups.push_back(cells);
        } else if (style == "extraregion" || style == "windoku") {
            published_.claimed.push_back({&findRule("extra-region")->kind, cells});
        } else if ((sum > 0 || labelOf(cage["value"]).empty()) && sum <= maxClueNumber) {
            published_.claimed.push_back(clueOf({sum, cells}));
        }
    }

    void readCells()
    {
        const QJsonArray rows = root_["cells"].toArray();
        for (int row = 0; row < grid_.rows; ++row) {
            canvas_.begin(QT_TRANSLATE_NOOP("Formats", "That is in row %1."), row + 1);
            for (int column = 0; column < grid_.columns; ++column)
                readCell(rows[row][column].toObject(), {row, column});
        }
    }

    void readCell(QJsonObject cell, Location place)
    {
        published_.givens.push_back(labelOf(cell.value("value")));
        canvas_.checkText(published_.givens.back().size());
        const QJsonArray marks = cell.value("centremarks").toArray();
        const Digits digits = json::toDigits(marks, maxSize);
        if (!digits.empty() && digits.count() == marks.size()) {
            if (published_.givenMarks.empty())
                published_.givenMarks = CellMap<Digits>(grid_.rows * grid_.columns);
            published_.givenMarks[toCell(place.row * grid_.columns + place.column)] = digits;
            cell.remove("centremarks");
        }
        // A given hides the marks in its cell.
        if (published_.givens.back().empty())
            drawMarks(cell, place, canvas_);
    }

    void readRegions()
    {
        for (const QJsonValue region : root_["regions"].toArray()) {
            if (std::vector<Cell> cells = cellsAt(placesOf(region), grid_); !cells.empty())
                published_.regions.push_back(std::move(cells));
        }
    }

    /// Any other key that is set may be a rule, unless it holds only a text or a number.
    void noteUnknownKeys()
    {
        static const QStringList known{
            "cells",    "regions",  "cages",    "lines",         "arrows",   "underlays",
            "overlays", "metadata", "metaData", "settings",      "videos",   "rules",
            "solution", "global",   "foglight", "triggereffect", "norowcol", "windoku"};
        for (auto member = root_.begin(); member != root_.end(); ++member) {
            if (json::isSet(*member) && !member->isString() && !known.contains(member.key()))
                published_.unknownKeys.push_back(member.key().toStdString());
        }
    }

    const QJsonObject root_;
    const BoxSize grid_;
    const bool flagsDisjoint_ = root_["global"].toArray().contains("disjoint");
    Publication publication_;
    Published& published_ = publication_.published;
    Canvas canvas_;
};

} // namespace

QJsonObject withFullKeys(const QJsonObject& root)
{
    static const std::map<QString, QString> fullKeys{
        {"a", "arrows"}, {"c", "color"},     {"c1", "borderColor"}, {"c2", "backgroundColor"},
        {"ca", "cages"}, {"ce", "cells"},    {"cs", "cellSize"},    {"ct", "center"},
        {"d2", "d"},     {"fs", "fontSize"}, {"h", "height"},       {"hl", "headLength"},
        {"l", "lines"},  {"o", "overlays"},  {"r", "rounded"},      {"re", "regions"},
        {"t", "title"},  {"te", "text"},     {"th", "thickness"},   {"u", "underlays"},
        {"v", "value"},  {"vd", "videos"},   {"w", "width"},        {"wp", "wayPoints"}};
    QJsonObject object;
    for (auto member = root.begin(); member != root.end(); ++member) {
        const auto full = fullKeys.find(member.key());
        object[full == fullKeys.end() ? member.key() : full->second] = lengthened(*member);
    }
    return object;
}

Result<Publication, ReadError> publicationOf(const QJsonObject& root)
{
    const Result<BoxSize, ReadError> grid = extentOf(root["cells"].toArray());
    if (!grid)
        return grid.error();
    return PictureReader(root, *grid).read();
}

} // namespace nonet::sudokupad
