#include "core/vision/digits/second_look.h"

#include "core/vision/digits/authorship.h"
#include "core/vision/digits/blots.h"

namespace nonet::vision {
namespace {

/// No note is taller than this share of a cell, or of the values beside it.
constexpr float noteInCell = 0.36F;
constexpr float noteToValue = 0.68F;

/// How the values of a grid are written.
struct Writing {
    float height = 0;
    bool isCrisp = false;
    bool hasHand = false;
};

bool isNote(const Glance& glance, const Look& look, const Writing& writing)
{
    const bool isSmall = look.height < std::min(noteInCell, noteToValue * writing.height);
    if (writing.isCrisp)
        return isSmall
            || (!look.isAlone && look.height < std::min(noteInCell, 0.8F * writing.height));
    // Blur and a light pen break a digit into pieces, and join one note to the next. So here the
    // height only settles what the network has left open.
    if (writing.hasHand && writing.height > 0.46F)
        return glance.costs[noDigit] < 4;
    if (writing.hasHand)
        return isSmall && glance.costs[noDigit] < 1.5F;
    return isSmall && look.isAlone && glance.printOdds < -2 && glance.costs[noDigit] < 4;
}

bool needsCloseUp(const Glance& glance, const Look& look, const Writing& writing)
{
    if (!writing.hasHand || !look.isAlone || look.height < noteToValue * writing.height)
        return false;
    return glance.value() == noDigit ? look.height < noteInCell + 0.03F
                                     : glance.printOdds < 0 && !glance.isSure();
}

void setCostOfEmpty(Glance& glance, float cost)
{
    glance.costs[noDigit] = *std::min_element(glance.costs.begin() + 1, glance.costs.end()) + cost;
    normalise(glance.costs);
}

/// The digits on the other side of a thin page are much fainter than any pencil.
void discountShowThrough(CellMap<Glance>& glances, const Sheet& sheet)
{
    for (const Cell cell : sheet.cells()) {
        if (peakOf(sheet.cellTile(cell)({8, 8, 16, 16})) < 0.55F) {
            glances[cell].costs[noDigit] -= 5;
            glances[cell].strangeness = 0;
            normalise(glances[cell].costs);
        }
    }
}

} // namespace

void lookAgain(CellMap<Glance>& glances, const Sheet& sheet, const Alphabet& alphabet,
               Networks& networks, bool isFlat)
{
    discountShowThrough(glances, sheet);
    const bool isByHand = isFilledByHand(glances, isFlat);
    CellMap<Look> looks(glances.size());
    std::vector<float> heights;
    std::vector<float> penned;
    for (const Cell cell : sheet.cells()) {
        const bool isFilled = glances[cell].value() != noDigit;
        if (isFilled || isByHand)
            looks[cell] = lookOf(sheet, cell);
        if (isFilled)
            (glances[cell].printOdds < 0 ? penned : heights).push_back(looks[cell].height);
    }
    // A few handwritten digits may all be notes, so then print gives the measure.
    const bool hasHand = isByHand && std::ssize(penned) > sheet.size();
    const Writing writing{median(hasHand ? penned : heights), isFlat && !isByHand, hasHand};

    std::vector<Cell> cells;
    std::vector<Tile> closeUps;
    for (const Cell cell : sheet.cells()) {
        Glance& glance = glances[cell];
        const Look& look = looks[cell];
        const bool isFilled = glance.value() != noDigit;
        if (isFilled && isNote(glance, look, writing)) {
            setCostOfEmpty(glance, -2);
            glance.strangeness = 0;
        } else if (needsCloseUp(glance, look, writing)) {
            cells.push_back(cell);
            closeUps.push_back(look.closeUp);
        }
    }
    const std::vector<CellScores> scores = networks.readCells(closeUps);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        Glance& glance = glances[cells[index]];
        const Glance close = alphabet.glanceAt(scores[index]);
        if (close.value() == noDigit)
            continue;
        if (glance.value() == noDigit)
            glance.printOdds = std::min(close.printOdds, -2.F);
        for (std::size_t value = 0; value < glance.costs.size(); ++value)
            glance.costs[value] = (glance.costs[value] + close.costs[value]) / 2;
        setCostOfEmpty(glance, 3);
    }
}

void dropAllButPlainPrint(CellMap<Glance>& glances, const Sheet& sheet)
{
    for (const Cell cell : sheet.cells()) {
        Glance& glance = glances[cell];
        if (glance.isSure() && glance.printOdds > 0
            && (glance.value() != 1 || lookOf(sheet, cell).height < 0.7F))
            continue;
        glance.costs[noDigit] = std::ranges::min(glance.costs) - 1;
        glance.strangeness = 0;
        normalise(glance.costs);
    }
}

} // namespace nonet::vision
