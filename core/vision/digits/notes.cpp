#include "core/vision/digits/notes.h"

#include "core/vision/digits/blots.h"

#include <opencv2/core.hpp>

#include <functional>

namespace nonet::vision {
namespace {

constexpr int lowestNote = 8;
constexpr int tallestNote = 33;

/// Takes out the lines that run along the top and the bottom, which a note may touch.
void eraseRims(Ink& ink)
{
    constexpr int rim = 7;
    for (int row = 0; row < ink.rows; row += row == rim ? ink.rows - 2 * rim - 1 : 1)
        ink.row(row) -= std::max(quantile({ink[row], ink[row] + ink.cols}, 0.15F), 0.F);
}

Ink inkWithin(const Sheet& sheet, Cell cell, int inset)
{
    Ink ink =
        sheet.ink(cell, {inset, inset, Sheet::cellSide - 2 * inset, Sheet::cellSide - 2 * inset});
    for (int turn = 0; turn < 2; ++turn) {
        eraseRims(ink);
        cv::transpose(ink, ink);
    }
    return ink;
}

/// What is left of a line, or the flag in the corner of a cell that clashes.
bool isTrim(cv::Rect bounds, cv::Size area)
{
    const int side = std::min(bounds.x, area.width - bounds.br().x);
    const int end = std::min(bounds.y, area.height - bounds.br().y);
    return bounds.height < lowestNote || (side < 3 && bounds.width < 4)
        || (side == 0 && end == 0 && bounds.height < 24);
}

bool mayBeSum(cv::Rect bounds)
{
    return bounds.y + bounds.height / 2 < 21 && bounds.x + bounds.width / 2 < 33;
}

/// Empty if there are none, or if something else is among them.
std::vector<Tile> marksIn(const Sheet& sheet, Cell cell, const NoteSearch& search)
{
    const int inset = std::max(search.inset, 3);
    const Ink ink = inkWithin(sheet, cell, inset);
    const float peak = peakOf(ink({7, 7, ink.cols - 14, ink.rows - 14}));
    if (peak < (search.isPhotograph ? 0.4F : 0.25F) * sheet.usualInk())
        return {};
    const float fewestPixels = search.isPhotograph ? 10 : 5;
    std::vector<Tile> marks;
    for (const Blot& blot : blotsIn(ink, 0.42F * std::min(peak, sheet.usualInk()))) {
        const cv::Rect bounds = blot.bounds;
        if (isTrim(bounds, ink.size())
            || (search.withSum.has(cell) && mayBeSum(bounds + cv::Point(inset, inset))))
            continue;
        if (bounds.height > tallestNote
            || bounds.height * search.pitch < fewestPixels * Sheet::cellSide)
            return {};
        // Digits in a row may touch.
        const int count = bounds.width > bounds.height * 1.1
            ? cvRound(bounds.width / (0.75 * bounds.height) + 0.1)
            : 1;
        for (int part = 0; part < count; ++part) {
            marks.push_back(enlarged(ink, blot,
                                     {bounds.x + bounds.width * part / count, bounds.y,
                                      bounds.width / count, bounds.height}));
        }
    }
    return marks;
}

} // namespace

CellMap<Digits> readNotes(const Sheet& sheet, const NoteSearch& search, const Alphabet& alphabet,
                          Networks& networks)
{
    std::vector<Tile> tiles;
    std::vector<Cell> owners;
    for (const Cell cell : search.cells) {
        if (const std::vector<Tile> marks = marksIn(sheet, cell, search);
            std::ssize(marks) <= sheet.size())
            tiles.insert(tiles.end(), marks.begin(), marks.end());
        owners.resize(tiles.size(), cell);
    }
    const std::vector<CellScores> scores = networks.readCells(tiles);
    CellMap<Digits> notes(sheet.cells().size());
    CellSet unsure;
    for (std::size_t mark = 0; mark < scores.size(); ++mark) {
        const Glance glance = alphabet.glanceAt(scores[mark]);
        const Cell cell = owners[mark];
        const Digit digit = glance.value();
        const bool isSure = search.isPhotograph ? glance.costs[digit] + glance.strangeness < 0.02F
                                                : glance.costs[digit] < 0.05F;
        if (digit == noDigit || !isSure || notes[cell].has(digit))
            unsure.add(cell);
        else
            notes[cell].add(digit);
    }
    for (const Cell cell : unsure)
        notes[cell] = {};
    // A mark or two in a whole photograph are more likely dirt.
    const int marks = std::transform_reduce(notes.begin(), notes.end(), 0, std::plus(),
                                            std::mem_fn(&Digits::count));
    if (search.isPhotograph && marks < 3)
        return CellMap<Digits>(notes.size());
    return notes;
}

} // namespace nonet::vision
