#include "core/explain/clues/sights.h"

#include "core/logic/clues/finding.h"

namespace nonet::reasons {
namespace {

/// A line, and how tall the tallest of its first cells must be.
class Street {
public:
    explicit Street(std::vector<Digits> line) : line_(std::move(line)), floors_(1, 0)
    {
        Digits taken;
        for (const Digits heights : line_)
            taken |= heights.isSingle() ? heights : Digits();
        for (Digits& heights : line_) {
            if (!taken.hasAll(heights))
                heights -= taken;
        }
        for (int count = 1; count <= size(); ++count) {
            const Digits used = Digits::upTo(size()) - poolOf(count, size());
            floors_.push_back(std::max<int>(
                {floors_.back(), count, line_[count - 1].first(), used.empty() ? 0 : used.last()}));
        }
    }

    int size() const { return static_cast<int>(line_.size()); }
    Digits operator[](int place) const { return line_[place]; }

    Digits poolOf(int begin, int end) const
    {
        Digits pool;
        for (int place = begin; place < end; ++place)
            pool |= line_[place];
        return pool;
    }

    Digits tallestUpTo(int place) const
    {
        return poolOf(0, place + 1) & digitsFrom(floors_[place + 1], size());
    }
    /// The heights with which the skyscraper at a place might show.
    Digits showingAt(int place) const
    {
        return line_[place] & digitsFrom(floors_[place] + 1, size());
    }

    /// Whether no taller one can stand in front of this height.
    bool isInFront(Digit height) const
    {
        const Digits taller = digitsFrom(height + 1, size());
        for (int place = 0; place < size(); ++place) {
            if (line_[place].has(height) && poolOf(0, place).intersects(taller))
                return false;
        }
        return true;
    }

private:
    std::vector<Digits> line_;
    /// For each number of cells.
    std::vector<int> floors_;
};

/// Counts the places that `isByPlace` picks one by one, and the others by their heights.
template <class Picks>
std::vector<Sight> coverOf(const Street& street, Picks isByPlace)
{
    Digits heights;
    for (int place = 0; place < street.size(); ++place)
        heights |= isByPlace(place) ? Digits() : street.showingAt(place);
    std::vector<Sight> sights;
    for (int place = 0; place < street.size(); ++place) {
        if (!heights.hasAll(street.showingAt(place)))
            sights.push_back({Sight::Kind::Place, street.showingAt(place), place});
    }
    for (const Digit height : heights)
        sights.push_back({Sight::Kind::Height, {height}});
    std::ranges::stable_sort(sights, {}, [](const Sight& sight) { return sight.heights.first(); });
    return sights;
}

} // namespace

std::vector<Sight> sureSightsOf(std::vector<Digits> line)
{
    const Street street(std::move(line));
    std::vector<Sight> all;
    for (const Digit height : street.poolOf(0, street.size())) {
        if (street.isInFront(height))
            all.push_back({Sight::Kind::Height, {height}});
    }
    for (int place = 0; place < street.size(); ++place) {
        const bool isTallest = place == 0 || street[place].first() > street.poolOf(0, place).last();
        if (const Digits heights = street.tallestUpTo(place); !heights.empty())
            all.push_back({isTallest ? Sight::Kind::Place : Sight::Kind::Tallest, heights, place});
    }
    // Those whose heights do not overlap are different ones.
    std::ranges::stable_sort(all, {}, [](const Sight& sight) { return sight.heights.last(); });
    std::vector<Sight> sights;
    for (const Sight& sight : all) {
        if (sights.empty() || sight.heights.first() > sights.back().heights.last())
            sights.push_back(sight);
    }
    return sights;
}

std::vector<Sight> possibleSightsOf(std::vector<Digits> line)
{
    const Street street(std::move(line));
    std::vector<Sight> fewest = coverOf(street, [](int) { return false; });
    for (int split = 0; split < street.size(); ++split) {
        for (const bool isFront : {true, false}) {
            std::vector<Sight> sights =
                coverOf(street, [&](int place) { return (place < split) == isFront; });
            if (sights.size() < fewest.size())
                fewest = std::move(sights);
        }
    }
    return fewest;
}

} // namespace nonet::reasons
