#include "ui/marking/stylus.h"

#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/play/marking.h"
#include "ui/desk/document.h"
#include "ui/desk/pen.h"

namespace nonet {
namespace {

bool drawsLinks(MarkingTool tool)
{
    return tool == MarkingTool::StrongLink || tool == MarkingTool::WeakLink;
}

moves::Wipe::Kind marksMadeBy(MarkingTool tool)
{
    using enum moves::Wipe::Kind;
    if (drawsLinks(tool))
        return Links;
    return tool == MarkingTool::Line ? Lines : Colours;
}

} // namespace

Stylus::Stylus(Document& document, Pen& pen) : document_(document), pen_(pen)
{
    for (const auto signal :
         {&Document::aboutToBeReplaced, &Document::layerChanged, &Document::finished})
        connect(&document, signal, this, [this] { choose(MarkingTool::None); });
    connect(&document, &Document::boardChanged, this, &Stylus::followBoard);
}

QString Stylus::prompt() const
{
    return outcome_.isEmpty() ? instruction() : joinSentences({outcome_, instruction()});
}

void Stylus::choose(MarkingTool tool)
{
    // The keypad must show digits, since they now pick notes.
    if (tool != MarkingTool::None && document_.layer() == Layer::Colour)
        document_.setLayer(Layer::Value);
    // A chain goes on from one kind of link to the other.
    draft_ = {.anchor = drawsLinks(tool) ? draft_.anchor : std::nullopt, .colour = draft_.colour};
    outcome_.clear();
    tool_ = tool;
    pen_.lendTo(tool == MarkingTool::None ? Pen::Borrower()
                                          : std::bind_front(&Stylus::takeKey, this));
    emit changed();
}

void Stylus::setColour(int colour)
{
    draft_.colour = colour;
    outcome_ = tr("The colour is now %1.").arg(colour);
    emit changed();
}

void Stylus::aimAt(std::optional<Candidate> note)
{
    if (std::exchange(draft_.aim, note) != note)
        emit changed();
}

void Stylus::pickNote(Candidate note) { pick({note.cell}, note, false); }

void Stylus::pickCell(Cell cell)
{
    const std::vector<Cell> before = std::exchange(draft_.path, {cell});
    outcome_.clear();
    if (!before.empty()) {
        const Board& board = document_.game().board();
        if (before.back() != cell)
            play(moveForLine(board, {before.back(), cell}, draft_.colour));
        if (board.overlay.lineBetween(before.back(), cell) == 0)
            draft_.path.clear();
    }
    emit changed();
}

void Stylus::setPath(std::vector<Cell> path)
{
    draft_.path = std::move(path);
    outcome_.clear();
    emit changed();
}

void Stylus::endPath()
{
    play(moveForLine(document_.game().board(), std::exchange(draft_.path, {}), draft_.colour));
    emit changed();
}

void Stylus::letGo()
{
    const bool hasBegun = std::exchange(draft_.anchor, {}) || !draft_.path.empty();
    choose(hasBegun ? tool_ : MarkingTool::None);
}

void Stylus::takeKey(DigitKey key, bool amends)
{
    const Selection& selection = document_.selection();
    if (document_.isPaused())
        return;
    if (key.digit == noDigit) {
        outcome_.clear();
        play(moves::Wipe{marksMadeBy(tool_), selection.cells.toVector()});
        emit changed();
    } else if (key.layer == Layer::Colour || tool_ == MarkingTool::Line) {
        if (key.digit <= colourCount)
            setColour(key.digit);
    } else if (key.digit <= document_.game().shape().size()) {
        pick(selection.cells, {selection.cursor, key.digit}, amends);
    }
}

void Stylus::pick(const CellSet& cells, Candidate note, bool amends)
{
    if (document_.isSolved())
        return;
    if (amends)
        draft_.anchor = last_.anchorBefore;
    const std::optional<Candidate> anchor = draft_.anchor;
    std::optional<Move> move;
    const auto decide = [&] { return move = moveFor(cells, note); };
    outcome_.clear();
    const bool isPlayed = amends && last_.madeMove ? document_.playInstead(decide)
                                                   : decide() && document_.play(*move);
    if (move)
        outcome_ = isPlayed ? outcomeOf(*move) : tr("The board has no room for more marks.");
    else if (!isInPlay(note))
        outcome_ = tr("%1 is no candidate here.").arg(Names::digit(note.digit));
    last_ = {anchor, isPlayed};
    emit changed();
}

std::optional<Move> Stylus::moveFor(const CellSet& cells, Candidate note)
{
    const Game& game = document_.game();
    if (tool_ == MarkingTool::NoteColour) {
        return moveForNoteColour(document_.puzzleInSight(), game.board(), cells, note.digit,
                                 draft_.colour);
    }
    if (!isInPlay(note))
        return std::nullopt;
    const std::optional<Candidate> from = std::exchange(draft_.anchor, note);
    if (!from)
        return std::nullopt;
    const auto strength =
        tool_ == MarkingTool::StrongLink ? LinkStrength::Strong : LinkStrength::Weak;
    // A chain ends where it is picked again, or where a link is taken out of it.
    if (from == note || game.board().overlay.linkBetween(*from, note) == strength)
        draft_.anchor.reset();
    if (from == note)
        return std::nullopt;
    return moveForLink(game.board(), {*from, note, strength});
}

bool Stylus::isInPlay(Candidate note) const
{
    return candidatesInPlay(document_.puzzleInSight(), document_.game().board())[note.cell].has(
        note.digit);
}

void Stylus::play(const Move& move)
{
    if (!document_.isSolved() && document_.play(move))
        outcome_ = outcomeOf(move);
}

void Stylus::followBoard()
{
    const Game& game = document_.game();
    // Undoing the last link of a chain goes back to the end before it.
    if (game.goesOnWith<moves::Link>()) {
        const auto& undone = std::get<moves::Link>(game.record().moves[game.movesPlayed()].move);
        if (draft_.anchor == undone.to)
            draft_.anchor = undone.from;
    }
    if (draft_.anchor && !isInPlay(*draft_.anchor))
        draft_.anchor.reset();
    draft_.aim.reset();
    outcome_.clear();
    emit changed();
}

QString Stylus::outcomeOf(const Move& move) const
{
    if (const auto* link = std::get_if<moves::Link>(&move))
        return link->strength ? tr("The link is drawn.") : tr("The link is gone.");
    if (const auto* line = std::get_if<moves::Line>(&move))
        return line->colour != 0 ? tr("The line is drawn.") : tr("The line is gone.");
    if (const auto* paint = std::get_if<moves::ColourNotes>(&move)) {
        const QString digit = Names::digit(paint->notes.front().digit);
        return paint->colour != 0 ? tr("The %1 has colour %2.").arg(digit).arg(paint->colour)
                                  : tr("The %1 has no colour.").arg(digit);
    }
    return tr("The marks are gone.");
}

QString Stylus::instruction() const
{
    switch (tool_) {
    case MarkingTool::None:
        break;
    case MarkingTool::NoteColour:
        return tr("Pick a note to colour, or type it.");
    case MarkingTool::StrongLink:
    case MarkingTool::WeakLink:
        if (draft_.anchor) {
            return tr("Pick a note to link the %1 to, or the same to stop.")
                .arg(Names::digit(draft_.anchor->digit));
        }
        return tool_ == MarkingTool::StrongLink ? tr("Pick a note to start a strong link.")
                                                : tr("Pick a note to start a weak link.");
    case MarkingTool::Line:
        return draft_.path.empty() ? tr("Drag a line, or pick a cell to start it.")
                                   : tr("Pick the next cell, or the same to stop.");
    }
    return tr("Choose a tool to mark up the board.");
}

} // namespace nonet
