#include "core/recognise/recognise.h"

#include "core/recognise/board/fogged_givens.h"
#include "core/recognise/board/sheet.h"
#include "core/recognise/houses.h"
#include "core/recognise/sure_rules.h"
#include "core/recognise/verdict.h"

namespace nonet {
namespace recognition {
namespace {

void addOutlines(Sheet& sheet)
{
    std::ranges::move(std::exchange(sheet.outlines, {}), std::back_inserter(sheet.drawn.artwork));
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
    return Recognised{{*shape, std::move(sheet.givens), std::move(sheet.allowed)}, sheet.frame.origin};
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

Result<Recognised, LayoutError> underTrustedRules(Trusted trusted, Sheet sheet, const std::stop_token& stop)
{
    if (!sheet.drawn.fog)
        return Recognised{std::move(trusted.puzzle), sheet.frame.origin, trusted.dropsDrawings, trusted.dropsAnswer};
    const Layout& layout = trusted.puzzle.shape->layout();
    if (trusted.solution.empty()) {
        const Facts facts{bareLayout(layout), sheet.givens, sheet.allowed, sheet.drawn.answer};
        if (const auto proof = prove(facts, rulesAsClues(layout), Patience::Full, stop))
            trusted.solution = proof->solution;
    }
    sheet.drawn.isProved = !trusted.solution.empty();
    if (sheet.drawn.isProved)
        sheet.drawn.answer = std::move(trusted.solution);
    return drawnOn(layout, std::move(sheet));
}

} // namespace
} // namespace recognition

Result<Recognised, LayoutError> recognise(const Published& published, const std::stop_token& stop)
{
    using namespace recognition;
    if (std::min(published.rows, published.columns) < 1 || published.rows * published.columns > maxCells)
        return LayoutError{LayoutError::Cause::Grids};
    if (!art::isWithinLimits(published.artwork))
        return LayoutError{LayoutError::Cause::Drawing};
    Sheet sheet = cutOut(published, frameOf(published));
    if (!sheet.frame.houses)
        return onOpenBoard(published, std::move(sheet));

    const ShapePtr houses = *Shape::make(*sheet.frame.houses);
    if (houses->isLatinSquare() && !published.regions.empty() && std::ssize(published.regions) != sheet.size)
        addOutlines(sheet);
    const Dossier dossier = dossierOf(*houses, sheet.drawn, published.rulesText);
    const Facts facts{houses->layout(), sheet.givens, sheet.allowed, sheet.drawn.answer};
    if (std::optional<Trusted> trusted = trustedRules(dossier, facts, sheet.hasLooseEnds, stop))
        return underTrustedRules(*std::move(trusted), std::move(sheet), stop);

    const std::optional<Layout> sure = sureRules(dossier, facts, sheet.hasLooseEnds, stop);
    if (!sure)
        return onOpenBoard(published, std::move(sheet));
    if (sure->regions != houses->layout().regions)
        addOutlines(sheet);
    return drawnOn(*sure, std::move(sheet));
}

} // namespace nonet
