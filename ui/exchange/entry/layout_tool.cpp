#include "ui/exchange/entry/layout_tool.h"

#include "core/explain/names.h"
#include "ui/exchange/entry/draft_document.h"

namespace nonet {

LayoutTool::LayoutTool(DraftDocument& document)
    : document_(document), tool_(*document.tool()), stencil_(tool_.stencil()),
      shape_(*document.puzzle().shape)
{}

Card LayoutTool::card(DraftDocument& document)
{
    const LayoutTool words(document);
    const std::optional<DrawingFault>& fault = words.tool_.fault();
    QStringList texts{fault ? words.describe(*fault) : words.place(), words.help()};
    texts.removeAll(QString());
    Card card = Card::saying(fault ? Card::Kind::Warning : Card::Kind::Plain, words.state(), texts);
    const bool isSwitch = words.stencil_.anchor() == Anchor::Nowhere;
    card.primary = words.action(words.confirmation(), &DrawingTool::confirm);
    if (!isSwitch && words.tool_.canErase())
        card.aside = words.action(tr("Remove"), &DrawingTool::erase);
    card.links = words.links();
    return card;
}

QString LayoutTool::state() const
{
    if (!stencil_.rule)
        return tr("Regions: %1 of %2").arg(document_.sketch().regions().size()).arg(shape_.size());
    if (!stencil_.quantity)
        return stencil_.name();
    QStringList typed;
    for (const int number : tool_.typed()) {
        typed << (stencil_.typing == Stencil::Typing::Digits ? Names::digit(number)
                                                             : QString::number(number));
    }
    return typed.isEmpty() ? stencil_.name() : Rules::tr(stencil_.quantity).arg(typed.join(u' '));
}

/// What the selection shows to the eye, where the cursor's cell does not tell it.
QString LayoutTool::place() const
{
    const std::vector<Cell>& cells = tool_.picker().cells();
    const auto between = [&](const QString& sentence) {
        const Names names(shape_, Notation::Expert);
        return polished(sentence.arg(names.cell(cells.front()), names.cell(cells.back())));
    };
    if (cells.empty())
        return {};
    switch (stencil_.anchor()) {
    case Anchor::Edge:
    case Anchor::Corner:
        //: %1 and %2 are cells, such as r1c2.
        return between(tr("It goes between %1 and %2."));
    case Anchor::Outside:
        //: %1 and %2 are cells, such as r1c2.
        return between(tr("It looks from %1 to %2."));
    default:
        return {};
    }
}

QString LayoutTool::help() const
{
    using enum Stencil::Manner;
    if (stencil_.manner == Region)
        return tr("Drag over a region’s cells, or hold Shift with the arrows, and press Enter.");
    if (stencil_.manner == Cage) {
        return tr("Drag over a cage’s cells, or hold Shift with the arrows. Type its sum, and "
                  "press Enter.");
    }
    if (tool_.isPlacingCopy())
        return tr("Click where the copy of its first cell goes, or move there and press Enter.");
    const bool listsDigits = stencil_.typing == Stencil::Typing::Digits;
    const QString setting = stencil_.typing == Stencil::Typing::Setting
        ? u' ' + tr("For another number than the usual one, type it first.")
        : QString();
    switch (stencil_.anchor()) {
    case Anchor::Nowhere:
        return stencil_.rule->statement(stencil_.example(), shape_.size());
    case Anchor::Cell:
        return listsDigits ? tr("Choose a cell, type its digits, and press Enter.")
                           : tr("Click a cell, or press Enter on it. A second time removes it.");
    case Anchor::Edge:
        return tr("Click an edge or drag across it, or turn to it with Space and press Enter.")
            + setting;
    case Anchor::Corner:
        return tr("Click a corner, or turn to it with Space. Type its digits, and press Enter.");
    case Anchor::Path:
        return tr("Drag along the line from its start. Or hold Shift with the arrows, or press "
                  "Space on each cell, and then Enter.")
            + setting;
    case Anchor::Outside:
        return tr("Click beside the board, or go to a cell on its rim. Space turns the clue. Type "
                  "its number, and press Enter.");
    case Anchor::Area:
        break;
    }
    return tr("Drag over the cells, or press Space on each, and press Enter.");
}

QString LayoutTool::confirmation() const
{
    using enum Stencil::Manner;
    if (stencil_.manner == Region)
        return tr("Make region");
    if (stencil_.manner == Cage)
        return tr("Make cage");
    if (stencil_.anchor() == Anchor::Nowhere)
        return tool_.canErase() ? tr("Drop this rule") : tr("Add this rule");
    return stencil_.manner == Twin && !tool_.isPlacingCopy() ? tr("Copy") : tr("Draw");
}

std::vector<Card::Action> LayoutTool::links() const
{
    std::vector<Card::Action> links;
    const Picker& picker = tool_.picker();
    const bool mayLieApart = stencil_.anchor() == Anchor::Area && !tool_.isPlacingCopy()
        && (stencil_.manner == Stencil::Manner::Plain || stencil_.manner == Stencil::Manner::Twin);
    if (mayLieApart && !picker.isHeld())
        links.push_back(action(tr("Add cells elsewhere"), &DrawingTool::vary));
    if (stencil_.anchor() == Anchor::Outside && !picker.cells().empty())
        links.push_back(action(tr("Turn it"), &DrawingTool::vary));
    if (picker.isHeld() || tool_.isPlacingCopy() || !tool_.typed().empty())
        links.push_back(action(tr("Start over"), &DrawingTool::cancel));
    return links;
}

Card::Action LayoutTool::action(const QString& label,
                                const std::function<void(DrawingTool&)>& use) const
{
    return {label, [document = &document_, use] { document->draw(use); }};
}

QString LayoutTool::describe(const DrawingFault& fault) const
{
    const auto at = [&](const QString& sentence) {
        const Location place = shape_.locationOf(fault.cell);
        return sentence.arg(place.row + 1).arg(place.column + 1);
    };
    const std::optional<int> cage = shape_.cageOf(tool_.picker().cursor());
    const auto cageSize =
        static_cast<int>(cage ? shape_.cages()[*cage].cells.size() : tool_.picker().cells().size());
    switch (fault.cause) {
        using enum DrawingFault::Cause;
    case RegionSize:
        return tr("A region has %1 cells, and this one has %2.")
            .arg(shape_.size())
            .arg(fault.number);
    case CageSize:
        return tr("A cage has at most %1 cells, and this one has %2.")
            .arg(shape_.size())
            .arg(fault.number);
    case Disconnected:
        return tr("The cells must touch side by side.");
    case RegionOverlap:
        return at(tr("Row %1, column %2 is in another region. Remove that one first."));
    case CageOverlap:
        return at(tr("Row %1, column %2 is in another cage. Remove that one first."));
    case CageSum:
        return tr("A cage of %n cell(s) cannot add up to %1.", "", cageSize).arg(fault.number);
    case RegionsBreakClue:
        return tr("With these regions, one of the puzzle’s clues could never be kept.");
    case Leap:
        return at(tr("Row %1, column %2 does not touch the cell before it on the line."));
    case NoRoomForCopy:
        return tr("The copy must lie on the board, and clear of the first area.");
    case Refused:
        return describe(fault.refusal);
    case RegionsOnSeveralGrids:
        break;
    }
    return tr("Grids that overlap keep their boxes.");
}

QString LayoutTool::describe(ClueFault refusal) const
{
    switch (refusal) {
        using enum ClueFault;
    case TooMany:
        return tr("The puzzle has as many clues as Nonet can take.");
    case NoCells:
    case Misplaced:
        return tr("This clue has no place here.");
    case Repeat:
        return tr("This clue may not come to a cell twice.");
    case TooShort:
        return tr("This clue needs more cells.");
    case TooLong:
        return tr("This clue has too many cells for this board.");
    case Numbers:
        return tool_.typed().empty() ? tr("Type this clue’s number or digits first.")
                                     : tr("This rule does not take what you typed.");
    case Impossible:
        return tr("No digits could ever keep this clue.");
    case WrongBoard:
        break;
    }
    return tr("This rule has no meaning on a board of this size or shape.");
}

} // namespace nonet
