#include "core/play/move.h"

#include "core/model/candidates.h"

namespace nonet {
namespace {

/// Applies one move to a board. Each case returns false to refuse it.
class Referee {
public:
    Referee(const Puzzle& puzzle, Board& board)
        : puzzle_(puzzle), shape_(*puzzle.shape), board_(board)
    {}

    bool operator()(const moves::Write& move)
    {
        return std::ranges::all_of(move.cells, [&](Cell cell) {
            return write(move.layer, {cell, move.digit});
        });
    }

    bool operator()(const moves::Erase& move)
    {
        return std::ranges::all_of(move.cells, [&](Cell cell) {
            return erase(move.layer, {cell, move.digit});
        });
    }

    bool operator()(const moves::FillNotes&)
    {
        const CellMap<Digits> legal = legalCandidates(puzzle_, valuesOf(board_));
        for (const Cell cell : shape_.cells()) {
            if (board_[cell].value == noDigit)
                board_[cell].centre = legal[cell] - board_[cell].ruledOut;
        }
        return true;
    }

    bool operator()(const moves::Hint& move)
    {
        for (const Candidate candidate : move.removed) {
            if (!accepts(Layer::Centre, candidate))
                return false;
            board_[candidate.cell].ruledOut.add(candidate.digit);
            dropNote(candidate);
        }
        return writeAll(Layer::Value, move.placed);
    }

    bool operator()(const moves::Solve& move)
    {
        if (move.solution.size() != shape_.cellCount())
            return false;
        return std::ranges::all_of(shape_.cells(), [&](Cell cell) {
            const Digit digit = move.solution[cell];
            if (digit == noDigit)
                return shape_.asDrawn() != nullptr;
            return isGiven(cell) ? puzzle_.givens[cell] == digit
                                 : write(Layer::Value, {cell, digit});
        });
    }

    bool operator()(const moves::Restart&)
    {
        board_ = startingBoard(puzzle_);
        return true;
    }

    bool operator()(const moves::Import& move)
    {
        // A sukaku starts with notes, which the imported ones replace.
        return writeAll(Layer::Value, move.values) && replaceNotes(move.centre)
            && writeAll(Layer::Corner, move.corner);
    }

    bool operator()(const moves::SetNotes& move) { return replaceNotes(move.centre); }

    bool operator()(const moves::FillLast& move) { return writeAll(Layer::Value, move.placed); }

    bool operator()(const moves::AddColour& move)
    {
        if (move.colour == 0 || !isColourOrNone(move.colour) || !areOnBoard(move.cells))
            return false;
        for (const Cell cell : move.cells)
            board_[cell].colours.add(move.colour);
        return true;
    }

    bool operator()(const moves::ColourNotes& move)
    {
        const auto isNote = [&](Candidate note) { return accepts(Layer::Centre, note); };
        if (!isColourOrNone(move.colour) || !std::ranges::all_of(move.notes, isNote))
            return false;
        for (const Candidate note : move.notes)
            board_[note.cell].noteColours.set(note.digit, move.colour);
        return true;
    }

    bool operator()(const moves::Link& move)
    {
        if (move.from == move.to || !accepts(Layer::Centre, move.from)
            || !accepts(Layer::Centre, move.to))
            return false;
        board_.overlay.setLink(move.from, move.to, move.strength);
        return true;
    }

    bool operator()(const moves::Line& move)
    {
        if (!isColourOrNone(move.colour) || move.cells.size() < 2 || !areOnBoard(move.cells)
            || std::ranges::adjacent_find(move.cells) != move.cells.end())
            return false;
        for (std::size_t index = 1; index < move.cells.size(); ++index)
            board_.overlay.setLine(move.cells[index - 1], move.cells[index], move.colour);
        return true;
    }

    bool operator()(const moves::Wipe& move)
    {
        if (!areOnBoard(move.cells))
            return false;
        using Kind = moves::Wipe::Kind;
        const CellSet cells(move.cells);
        const auto cellsFor = [&](Kind kind) {
            return move.kind == kind || move.kind == Kind::All ? cells : CellSet();
        };
        for (const Cell cell : cellsFor(Kind::Colours)) {
            board_[cell].colours = {};
            board_[cell].noteColours = {};
        }
        std::erase_if(board_.overlay.links, [ends = cellsFor(Kind::Links)](const DrawnLink& link) {
            return ends.has(link.from.cell) || ends.has(link.to.cell);
        });
        std::erase_if(board_.overlay.lines, [ends = cellsFor(Kind::Lines)](const DrawnLine& line) {
            return ends.has(line.from) || ends.has(line.to);
        });
        return true;
    }

    bool operator()(const moves::Strike& move)
    {
        const auto& [cells, digits] = move.combination;
        const auto isDigit = [&](Digit digit) { return digit >= 1 && digit <= shape_.size(); };
        if (cells.empty() || !areOnBoard(cells) || CellSet(cells).count() != std::ssize(cells)
            || digits.size() > cells.size() || !std::ranges::all_of(digits, isDigit))
            return false;
        board_.overlay.setStruck(move.combination, move.isStruck);
        return true;
    }

private:
    static bool isColourOrNone(int colour) { return colour >= 0 && colour <= colourCount; }

    bool areOnBoard(const std::vector<Cell>& cells) const
    {
        return std::ranges::all_of(cells, [&](Cell cell) { return shape_.contains(cell); });
    }

    bool isGiven(Cell cell) const { return puzzle_.givens[cell] != noDigit; }

    bool canChange(Layer layer, Cell cell) const
    {
        return shape_.contains(cell) && (layer == Layer::Colour || !isGiven(cell));
    }

    bool accepts(Layer layer, Candidate candidate) const
    {
        return canChange(layer, candidate.cell) && candidate.digit >= 1
            && candidate.digit <= highestOn(layer, shape_);
    }

    bool writeAll(Layer layer, const std::vector<Candidate>& candidates)
    {
        return std::ranges::all_of(candidates, [&](Candidate each) { return write(layer, each); });
    }

    bool replaceNotes(const std::vector<Candidate>& notes)
    {
        const auto clear = [&](Candidate note) {
            return erase(Layer::Centre, {note.cell, noDigit});
        };
        return std::ranges::all_of(notes, clear) && writeAll(Layer::Centre, notes);
    }

    bool write(Layer layer, Candidate candidate)
    {
        if (!accepts(layer, candidate))
            return false;
        CellState& state = board_[candidate.cell];
        switch (layer) {
        case Layer::Value:
            // The cell's own notes stay beneath the value, and return if it is cleared.
            state.value = candidate.digit;
            for (const Cell peer : shape_.peerList(candidate.cell))
                dropNote({peer, candidate.digit});
            break;
        case Layer::Centre:
            state.centre.add(candidate.digit);
            break;
        case Layer::Corner:
            state.corner.add(candidate.digit);
            break;
        case Layer::Colour:
            state.colours = Digits::only(candidate.digit);
            break;
        }
        return true;
    }

    bool erase(Layer layer, Candidate candidate)
    {
        const bool all = candidate.digit == noDigit;
        if (all ? !canChange(layer, candidate.cell) : !accepts(layer, candidate))
            return false;
        const Digits digits = all ? Digits::upTo(maxSize) : Digits::only(candidate.digit);
        CellState& state = board_[candidate.cell];
        switch (layer) {
        case Layer::Value:
            if (all || state.value == candidate.digit)
                state.value = noDigit;
            break;
        case Layer::Centre:
            state.centre -= digits;
            break;
        case Layer::Corner:
            state.corner -= digits;
            break;
        case Layer::Colour:
            state.colours -= digits;
            break;
        }
        return true;
    }

    void dropNote(Candidate note)
    {
        board_[note.cell].centre.remove(note.digit);
        board_[note.cell].corner.remove(note.digit);
    }

    const Puzzle& puzzle_;
    const Shape& shape_;
    Board& board_;
};

} // namespace

Board startingBoard(const Puzzle& puzzle)
{
    Board board(puzzle.shape->cellCount());
    for (const Cell cell : puzzle.shape->cells()) {
        board[cell].value = puzzle.givens[cell];
        if (!puzzle.allowed.empty() && puzzle.givens[cell] == noDigit)
            board[cell].centre = puzzle.allowed[cell];
    }
    return board;
}

std::optional<Board> applyMove(const Puzzle& puzzle, Board board, const Move& move)
{
    if (!std::visit(Referee(puzzle, board), move))
        return std::nullopt;
    return board;
}

} // namespace nonet
