#include "tests/support/note_keeper.h"

#include "core/logic/hint.h"
#include "core/play/input.h"
#include "tests/support/games.h"

#include <QTest>

namespace nonet::test {

void NoteKeeper::addRows()
{
    QTest::addColumn<Way>("way");
    QTest::newRow("two places in a box") << Way::Boxes;
    QTest::newRow("lone reminders") << Way::LoneReminders;
    QTest::newRow("pairs") << Way::Pairs;
    QTest::newRow("in full, cell by cell") << Way::FullByCell;
    QTest::newRow("in full, digit by digit") << Way::FullByDigit;
    QTest::newRow("in full in some cells") << Way::FullInSomeCells;
    QTest::newRow("boxes early, in full later") << Way::BoxesThenFull;
    QTest::newRow("boxes, and some cells in full") << Way::BoxesAndSomeFull;
    QTest::newRow("filled in, then edited") << Way::FilledThenEdited;
    QTest::newRow("automatic") << Way::Automatic;
}

NoteKeeper::NoteKeeper(const Puzzle& puzzle, Way way, std::uint64_t seed)
    : game_(puzzle), way_(way), random_(seed), solution_(solutionOf(puzzle)),
      ruledOut_(puzzle.shape->cellCount())
{}

void NoteKeeper::play(std::function<void()> look)
{
    look_ = std::move(look);
    for (int round = 0; !game_.isFinished(); ++round) {
        takeNotes(round);
        advance();
    }
}

void NoteKeeper::make(const Move& move)
{
    if (game_.play(move))
        look_();
}

void NoteKeeper::note(Candidate candidate)
{
    make(moves::Write{Layer::Centre, {candidate.cell}, candidate.digit});
}

void NoteKeeper::takeNotes(int round)
{
    const auto all = [](Cell) { return true; };
    const auto some = [&](Cell) { return random_.below(round == 0 ? 3 : 30) == 0; };
    switch (way_) {
    case Way::Boxes:
        noteBoxes();
        tidy();
        break;
    case Way::LoneReminders:
        noteReminder();
        tidy();
        break;
    case Way::Pairs:
        noteCells([now = known()](Cell cell) { return now.candidates(cell).count() == 2; });
        break;
    case Way::FullByCell:
        noteCells(all);
        break;
    case Way::FullByDigit:
        noteDigits();
        break;
    case Way::FullInSomeCells:
        noteCells(some);
        break;
    case Way::BoxesThenFull:
        if (round >= 8) {
            noteCells(all);
            break;
        }
        noteBoxes();
        noteReminder();
        break;
    case Way::BoxesAndSomeFull:
        noteBoxes();
        noteCells(some);
        break;
    case Way::FilledThenEdited:
        if (round == 0)
            make(moves::FillNotes{});
        listed_ = CellSet(game_.shape().cells());
        renote();
        break;
    case Way::Automatic:
        listed_ = CellSet(game_.shape().cells());
        break;
    }
}

void NoteKeeper::noteBoxes()
{
    const Position now = known();
    for (const Digit digit : game_.shape().digits()) {
        for (const House& house : game_.shape().houses()) {
            const CellSet places = house.set & now.places(digit);
            if (house.kind != HouseKind::Box || places.count() != 2)
                continue;
            for (const Cell cell : places)
                note({cell, digit});
        }
    }
}

void NoteKeeper::noteReminder()
{
    const Cell cell = anyEmptyCell();
    const Digits open = known().candidates(cell);
    if (random_.below(2) == 0 && game_.board()[cell].centre.empty())
        note({cell, random_.below(2) == 0 ? open.first() : open.last()});
}

void NoteKeeper::noteCells(const std::function<bool(Cell)>& isWanted)
{
    const Position now = known();
    for (const Cell cell : now.emptyCells() - listed_) {
        if (!isWanted(cell))
            continue;
        // Among few notes, a list that leaves out a deduction at once is not plainly complete.
        const bool keepsAll = way_ == Way::FullByCell || way_ == Way::BoxesThenFull;
        const Digits legal = legalDigits(game_.puzzle(), game_.values(), cell);
        if (game_.board()[cell].centre.empty() && (keepsAll || now.candidates(cell) == legal))
            listed_.add(cell);
        for (const Digit digit : now.candidates(cell))
            note({cell, digit});
    }
}

void NoteKeeper::noteDigits()
{
    const Position now = known();
    for (const Digit digit : game_.shape().digits()) {
        for (const Cell cell : now.places(digit))
            note({cell, digit});
    }
    listed_ = now.emptyCells();
}

/// Rubs a note out because it is in the way, and not because it is false.
void NoteKeeper::tidy()
{
    const Cell cell = anyEmptyCell();
    if (const Digits noted = game_.board()[cell].centre; !noted.empty() && random_.below(4) == 0)
        make(moves::Erase{Layer::Centre, {cell}, noted.first()});
}

void NoteKeeper::renote()
{
    const Cell cell = anyEmptyCell();
    if (random_.below(3) != 0)
        return;
    make(moves::Erase{Layer::Centre, {cell}});
    for (const Digit digit : known().candidates(cell))
        note({cell, digit});
}

void NoteKeeper::ruleOut(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    ruledOut_[cell].add(digit);
    const InputStyle style{.automaticNotes = way_ == Way::Automatic};
    if (!style.automaticNotes && !game_.board()[cell].centre.has(digit))
        return;
    if (listed_.has(cell))
        justStruck_ = candidate;
    make(*moveForDigit(game_, {cell}, Layer::Centre, digit, style));
    justStruck_.reset();
}

void NoteKeeper::advance()
{
    const std::vector<Step> steps =
        stepsToNextDigit(known(), {.hardest = Technique::FinnedJellyfish});
    for (const Step& step : steps) {
        const bool takesHint = random_.below(4) == 0;
        for (const Candidate candidate : step.removed) {
            if (takesHint)
                ruledOut_[candidate.cell].add(candidate.digit);
            else
                ruleOut(candidate);
        }
        if (takesHint)
            make(moves::Hint{.removed = step.removed});
    }
    const Cell cell = steps.empty() ? anyEmptyCell() : steps.back().placed.front().cell;
    make(moves::Write{Layer::Value, {cell}, solution_[cell]});
}

Position NoteKeeper::known() const
{
    Position position(game_.puzzle());
    for (const Cell cell : CellSet(position.emptyCells())) {
        for (const Digit digit : ruledOut_[cell])
            position.remove({cell, digit});
        if (const Digit value = game_.board()[cell].value; value != noDigit)
            position.place({cell, value});
    }
    return position;
}

Cell NoteKeeper::anyEmptyCell()
{
    const std::vector<Cell> cells = known().emptyCells().toVector();
    return cells[random_.below(static_cast<int>(cells.size()))];
}

} // namespace nonet::test
