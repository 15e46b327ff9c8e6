#include "core/formats/codes/codes.h"
#include "core/formats/documents/documents.h"
#include "core/formats/documents/json_span.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/layouts.h"
#include "core/formats/limits.h"
#include "core/formats/nonet_file.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/text_reader.h"
#include "core/formats/wording.h"

#include <map>

namespace nonet {
namespace {

/// The search for a first puzzle gives up after this much: the bytes of each list and object that
/// it enters, and more for each value and for each byte of a text.
constexpr std::size_t fruitlessEffort = 3 * limits::documentBytes;
constexpr std::size_t effortPerValue = 256;
constexpr std::size_t effortPerTextByte = 16;
constexpr std::size_t longestPuzzleText = 65'536;
/// No board or short list of cells is larger, however it is indented.
constexpr std::size_t largestBoardText = std::size_t{256} * 1024;
constexpr std::size_t mostMembers = 1000;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

bool isContainer(std::string_view value)
{
    return value.starts_with('[') || value.starts_with('{');
}

/// Short enough to be one cell.
bool isCellValue(std::string_view value) { return !isContainer(value) && value.size() <= 11; }

std::string stringOf(std::string_view value)
{
    const Result<QJsonValue, ReadError> parsed =
        isContainer(value) ? QJsonValue() : parseJson(value);
    return parsed ? json::textOf(*parsed) : "";
}

/// The first members of an object, by their keys in lower case.
class Members {
public:
    explicit Members(std::string_view object)
    {
        JsonCursor cursor(object);
        for (std::size_t i = 0; i < mostMembers; ++i) {
            if (const std::optional<JsonCursor::Item> item = cursor.next())
                values_[ascii::lowered(item->key.substr(0, 64))] = item->value;
            else
                break;
        }
    }

    /// The first of these that the object has, or nothing.
    std::string_view find(std::initializer_list<const char*> keys) const
    {
        for (const char* key : keys) {
            if (const auto found = values_.find(key); found != values_.end())
                return found->second;
        }
        return {};
    }

    /// A board beside members like these is not a classic puzzle.
    std::optional<QString> otherRule() const
    {
        for (const auto& [key, value] : values_) {
            const bool isSet =
                value == "true" || (isContainer(value) && JsonCursor(value).next().has_value());
            if (isSet && isRuleName(key))
                return excerpt(key);
            if (isAmong(key, {"variant", "type", "kind", "rules", "mode"}) && value.size() < 40
                && isRuleName(ascii::lowered(value)))
                return excerpt(stringOf(value));
        }
        return std::nullopt;
    }

private:
    static bool isRuleName(std::string_view name)
    {
        static constexpr std::array parts{"cage",    "killer",    "region",     "house",
                                          "jigsaw",  "irregular", "diagonal",   "thermo",
                                          "arrow",   "knight",    "kropki",     "sandwich",
                                          "windoku", "hyper",     "constraint", "samurai"};
        return std::ranges::any_of(parts,
                                   [&](const char* part) { return ascii::contains(name, part); });
    }

    std::map<std::string, std::string_view> values_;
};

Found readJsonCells(const std::vector<QJsonValue>& values, int side)
{
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const QJsonValue& value : values)
        texts.emplace_back(ascii::trimmed(folded(json::textOf(value))));
    const std::vector<std::string_view> cells(texts.begin(), texts.end());
    Found found = readCells(cells, {.size = side}, Form::Drawing);
    if (!found.entry)
        found.entry = ReadError{found.entry.error().cause};
    return found;
}

/// Searches any JSON for puzzles, depth first and one at a time.
class JsonSearch : public FoundSource {
public:
    JsonSearch(std::string text, qint64 firstLine) : text_(std::move(text)), line_(firstLine)
    {
        levels_.push_back({JsonCursor(text_)});
    }

    std::optional<Found> next() override
    {
        while (ready_.empty() && !levels_.empty()) {
            const std::optional<JsonCursor::Item> item = levels_.back().cursor.next();
            if (!item) {
                levels_.pop_back();
            } else if (effort_ += effortOf(item->value); !foundAny_ && effort_ > fruitlessEffort) {
                levels_.clear();
            } else if (!isAside(item->key)) {
                visit(item->value, levels_.back().details);
            }
        }
        if (ready_.empty())
            return std::exchange(foundAny_, true)
                ? std::nullopt
                : std::optional(Found{noPuzzleFound(), Form::Item, firstLine_});
        Found found = std::move(ready_.front());
        ready_.pop_front();
        return found;
    }

private:
    struct Level {
        JsonCursor cursor;
        /// Of the object that holds what is found here.
        Details details;
    };

    static std::size_t effortOf(std::string_view value)
    {
        const bool isRead = !isContainer(value) && value.size() <= longestPuzzleText;
        return effortPerValue + value.size() * (isRead ? effortPerTextByte : 1);
    }

    static bool isAside(std::string_view key)
    {
        const std::string name = ascii::lowered(key.substr(0, 64));
        return ascii::contains(name, "sol") || ascii::contains(name, "answer")
            || isAmong(name,
                       {"title", "name", "author", "description", "id", "seed", "hash", "error",
                        "full", "filled", "complete", "completed"});
    }

    std::size_t offsetOf(std::string_view value) const { return value.data() - text_.data(); }

    /// Values come in the order of the text, so the lines are counted once.
    qint64 lineOf(std::string_view value)
    {
        for (; counted_ < offsetOf(value); ++counted_)
            line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    void add(Found found, std::string_view value, const Details& details = {})
    {
        found.line = lineOf(value);
        if (found.entry && details != Details{})
            found.entry->details = details;
        if (!found.entry && found.entry.error().line > 0)
            found.entry =
                ReadError{found.entry.error().cause, found.entry.error().line + found.line - 1};
        foundAny_ = true;
        ready_.push_back(std::move(found));
    }

    void visit(std::string_view value, const Details& details)
    {
        if (value.starts_with('{'))
            visitObject(value);
        else if (value.starts_with('['))
            visitList(value, details);
        else if (value.size() > 8 && value.size() <= longestPuzzleText)
            visitText(stringOf(value), value, details);
    }

    void descend(std::string_view container, Details details)
    {
        levels_.push_back({JsonCursor(container), std::move(details)});
    }

    void visitText(const std::string& text, std::string_view value, const Details& details)
    {
        if (!ascii::contains(text, "\n")) {
            for (Found& found : findPuzzlesInLine(text, folded(text)).puzzles)
                add(std::move(found), value, details);
            return;
        }
        // Only a drawing is worth a second reader.
        if (text.size() > largestBoardText / 16 || text.find_first_of("{\\") != ascii::npos
            || ascii::contains(text, "["))
            return;
        const std::unique_ptr<FoundSource> source = readUnwrapped(text);
        while (std::optional<Found> found = source->next()) {
            if (!found->entry)
                found->entry = ReadError{found->entry.error().cause};
            add(*std::move(found), value, details);
        }
    }

    void visitList(std::string_view list, const Details& details)
    {
        const std::string_view first = JsonCursor(list).next().value_or(JsonCursor::Item{}).value;
        std::size_t count = 0;
        bool areCells = true;
        std::size_t longest = 0;
        JsonCursor cursor(first.starts_with('[') ? first : list);
        for (std::optional<JsonCursor::Item> item; count <= 2000 && (item = cursor.next());
             ++count) {
            areCells = areCells && isCellValue(item->value);
            longest =
                std::max(longest, isContainer(item->value) ? list.size() : item->value.size());
        }
        const bool isBoard = first.starts_with('[') && areCells && count >= minSize;
        const bool isRows = !first.starts_with('[') && count >= minSize && count <= maxSize + 1
            && first.starts_with('"') && first.size() > 5 && longest < 80;
        const bool isFlat = !first.starts_with('[') && areCells && count >= 16 && !isRows;
        if (!isBoard && !isRows && !isFlat) {
            descend(list, details);
            return;
        }
        if (list.size() > largestBoardText || count > 2000) {
            if (isBoard)
                add({ReadError{Formats::tr("The grid is far larger than the limit, a side of %1.")
                                   .arg(maxSize)}},
                    list);
            return;
        }
        const Result<QJsonValue, ReadError> parsed = parseJson(list);
        if (!parsed)
            add({parsed.error()}, list);
        else if (isBoard)
            readBoard(*parsed, list, details);
        else if (isRows)
            readRows(parsed->toArray(), list, details);
        else
            readFlat(parsed->toArray(), list, details);
    }

    void readBoard(const QJsonValue& rows, std::string_view list, const Details& details)
    {
        // A list of rows with 81 cells each is a list of puzzles.
        if (rows[0].toArray().size() == 81 && rows.toArray().size() != 81) {
            descend(list, details);
            return;
        }
        const Result<json::Square, ReadError> square = json::toSquare(rows);
        add(square ? readJsonCells(square->cells, square->side) : Found{square.error()}, list,
            details);
    }

    void readRows(const QJsonArray& rows, std::string_view list, const Details& details)
    {
        std::string text;
        for (const auto& row : rows)
            text += json::textOf(row) + '\n';
        visitText(text, list, details);
    }

    void readFlat(const QJsonArray& cells, std::string_view list, const Details& details)
    {
        if (const int side = sideOf(cells.size()).value_or(0);
            side > maxSize || Shape::classic(side))
            add(readJsonCells({cells.begin(), cells.end()}, side), list, details);
        else if (std::abs(cells.size() - 81) < 9)
            add({wrongCellCount(cells.size())}, list);
    }

    using ObjectReader = Entry (*)(const QJsonObject&);

    static ObjectReader readerOf(const Members& members)
    {
        const auto startsWith = [](std::string_view value, std::string_view signs) {
            std::string head(value.substr(0, 256));
            std::erase(head, '\n');
            return head.starts_with(signs);
        };
        if (ascii::contains(members.find({"kind"}), "ipuz.org"))
            return readIpuz;
        if (startsWith(members.find({"grid"}), "[[{") && !members.find({"size"}).empty())
            return readFPuzzles;
        if (startsWith(members.find({"cells"}), "[[{"))
            return readSudokuPad;
        if (startsWith(members.find({"cells"}), "[{")
            && ascii::contains(members.find({"cells"}).substr(0, 256), "\"position\""))
            return readGnomeSave;
        return nullptr;
    }

    void visitObject(std::string_view object)
    {
        const Members members(object);
        if (members.find({"format"}) == "\"nonet\"") {
            add({readNonet(object)}, object);
            return;
        }
        if (const ObjectReader read = readerOf(members)) {
            const auto root =
                object.size() > limits::textBytes ? tooManyValues() : parseJson(object);
            add({root ? read(root->toObject()) : root.error()}, object);
            return;
        }
        const auto detail = [&](std::initializer_list<const char*> keys) {
            const std::string_view value = members.find(keys);
            return value.starts_with('"') && value.size() <= limits::textBytes ? stringOf(value)
                                                                               : "";
        };
        const Details details{detail({"title", "name"}), detail({"author"}),
                              detail({"description"})};
        const std::string_view line = members.find({"line"});
        if (ascii::contains(line, "+") && readMember(line, details))
            return;
        if (const std::optional<QString> rule = members.otherRule()) {
            add({unsupportedRule(*rule)}, object);
            return;
        }
        const std::string_view named =
            members.find({"puzzle", "givens", "clues", "quiz", "question", "problem", "initial",
                          "board", "grid"});
        if (!isContainer(named) && readMember(named, details))
            return;
        if (named.starts_with('['))
            visitList(named, details);
        else
            descend(object, details);
    }

    bool readMember(std::string_view value, const Details& details)
    {
        if (!value.starts_with('"'))
            return false;
        visit(value, details);
        for (Found& found : ready_)
            found.form = Form::Item;
        return !ready_.empty();
    }

    static ReadError tooManyValues()
    {
        return {Formats::tr("The JSON holds more values than a puzzle and its moves can need.")};
    }

    /// Parsed, a value takes many times the room of its text.
    static Entry readNonet(std::string_view object)
    {
        constexpr std::ptrdiff_t budget = 64 * limits::mebibyte;
        const auto count = [&](char sign) { return std::ranges::count(object, sign); };
        if (std::ssize(object) + 32 * (count(',') + count(':')) + 160 * (count('[') + count('{'))
            > budget)
            return tooManyValues();
        const Result<QJsonValue, ReadError> root = parseJson(object);
        if (!root)
            return root.error();
        return readNonetFile(root->toObject(),
                             QByteArray::fromRawData(object.data(), std::ssize(object)));
    }

    const std::string text_;
    qint64 line_;
    qint64 firstLine_ = line_;
    std::size_t counted_ = 0;
    std::size_t effort_ = 0;
    std::deque<Level> levels_;
    std::deque<Found> ready_;
    bool foundAny_ = false;
};

} // namespace

std::unique_ptr<FoundSource> readJson(std::string text, qint64 firstLine)
{
    return std::make_unique<JsonSearch>(std::move(text), firstLine);
}

} // namespace nonet
