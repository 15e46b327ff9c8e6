#include "core/formats/pictures/picture_file.h"

#include "core/formats/limits.h"
#include "core/formats/pictures/scan.h"
#include "core/formats/text/line_source.h"
#include "core/formats/uniqueness.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

Found foundIn(const ScannedGrid& grid)
{
    const Puzzle& puzzle = grid.record.puzzle;
    if (grid.doubts.hasUnreadMarkings && !hasOneSolution(puzzle)) {
        return {ReadError{withPlace(
            grid.doubts.place,
            Formats::tr(
                "The grid has lines, dots or other markings that Nonet cannot read, and no "
                "single solution without them. Open the picture in the game to add them."))}};
    }
    Found found{grid.record};
    found.leftovers.setDoubts(grid.doubts);
    return found;
}

std::vector<Found> puzzlesIn(const Result<Scan, ReadError>& scan)
{
    if (!scan || scan->grids.empty())
        return {{scan ? noGridFound(*scan) : scan.error()}};
    std::vector<Found> puzzles;
    std::ranges::transform(scan->grids, std::back_inserter(puzzles), foundIn);
    for (const ReadError& fault : scan->faults)
        puzzles.push_back({fault});
    return puzzles;
}

} // namespace

std::unique_ptr<FoundSource> readPictureFile(LineSource& source, const std::stop_token& stop)
{
    const std::string_view file = source.peek(limits::pictureBytes + 1);
    auto puzzles = std::make_unique<FoundList>(puzzlesIn(
        scanPicture(QByteArray::fromRawData(file.data(), std::ssize(file)), {.stop = stop})));
    source.abandon();
    return puzzles;
}

} // namespace nonet
