#include "core/vision/digits/notes.h"

#include "core/vision/digits/blots.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {
namespace {

const cv::Rect noteArea(3, 3, Sheet::cellSide - 6, Sheet::cellSide - 6);
constexpr int lowestNote = 8;
constexpr int tallestNote = 33;

/// A mark, enlarged to the size of a value.
Tile tileOf(const Ink& ink, const Blot& blot, cv::Rect bounds)
{
    Ink own(ink.size(), 0);
    const cv::Rect around = cv::Rect(bounds.x - 1, 0, bounds.width + 2, ink.rows) & cv::Rect({}, ink.size());
    ink(around).copyTo(own(around), blot.mask(around));
    const float scale = 2 * 16.F / bounds.height;
    const cv::Point2f centre = cv::Point2f(bounds.tl() + bounds.br()) / 2;
    const cv::Matx23f view(scale, 0, tileSide - centre.x * scale, 0, scale, tileSide - centre.y * scale);
    Tile tile;
    cv::warpAffine(own, tile, view, {2 * tileSide, 2 * tileSide});
    cv::resize(tile, tile, {tileSide, tileSide}, 0, 0, cv::INTER_AREA);
    return cv::Mat(tile / std::max(peakOf(tile), 1.F));
}

bool isLineOrDash(cv::Rect bounds)
{
    const int centre = bounds.x + bounds.width / 2;
    const bool isAtSide = std::min(centre, noteArea.width - centre) < 8;
    const bool touchesRim = bounds.x == 0 || bounds.y == 0 || bounds.br().x == noteArea.width
        || bounds.br().y == noteArea.height;
    return bounds.height < lowestNote || bounds.height > noteArea.height * 2 / 3 || isAtSide
        || (touchesRim && bounds.width > noteArea.width / 2);
}

bool mayBeSum(cv::Rect bounds)
{
    return bounds.y + bounds.height / 2 < 18 && bounds.x + bounds.width / 2 < 30;
}

/// Empty if there are none, or if something else is among them.
std::vector<Tile> marksIn(const Sheet& sheet, Cell cell, bool hasSum, float faintest)
{
    const Ink ink = sheet.ink(cell, noteArea);
    const float peak = peakOf(ink({10, 10, noteArea.width - 20, noteArea.height - 20}));
    if (peak < faintest * sheet.usualInk())
        return {};
    std::vector<Tile> marks;
    for (const Blot& blot : blotsIn(ink, 0.42F * std::min(peak, sheet.usualInk()))) {
        const cv::Rect bounds = blot.bounds;
        if (isLineOrDash(bounds) || (hasSum && mayBeSum(bounds)))
            continue;
        if (bounds.height > tallestNote)
            return {};
        // Digits in a row may touch.
        const int count = bounds.width > bounds.height * 1.1 ? cvRound(bounds.width / (0.75 * bounds.height) + 0.1) : 1;
        for (int part = 0; part < count; ++part) {
            marks.push_back(tileOf(ink, blot, {bounds.x + bounds.width * part / count, bounds.y,
                                               bounds.width / count, bounds.height}));
        }
    }
    return marks;
}

} // namespace

CellMap<Digits> readNotes(const Sheet& sheet, const Shape& shape, const Grid& values,
                          const Alphabet& alphabet, Networks& networks, bool isFlat)
{
    std::vector<Tile> tiles;
    std::vector<Cell> owners;
    for (const Cell cell : sheet.cells()) {
        if (values[cell] != noDigit)
            continue;
        const std::optional<int> cage = shape.cageOf(cell);
        const bool hasSum = cage && shape.cages()[*cage].cells.front() == cell;
        const std::vector<Tile> marks = marksIn(sheet, cell, hasSum, isFlat ? 0.25F : 0.4F);
        if (std::ssize(marks) <= sheet.size())
            tiles.insert(tiles.end(), marks.begin(), marks.end());
        owners.resize(tiles.size(), cell);
    }
    const std::vector<CellScores> scores = networks.readCells(tiles);
    CellMap<Digits> notes(values.size());
    CellSet unsure;
    for (std::size_t mark = 0; mark < scores.size(); ++mark) {
        const Glance glance = alphabet.glanceAt(scores[mark]);
        const Cell cell = owners[mark];
        const Digit digit = glance.value();
        const bool isSure = glance.costs[digit] < (isFlat ? 0.05F : 0.01F) && glance.strangeness < (isFlat ? 3 : 0.5F);
        if (digit == noDigit || !isSure || notes[cell].has(digit))
            unsure.add(cell);
        else
            notes[cell].add(digit);
    }
    for (const Cell cell : unsure)
        notes[cell] = {};
    return notes;
}

} // namespace nonet::vision
