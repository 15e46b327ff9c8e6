#include "core/explain/names.h"

namespace nonet {
namespace {

struct Described {
    QString name;
    QString summary;
};

class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)

public:
    static Described describe(Technique technique);
    static Described describe(Level level);
};

Described Catalogue::describe(Technique technique)
{
    switch (technique) {
    case Technique::FullHouse:
        return {
            tr("Full house"),
            tr("The last empty cell of a row, column or box takes the one digit that is missing.")};
    case Technique::HiddenSingle:
        return {tr("Hidden single"),
                tr("A digit has only one place left in a row, column or box.")};
    case Technique::NakedSingle:
        return {tr("Naked single"), tr("A cell has only one digit left that it can be.")};
    case Technique::Pointing:
        return {
            tr("Pointing"),
            tr("A box keeps a digit within one row or column, so the rest of that line loses it.")};
    case Technique::Claiming:
        return {
            tr("Claiming"),
            tr("A row or column keeps a digit within one box, so the rest of that box loses it.")};
    case Technique::NakedPair:
        return {tr("Naked pair"),
                tr("Two cells can hold only the same two digits, and so use them up.")};
    case Technique::HiddenPair:
        return {tr("Hidden pair"),
                tr("Two digits fit in only the same two cells, and so fill them.")};
    case Technique::NakedTriple:
        return {tr("Naked triple"),
                tr("Three cells have only three digits between them, and so use them up.")};
    case Technique::HiddenTriple:
        return {tr("Hidden triple"),
                tr("Three digits have only three cells between them, and so fill them.")};
    case Technique::NakedQuad:
        return {tr("Naked quad"),
                tr("Four cells have only four digits between them, and so use them up.")};
    case Technique::HiddenQuad:
        return {tr("Hidden quad"),
                tr("Four digits have only four cells between them, and so fill them.")};
    case Technique::CageCombination:
        return {tr("Cage combination"),
                tr("A cage’s sum can be made in only a few ways, and a digit that fits none of "
                   "them is ruled out.")};
    case Technique::CageValue:
        return {tr("Cage digit"),
                tr("A cage must hold a certain digit, which keeps that digit from other cells or "
                   "narrows the cage.")};
    case Technique::InnieOutie:
        return {tr("Innie or outie"),
                tr("Cages cover whole rows, columns or boxes but for one cell, so their sums give "
                   "that cell away.")};
    case Technique::InnieOutieSum:
        return {tr("Innies or outies"),
                tr("Cages cover whole rows, columns or boxes but for a few cells, so their sums "
                   "give the sum of those.")};
    case Technique::LawOfLeftovers:
        return {tr("Law of leftovers"),
                tr("Where some regions nearly match some lines, the cells left over on each side "
                   "hold the same digits.")};
    case Technique::XWing:
        return {tr("X-Wing"),
                tr("Two lines keep a digit within the same two crossing lines, which lose it "
                   "elsewhere.")};
    case Technique::Skyscraper:
        return {tr("Skyscraper"),
                tr("Two parallel lines each have two places for a digit, and one pair of ends "
                   "lines up.")};
    case Technique::TwoStringKite:
        return {
            tr("Two-string kite"),
            tr("A row and a column each have two places for a digit, and two ends meet in a box.")};
    case Technique::XyWing:
        return {tr("XY-Wing"),
                tr("Whichever of its two digits a cell takes, one of two others is forced to the "
                   "same third digit.")};
    case Technique::UniqueRectangle:
        return {tr("Unique rectangle"),
                tr("Four corners cannot be left with two digits that could swap, for the puzzle "
                   "has one solution.")};
    case Technique::Bug:
        return {tr("BUG+1"),
                tr("One cell keeps the board from a deadlock of pairs that could not have just one "
                   "solution.")};
    case Technique::Swordfish:
        return {tr("Swordfish"),
                tr("Three lines keep a digit within the same three crossing lines, which lose it "
                   "elsewhere.")};
    case Technique::XyzWing:
        return {tr("XYZ-Wing"),
                tr("A cell with three candidates and two cells with two must hold their common "
                   "digit somewhere.")};
    case Technique::WWing:
        return {tr("W-Wing"),
                tr("Two cells with the same two candidates cannot both take one of them, so one "
                   "takes the other.")};
    case Technique::TurbotFish:
        return {tr("Turbot fish"),
                tr("Two pairs of places for a digit are joined at one end, so one of the far ends "
                   "holds it.")};
    case Technique::EmptyRectangle:
        return {tr("Empty rectangle"),
                tr("A box keeps a digit within one row and one column, and passes a choice round "
                   "the corner.")};
    case Technique::FinnedXWing:
        return {
            tr("Finned X-Wing"),
            tr("An X-Wing with extra places still clears the cells that see all of those places.")};
    case Technique::HiddenRectangle:
        return {tr("Hidden rectangle"),
                tr("A digit in one corner would force a rectangle of two digits that could swap.")};
    case Technique::AvoidableRectangle:
        return {tr("Avoidable rectangle"),
                tr("Digits that you entered must not complete a rectangle of two digits that could "
                   "swap.")};
    case Technique::UniqueLoop:
        return {tr("Unique loop"),
                tr("A loop of six or more cells cannot be left with two digits that could swap.")};
    case Technique::Jellyfish:
        return {tr("Jellyfish"),
                tr("Four lines keep a digit within the same four crossing lines, which lose it "
                   "elsewhere.")};
    case Technique::FinnedSwordfish:
        return {tr("Finned swordfish"),
                tr("A swordfish with extra places still clears the cells that see all of those "
                   "places.")};
    case Technique::FinnedJellyfish:
        return {tr("Finned jellyfish"),
                tr("A jellyfish with extra places still clears the cells that see all of those "
                   "places.")};
    case Technique::RemotePair:
        return {tr("Remote pair"),
                tr("Cells with the same two candidates alternate along a chain, so its ends use up "
                   "both.")};
    case Technique::SimpleColouring:
        return {tr("Simple colouring"),
                tr("The linked places of a digit fall into two colours, of which exactly one is "
                   "true.")};
    case Technique::XChain:
        return {tr("X-Chain"),
                tr("A chain on one digit shows that one of its two ends holds that digit.")};
    case Technique::XyChain:
        return {tr("XY-Chain"),
                tr("A chain of cells with two candidates shows that one of its two ends holds a "
                   "digit.")};
    case Technique::SueDeCoq:
        return {tr("Sue de Coq"),
                tr("Cells where a box meets a line share out their digits with a group in each.")};
    case Technique::Aic:
        return {tr("Alternating chain"),
                tr("A chain of “if not this, then that” shows that one of its two ends is true.")};
    case Technique::AlsXz:
        return {tr("ALS-XZ"),
                tr("Two groups of cells, each with one digit to spare, cannot both take a digit "
                   "that they share.")};
    case Technique::AlsXyWing:
        return {tr("ALS-XY-Wing"),
                tr("A group with one digit to spare forces one of two other such groups to use all "
                   "of its digits.")};
    case Technique::AlignedExclusion:
        return {tr("Aligned exclusion"),
                tr("Every way to fill a few cells that uses some digit would leave another cell "
                   "with nothing.")};
    case Technique::AlsChain:
        return {tr("ALS chain"),
                tr("Groups of cells, each with one digit to spare, pass a choice along a chain.")};
    case Technique::DeathBlossom:
        return {tr("Death blossom"),
                tr("Whichever digit a cell takes, some group of cells is forced to hold the same "
                   "other digit.")};
    case Technique::ForcingChain:
        return {tr("Forcing chain"),
                tr("Every choice for a cell or a digit leads, link by link, to the same result.")};
    case Technique::ForcingNet:
        return {tr("Forcing net"),
                tr("An assumption is followed through all that it implies, until it proves or "
                   "refutes something.")};
    }
    return {};
}

Described Catalogue::describe(Level level)
{
    switch (level) {
    case Level::Beginner:
        return {tr("Beginner"),
                tr("Fill a last empty cell, or find a digit’s only place in a box.")};
    case Level::Easy:
        return {tr("Easy"), tr("Find a digit’s only place in any line, or a cell’s only digit.")};
    case Level::Medium:
        return {tr("Medium"), tr("Use the places where a box and a line overlap.")};
    case Level::Advanced:
        return {tr("Advanced"), tr("Find pairs, triples and quads.")};
    case Level::Master:
        return {tr("Master"), tr("Find fish, wings and other patterns across the board.")};
    case Level::Grandmaster:
        return {tr("Grandmaster"), tr("Follow chains and nets of consequences.")};
    }
    return {};
}

} // namespace

QString nameOf(Technique technique) { return Catalogue::describe(technique).name; }
QString summaryOf(Technique technique) { return Catalogue::describe(technique).summary; }
QString nameOf(Level level) { return Catalogue::describe(level).name; }
QString summaryOf(Level level) { return Catalogue::describe(level).summary; }

} // namespace nonet
