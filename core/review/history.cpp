#include "core/review/history.h"

namespace nonet {
namespace {

/// Moves that were played one after the other, and the undo that followed them.
struct Run {
    std::vector<TimedMove> moves;
    /// How long the line was after the undo.
    int backTo = 0;
    /// How many moves of the line were never undone from here on. The record's checkpoints are
    /// those of the last line, so only these can be known to have had them.
    int lasting = 0;
};

std::vector<Run> runsOf(const Record& record)
{
    std::vector<TimedMove> line = record.moves;
    int backTo = static_cast<int>(line.size()) - record.undone;
    int lasting = static_cast<int>(line.size());
    std::vector<Run> runs;
    for (auto detour = record.detours.rbegin(); detour != record.detours.rend(); ++detour) {
        assert(detour->from <= std::ssize(line));
        runs.push_back({{line.begin() + detour->from, line.end()}, backTo, lasting});
        line.resize(detour->from);
        line.insert(line.end(), detour->moves.begin(), detour->moves.end());
        backTo = detour->from;
        lasting = std::min(lasting, backTo);
    }
    runs.push_back({std::move(line), backTo, lasting});
    std::ranges::reverse(runs);
    return runs;
}

/// One key on automatic notes is recorded as all the notes that it leaves. This is that key.
Move asMeant(Move move, const Puzzle& puzzle, const Board& before, const Board& after)
{
    const auto* set = std::get_if<moves::SetNotes>(&move);
    if (!set)
        return move;
    CellSet cells;
    for (const Candidate note : set->centre)
        cells.add(note.cell);
    const Board automatic = *applyMove(puzzle, before, moves::FillNotes{});
    Digits struck;
    Digits added;
    for (const Cell cell : cells) {
        const Digits seen = (before[cell].centre.empty() ? automatic : before)[cell].centre;
        struck |= seen - after[cell].centre;
        added |= after[cell].centre - seen;
    }
    if (struck.isSingle() && added.empty())
        return moves::Erase{Layer::Centre, cells.toVector(), struck.first()};
    if (added.isSingle() && struck.empty())
        return moves::Write{Layer::Centre, cells.toVector(), added.first()};
    return move;
}

class Chronicler {
public:
    explicit Chronicler(const Record& record)
        : record_(record), board_(startingBoard(record.puzzle))
    {}

    void play(TimedMove timed, int lasting)
    {
        Board next = *applyMove(record_.puzzle, board_, timed.move);
        const Milliseconds at = std::max(timed.at, clock_);
        Turn turn{.move = asMeant(timed.move, record_.puzzle, board_, next),
                  .at = at,
                  .took = at - clock_};
        if (turn.move->index() != timed.move.index())
            turn.recorded = std::move(timed.move);
        turn.isOnTrial = turn.isEntry() && isFreshFromCheckpoint(lasting);
        line_.push_back(turns_.size());
        add(std::move(turn), std::move(next));
    }

    void undoTo(int length, int lasting)
    {
        const int count = static_cast<int>(line_.size()) - length;
        if (count <= 0)
            return;
        const bool endsTrial = isCheckpoint(length, lasting);
        Board next = board_;
        for (; std::ssize(line_) > length; line_.pop_back()) {
            Turn& undone = turns_[line_.back()];
            undone.isOnTrial = undone.isOnTrial || endsTrial;
            for (const CellChange& change : undone.changes)
                next[change.cell] = change.before;
            next.overlay = next.overlay ^ undone.overlayChange;
        }
        add({.undone = count, .at = clock_}, std::move(next));
    }

    std::vector<Turn> turns() && { return std::move(turns_); }

private:
    bool isCheckpoint(int length, int lasting) const
    {
        return length <= lasting && std::ranges::binary_search(record_.checkpoints, length);
    }

    bool isFreshFromCheckpoint(int lasting) const
    {
        auto length = static_cast<int>(line_.size());
        while (!isCheckpoint(length, lasting)) {
            if (length == 0 || turns_[line_[--length]].isEntry())
                return false;
        }
        return true;
    }

    void add(Turn turn, Board next)
    {
        for (const Cell cell : record_.puzzle.shape->cells()) {
            if (next[cell] != board_[cell])
                turn.changes.push_back({cell, board_[cell], next[cell]});
        }
        turn.overlayChange = board_.overlay ^ next.overlay;
        board_ = std::move(next);
        clock_ = turn.at;
        turns_.push_back(std::move(turn));
    }

    const Record& record_;
    Board board_;
    Milliseconds clock_{};
    std::vector<Turn> turns_;
    /// The turns that have not been undone, as indices.
    std::vector<std::size_t> line_;
};

} // namespace

bool Turn::isEntry() const
{
    const auto* write = as<moves::Write>();
    return write && write->layer == Layer::Value;
}

void Turn::applyTo(Board& board) const
{
    for (const CellChange& change : changes)
        board[change.cell] = change.after;
    if (overlayChange != Overlay())
        board.overlay = board.overlay ^ overlayChange;
}

std::optional<History> History::of(const Record& record, const std::stop_token& stop)
{
    Chronicler chronicler(record);
    for (Run& run : runsOf(record)) {
        for (TimedMove& timed : run.moves) {
            if (stop.stop_requested())
                return std::nullopt;
            chronicler.play(std::move(timed), run.lasting);
        }
        chronicler.undoTo(run.backTo, run.lasting);
    }
    return History(record.puzzle, std::move(chronicler).turns());
}

Board History::boardAfter(int count) const
{
    Board board = startingBoard(puzzle_);
    for (int number = 1; number <= count; ++number)
        turn(number).applyTo(board);
    return board;
}

std::vector<int> History::lineAfter(int count) const
{
    std::vector<int> line;
    for (int number = 1; number <= count; ++number) {
        if (turn(number).move)
            line.push_back(number);
        else
            line.resize(line.size() - turn(number).undone);
    }
    return line;
}

NoteJudge History::noteJudgeAfter(int count) const
{
    NoteJudge judge(puzzle_);
    for (const int number : lineAfter(count))
        judge.follow(turn(number).played());
    return judge;
}

} // namespace nonet
