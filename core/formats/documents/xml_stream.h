#pragma once

#include "core/formats/text/line.h"

#include <QIODevice>
#include <QXmlStreamReader>

namespace nonet {

/// XML as it comes from the lines of an input, within the limits. It takes no line beyond the one
/// in which the root element ends, and its memory does not grow with the file.
class XmlStream {
public:
    explicit XmlStream(LineWindow& window) : feed_(window) {}

    /// Moves to the start of the next root element, if one starts in the current line.
    bool nextRoot();
    /// Moves to the start of the next element that lies inside the open one at `depth`, the root
    /// being at 1. False at the end of that one, and at a fault.
    bool nextInside(int depth);
    /// Reads to the end of the current element, and returns the text in it.
    std::string takeText();

    int depth() const { return depth_; }
    std::string name() const { return xml_.qualifiedName().toUtf8().toStdString(); }
    QXmlStreamAttributes attributes() const { return xml_.attributes(); }
    qint64 line() const { return feed_.line; }

    /// The limit on size counts from here, so that a list of any length can be read.
    void notePuzzle() { feed_.sincePuzzle = 0; }
    std::size_t bytesSincePuzzle() const { return feed_.sincePuzzle; }
    void fail(ReadError fault) { feed_.fault = std::move(fault); }
    std::optional<ReadError> fault() const;

private:
    /// Gives the parser no more than a tag at a time.
    class Feed : public QIODevice {
    public:
        explicit Feed(LineWindow& window);
        bool isSequential() const override { return true; }

        std::string_view rest;
        qint64 line = 0;
        std::size_t sincePuzzle = 0;
        std::size_t sinceToken = 0;
        std::ptrdiff_t equalsSinceToken = 0;
        std::optional<ReadError> fault;

    protected:
        qint64 readData(char* data, qint64 most) override;
        qint64 writeData(const char*, qint64) override { return -1; }

    private:
        bool takeLine();

        LineWindow& window_;
        std::string text_;
    };

    bool advance();

    Feed feed_;
    QXmlStreamReader xml_;
    int depth_ = 0;
};

} // namespace nonet
