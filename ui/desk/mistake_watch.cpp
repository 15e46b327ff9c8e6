#include "ui/desk/mistake_watch.h"

#include "core/explain/board_words.h"
#include "core/model/breach.h"
#include "core/model/validator.h"
#include "ui/desk/document.h"
#include "ui/desk/settings.h"

namespace nonet {

MistakeWatch::MistakeWatch(const Document& document, const Settings& settings)
    : document_(document), settings_(settings)
{
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        job_.cancel();
        isSettled_ = false;
        perseveres_ = false;
        solution_ = {};
    });
    connect(&document, &Document::boardChanged, this, &MistakeWatch::check);
    connect(&settings, &Settings::preferencesChanged, this, &MistakeWatch::check);
    check();
}

const MistakeWatch::Clashes& MistakeWatch::clashes() const
{
    if (settings_.preferences().mistakes == MistakeDisplay::Never)
        return clashes_ = {};
    const ShapePtr& shape = document_.puzzleInSight().shape;
    const Grid values = document_.game().values();
    if (clashes_.shape == shape && clashes_.values == values)
        return clashes_;
    clashes_ = {shape, values};
    for (const Conflict& conflict : findConflicts(*shape, values))
        clashes_.cells |= CellSet(conflict.cells);
    for (const Breach& breach : findBreaches(*shape, values)) {
        clashes_.cells |= CellSet(breach.cells);
        if (clashes_.clues.empty() || clashes_.clues.back() != breach.clue)
            clashes_.clues.push_back(breach.clue);
    }
    return clashes_;
}

CellSet MistakeWatch::wrongEntries() const
{
    CellSet cells;
    if (settings_.preferences().mistakes != MistakeDisplay::AgainstSolution || solution_.empty())
        return cells;
    for (const Mistake mistake : mistakesOn(document_.game().board(), solution_)) {
        if (mistake.kind == Mistake::Kind::Value)
            cells.add(mistake.cell);
    }
    return cells;
}

QString MistakeWatch::message() const
{
    const Shape& shape = *document_.puzzleInSight().shape;
    const Grid values = document_.game().values();
    const Cell cursor = document_.selection().cursor;
    const CellSet clashing = conflicts();
    const CellSet wrong = wrongEntries();
    if (clashing.has(cursor) || (!clashing.empty() && !wrong.has(cursor)))
        return BoardWords::conflict(shape, values, cursor);
    if (wrong.empty() && filledCount(values) == shape.cellCount() && !document_.isFinished())
        return BoardWords::fullButWrong();
    return BoardWords::wrongEntry(shape, values, wrong, cursor);
}

void MistakeWatch::persevere()
{
    perseveres_ = true;
    isSettled_ = false;
    check();
}

void MistakeWatch::check()
{
    if (isSettled_)
        return;
    solution_ = {};
    // A move leaves a search to go on, or one that takes longer than a move would never end.
    if (settings_.preferences().mistakes != MistakeDisplay::AgainstSolution)
        job_.cancel();
    else if (!job_.isRunning())
        search();
}

void MistakeWatch::search()
{
    const Game& game = document_.game();
    job_.start([game, habit = settings_.preferences().noteHabit](
                   const Job::Context& context) { return diagnose(game, context.stop(), habit); },
               [this, board = game.board()](std::optional<Diagnosis> diagnosis) {
                   isSettled_ = isSettled(diagnosis->solvability);
                   if (!isSettled_ && board != document_.game().board()) {
                       search();
                       return;
                   }
                   solution_ = std::move(diagnosis->solution);
                   emit checked();
               });
    if (!perseveres_)
        curfew_.start(2 * Curfew::usualAllowance);
}

void MistakeWatch::giveUp()
{
    isSettled_ = true;
    emit gaveUp();
}

} // namespace nonet
