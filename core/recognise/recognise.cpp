#include "core/recognise/recognise.h"

#include "core/recognise/board/fogged_givens.h"
#include "core/recognise/board/sheet.h"
#include "core/recognise/houses.h"
#include "core/recognise/sure_rules.h"
#include "core/recognise/verdict.h"
#include "core/rules/rule.h"

namespace nonet {
namespace recognition {
namespace {

void addOutlines(Sheet& sheet)
{
    // They belong to the grid, so dots and numbers on an edge lie over them.
    art::Artwork& artwork = sheet.drawn.artwork;
    const art::Artwork outlines = std::exchange(sheet.outlines, {});
    artwork.insert(std::ranges::find(artwork, true, &art::Element::isOverGrid), outlines.begin(),
                   outlines.end());
}

Result<Recognised, LayoutError> drawnOn(Layout layout, Sheet sheet)
{
    if (sheet.drawn.answer.empty())
        sheet.drawn.fog.reset();
    layout.asDrawn = std::move(sheet.drawn);
    hideFoggedGivens(layout, sheet.givens);
    const auto shape = Shape::make(std::move(layout));
    if (!shape)
        return shape.error();
    return Recognised{{*shape, std::move(sheet.givens), std::move(sheet.allowed)},
                      sheet.frame.origin};
}

Result<Recognised, LayoutError> onOpenBoard(const Published& published, Sheet sheet)
{
    // A samurai leaves out the cells between its grids.
    if (sheet.givens.size() != sheet.frame.extent.rows * sheet.frame.extent.columns)
        sheet = cutOut(published, {sheet.frame.origin, sheet.frame.extent});
    // Only a solution can tell that no higher digit is needed.
    if (sheet.drawn.answer.empty() && sheet.allowed.empty())
        sheet.size = std::max(sheet.size, 9);
    addOutlines(sheet);
    const Layout layout{.size = sheet.size, .openBoard = sheet.frame.extent};
    return drawnOn(layout, std::move(sheet));
}

/// A link of Nonet's own may hold a puzzle that is not finished. Unless it is signed, it is known
/// by having Nonet's very sentences for its rules.
std::optional<Puzzle> ownPuzzleIn(const Published& published, const Sheet& sheet,
                                  const Facts& facts)
{
    if (!published.solution.empty() || published.fog || sheet.hasLooseEnds)
        return std::nullopt;
    std::optional<Puzzle> puzzle = facts.under(sheet.drawn.claimed);
    if (!puzzle || published.isFromNonet)
        return puzzle;
    const bool isOwn =
        !published.rulesText.empty() && published.rulesText == ownRulesText(*puzzle->shape);
    return isOwn ? puzzle : std::nullopt;
}

Result<Recognised, LayoutError> underTrustedRules(Trusted trusted, Sheet sheet,
                                                  const std::stop_token& stop)
{
    if (!sheet.drawn.fog)
        return Recognised{std::move(trusted.puzzle), sheet.frame.origin, trusted.dropsDrawings,
                          trusted.dropsAnswer, trusted.droppedSentence.toStdString()};
    const Layout& layout = trusted.puzzle.shape->layout();
    if (trusted.solution.empty()) {
        const Facts facts{bareLayout(layout), sheet.givens, sheet.allowed, sheet.drawn.answer};
        if (const auto proof = prove(facts, rulesAsClues(layout), Patience::Full, stop))
            trusted.solution = proof->solution;
    }
    sheet.drawn.isProved = !trusted.solution.empty() && trusted.droppedSentence.isEmpty();
    if (sheet.drawn.isProved)
        sheet.drawn.answer = std::move(trusted.solution);
    return drawnOn(layout, std::move(sheet));
}

} // namespace
} // namespace recognition

std::string ownRulesText(const Shape& shape)
{
    QStringList rules;
    for (const Statement& statement : statementsOf(shape))
        rules << statement.text;
    return rules.join(u'\n').toStdString();
}

Result<Recognised, LayoutError> recognise(const Published& published, const std::stop_token& stop)
{
    using namespace recognition;
    if (std::min(published.rows, published.columns) < 1
        || published.rows * published.columns > maxCells)
        return LayoutError{LayoutError::Cause::Grids};
    if (!art::isWithinLimits(published.artwork))
        return LayoutError{LayoutError::Cause::Drawing};
    Sheet sheet = cutOut(published, frameOf(published));
    if (!sheet.frame.houses)
        return onOpenBoard(published, std::move(sheet));

    const ShapePtr houses = *Shape::make(*sheet.frame.houses);
    const auto isWholeRow = [&](const std::vector<Cell>& region) {
        return std::ssize(region) == sheet.size;
    };
    const bool areRows = std::ssize(published.regions) == sheet.size
        && std::ranges::all_of(published.regions, isWholeRow);
    if (houses->isLatinSquare() && !areRows)
        addOutlines(sheet);
    const Facts facts{houses->layout(), sheet.givens, sheet.allowed, sheet.drawn.answer};
    if (std::optional<Puzzle> own = ownPuzzleIn(published, sheet, facts))
        return Recognised{*std::move(own), sheet.frame.origin};
    const Dossier dossier = dossierOf(*houses, sheet.drawn, published.rulesText);
    std::optional<Trusted> trusted = trustedRules(dossier, facts, sheet.hasLooseEnds, stop);
    if (!trusted && !sheet.hasLooseEnds)
        trusted = trustedKeys(dossier, facts, sheet.drawn.claimed, stop);
    if (trusted)
        return underTrustedRules(*std::move(trusted), std::move(sheet), stop);

    const std::optional<Layout> sure = sureRules(dossier, facts, sheet.hasLooseEnds, stop);
    if (!sure)
        return onOpenBoard(published, std::move(sheet));
    if (sure->regions != houses->layout().regions)
        addOutlines(sheet);
    return drawnOn(*sure, std::move(sheet));
}

} // namespace nonet
