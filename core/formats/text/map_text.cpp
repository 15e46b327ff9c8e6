#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/sheets.h"
#include "core/formats/text/special_grids.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

enum class MapGivens : std::uint8_t { Elsewhere, First };

/// SudokuWiki writes a killer's sums as one word, with two digits for each cell.
std::optional<Sheet> packedSumsIn(std::span<const std::string_view> words, int side)
{
    for (const std::string_view word : words) {
        if (std::ssize(word) != 2 * side * side || !std::ranges::all_of(word, ascii::isDigit))
            continue;
        Sheet sums{side};
        for (std::size_t i = 0; i < word.size(); i += 2)
            sums.cells.emplace_back(word.substr(i, 2));
        return sums;
    }
    return std::nullopt;
}

void appendWords(std::string_view text, std::vector<std::string_view>& words)
{
    while (!text.empty()) {
        ascii::takeWhile(text, std::not_fn(ascii::isAlphanumeric));
        if (const std::string_view word = ascii::takeWhile(text, ascii::isAlphanumeric);
            !word.empty())
            words.push_back(word);
    }
}

bool holdsGivens(const Sheet& sheet)
{
    const std::vector<std::string_view> cells(sheet.cells.begin(), sheet.cells.end());
    const Result<Grid, ReadError> givens = readValues(cells, sheet.side);
    return givens
        && (filledCount(*givens) > 0 || sheet.cells.front() == "." || sheet.cells.front() == "0");
}

/// Cells such as "5a" or "a5", as a sheet of digits and a map of regions.
std::vector<Sheet> halvesOf(const Sheet& sheet)
{
    std::vector<Sheet> halves(2, {sheet.side});
    for (const std::string& cell : sheet.cells) {
        if (cell.size() != 2)
            return {};
        halves[0].cells.push_back(cell.substr(0, 1));
        halves[1].cells.push_back(cell.substr(1));
    }
    const bool areBoth = std::ranges::count_if(halves, isMap) == 1
        && std::ranges::any_of(halves, isMapOfRegions) && !isMapOfRegions(sheet);
    return areBoth ? halves : std::vector<Sheet>();
}

/// The parts of one jigsaw or killer, in whatever order they come.
class MapParts {
public:
    explicit MapParts(MapGivens givens = MapGivens::Elsewhere)
        : takesGivens_(givens == MapGivens::First)
    {}

    /// The parts so far and these, if they are of use. Givens are left to the reader of plain
    /// grids, which knows more styles, unless it cannot have them.
    std::optional<MapParts> with(const std::vector<Sheet>& sheets) const
    {
        if (sheets.empty())
            return std::nullopt;
        if (const std::vector<Sheet> halves = halvesOf(sheets.front()); !halves.empty())
            return with(halves);
        MapParts more = *this;
        const bool isAnyMap = std::ranges::any_of(sheets, isMap);
        if (sheets.size() > 1 && !isAnyMap)
            return std::nullopt;
        for (const Sheet& sheet : sheets) {
            if (!more.take(sheet, takesGivens_ || sheets.size() > 1 || !Shape::classic(sheet.side)))
                return std::nullopt;
        }
        return more;
    }

    bool lacksSums() const { return cageMap_ && !cages_; }
    bool lacksSheet() const
    {
        return (!cages_ && (cageMap_ || sums_)) || (isBoxless() && (!regions_ || !givens_))
            || (takesGivens_ && !hasMap());
    }
    bool hasMap() const { return regions_ || cageMap_ || cages_; }
    /// Without a map, they may as well be a damaged puzzle.
    bool isCertain() const { return hasMap() || (sums_ && addsUp(*sums_)); }

    void takeSumsAmong(std::span<const std::string_view> words)
    {
        if (std::optional<Sheet> packed = packedSumsIn(words, side_)) {
            sums_ = std::move(packed);
            joinSums();
        } else {
            cages_ = cagesOfList(*cageMap_, words);
        }
    }

    Found finish() const
    {
        if (!cages_ && (cageMap_ || sums_))
            return {ReadError{cageFault()}, Form::Rules};
        Layout layout{.size = side_,
                      .regions = regions_.value_or(Areas()),
                      .clues = cluesOf(cages_.value_or(std::vector<Cage>()))};
        const bool hasGivens = givens_ && !(cages_ && isFullSheet(*givens_));
        return hasGivens ? readSheet(*givens_, std::move(layout)) : foundRules(std::move(layout));
    }

private:
    static bool addsUp(const Sheet& sums)
    {
        int total = 0;
        for (const std::string& text : sums.cells)
            total += ascii::toNumber(text).value_or(0);
        return total == totalOfSums(sums.side);
    }

    bool isBoxless() const { return !Shape::classic(side_); }

    bool take(const Sheet& sheet, bool withGivens)
    {
        if (side_ != 0 && side_ != sheet.side)
            return false;
        side_ = sheet.side;
        const bool isAMap = isMap(sheet);
        if (isAMap && isMapOfRegions(sheet))
            return !std::exchange(regions_, areasByLabel(sheet));
        if (!cages_ && takeCagePart(sheet, isAMap))
            return true;
        if (isAMap || !withGivens || !holdsGivens(sheet))
            return false;
        // A second one on the same lines is the solution.
        if (!givens_ || isFullSheet(*givens_))
            givens_ = sheet;
        return true;
    }

    bool takeCagePart(const Sheet& sheet, bool isAMap)
    {
        if (!isAMap && !showsSums(sheet))
            return false;
        if (cages_ = cagesOfSums(sheet); cages_)
            return true;
        std::optional<Sheet>& part = isAMap && !cageMap_ ? cageMap_ : sums_;
        if (std::exchange(part, sheet))
            return false;
        joinSums();
        // Two maps belong together only if one repeats each cage's sum in all its cells.
        if (!cages_ && isAMap && sums_ && isMap(*sums_)) {
            std::swap(cageMap_, sums_);
            joinSums();
            return cages_.has_value();
        }
        return true;
    }

    static bool isFullSheet(const Sheet& sheet)
    {
        return std::ranges::none_of(
            sheet.cells, [](const std::string& text) { return text == "0" || isEmptyMark(text); });
    }

    void joinSums()
    {
        if (!cageMap_ || !sums_)
            return;
        cages_ = cagesOf(areasByLabel(*cageMap_), *sums_);
        const auto isTooLarge = [&](const Cage& cage) { return std::ssize(cage.cells) > side_; };
        if (!cages_ || std::ranges::any_of(*cages_, isTooLarge))
            cages_ = cagesOf(areasByTouch(*cageMap_), *sums_);
    }

    QString cageFault() const
    {
        if (cageMap_ && sums_)
            return Formats::tr(
                "The map of this killer’s cages does not have one sum in each cage.");
        if (sums_)
            return Formats::tr(
                "These are the sums of a killer, but Nonet found no cages for them.");
        return Formats::tr("This map has neither the regions of a jigsaw nor sums that fit it as "
                           "the cages of a killer.");
    }

    bool takesGivens_;
    int side_ = 0;
    std::optional<Areas> regions_;
    std::optional<Sheet> cageMap_;
    std::optional<Sheet> sums_;
    MaybeCages cages_;
    std::optional<Sheet> givens_;
};

int equalNeighbours(std::string_view text)
{
    int count = 0;
    for (std::size_t i = 1; i < text.size(); ++i)
        count += text[i] == text[i - 1] && text[i] != '0' && ascii::isAlphanumeric(text[i]) ? 1 : 0;
    return count;
}

/// Spares the lines of a long list a closer look: a link and a line with clauses state their rules.
bool mayHoldMapParts(const Line& line)
{
    if (line.puzzles.empty())
        return line.text.size() >= 16 && !line.text.starts_with("Description: ");
    const Found& found = line.puzzles.front();
    if (found.form == Form::Code || ascii::contains(line.text, "+regions="))
        return false;
    if (!found.entry)
        return true;
    const Grid& givens = found.entry->puzzle.givens;
    return found.entry->puzzle.shape->isClassic()
        && (filledCount(givens) + found.entry->puzzle.shape->size() >= givens.size()
            || 8 * equalNeighbours(line.text) >= std::min(givens.size(), 64));
}

/// A hash or a long word beside the parts is not one of them.
std::vector<Sheet> largestSheetsIn(std::string_view text)
{
    std::vector<Sheet> sheets = sheetsInLine(text);
    const int side = sheets.empty() ? 0 : std::ranges::max(sheets, {}, &Sheet::side).side;
    std::erase_if(sheets, [&](const Sheet& sheet) { return sheet.side != side; });
    return sheets;
}

class MapReader {
public:
    MapReader(LineWindow& window, std::size_t start, MapGivens givens)
        : window_(window), end_(start), givens_(givens), parts_(givens)
    {}

    std::optional<GridReading> read()
    {
        if (!takeSheetsAt(end_))
            return std::nullopt;
        const bool isGrid = !isInLine_ && givens_ == MapGivens::Elsewhere;
        while (parts_.lacksSheet() && (takeNextSheets() || takeListOfSums())) {
        }
        if (parts_.isCertain())
            return GridReading{{parts_.finish()}, end_};
        const bool endsHere = !window_.at(end_) || window_.at(end_)->kind != LineKind::Row;
        // What is left is a grid of a side that has no boxes, or one with sums that do not add up.
        return isGrid && endsHere ? std::optional(GridReading{{parts_.finish()}, end_})
                                  : std::nullopt;
    }

private:
    bool takeSheetsAt(std::size_t index)
    {
        const Line& line = *window_.at(index);
        std::optional<MapParts> more;
        const auto accept = [&](const std::vector<Sheet>& sheets) {
            more = parts_.with(sheets);
            return more.has_value();
        };
        const auto grid =
            mayStartGrid(index) ? findSheets(window_, index, plainCuts, accept) : std::nullopt;
        isInLine_ = !grid;
        const bool mayHoldSheets = !grid && (index != end_ || mayHoldMapParts(line));
        if (!grid && (!mayHoldSheets || !accept(largestSheetsIn(line.text))))
            return false;
        parts_ = *std::move(more);
        end_ = grid ? grid->end : index + 1;
        if (!grid && parts_.lacksSums()) {
            std::vector<std::string_view> words;
            appendWords(line.text, words);
            parts_.takeSumsAmong(words);
        }
        return true;
    }

    /// A line that is a whole puzzle, or only words, is answered without waiting for the next.
    bool mayStartGrid(std::size_t index)
    {
        const Line& line = *window_.at(index);
        if (line.kind == LineKind::Prose)
            return equalNeighbours(line.text) > 1 || window_.hasArrived(index + 1);
        const bool isPuzzle = !line.puzzles.empty() && line.puzzles.front().entry;
        return !isPuzzle || equalNeighbours(line.text) > 3;
    }

    /// Past blank lines, a frame's last line and a caption.
    bool takeNextSheets()
    {
        constexpr std::size_t widestGap = 6;
        for (std::size_t index = end_; index < end_ + widestGap && window_.at(index); ++index) {
            const Line& line = *window_.at(index);
            if (line.kind < LineKind::Signs)
                continue;
            if (line.kind <= LineKind::Puzzles && takeSheetsAt(index))
                return true;
            if (line.kind >= LineKind::Puzzles
                || (line.kind == LineKind::Row && line.text.size() > 5))
                break;
        }
        return false;
    }

    bool takeListOfSums()
    {
        constexpr std::size_t mostLines = 200;
        constexpr std::size_t mostWords = maxCells;
        std::vector<std::string_view> words;
        for (std::size_t index = end_; parts_.lacksSums() && index < end_ + mostLines; ++index) {
            const Line* line = window_.at(index);
            if (!line || line->kind > LineKind::Puzzles || words.size() > mostWords
                || (line->kind == LineKind::Blank && words.size() > 4))
                break;
            appendWords(line->text, words);
            parts_.takeSumsAmong(words);
            if (!parts_.lacksSums()) {
                end_ = index + 1;
                return true;
            }
        }
        return false;
    }

    LineWindow& window_;
    std::size_t end_;
    MapGivens givens_;
    MapParts parts_;
    bool isInLine_ = false;
};

} // namespace

std::optional<GridReading> readMaps(LineWindow& window, std::size_t start)
{
    return MapReader(window, start, MapGivens::Elsewhere).read();
}

std::optional<GridReading> readGivensThenMaps(LineWindow& window)
{
    return MapReader(window, 0, MapGivens::First).read();
}

std::optional<Found> readMapsInLine(std::string_view text)
{
    std::optional<MapParts> parts = MapParts().with(largestSheetsIn(text));
    if (!parts || !parts->hasMap())
        return std::nullopt;
    if (parts->lacksSums()) {
        std::vector<std::string_view> words;
        appendWords(text, words);
        parts->takeSumsAmong(words);
    }
    return parts->finish();
}

} // namespace nonet
