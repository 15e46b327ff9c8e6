#include "core/logic/sums/survey.h"

#include "core/logic/latest.h"

namespace nonet {
namespace {

Border borderOf(const Shape& shape, const HouseRun& run)
{
    Border border{.houses = run.houses,
                  .rest = houseTotal(shape.size()) * static_cast<int>(run.houses.size())};
    CellSet bare = run.cells;
    for (const Cage& cage : shape.cages()) {
        const CellSet cells(cage.cells);
        if (cage.sum == 0 || !cells.intersects(run.cells))
            continue;
        bare -= cells;
        if (run.cells.hasAll(cells)) {
            border.rest -= cage.sum;
        } else {
            border.crossings.push_back(
                {(cells & run.cells).toVector(), (cells - run.cells).toVector(), cage.sum});
        }
    }
    border.bare = bare.toVector();
    return border;
}

std::vector<Border> bordersOf(const Shape& shape)
{
    // With more, the sums to keep apart are too many for a person.
    constexpr std::size_t mostCrossings = 6;
    std::vector<Border> borders;
    for (const HouseRun& run : runsToTally(shape)) {
        if (Border border = borderOf(shape, run); border.crossings.size() <= mostCrossings)
            borders.push_back(std::move(border));
    }
    std::ranges::stable_sort(borders, {}, [](const Border& each) { return each.houses.size(); });
    return borders;
}

} // namespace

std::shared_ptr<const Survey> surveyOf(const Position& position)
{
    static const auto empty = std::make_shared<const Survey>();
    if (position.shape().cages().empty())
        return empty;
    thread_local Latest<ShapePtr, std::shared_ptr<const Survey>> latest;
    return latest.of(position.puzzle().shape, [&shape = position.shape()] {
        Survey fresh{.tallies = talliesOf(shape), .borders = bordersOf(shape)};
        std::ranges::transform(fresh.tallies, std::back_inserter(fresh.tallyEvidence), evidenceOf);
        return std::make_shared<const Survey>(std::move(fresh));
    });
}

} // namespace nonet
