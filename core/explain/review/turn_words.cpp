#include "core/explain/review/turn_words.h"

#include "core/explain/grammar.h"
#include "core/explain/sentence.h"

namespace nonet {
namespace {

/// More cells than this are counted rather than named.
constexpr std::size_t mostCellsNamed = 2;

class TurnWriter {
    Q_DECLARE_TR_FUNCTIONS(Review)

public:
    TurnWriter(const Shape& shape, Notation notation) : names_(shape, notation) {}

    static QString span(Milliseconds span)
    {
        const auto seconds = std::chrono::floor<std::chrono::seconds>(span).count();
        //: A length of time, in seconds.
        const QString brief = tr("%1\u00a0s");
        if (seconds < 60)
            return brief.arg(std::max<qint64>(seconds, 1));
        if (seconds >= 3600)
            return tr("%1\u00a0h %2\u00a0min").arg(seconds / 3600).arg(seconds / 60 % 60);
        if (seconds % 60 == 0)
            return tr("%1\u00a0min").arg(seconds / 60);
        return tr("%1\u00a0min %2\u00a0s").arg(seconds / 60).arg(seconds % 60);
    }

    QString describe(const History& history, int number) const
    {
        if (number == 0)
            return tr("This is the puzzle as you found it.");
        const Turn& turn = history.turn(number);
        if (!turn.move)
            return tr("You undid %n move(s).", nullptr, turn.undone);
        QStringList sentences{polished(std::visit(*this, *turn.move))};
        if (history.isTimed() && !turn.as<moves::Import>())
            sentences.append(tr("That took %1.").arg(span(turn.took)));
        return joinSentences(sentences);
    }

    QString operator()(const moves::Write& move) const
    {
        const QString cells = placeOf(move.cells);
        if (move.layer == Layer::Colour)
            return tr("You coloured %1.").arg(cells);
        //: %1 is "a 7". %2 is "row 4, column 7" or "5 cells".
        const QString entered = tr("You put %1 in %2.");
        return (move.layer == Layer::Value ? entered : tr("You noted %1 in %2."))
            .arg(Names::aDigit(move.digit), cells);
    }

    QString operator()(const moves::Erase& move) const
    {
        const QString cells = placeOf(move.cells);
        if (move.layer == Layer::Colour)
            return tr("You took the colour off %1.").arg(cells);
        if (move.layer == Layer::Value)
            return tr("You cleared %1.").arg(cells);
        if (move.digit == noDigit)
            return tr("You cleared the notes in %1.").arg(cells);
        return tr("You took the %1 out of the notes in %2.").arg(Names::digit(move.digit), cells);
    }

    QString operator()(const moves::Hint& move) const
    {
        if (move.placed.size() == 1) {
            return tr("A hint put %1 in %2.")
                .arg(Names::aDigit(move.placed[0].digit), names_.cell(move.placed[0].cell));
        }
        if (!move.placed.empty())
            return tr("A hint filled %n cell(s).", nullptr, static_cast<int>(move.placed.size()));
        return tr("A hint ruled out %n candidate(s).", nullptr,
                  static_cast<int>(move.removed.size()));
    }

    QString operator()(const moves::AddColour& move) const
    {
        return tr("You coloured %1.").arg(placeOf(move.cells));
    }

    QString operator()(const moves::ColourNotes& move) const
    {
        const auto count = static_cast<int>(move.notes.size());
        return move.colour == 0 ? tr("You took the colour off %n note(s).", nullptr, count)
                                : tr("You coloured %n note(s).", nullptr, count);
    }

    QString operator()(const moves::Link& move) const
    {
        if (!move.strength)
            return tr("You took a link away.");
        return move.strength == LinkStrength::Strong ? tr("You drew a strong link.")
                                                     : tr("You drew a weak link.");
    }

    QString operator()(const moves::Line& move) const
    {
        return move.colour == 0 ? tr("You took a line away.") : tr("You drew a line.");
    }

    QString operator()(const moves::Strike& move) const
    {
        return move.isStruck ? tr("You struck out a combination.")
                             : tr("You restored a combination.");
    }

    QString operator()(const moves::FillLast& move) const
    {
        return tr("Nonet filled in %n last cell(s).", nullptr,
                  static_cast<int>(move.placed.size()));
    }

    QString operator()(const moves::Wipe&) const { return tr("You wiped marks off the board."); }
    QString operator()(const moves::FillNotes&) const { return tr("Nonet filled in the notes."); }
    QString operator()(const moves::SetNotes&) const { return tr("The notes were rewritten."); }
    QString operator()(const moves::Solve&) const { return tr("You asked for the solution."); }
    QString operator()(const moves::Restart&) const { return tr("You started again."); }
    QString operator()(const moves::Import&) const
    {
        return tr("This much had been done when the puzzle was opened.");
    }

private:
    QString placeOf(std::span<const Cell> cells) const
    {
        if (cells.empty() || cells.size() > mostCellsNamed)
            return tr("%n cell(s)", nullptr, static_cast<int>(cells.size()));
        return names_.cells(cells);
    }

    Names names_;
};

/// The cells that a move was aimed at. Its side effects on other notes are left out.
std::vector<Cell> targetsOf(const Turn& turn)
{
    if (const auto* write = turn.as<moves::Write>())
        return write->cells;
    if (const auto* erase = turn.as<moves::Erase>())
        return erase->cells;
    if (const auto* strike = turn.as<moves::Strike>())
        return strike->combination.cells;
    std::vector<Cell> cells;
    for (const auto& [cell, before, after] : turn.changes) {
        if (before.value != after.value)
            cells.push_back(cell);
    }
    if (cells.empty() && !turn.move) {
        for (const CellChange& change : turn.changes)
            cells.push_back(change.cell);
    }
    return cells;
}

} // namespace

QString timeSpan(Milliseconds span) { return TurnWriter::span(span); }

QString describeTurn(const History& history, int number, Notation notation)
{
    return TurnWriter(*history.puzzle().shape, notation).describe(history, number);
}

Marks markTurn(const Review& review, int number)
{
    if (number == 0)
        return {};
    using Style = Marks::Badge::Style;
    const Turn& turn = review.history.turn(number);
    const Standing& standing = review.standings[number];

    const CellSet flawed = standing.wrongEntries | standing.wrongNotes;
    const std::vector<Cell> targets = targetsOf(turn);

    Marks marks{.tints = {{(CellSet(targets) - flawed).toVector(), Tone::Other},
                          {standing.wrongNotes.toVector(), Tone::Wrong}}};
    if (!turn.as<moves::Solve>() && !turn.as<moves::Import>() && !turn.as<moves::Restart>()) {
        for (const Cell cell : targets)
            marks.frames.push_back({cell, flawed.has(cell) ? Tone::Wrong : Tone::Other});
    }

    for (const Cell cell : standing.wrongNotes - standing.wrongEntries)
        marks.badges.push_back({{cell, (*standing.solution)[cell]}, Tone::Wrong, Style::Ring});
    if (const auto* hint = turn.as<moves::Hint>()) {
        for (const Candidate removed : hint->removed)
            marks.badges.push_back({removed, Tone::Other, Style::Struck});
    }
    return marks;
}

} // namespace nonet
