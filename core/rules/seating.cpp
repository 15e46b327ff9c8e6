#include "core/rules/seating.h"

#include <algorithm>
#include <map>
#include <set>

namespace nonet {
namespace {

constexpr double laneWidth = 0.21;
constexpr int deepestNesting = 2;

/// Spots on halves of a cell, as a key.
std::pair<long, long> keyOf(Spot spot)
{
    return {std::lround(spot.x * 2), std::lround(spot.y * 2)};
}

/// The shift of a corner between two steps that are shifted sideways by these.
Spot shiftBetween(Spot before, Spot after)
{
    const double cross = before.x * after.y - before.y * after.x;
    if (std::abs(cross) < 1e-6)
        return lengthOf(before) > lengthOf(after) ? before : after;
    const double first = before.x * before.x + before.y * before.y;
    const double second = after.x * after.x + after.y * after.y;
    const Spot meeting = (turned(before) * second - turned(after) * first) * (1 / cross);
    return unit(meeting) * std::min(lengthOf(meeting), laneWidth);
}

class Seating {
public:
    explicit Seating(const Shape& shape) : shape_(shape), seats_(shape.clues().size()) {}

    std::vector<Seat> take() &&
    {
        seatLines();
        seatEdgeMarks();
        seatOutside();
        nestAreas();
        return std::move(seats_);
    }

private:
    using Step = std::pair<Cell, Cell>;

    std::vector<int> cluesAt(Anchor anchor) const
    {
        std::vector<int> found;
        for (int index = 0; index < std::ssize(seats_); ++index) {
            if (shape_.clues()[index].kind->anchor == anchor)
                found.push_back(index);
        }
        return found;
    }

    const std::vector<Cell>& cellsOf(int clue) const { return shape_.clues()[clue].cells; }
    Spot at(Cell cell) const { return middleOf(shape_, cell); }
    Spot between(Cell one, Cell other) const { return (at(one) + at(other)) * 0.5; }

    void seatLines()
    {
        // Lines of one kind from one cell are a fork, and count as one.
        std::map<std::pair<const ClueKind*, Cell>, int> forks;
        const auto forkOf = [&](int clue) {
            return forks.try_emplace({shape_.clues()[clue].kind, cellsOf(clue)[0]}, clue)
                .first->second;
        };
        const std::vector<int> lines = cluesAt(Anchor::Path);
        for (const int clue : lines) {
            const std::vector<Cell>& cells = cellsOf(clue);
            for (std::size_t i = 0; i < cells.size(); ++i) {
                visitors_[keyOf(at(cells[i]))].insert(forkOf(clue));
                if (i > 0) {
                    visitors_[keyOf(between(cells[i - 1], cells[i]))].insert(forkOf(clue));
                    lanes_[std::minmax(cells[i - 1], cells[i])].insert(forkOf(clue));
                }
            }
        }
        for (const int clue : lines)
            seats_[clue].track = trackOf(cellsOf(clue), forkOf(clue));
    }

    Spot shiftOf(Step step, int fork) const
    {
        const std::set<int>& lanes = lanes_.at(step);
        const auto count = static_cast<double>(lanes.size());
        const auto lane = static_cast<double>(std::distance(lanes.begin(), lanes.find(fork)));
        return turned(unit(at(step.second) - at(step.first))) * (lane - (count - 1) / 2)
            * std::min(laneWidth, 0.6 / count);
    }

    Track trackOf(const std::vector<Cell>& cells, int fork) const
    {
        Track track;
        const auto visit = [&](Spot spot) {
            track.meetsOthers = track.meetsOthers || visitors_.at(keyOf(spot)).size() > 1;
        };
        // shifts[i] is that of the step into cells[i].
        std::vector<Spot> shifts(cells.size() + 1);
        for (std::size_t i = 1; i < cells.size(); ++i) {
            const Step step = std::minmax(cells[i - 1], cells[i]);
            shifts[i] = shiftOf(step, fork);
            visit(between(step.first, step.second));
            if (lanes_.at(step).size() > 1)
                track.scale = 0.7;
        }
        if (cells.front() == cells.back()) {
            shifts.front() = shifts[cells.size() - 1];
            shifts.back() = shifts[1];
        }
        for (std::size_t i = 0; i < cells.size(); ++i) {
            visit(at(cells[i]));
            track.points.push_back(at(cells[i]) + shiftBetween(shifts[i], shifts[i + 1]));
        }
        return track;
    }

    void seatEdgeMarks()
    {
        std::map<Step, std::vector<int>> marks;
        for (const int clue : cluesAt(Anchor::Edge))
            marks[std::minmax(cellsOf(clue)[0], cellsOf(clue)[1])].push_back(clue);
        for (const auto& [step, clues] : marks) {
            const auto count = static_cast<double>(clues.size());
            const Spot along =
                turned(unit(at(step.second) - at(step.first))) * std::min(0.34, 0.9 / count);
            Spot spot = between(step.first, step.second) - along * ((count - 1) / 2);
            for (const int clue : clues) {
                seats_[clue].berth = {spot, {}, count > 1};
                spot = spot + along;
            }
        }
    }

    /// A diagonal's number cannot move outwards and still point true, so those of rows and columns
    /// give way.
    void seatOutside()
    {
        const std::vector<int> clues = cluesAt(Anchor::Outside);
        const auto placeOf = [&](int clue) {
            return keyOf(at(cellsOf(clue)[0]) - seats_[clue].berth.way);
        };
        const auto isSlanted = [](Spot way) { return way.x != 0 && way.y != 0; };
        std::map<std::pair<long, long>, int> diagonals;
        for (const int clue : clues) {
            const auto [down, right] = shape_.stepInwards(cellsOf(clue));
            seats_[clue].berth.way = {static_cast<double>(right), static_cast<double>(down)};
            if (isSlanted(seats_[clue].berth.way))
                ++diagonals[placeOf(clue)];
        }
        std::map<std::pair<long, long>, int> stacked;
        for (const int clue : clues) {
            Berth& berth = seats_[clue].berth;
            const int slanted = diagonals[placeOf(clue)];
            berth.isShared = isSlanted(berth.way) && slanted > 1;
            const double distance = isSlanted(berth.way)
                ? (berth.isShared ? 0.8 : 0.98)
                : 0.95 + 0.76 * (std::min(slanted, 1) + stacked[placeOf(clue)]++);
            berth.spot = at(cellsOf(clue)[0]) - berth.way * distance;
        }
    }

    void nestAreas()
    {
        std::array<CellSet, deepestNesting + 1> taken;
        for (const int clue : cluesAt(Anchor::Area)) {
            const CellSet cells(cellsOf(clue));
            int& nesting = seats_[clue].nesting;
            while (nesting < deepestNesting && !(taken[nesting] & cells).empty())
                ++nesting;
            taken[nesting] |= cells;
        }
    }

    const Shape& shape_;
    std::vector<Seat> seats_;
    /// The forks that take each step, and those that pass each spot.
    std::map<Step, std::set<int>> lanes_;
    std::map<std::pair<long, long>, std::set<int>> visitors_;
};

} // namespace

std::vector<Seat> seatsOf(const Shape& shape) { return Seating(shape).take(); }

} // namespace nonet
