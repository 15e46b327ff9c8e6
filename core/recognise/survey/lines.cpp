// Lines from cell to cell, with the bulbs, rings and diamonds at their ends.

#include "core/recognise/survey/canvas.h"

#include <cmath>

namespace nonet::recognition {
namespace {

int signOf(int number) { return int{number > 0} - int{number < 0}; }

/// Empty for a line that does not go by the middles of cells. Its ends may stop short of them.
std::vector<Cell> cellsOnLine(const art::Line& line, const Canvas& canvas)
{
    const Shape& shape = canvas.shape();
    std::vector<Cell> cells;
    for (const Spot& point : line.points) {
        const bool isEnd = &point == &line.points.front() || &point == &line.points.back();
        const std::optional<Cell> cell = canvas.cellUnder(point);
        const Spot off = cell ? point - canvas.centreOf(*cell) : Spot();
        if (!cell || std::max(std::abs(off.x), std::abs(off.y)) > (isEnd ? 0.48 : 0.36)
            || std::ssize(cells) > maxClueCells)
            return {};
        const Location to = shape.locationOf(*cell);
        const Location from = cells.empty() ? to : shape.locationOf(cells.back());
        const int down = to.row - from.row;
        const int across = to.column - from.column;
        const bool isStraight = down == 0 || across == 0 || std::abs(down) == std::abs(across);
        for (int i = 1; isStraight && i < std::max(std::abs(down), std::abs(across)); ++i) {
            if (const auto passed =
                    shape.cellAt({from.row + i * signOf(down), from.column + i * signOf(across)}))
                cells.push_back(*passed);
        }
        if (cells.empty() || cells.back() != *cell)
            cells.push_back(*cell);
    }
    return cells;
}

/// SudokuPad draws palindromes, between lines and odd digits in one grey, and in just these sizes.
bool isOddDigit(const art::Tile& disc, const art::Line& line)
{
    const bool isOfItsLines = line.width == 16.0 / 64 || line.width == 2.0 / 64;
    return isOfItsLines && std::abs(disc.width - 0.7) < 0.01
        && disc.fill == art::Colour{0xCF, 0xCF, 0xCF, disc.fill.alpha};
}

class LineSurvey {
public:
    LineSurvey(Canvas& canvas, bool expectsBulbs) : canvas_(canvas), expectsBulbs_(expectsBulbs) {}

    void run()
    {
        canvas_.forEachFree<art::Line>([&](int index, const art::Line& line) {
            std::vector<Cell> cells = cellsOnLine(line, canvas_);
            const bool fits = std::ssize(runs_) < maxClues / 4;
            if (!addDiagonal(index, line, {}) && cells.size() > 1 && fits)
                runs_.push_back({.form = line.head > 0 ? Form::Arrow : Form::Line,
                                 .cells = std::move(cells),
                                 .elements = {index},
                                 .colour = line.colour,
                                 .style = int{line.width >= 0.12}});
        });
        findPills();
        std::erase_if(runs_, [&](const Mark& run) { return addArrow(run); });
        std::erase_if(runs_, [&](const Mark& run) { return addThermometer(run); });
        // A branch may grow from another branch, in any order.
        for (int depth = 0; depth < 6; ++depth)
            std::erase_if(runs_, [&](const Mark& run) { return addBranch(run); });
        for (const Mark& run : runs_) {
            if (run.form == Form::Line && !addWithEnds(run, Form::DiamondLine)
                && !addWithEnds(run, Form::RingedLine)
                && !addDiagonal(run.elements[0], lineOf(run), run.cells))
                canvas_.add(run);
        }
        addBareBulbs();
    }

private:
    struct Pill {
        int element = 0;
        std::vector<Cell> cells;
    };

    const art::Line& lineOf(const Mark& run) const
    {
        return *canvas_.get<art::Line>(run.elements.front());
    }

    /// It runs from corner to corner or, if it is thin, through those cells.
    bool addDiagonal(int index, const art::Line& line, const std::vector<Cell>& cells)
    {
        const int size = canvas_.shape().rowCount();
        for (const int slope : {1, -1}) {
            const std::vector<Cell> diagonal =
                canvas_.cellsAlong({0, slope > 0 ? 0 : size - 1}, {1, slope});
            const auto isOnIt = [&](Spot point) {
                return std::abs((slope > 0 ? point.x : size - point.x) - point.y) < 0.1;
            };
            const bool joinsCorners = std::ranges::all_of(line.points, isOnIt)
                && std::abs(line.points.front().y - line.points.back().y) > size - 0.3;
            const bool joinsMiddles = line.width < 0.07 && CellSet(cells) == CellSet(diagonal);
            if (line.head == 0 && !diagonal.empty() && (joinsCorners || joinsMiddles)) {
                canvas_.add({Form::Diagonal, diagonal, {}, {index}, line.colour});
                return true;
            }
        }
        return false;
    }

    /// Round tiles that hold one cell, or several in a row.
    void findPills()
    {
        canvas_.forEachFree<art::Tile>([&](int index, const art::Tile& tile) {
            const bool isTurned = std::lround(std::abs(tile.angle) / 90) % 2 == 1;
            const int length = static_cast<int>(std::ceil(std::max(tile.width, tile.height) - 0.1));
            const double breadth = std::min(tile.width, tile.height);
            if (!isRound(tile) || breadth < 0.5 || breadth > 1.05 || length > 4)
                return;
            const Spot step = (tile.width > tile.height) != isTurned ? Spot{1, 0} : Spot{0, 1};
            Pill pill{index};
            for (int i = 0; i < length; ++i) {
                const auto cell =
                    canvas_.cellCentredAt(tile.centre + step * (i - (length - 1) / 2.0));
                if (!cell)
                    return;
                pill.cells.push_back(*cell);
            }
            pills_.push_back(std::move(pill));
        });
    }

    const art::Tile& tileOf(const Pill& pill) const
    {
        return *canvas_.get<art::Tile>(pill.element);
    }

    bool addArrow(Mark run)
    {
        const Pill* bulb = nullptr;
        for (const Pill& pill : pills_) {
            const bool isBetter = !bulb || showsOnPaper(tileOf(*bulb).fill);
            if (isBetter && std::ranges::count(pill.cells, run.cells.front()) > 0)
                bulb = &pill;
        }
        if (run.form != Form::Arrow || !bulb)
            return false;
        while (!run.cells.empty() && std::ranges::count(bulb->cells, run.cells.front()) > 0)
            run.cells.erase(run.cells.begin());
        run.cells.insert(run.cells.begin(), bulb->cells.begin(), bulb->cells.end());
        run.numbers = {static_cast<int>(bulb->cells.size())};
        run.elements.push_back(bulb->element);
        arrowBulb_ = &tileOf(*bulb);
        arrow_ = run;
        canvas_.add(std::move(run));
        return true;
    }

    /// A bulb whose shaft the solver must find, or that needs none.
    void addBareBulbs()
    {
        for (const Pill& pill : pills_) {
            const art::Tile& tile = tileOf(pill);
            if (!arrowBulb_ || !canvas_.isFree(pill.element) || tile.fill != arrowBulb_->fill
                || tile.border != arrowBulb_->border)
                continue;
            Mark bare = arrow_;
            bare.cells = pill.cells;
            bare.numbers = {static_cast<int>(pill.cells.size())};
            bare.elements = {pill.element};
            canvas_.add(std::move(bare));
        }
    }

    /// Each line brings its own bulb or ring, so several may lie on one cell.
    template <class Predicate>
    std::vector<int> tilesIn(Cell cell, Predicate isWanted) const
    {
        std::vector<int> found;
        for (const int element : canvas_.elementsAt(canvas_.centreOf(cell))) {
            const auto* tile = canvas_.get<art::Tile>(element);
            if (tile && tile->width >= 0.42 && tile->width <= 1.1
                && std::abs(tile->width - tile->height) < 0.1 && isWanted(*tile))
                found.push_back(element);
        }
        return found;
    }

    std::vector<int> bulbsIn(Cell cell, const art::Line& line) const
    {
        return tilesIn(cell, [&](const art::Tile& tile) {
            return isRound(tile) && lookAlike(tile.fill, line.colour) && !isOddDigit(tile, line)
                && line.width > 0.05 && tile.width > 1.2 * line.width
                && (expectsBulbs_ || tile.width > 0.8);
        });
    }

    bool addThermometer(const Mark& run)
    {
        if (run.form != Form::Line)
            return false;
        const art::Line& line = lineOf(run);
        const auto hasBulb = [&](Cell cell) { return !bulbsIn(cell, line).empty(); };
        const auto first = run.cells.begin();
        const bool endsInBulb = hasBulb(run.cells.back());
        const auto bulb = endsInBulb && !hasBulb(*first) ? run.cells.end() - 1
                                                         : std::ranges::find_if(run.cells, hasBulb);
        const bool joinsDiscs = bulb == first && endsInBulb && line.width < 0.28;
        if (bulb == run.cells.end() || joinsDiscs)
            return false;
        for (const auto& cells : {std::vector(bulb, run.cells.end()),
                                  std::vector(std::reverse_iterator(bulb + 1), run.cells.rend())}) {
            Mark thermometer{Form::BulbLine, cells, {}, run.elements, run.colour};
            std::ranges::copy(bulbsIn(*bulb, line), std::back_inserter(thermometer.elements));
            if (cells.size() > 1)
                canvas_.add(std::move(thermometer));
        }
        return true;
    }

    /// A line without a bulb that starts on a thermometer or an arrow goes on from there.
    bool addBranch(Mark run)
    {
        const Form form = run.form == Form::Arrow ? Form::Arrow : Form::BulbLine;
        for (Mark& stem : canvas_.marks()) {
            if (stem.form != form || stem.colour != run.colour
                || lineOf(stem).width != lineOf(run).width)
                continue;
            if (form == Form::BulbLine && std::ranges::count(stem.cells, run.cells.front()) == 0)
                std::ranges::reverse(run.cells);
            const auto fork = std::ranges::find(stem.cells, run.cells.front());
            if (fork == stem.cells.end())
                continue;
            run.cells.insert(run.cells.begin(), stem.cells.begin(), fork);
            if (fork + 1 == stem.cells.end() && form == Form::BulbLine) {
                stem.cells = run.cells;
                stem.elements.push_back(run.elements.front());
                canvas_.ignore(run.elements.front());
            } else {
                canvas_.add({form, run.cells, stem.numbers, run.elements, run.colour, stem.style});
            }
            return true;
        }
        return false;
    }

    /// Cuts the line at each ring or diamond, if it has one at both ends.
    bool addWithEnds(const Mark& run, Form form)
    {
        const auto isEnd = [&](const art::Tile& tile) {
            if (form == Form::DiamondLine)
                return !isRound(tile) && std::lround(std::abs(tile.angle)) % 90 == 45;
            if (showsOnPaper(tile.fill))
                return isRound(tile) && lookAlike(tile.fill, run.colour)
                    && !isOddDigit(tile, lineOf(run));
            const bool isOfArrow = arrowBulb_ && tile.border == arrowBulb_->border;
            return isRound(tile) && showsOnPaper(tile.border)
                && (!isOfArrow || lookAlike(tile.border, run.colour));
        };
        if (tilesIn(run.cells.front(), isEnd).empty() || tilesIn(run.cells.back(), isEnd).empty())
            return false;
        Mark piece{form, {}, {}, run.elements, run.colour};
        for (const Cell cell : run.cells) {
            const std::vector<int> ends = tilesIn(cell, isEnd);
            piece.cells.push_back(cell);
            std::ranges::copy(ends, std::back_inserter(piece.elements));
            if (!ends.empty() && piece.cells.size() > 1)
                canvas_.add(std::exchange(piece, {form, {cell}, {}, run.elements, run.colour}));
        }
        return true;
    }

    Canvas& canvas_;
    bool expectsBulbs_;
    /// The lines whose form is yet to be found.
    std::vector<Mark> runs_;
    std::vector<Pill> pills_;
    /// The latest arrow, as a sample.
    Mark arrow_;
    const art::Tile* arrowBulb_ = nullptr;
};

} // namespace

void surveyLines(Canvas& canvas, bool expectsBulbs) { LineSurvey(canvas, expectsBulbs).run(); }

} // namespace nonet::recognition
