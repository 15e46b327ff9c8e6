#pragma once

#include <QStringConverter>

#include <optional>
#include <string>
#include <string_view>

class QIODevice;

namespace nonet {

/// Cuts a device into lines in constant memory, whatever its line ends. UTF-16 and UTF-32 come out
/// as UTF-8; other bytes pass unchanged.
class LineSource {
public:
    explicit LineSource(QIODevice& device);

    /// Valid until the next call.
    struct Piece {
        std::string_view text;
        std::string_view ending;
        /// The line is past the limit, and the next piece has more of it.
        bool isCut = false;
    };
    std::optional<Piece> next();

    /// The unread text: at least `bytes` of it, unless the input ends first.
    std::string_view peek(std::size_t bytes)
    {
        while (buffer_.size() - start_ < bytes && fill()) {
        }
        return buffered();
    }
    std::string_view buffered() const { return std::string_view(buffer_).substr(start_); }
    /// Everything that has arrived is read, and whoever writes to the pipe may be awaiting a reply.
    bool isWaiting() const;
    /// Passes a line that was peeked at, with its ending.
    void skipLine(std::size_t bytes)
    {
        start_ += bytes;
        ++lineNumber_;
    }

    /// Ends the input here.
    void abandon();

    /// Of the next piece, from 1.
    qint64 lineNumber() const { return lineNumber_; }
    /// What the device said, if it failed.
    const std::optional<QString>& failure() const { return failure_; }

private:
    bool fill();
    void append(std::size_t bytes);
    void chooseEncoding();
    void decodeFrom(std::size_t start);

    QIODevice& device_;
    std::optional<QStringDecoder> decoder_;
    /// It remembers half a surrogate pair from one chunk to the next.
    QStringEncoder encoder_{QStringConverter::Utf8};
    std::string buffer_;
    std::size_t start_ = 0;
    qint64 lineNumber_ = 1;
    bool ended_ = false;
    bool wasShort_ = false;
    std::optional<QString> failure_;
};

} // namespace nonet
