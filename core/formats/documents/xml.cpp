#include "core/formats/documents/documents.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace nonet {
namespace {

/// The length of the comment, literal section or tag that the text starts with.
std::size_t markupLength(std::string_view text)
{
    for (const auto& [opener, closer] : {std::pair("<!--", "-->"), std::pair("<![CDATA[", "]]>")}) {
        if (text.starts_with(opener))
            return std::min(text.find(closer), text.size());
    }
    char quote = 0;
    std::size_t length = 1;
    for (; length < text.size() && (quote != 0 || text[length] != '>'); ++length) {
        if (text[length] == quote)
            quote = 0;
        else if (quote == 0 && (text[length] == '"' || text[length] == '\''))
            quote = text[length];
    }
    return length;
}

/// Finds what would make the parser slow or greedy, before it runs.
std::optional<ReadError> findExcess(std::string_view text)
{
    constexpr std::ptrdiff_t mostQuotesInTag = 512;
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const bool isMarkup = rest.front() == '<';
        const std::string_view part =
            rest.substr(0, isMarkup ? markupLength(rest) : rest.find('<'));
        const bool isTag = isMarkup && part.size() > 1 && part[1] != '!' && part[1] != '?';
        if (isTag && !part.ends_with('/'))
            depth += part[1] == '/' ? -1 : 1;
        const auto isQuote = [](char c) { return c == '"' || c == '\''; };
        std::optional<ReadError> error;
        if (part.starts_with("<!ENTITY")
            || (part.starts_with("<!DOCTYPE") && ascii::contains(part, "[")))
            error = {Formats::tr("The XML declares entities, which is not allowed.")};
        else if (depth > limits::documentDepth)
            error = documentTooDeep();
        else if (part.size() > limits::textBytes
                 || (isTag && std::ranges::count_if(part, isQuote) > mostQuotesInTag))
            error = {
                Formats::tr(
                    "An element of the XML is larger than the limit of %1 MiB or %2 attributes.")
                    .arg(limits::textBytes / limits::mebibyte)
                    .arg(mostQuotesInTag / 2)};
        if (error) {
            error->line = 1 + std::ranges::count(text.substr(0, at), '\n');
            return error;
        }
        at += part.size();
    }
    return std::nullopt;
}

class XmlFile : public FoundSource {
public:
    XmlFile(std::string text, qint64 firstLine) : text_(std::move(text)), firstLine_(firstLine)
    {
        // The text is UTF-8 by now, whatever its declaration says.
        const std::size_t start = std::min(text_.find('<'), text_.size());
        const std::size_t end = text_.compare(start, 5, "<?xml") == 0 ? text_.find('>') + 1 : start;
        std::replace_if(
            text_.begin(), text_.begin() + static_cast<std::ptrdiff_t>(end),
            [](char c) { return c != '\n'; }, ' ');
        buffer_.setData(QByteArray::fromRawData(text_.data(), std::ssize(text_)));
        buffer_.open(QIODevice::ReadOnly);
        xml_.setDevice(&buffer_);
        xml_.setNamespaceProcessing(false);
    }

    std::optional<Found> next() override
    {
        std::optional<Entry> entry = isDone_ ? std::nullopt : read();
        if (!isDone_ && !entry)
            entry = finish();
        if (!entry)
            return std::nullopt;
        foundAny_ = true;
        const qint64 line =
            *entry || entry->error().line == 0 ? xml_.lineNumber() : entry->error().line;
        return Found{*entry ? *std::move(entry) : ReadError{entry->error().cause}, Form::Item,
                     firstLine_ + line - 1};
    }

private:
    std::optional<Entry> read()
    {
        if (games_)
            return games_->next(xml_);
        if (std::optional<ReadError> excess = findExcess(text_)) {
            isDone_ = true;
            return *std::move(excess);
        }
        if (!xml_.readNextStartElement())
            return std::nullopt;
        const QString root = xml_.name().toString();
        if (root.startsWith(u"opensudoku") || root == u"onegravitysudoku")
            return games_.emplace().next(xml_);
        Entry entry =
            ReadError{Formats::tr("This XML is not a puzzle that Nonet knows: its root is “%1”.")
                          .arg(excerpt(root.toStdString()))};
        if (root == u"ksudoku")
            entry = readKSudoku(xml_);
        else if (root == u"ksudoku-graph")
            entry =
                ReadError{Formats::tr("This KSudoku file holds a board's shape, but no puzzle.")};
        isDone_ = !xml_.hasError();
        return isDone_ ? std::optional(std::move(entry)) : std::nullopt;
    }

    std::optional<Entry> finish()
    {
        isDone_ = true;
        if (xml_.hasError())
            return ReadError{Formats::tr("The XML cannot be read. %1").arg(xml_.errorString())};
        return foundAny_ ? std::nullopt : std::optional<Entry>(noPuzzleFound());
    }

    std::string text_;
    qint64 firstLine_;
    QBuffer buffer_;
    QXmlStreamReader xml_;
    std::optional<OpenSudokuReader> games_;
    bool isDone_ = false;
    bool foundAny_ = false;
};

} // namespace

std::unique_ptr<FoundSource> readXml(std::string text, qint64 firstLine)
{
    return std::make_unique<XmlFile>(std::move(text), firstLine);
}

} // namespace nonet
