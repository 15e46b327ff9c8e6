#include "core/formats/text/line.h"

#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/encoding.h"

#include <QByteArray>

namespace nonet {

Line* LineWindow::at(std::size_t index)
{
    constexpr std::size_t mostLines = 256;
    while (index >= lines_.size()) {
        if (lines_.size() == mostLines || bytesHeld_ > limits::textBytes)
            return nullptr;
        std::optional<Line> line = read();
        if (!line)
            return nullptr;
        classify(*line);
        bytesHeld_ += line->raw.size();
        lines_.push_back(*std::move(line));
    }
    return &lines_[index];
}

void LineWindow::drop(std::size_t count)
{
    for (; count > 0; --count) {
        bytesHeld_ -= lines_.front().raw.size();
        lines_.pop_front();
    }
}

void LineWindow::abandon()
{
    drop(lines_.size());
    source_.abandon();
}

std::optional<Line> LineWindow::takeRaw()
{
    if (lines_.empty())
        return read();
    Line line = std::move(lines_.front());
    bytesHeld_ -= line.raw.size();
    lines_.pop_front();
    return line;
}

bool LineWindow::dropPiece()
{
    if (!lines_.empty())
        return takeRaw()->isCut;
    return source_.next().value_or(LineSource::Piece{}).isCut;
}

std::optional<Line> LineWindow::read()
{
    Line line{.number = source_.lineNumber()};
    std::optional<LineSource::Piece> piece = source_.next();
    if (!piece)
        return std::nullopt;
    line.raw = piece->text;
    // A saved mail breaks long lines with "=", and spells bytes as "=C2".
    while (isQuotedPrintable_ && line.raw.ends_with('=') && line.raw.size() < limits::textBytes) {
        const std::optional<LineSource::Piece> more = source_.next();
        piece = more.value_or(LineSource::Piece{});
        line.raw.pop_back();
        line.raw += piece->text;
    }
    line.ending = piece->ending;
    line.isCut = piece->isCut;
    bytesRead_ += line.raw.size() + line.ending.size();
    if (isQuotedPrintable_)
        line.raw = QByteArray::fromStdString(line.raw).percentDecoded('=').toStdString();
    if (std::string_view header = line.raw; ascii::skip(header, "content-transfer-encoding:"))
        isQuotedPrintable_ = ascii::lowered(ascii::trimmed(header)) == "quoted-printable";
    line.raw = asUtf8(line.raw);
    return line;
}

} // namespace nonet
