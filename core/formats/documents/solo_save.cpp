#include "core/formats/codes/codes.h"
#include "core/formats/documents/documents.h"
#include "core/formats/faults.h"
#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

/// "KEY     :length:value"
std::optional<std::pair<std::string_view, std::string_view>> splitSaveLine(std::string_view line)
{
    line = ascii::trimmed(line);
    const std::string_view key = ascii::takeWhile(line, ascii::isUpper);
    ascii::takeWhile(line, ascii::isSpace);
    if (key.empty() || !ascii::skip(line, ":") || ascii::takeWhile(line, ascii::isDigit).empty()
        || !ascii::skip(line, ":"))
        return std::nullopt;
    return std::pair(key, line);
}

/// "Rx,y,n" enters a value, "Px,y,n" toggles a note, "M" fills in notes and "S…" solves.
bool playSoloMove(const Puzzle& puzzle, Board& board, std::string_view move)
{
    const Shape& shape = *puzzle.shape;
    std::vector<int> numbers;
    for (const std::string_view word : ascii::words(move.substr(move.empty() ? 0 : 1, 4096), ","))
        numbers.push_back(ascii::toNumber(word).value_or(maxCells));
    if (std::ranges::any_of(numbers, [&](int number) { return number > shape.size(); }))
        return false;
    if (move == "M") {
        for (CellState& state : board)
            state.centre = state.value == noDigit ? shape.digits() : Digits{};
        return true;
    }
    if (move.starts_with('S') && std::ssize(numbers) == shape.cellCount()) {
        std::ranges::transform(numbers, board.begin(),
                               [](int value) { return CellState{static_cast<Digit>(value)}; });
        return true;
    }
    const auto cell = numbers.size() == 3 ? shape.cellAt({numbers[1], numbers[0]}) : std::nullopt;
    if (!cell || !ascii::isOneOf(move.front(), "RP"))
        return false;
    const auto digit = static_cast<Digit>(numbers[2]);
    Digits& notes = board[*cell].centre;
    if (move.front() == 'R' || digit == noDigit)
        board[*cell] = {digit};
    else
        notes = notes.has(digit) ? notes.without(digit) : notes | Digits::only(digit);
    return true;
}

class SoloSave {
public:
    void take(std::string_view key, std::string_view value)
    {
        if (key == "GAME" && value != "Solo") {
            entry_ = ReadError{
                Formats::tr("This is a saved game of “%1”, not of Solo.").arg(excerpt(value))};
        } else if (key == "PARAMS") {
            parameters_ = value;
        } else if (key == "DESC" && !entry_) {
            entry_ =
                readSoloId(parameters_ + ':' + std::string(value)).value_or(damaged("Solo", value));
            board_ = *entry_ ? startingBoard((*entry_)->puzzle) : Board();
        } else if (key == "STATEPOS") {
            movesLeft_ = ascii::toNumber(value).value_or(1) - 1;
        } else if ((key == "MOVE" || key == "SOLVE" || key == "RESTART") && movesLeft_ > 0 && entry_
                   && *entry_) {
            // The moves past the saved position have been undone.
            --movesLeft_;
            if (key == "RESTART")
                board_ = startingBoard((*entry_)->puzzle);
            else if (!playSoloMove((*entry_)->puzzle, board_, value))
                entry_ = damaged("Solo", value);
        }
    }

    Entry finish() const
    {
        if (!entry_ || !*entry_)
            return entry_.value_or(noPuzzleFound());
        return withProgress((*entry_)->puzzle, board_);
    }

private:
    std::string parameters_;
    std::optional<Entry> entry_;
    Board board_;
    int movesLeft_ = 0;
};

} // namespace

Entry readSoloSave(LineWindow& window)
{
    constexpr int mostLines = 200'000;
    SoloSave save;
    window.drop(1);
    for (int count = 0; const Line* line = window.at(0); ++count) {
        const auto pair = splitSaveLine(line->text);
        if (line->kind != LineKind::Blank && (!pair || line->kind == LineKind::SoloSave))
            break;
        if (count == mostLines || line->isCut)
            return documentTooLarge();
        if (pair)
            save.take(pair->first, pair->second);
        window.drop(1);
    }
    return save.finish();
}

} // namespace nonet
