#include "core/formats/documents/documents.h"
#include "core/formats/documents/xml_stream.h"
#include "core/formats/layouts.h"
#include "core/formats/limits.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"

#include <algorithm>

namespace nonet {
namespace {

/// KSudoku counts cells column by column, over a rectangle that includes a samurai's gaps.
class KSudokuGame {
public:
    Found read(XmlStream& xml)
    {
        while ((puzzle_ || xml.bytesSincePuzzle() <= limits::preambleBytes) && xml.nextInside(1)) {
            attributes_ = xml.attributes();
            if (std::optional<ReadError> error = takeElement(xml))
                return {*std::move(error)};
        }
        if (!puzzle_)
            return {noPuzzleFound()};
        Record record = withProgress(*puzzle_, board_);
        record.elapsed = elapsed_;
        return {.entry = std::move(record), .leftovers = leftovers_};
    }

private:
    static ReadError damagedAt(std::string_view part) { return damaged("KSudoku", part); }

    int number(const char* name, int otherwise = -1) const
    {
        bool isNumber = false;
        const int value = attributes_.value(QLatin1String(name)).toInt(&isNumber);
        return isNumber ? value : otherwise;
    }

    std::optional<ReadError> takeElement(XmlStream& xml)
    {
        const std::string name = xml.name();
        if (name == "game")
            elapsed_ = clockOf(attributes_.value(QLatin1String("msecs-elapsed")).toDouble());
        else if (name == "graph")
            return takeGraph();
        else if (name == "roxdokugroups")
            return unsupportedRule(QStringLiteral("Roxdoku"));
        else if (name == "sudokugroups")
            return takeGrid();
        else if (name == "clique" || name == "cage")
            return takeGroup(name == "cage", xml.takeText());
        else if (name == "values")
            return takeValues(std::string(ascii::trimmed(xml.takeText())));
        else if (name == "simple-event")
            return takeEvent();
        else if (name != "puzzle" && name != "solution" && name != "history"
                 && name != "complex-event")
            leftovers_.add(Leftover::Element, Leftover::Rule, name);
        return std::nullopt;
    }

    std::optional<ReadError> takeGraph()
    {
        if (width_ != 0)
            return damagedAt("graph");
        if (attributes_.value(QLatin1String("type")) == u"roxdoku" || number("sizeZ", 1) != 1)
            return unsupportedRule(QStringLiteral("Roxdoku"));
        const bool isCustom = attributes_.value(QLatin1String("type")) == u"custom";
        layout_ = {.size = number("order")};
        if (layout_.size > maxSize)
            return sideTooLarge(layout_.size);
        width_ = isCustom ? number("sizeX") : layout_.size;
        height_ = isCustom ? number("sizeY") : layout_.size;
        if (layout_.size < 1 || std::min(width_, height_) < layout_.size
            || std::max(width_, height_) > 64)
            return damagedAt("graph");
        hasBoxes_ = !isCustom;
        if (isCustom)
            layout_.grids.clear();
        return std::nullopt;
    }

    std::optional<Location> locationOf(int index) const
    {
        if (index < 0 || index >= width_ * height_)
            return std::nullopt;
        return Location{index % height_, index / height_};
    }

    std::optional<ReadError> takeGrid()
    {
        const std::optional<Location> corner = locationOf(number("at", 0));
        if (!corner || layout_.grids.size() > 16)
            return damagedAt("sudokugroups");
        hasBoxes_ |= number("withblocks", 1) != 0;
        layout_.grids.push_back(*corner);
        return std::nullopt;
    }

    std::optional<ReadError> takeGroup(bool isCage, std::string_view indices)
    {
        constexpr int single = 0;
        constexpr int sum = 4;
        if (isCage && number("operator") != sum && number("operator") != single)
            return unsupportedRule(QStringLiteral("Mathdoku"));
        Group group{.sum = isCage ? std::optional(number("value")) : std::nullopt};
        for (const std::string_view word : ascii::words(indices.substr(0, 4096))) {
            const std::optional<Location> location = locationOf(ascii::toNumber(word).value_or(-1));
            if (!location)
                return damagedAt(indices);
            group.places.push_back(*location);
        }
        if (groups_.size() > std::size_t{2} * maxCells || group.places.size() > maxSize)
            return damagedAt(indices);
        groups_.push_back(std::move(group));
        return std::nullopt;
    }

    Result<Puzzle, ReadError> makeBlank() const
    {
        Layout layout = layout_;
        // Old files have no grid, and list the rows and columns as houses like any other.
        if (layout.grids.empty())
            layout.grids = {{0, 0}};
        std::ranges::sort(layout.grids);
        const std::vector<Location> locations = cellLocations(layout);
        if (locations.size() > maxCells)
            return unsupportedRule(Formats::tr("this arrangement of grids"));
        for (const Group& group : groups_) {
            std::vector<Cell> cells;
            for (const Location place : group.places) {
                const auto found = std::ranges::lower_bound(locations, place);
                if (found == locations.end() || *found != place)
                    return unsupportedRule(Formats::tr("this arrangement of grids"));
                cells.push_back(toCell(static_cast<int>(found - locations.begin())));
            }
            if (group.sum)
                layout.clues.push_back(clueOf({*group.sum, cells}));
            else if (!isLine(group.places) && !(hasBoxes_ && isBox(group.places)))
                layout.extraHouses.push_back(cells);
        }
        if (!takeRegionsFromHouses(layout, hasBoxes_) && !hasBoxes_)
            return unsupportedRule(layout.clues.empty() ? Formats::tr("no boxes")
                                                        : QStringLiteral("Mathdoku"));
        return blankPuzzle(std::move(layout));
    }

    bool isLine(const std::vector<Location>& places) const
    {
        const auto share = [&](int Location::*axis) {
            return std::ranges::count(places, places.front().*axis, axis) == layout_.size;
        };
        return std::ssize(places) == layout_.size
            && (share(&Location::row) || share(&Location::column));
    }

    /// The middle grid of a samurai lists those boxes that it shares with no other.
    bool isBox(const std::vector<Location>& places) const
    {
        const BoxSize box = usualBox(layout_.size);
        const auto isInFirstBox = [&](Location place) {
            return place.row / box.rows == places.front().row / box.rows
                && place.column / box.columns == places.front().column / box.columns;
        };
        return std::ssize(places) == layout_.size && std::ranges::all_of(places, isInFirstBox);
    }

    std::optional<Cell> cellOf(int index) const
    {
        const std::optional<Location> location = locationOf(index);
        return location && puzzle_ ? puzzle_->shape->cellAt(*location) : std::nullopt;
    }

    std::optional<ReadError> takeValues(const std::string& values)
    {
        if (width_ == 0 || puzzle_)
            return damagedAt("values");
        Result<Puzzle, ReadError> blank = makeBlank();
        if (!blank)
            return blank.error();
        if (std::ssize(values) != width_ * height_)
            return wrongCellCount(values.size(), width_ * height_);
        puzzle_ = *std::move(blank);
        for (int i = 0; i < std::ssize(values); ++i) {
            const std::optional<Cell> cell = cellOf(i);
            // The value 1 is a b.
            const int value = values[i] == '_' ? 0 : ascii::toLower(values[i]) - 'a';
            if (cell && (value < 0 || value > layout_.size))
                return badCell(*locationOf(i), values.substr(i, 1), layout_.size);
            if (cell)
                puzzle_->givens[*cell] = static_cast<Digit>(value);
        }
        board_ = startingBoard(*puzzle_);
        return std::nullopt;
    }

    std::optional<ReadError> takeEvent()
    {
        const std::optional<Cell> cell = cellOf(number("index"));
        const int value = number("value", 0);
        if (!cell || value < 0 || value > puzzle_->shape->size())
            return damagedAt("simple-event");
        board_[*cell] = {static_cast<Digit>(value)};
        const QStringView markers =
            attributes_.value(QLatin1String("markers")).left(puzzle_->shape->size());
        for (int i = 0; i < markers.size(); ++i) {
            if (markers[i] == u'1')
                board_[*cell].centre.add(static_cast<Digit>(i + 1));
        }
        return std::nullopt;
    }

    /// A cage, or with no sum a house.
    struct Group {
        std::optional<int> sum;
        std::vector<Location> places;
    };

    QXmlStreamAttributes attributes_;
    Layout layout_;
    int width_ = 0;
    int height_ = 0;
    bool hasBoxes_ = false;
    std::vector<Group> groups_;
    std::optional<Puzzle> puzzle_;
    Board board_;
    Milliseconds elapsed_{};
    Leftovers leftovers_;
};

class KSudokuFile : public XmlPuzzles {
public:
    explicit KSudokuFile(bool holdsGame) : holdsGame_(holdsGame) {}

    std::optional<Found> next(XmlStream& xml) override
    {
        if (std::exchange(isRead_, true))
            return std::nullopt;
        if (!holdsGame_)
            return Found{
                ReadError{Formats::tr("This KSudoku file holds a board’s shape, but no puzzle.")}};
        Found found = KSudokuGame().read(xml);
        return xml.fault() ? std::nullopt : std::optional(std::move(found));
    }

private:
    bool holdsGame_;
    bool isRead_ = false;
};

} // namespace

std::unique_ptr<XmlPuzzles> readKSudoku(std::string_view root)
{
    const bool isOurs = root == "ksudoku" || root == "ksudoku-graph";
    return isOurs ? std::make_unique<KSudokuFile>(root == "ksudoku") : nullptr;
}

} // namespace nonet
