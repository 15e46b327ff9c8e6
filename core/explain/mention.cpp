#include "core/explain/mention.h"

namespace nonet {
namespace {

// The cells come last, so that names sort by their words.
constexpr char16_t mentionOpens = 0xE000;
constexpr char16_t mentionCloses = 0xE001;
constexpr char16_t firstCellCode = 0xE100;

} // namespace

MentioningText MentioningText::decoded(const QString& encoded)
{
    if (!encoded.contains(QChar(mentionOpens)))
        return {encoded};
    MentioningText result;
    result.text.reserve(encoded.size());
    int depth = 0;
    for (const QChar letter : encoded) {
        const int cell = letter.unicode() - firstCellCode;
        if (letter == mentionOpens) {
            if (depth++ == 0)
                result.mentions.push_back({result.text.size(), result.text.size()});
        } else if (letter == mentionCloses) {
            if (depth > 0 && --depth == 0)
                result.mentions.back().end = result.text.size();
        } else if (cell < 0 || cell >= maxCells) {
            result.text += letter;
        } else if (depth == 1) {
            result.mentions.back().cells.push_back(toCell(cell));
        }
    }
    return result;
}

QString MentioningText::encoded() const
{
    QString result;
    qsizetype done = 0;
    for (const auto& [start, end, cells] : mentions) {
        result += text.mid(done, start - done) + mentioning(text.mid(start, end - start), cells);
        done = end;
    }
    return result + text.mid(done);
}

QString mentioning(const QString& words, std::span<const Cell> cells)
{
    QString encoded = QChar(mentionOpens) + words;
    for (const Cell cell : CellSet(cells))
        encoded += QChar(firstCellCode + indexOf(cell));
    return encoded + QChar(mentionCloses);
}

} // namespace nonet
