#include "core/explain/board_words.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/clue_words.h"
#include "core/explain/names.h"
#include "core/explain/rule_set_words.h"
#include "core/model/validator.h"
#include "core/rules/rule.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

QString spelledOut(Digits digits) { return Names::digits(digits).join(u' '); }

QString cellNamed(Location location, const QStringList& facts)
{
    return BoardWords::tr("Row %1, column %2: %3")
        .arg(location.row + 1)
        .arg(location.column + 1)
        .arg(facts.join(BoardWords::tr(", ", "between the facts about a cell")));
}

} // namespace

QString BoardWords::cell(const Puzzle& puzzle, Cell cell, const CellState& state, Flags flags)
{
    const bool isEmpty = state.value == noDigit;
    QStringList facts{isEmpty ? tr("empty") : Names::digit(state.value)};
    if (puzzle.givens[cell] != noDigit)
        facts.append(tr("given"));
    if (flags.inConflict)
        facts.append(tr("conflict"));
    else if (flags.isWrong)
        facts.append(tr("wrong", "of the digit in a cell"));
    if (flags.isOnTrial)
        facts.append(tr("entered since the checkpoint"));
    if (isEmpty && !state.centre.empty())
        facts.append(tr("notes %1").arg(spelledOut(state.centre)));
    if (isEmpty && !state.corner.empty())
        facts.append(tr("corner notes %1").arg(spelledOut(state.corner)));
    for (const Digit colour : state.colours)
        facts.append(tr("colour %1").arg(colour));
    facts.append(ClueWords::onCell(*puzzle.shape, cell));
    return cellNamed(puzzle.shape->locationOf(cell), facts);
}

QString BoardWords::hiddenCell(Location location)
{
    return cellNamed(location, {tr("hidden while paused")});
}

QString BoardWords::gap(Location location)
{
    return cellNamed(location, {tr("outside the grids")});
}

QString BoardWords::conflict(const Shape& shape, const Grid& values, Cell cursor)
{
    const std::vector<Conflict> inHouses = findConflicts(shape, values);
    const std::vector<Breach> inClues = findBreaches(shape, values);
    const auto isAtCursor = [&](const auto& conflict) {
        return CellSet(conflict.cells).has(cursor);
    };
    const auto say = [&](const QString& sentence, const Conflict& conflict, const QString& digit) {
        return polished(sentence.arg(Names(shape).house(conflict.house), digit));
    };
    // A row or a column is easier to follow with the eye than a box, and they come later.
    if (const auto here = std::find_if(inHouses.rbegin(), inHouses.rend(), isAtCursor);
        here != inHouses.rend())
        return say(tr("%1 already has %2."), *here, Names::aDigit(here->digit));
    if (const auto here = std::ranges::find_if(inClues, isAtCursor); here != inClues.end())
        return ClueWords::breach(shape, values, *here);
    if (!inHouses.empty())
        return say(tr("%1 has more than one %2."), inHouses.back(),
                   Names::digit(inHouses.back().digit));
    return inClues.empty() ? QString() : ClueWords::breach(shape, values, inClues.front());
}

QString BoardWords::wrongEntry(const Shape& shape, const Grid& values, const CellSet& wrong,
                               Cell cursor)
{
    if (wrong.empty())
        return {};
    const Cell cell = wrong.has(cursor) ? cursor : wrong.first();
    return polished(
        tr("The %1 at %2 is wrong.").arg(Names::digit(values[cell]), Names(shape).cell(cell)));
}

QString BoardWords::fullButWrong()
{
    return tr("The board is full, but something is wrong. A hint can show you where.");
}

Sentence BoardWords::solvability(const Puzzle& puzzle, Solvability solvability)
{
    switch (solvability) {
    case Solvability::None:
        return Sentence::fromMarkup(
            tr("This puzzle has no solution: its givens cannot all be right."));
    case Solvability::OneWhenLoose:
        return Sentence::fromMarkup(
            tr("The digits %1 are interchangeable, since none of them is given. Apart from that "
               "there is one solution, and any way round is right.")
                .arg(Names::allOf(interchangeableDigits(puzzle))));
    case Solvability::Several:
        return Sentence::fromMarkup(tr("This puzzle has several solutions, so logic alone cannot "
                                       "finish it. Any of them is right."));
    case Solvability::BySetter:
        return Sentence::fromMarkup(
            tr("Mistakes and finishing go by the solution that came with this puzzle."));
    case Solvability::Unknown:
        return Sentence::fromMarkup(
            tr("No solution came with this puzzle, so Nonet cannot confirm your answer."));
    case Solvability::One:
        break;
    }
    return Sentence::fromMarkup(tr("This puzzle has exactly one solution."));
}

QStringList BoardWords::ruleNames(const Shape& shape)
{
    if (shape.asDrawn())
        return {AsDrawnWords::name(shape)};
    QStringList rules;
    for (const Rule* rule : allRules()) {
        if (std::ranges::count(shape.clues(), &rule->kind, &Clue::kind) != 0)
            rules.append(nameOf(*rule));
    }
    if (shape.isLatinSquare())
        rules.append(tr("Latin square"));
    for (const RuleSetWords* words : wordsOfHouses(shape))
        rules.append(RuleSets::tr(words->name));
    if (hasUnnamedHouses(shape))
        rules.append(RuleSets::tr("Extra houses"));
    if (rules.isEmpty())
        rules.append(nameOf(Variant()));
    return rules;
}

QString BoardWords::rules(const Shape& shape)
{
    const QString names = ruleNames(shape).join(u" + ");
    if (shape.hasHouses())
        return tr("%1 %2×%2", "rules and size").arg(names).arg(shape.size());
    return tr("%1 %2×%3", "rules, rows and columns")
        .arg(names)
        .arg(shape.rowCount())
        .arg(shape.columnCount());
}

QString BoardWords::credit(const Details& details)
{
    QString title = QString::fromStdString(details.title).simplified();
    const QString author = QString::fromStdString(details.author).simplified();
    if (author.isEmpty())
        return title;
    return title.isEmpty() ? tr("by %1").arg(author) : tr("%1, by %2").arg(title, author);
}

QString BoardWords::rulesInBrief(const Shape& shape)
{
    const auto count = static_cast<int>(ruleNames(shape).size());
    return count == 1 ? rules(shape)
                      : tr("%1×%1 with %n rule(s)", nullptr, count).arg(shape.size());
}

QString BoardWords::duration(Milliseconds elapsed)
{
    const std::chrono::hh_mm_ss time(elapsed);
    const auto twoDigits = [](auto count) {
        return QString::number(count).rightJustified(2, u'0');
    };
    const QString seconds = u':' + twoDigits(time.seconds().count());
    if (time.hours().count() == 0)
        return QString::number(time.minutes().count()) + seconds;
    return QString::number(time.hours().count()) + u':' + twoDigits(time.minutes().count())
        + seconds;
}

} // namespace nonet
