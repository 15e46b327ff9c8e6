#include "core/formats/text/ascii.h"
#include "core/formats/text/text_reader.h"

#include <cstring>

namespace nonet {
namespace {

/// Written so that the compiler takes 16 cells at a time.
bool readPlainCells(const char* text, PlainCells& out)
{
    PlainCells cells;
    std::memcpy(cells.data(), text, cells.size());
    Digit highest = 0;
    const auto take = [&](Digit& cell) {
        const Digit dotToZero = cell == '.' ? '0' - '.' : 0;
        cell = static_cast<Digit>(cell + dotToZero - '0');
        highest = highest > cell ? highest : cell;
    };
    for (int i = 0; i < plainCellCount - 1; ++i)
        take(cells[i]);
    take(cells.back());
    out = cells;
    return highest <= 9;
}

/// No puzzle has a digit twice in a row, but a map of regions has, many times.
bool mayBeMap(const PlainCells& cells)
{
    std::uint8_t repeats = 0;
    for (int i = 0; i < plainCellCount - 1; ++i)
        repeats +=
            static_cast<int>(cells[i] == cells[i + 1]) & static_cast<int>(cells[i] != noDigit);
    return repeats > 9;
}

} // namespace

const PlainCells* TextReader::peekPlain()
{
    if (plainLength_ != 0)
        return &plain_;
    if (!window_.isEmpty() || !ready_.empty() || document_ || hasDetails_ || ended_ || isWaiting()
        || section_ != Section::None || !leftovers_.empty())
        return nullptr;
    LineSource& source = window_.source();
    std::string_view text = source.buffered();
    // The line may straddle two reads.
    while (text.size() < plainCellCount + 2 && text.find('\n') == ascii::npos) {
        const std::size_t known = text.size();
        text = source.peek(known + 1);
        if (text.size() == known)
            return nullptr;
    }
    if (text.size() <= plainCellCount || !readPlainCells(text.data(), plain_) || mayBeMap(plain_))
        return nullptr;
    const std::string_view rest = text.substr(plainCellCount);
    if (rest.front() != '\n' && !rest.starts_with("\r\n"))
        return nullptr;
    plainLength_ = plainCellCount + (rest.front() == '\n' ? 1 : 2);
    return &plain_;
}

qint64 TextReader::skipPlain()
{
    const qint64 line = window_.source().lineNumber();
    window_.source().skipLine(std::exchange(plainLength_, 0));
    if (after_ != After::ListedPuzzle) {
        const bool isTitled = after_ == After::Words || after_ == After::Drawing;
        after_ = isTitled ? After::TitledPuzzle : After::ListedPuzzle;
        gridDetails_ = {};
    }
    foundEntry_ = foundPuzzle_ = true;
    return line;
}

} // namespace nonet
