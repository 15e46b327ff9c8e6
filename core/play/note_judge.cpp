#include "core/play/note_judge.h"

#include "core/model/candidates.h"
#include "core/play/game.h"

namespace nonet {
namespace {

/// Box notes mark a digit only where a box has this many places for it.
constexpr int placesInBoxNotes = 2;
/// So many slips leave notes plainly complete all the same.
constexpr int mostOversights = 2;
/// On a smaller board, nearly all cells can be complete by chance.
constexpr int fewestCellsInSweep = 20;
/// So many notes written in the other order show a change of habit.
constexpr int strongestLeaning = 3;

/// On a board without houses, each cell is a box of its own.
std::span<const Cell> boxOf(const Shape& shape, Cell cell)
{
    return shape.hasHouses() ? shape.house(shape.regionOf(cell)).cells
                             : shape.cells().subspan(indexOf(cell), 1);
}

int notedInBox(const Shape& shape, const Board& board, Candidate note)
{
    return static_cast<int>(std::ranges::count_if(boxOf(shape, note.cell), [&](Cell cell) {
        return board[cell].value == noDigit && board[cell].centre.has(note.digit);
    }));
}

bool couldBeBoxNotes(const Shape& shape, const Board& board, Cell cell)
{
    return std::ranges::all_of(board[cell].centre, [&](Digit digit) {
        return notedInBox(shape, board, {cell, digit}) <= placesInBoxNotes;
    });
}

} // namespace

/// How the notes of the whole board compare with what the digits allow.
class NoteJudge::Survey {
public:
    explicit Survey(const NoteJudge& judge)
        : shape_(*judge.puzzle_->shape), board_(judge.board_),
          lacking_(legalCandidates(*judge.puzzle_, valuesOf(board_)))
    {
        for (const Cell cell : shape_.cells()) {
            lacking_[cell] -= board_[cell].ruledOut;
            if (lacking_[cell].empty())
                continue;
            ++open_;
            lacking_[cell] -= board_[cell].centre;
            if (!board_[cell].centre.empty())
                noted_.add(cell);
            if (lacking_[cell].empty() || judge.entries_[cell].kind != NoteKind::Reminders)
                ++complete_;
        }
    }

    const CellSet& noted() const { return noted_; }
    /// The legal digits that the cell's notes leave out.
    Digits lacking(Cell cell) const { return lacking_[cell]; }

    /// Those of them that no cell of its box has either: the player has yet to come to them.
    Digits untouched(Cell cell) const
    {
        Digits digits = lacking_[cell];
        for (const Cell other : boxOf(shape_, cell)) {
            if (board_[other].value == noDigit)
                digits -= board_[other].centre;
        }
        return digits;
    }

    /// Every cell has notes, and every box a place for each digit, as in a grid of candidates.
    bool isCandidateGrid() const
    {
        if (noted_.count() < open_)
            return false;
        const int gaps = gapCount();
        return gaps == 0 || (gaps <= mostOversights && goesBeyondBoxNotes());
    }

    bool isPlainlyFull() const
    {
        return noted_.count() * 10 >= open_ * 9 && goesBeyondBoxNotes()
            && (complete_ * 3 >= open_ * 2 || isCandidateGrid());
    }

    /// Whether so many cells, written at one sitting, are all but a faultless list of the board.
    bool isSweep(int cellsWritten) const
    {
        return open_ >= fewestCellsInSweep && cellsWritten * 5 >= open_ * 4
            && open_ - complete_ <= mostOversights;
    }

private:
    bool goesBeyondBoxNotes() const
    {
        return std::any_of(noted_.begin(), noted_.end(),
                           [&](Cell cell) { return !couldBeBoxNotes(shape_, board_, cell); });
    }

    int gapCount() const
    {
        CellMap<Digits> gapsByBox(shape_.cellCount());
        for (const Cell cell : noted_)
            gapsByBox[boxOf(shape_, cell).front()] |= untouched(cell);
        int count = 0;
        for (const Digits gaps : gapsByBox)
            count += gaps.count();
        return count;
    }

    const Shape& shape_;
    const Board& board_;
    CellMap<Digits> lacking_;
    CellSet noted_;
    int open_ = 0;
    int complete_ = 0;
};

NoteJudge::NoteJudge(const Puzzle& puzzle) : puzzle_(&puzzle), board_(startingBoard(puzzle))
{
    restart();
}

NoteJudge::NoteJudge(const Game& game) : NoteJudge(game.puzzle())
{
    for (const TimedMove& timed : std::span(game.record().moves).first(game.movesPlayed()))
        follow(timed.move);
}

void NoteJudge::follow(const Move& move)
{
    const auto* written = std::get_if<moves::Write>(&move);
    const auto* erased = std::get_if<moves::Erase>(&move);
    const auto* hint = std::get_if<moves::Hint>(&move);
    const bool addsNote = written && written->layer == Layer::Centre;
    // What was complete when the player stopped writing stays so, however it thins out.
    if (!addsNote && hasJustWritten()) {
        for (const Cell cell : keptInFull())
            entries_[cell].kind = NoteKind::KeptInFull;
    }

    ++moveCount_;
    if (addsNote) {
        write(written->cells, written->digit);
    } else if (erased && erased->layer == Layer::Centre && erased->digit != noDigit) {
        for (const Cell cell : erased->cells)
            strike({cell, erased->digit});
    } else if (const auto* set = std::get_if<moves::SetNotes>(&move)) {
        rewrite(*set);
    } else if ((written && written->layer == Layer::Value) || (hint && !hint->placed.empty())
               || std::holds_alternative<moves::FillLast>(move)) {
        sittingBegan_ = moveCount_ + 1;
    }

    if (const auto* progress = std::get_if<moves::Import>(&move)) {
        takeImport(*progress);
        return;
    }
    board_ = *applyMove(*puzzle_, std::move(board_), move);
    if (std::holds_alternative<moves::Restart>(move)) {
        restart();
    } else if (std::holds_alternative<moves::FillNotes>(move)) {
        for (const Cell cell : puzzle_->shape->cells()) {
            if (board_[cell].value == noDigit)
                entries_[cell] = {NoteKind::Filled};
        }
        beyondBoxAt_ = fullSince_ = moveCount_;
    } else if (hint && hint->placed.empty() && importedAt_ == moveCount_ - 1) {
        // This is how a reader says that a cell of the grid has no candidate left.
        weighImport();
    }
}

CellMap<NoteKind> NoteJudge::kinds() const
{
    CellMap<NoteKind> kinds(board_.size());
    std::ranges::transform(entries_, kinds.begin(), &Entry::kind);
    for (const Cell cell : hasJustWritten() ? keptInFull() : CellSet())
        kinds[cell] = NoteKind::KeptInFull;
    return kinds;
}

NoteReading NoteJudge::reading(NoteHabit habit) const
{
    const CellMap<NoteKind> kind = kinds();
    NoteReading reading{board_, CellMap<Digits>(board_.size())};
    for (const Cell cell : puzzle_->shape->cells()) {
        const bool isComplete = habit == NoteHabit::Complete || kind[cell] == NoteKind::Filled
            || (habit == NoteHabit::Judged && kind[cell] != NoteKind::Reminders);
        if (!isComplete)
            reading.board[cell].centre = {};
        else if (!board_[cell].centre.empty())
            reading.struck[cell] = entries_[cell].omitted;
    }
    return reading;
}

void NoteJudge::restart()
{
    entries_ = CellMap<Entry>(board_.size());
    for (const Cell cell : puzzle_->shape->cells()) {
        if (!board_[cell].centre.empty())
            entries_[cell].kind = NoteKind::Filled;
    }
    last_ = {};
    sittingBegan_ = moveCount_ + 1;
    beyondBoxAt_ = fullSince_ = 0;
    imported_ = {};
}

Digits NoteJudge::legalIn(Cell cell) const
{
    Digits legal = puzzle_->allowedIn(cell) - board_[cell].ruledOut;
    for (const Cell peer : puzzle_->shape->peerList(cell)) {
        if (board_[peer].value != noDigit)
            legal.remove(board_[peer].value);
    }
    return legal;
}

void NoteJudge::write(std::span<const Cell> cells, Digit digit)
{
    const CellSet set(cells);
    const bool staysInCell = last_.at == moveCount_ - 1 && set == last_.cells;
    if (staysInCell)
        leaning_ = std::max(leaning_ - 1, -strongestLeaning);
    else if (cells.size() > 1 || digit == last_.digit)
        leaning_ = std::min(leaning_ + 1, strongestLeaning);
    for (const Cell cell : cells) {
        Entry& entry = entries_[cell];
        if (board_[cell].centre.empty())
            entry = {.omitted = legalIn(cell)};
        board_[cell].centre.add(digit);
        entry.omitted.remove(digit);
        entry.writtenAt = moveCount_;
        // The last box note of one digit and the first of the next may share a cell by chance.
        entry.isTypedInOneGo = entry.isTypedInOneGo || (staysInCell && !goesByDigit());
        if (beyondBoxAt_ == 0
            && notedInBox(*puzzle_->shape, board_, {cell, digit}) > placesInBoxNotes) {
            beyondBoxAt_ = moveCount_;
            fullSince_ = sittingBegan_;
        }
    }
    last_ = {moveCount_, set, digit};
}

void NoteJudge::strike(Candidate note)
{
    const auto [cell, digit] = note;
    const Digits noted = board_[cell].centre;
    if (!noted.has(digit))
        return;
    Entry& entry = entries_[cell];
    entry.omitted.add(digit);
    // Box notes, or a reminder and a slip of the finger, may be all that a cell can hold by chance.
    const bool takesBack = last_.at == moveCount_ - 1 && last_.digit == digit
        && last_.cells.has(cell) && noted.count() <= 2 && leaning_ > -strongestLeaning;
    if (entry.kind == NoteKind::Reminders && !takesBack && noted.hasAll(legalIn(cell))
        && (entry.isTypedInOneGo || !couldBeBoxNotes(*puzzle_->shape, board_, cell)))
        entry.kind = NoteKind::KeptInFull;
}

void NoteJudge::rewrite(const moves::SetNotes& move)
{
    CellMap<Digits> after(board_.size());
    for (const Candidate note : move.centre)
        after[note.cell].add(note.digit);
    // As Fill In All Notes does, where it respects clues.
    const bool fillsAll = std::ranges::all_of(puzzle_->shape->cells(), [&](Cell cell) {
        return board_[cell].value != noDigit || !after[cell].empty();
    });
    for (const Cell cell : puzzle_->shape->cells()) {
        if (after[cell].empty())
            continue;
        // A cell without notes of the player's showed the automatic ones.
        if (fillsAll || board_[cell].centre.empty()) {
            entries_[cell] = {NoteKind::Filled, legalIn(cell)};
        } else {
            for (const Digit digit : board_[cell].centre - after[cell])
                strike({cell, digit});
        }
        entries_[cell].omitted -= after[cell];
    }
}

void NoteJudge::takeImport(const moves::Import& move)
{
    imported_ = {};
    for (const Candidate note : move.centre) {
        if (board_[note.cell].centre.empty())
            entries_[note.cell] = {};
        imported_.add(note.cell);
    }
    board_ = *applyMove(*puzzle_, std::move(board_), move);
    for (const Cell cell : imported_)
        entries_[cell].omitted = legalIn(cell) - board_[cell].centre;
    importedAt_ = moveCount_;
    weighImport();
}

void NoteJudge::weighImport()
{
    if (imported_.empty() || !Survey(*this).isCandidateGrid())
        return;
    for (const Cell cell : imported_)
        entries_[cell].kind = std::max(entries_[cell].kind, NoteKind::Imported);
    beyondBoxAt_ = fullSince_ = moveCount_;
}

CellSet NoteJudge::keptInFull() const
{
    const Survey survey(*this);
    if (!survey.isPlainlyFull())
        return {};
    const bool isSweep = survey.isSweep(static_cast<int>(
        std::count_if(survey.noted().begin(), survey.noted().end(),
                      [&](Cell cell) { return entries_[cell].writtenAt >= sittingBegan_; })));
    const auto isMeant = [&](Cell cell, Digits lacking) {
        const int writtenAt = entries_[cell].writtenAt;
        if (writtenAt < std::max(fullSince_, 1) || mayBeHalfTyped(cell, lacking))
            return false;
        // Amid a faultless sweep, even what looks like a reminder is an oversight or a deduction.
        if (isSweep && writtenAt >= beyondBoxAt_ && lacking.isSingle() && !goesByDigit())
            return true;
        return !board_[cell].centre.isSingle() && survey.untouched(cell).empty()
            && !couldBeBoxNotes(*puzzle_->shape, board_, cell);
    };
    CellSet cells;
    for (const Cell cell : survey.noted()) {
        const Digits lacking = survey.lacking(cell);
        if (entries_[cell].kind == NoteKind::Reminders
            && (lacking.empty() ? !last_.cells.has(cell) : isMeant(cell, lacking)))
            cells.add(cell);
    }
    return cells;
}

bool NoteJudge::mayBeHalfTyped(Cell cell, Digits lacking) const
{
    if (goesByDigit() && lacking.has(last_.digit))
        return true;
    // Once the player has turned to something else, only a list that broke off is unfinished.
    return last_.cells.has(cell) && (last_.at == moveCount_ || lacking.last() > last_.digit);
}

NoteReading readNotes(const Game& game, NoteHabit habit)
{
    const Board& board = game.board();
    if (std::ranges::all_of(board, &Digits::empty, &CellState::centre))
        return {board, CellMap<Digits>(board.size())};
    return NoteJudge(game).reading(habit);
}

} // namespace nonet
