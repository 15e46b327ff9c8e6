#include "core/formats/text/line_source.h"

#include "core/formats/format.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/encoding.h"

#include <QIODevice>

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

constexpr std::size_t chunkBytes = std::size_t{64} * 1024;

/// Word processors end a line with a vertical tab or a Unicode separator, and a page with a form
/// feed.
std::size_t endingLength(std::string_view text)
{
    switch (text.front()) {
    case '\r':
        return text.starts_with("\r\n") ? 2 : 1;
    case '\n':
    case '\v':
    case '\f':
        return 1;
    case '\xE2':
        return text.starts_with("\u2028") || text.starts_with("\u2029") ? 3 : 0;
    case '\xC2':
        return text.starts_with("\xC2\x85") ? 2 : 0;
    default:
        return 0;
    }
}

} // namespace

LineSource::LineSource(QIODevice& device) : device_(device) { chooseEncoding(); }

std::optional<LineSource::Piece> LineSource::next()
{
    std::string_view text;
    for (std::size_t length = 0;; ++length) {
        if (length >= text.size())
            text = peek(length + 1);
        if (text.empty())
            return std::nullopt;
        if (length < text.size() && ascii::isOneOf(text[length], "\r\xC2\xE2"))
            text = peek(length + (text[length] == '\xE2' ? 3 : 2));
        const std::size_t ending = length < text.size() ? endingLength(text.substr(length)) : 0;
        if (ending > 0 || length == text.size()) {
            skipLine(length + ending);
            return Piece{text.substr(0, length), text.substr(length, ending)};
        }
        if (length == limits::textBytes) {
            // Cut between two characters.
            for (int i = 0; i < 3 && (text[length] & 0xC0) == 0x80; ++i)
                --length;
            start_ += length;
            return Piece{.text = text.substr(0, length), .isCut = true};
        }
    }
}

bool LineSource::isWaiting() const
{
    return buffered().empty() && wasShort_ && device_.isSequential();
}

void LineSource::abandon()
{
    start_ = buffer_.size();
    ended_ = true;
}

bool LineSource::fill()
{
    if (ended_)
        return false;
    buffer_.erase(0, std::exchange(start_, 0));
    const std::size_t kept = buffer_.size();
    append(chunkBytes);
    decodeFrom(kept);
    return true;
}

void LineSource::append(std::size_t bytes)
{
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + bytes);
    const qint64 count = device_.read(buffer_.data() + kept, static_cast<qint64>(bytes));
    buffer_.resize(kept + std::max<qint64>(count, 0));
    wasShort_ = count < static_cast<qint64>(bytes);
    if (count < 0 && !device_.isSequential())
        failure_ = device_.errorString();
    ended_ = count < 0 || (count == 0 && !device_.waitForReadyRead(-1));
}

void LineSource::chooseEncoding()
{
    constexpr std::size_t shortestPuzzle = 16;
    while (buffer_.size() < shortestPuzzle && !ended_)
        append(chunkBytes);
    if (formatOfFile(buffer_))
        return;
    const std::optional<QStringConverter::Encoding> encoding = unicodeFormOf(buffer_);
    if (encoding == QStringConverter::Utf8) {
        start_ = 3;
        return;
    }
    if (encoding)
        decoder_.emplace(*encoding);
    decodeFrom(0);
}

void LineSource::decodeFrom(std::size_t start)
{
    if (!decoder_)
        return;
    const QString text = decoder_->decode(std::string_view(buffer_).substr(start));
    const QByteArray utf8 = encoder_.encode(text);
    buffer_.resize(start);
    buffer_.append(utf8.constData(), utf8.size());
}

} // namespace nonet
