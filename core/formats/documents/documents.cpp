#include "core/formats/documents/documents.h"

#include "core/formats/documents/json_text.h"
#include "core/formats/documents/markup.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/text_reader.h"

namespace nonet {
namespace {

using Document = Result<std::unique_ptr<FoundSource>, DocumentFault>;

class OneEntry : public FoundSource {
public:
    explicit OneEntry(Found found) : found_(std::move(found)) {}
    std::optional<Found> next() override { return std::exchange(found_, std::nullopt); }

private:
    std::optional<Found> found_;
};

/// The text inside a web page or rich text, whose lines are not those of the file.
class Unwrapped : public FoundSource {
public:
    Unwrapped(std::string_view text, qint64 line) : source_(readUnwrapped(text)), line_(line) {}

    std::optional<Found> next() override
    {
        std::optional<Found> found = source_->next();
        if (found) {
            found->line = line_;
            if (!found->entry)
                found->entry = ReadError{found->entry.error().cause};
        }
        return found;
    }

private:
    std::unique_ptr<FoundSource> source_;
    qint64 line_;
};

/// In a list with an object on each line, one that is cut short must not swallow the rest.
bool isBrokenListLine(const Line& line, LineWindow& window)
{
    return !line.isCut && line.raw.starts_with("{\"") && !line.raw.ends_with('[')
        && !line.raw.ends_with("},") && window.at(0) && window.at(0)->raw.starts_with("{\"");
}

Document collectJson(LineWindow& window)
{
    const Line& first = *window.at(0);
    const qint64 firstLine = first.number;
    const std::string_view bare = ascii::trimmed(first.text);
    const std::size_t start = bare.data() - first.text.data() + findJsonStart(bare);
    // A mail's quoting stands before every line.
    const bool isQuoted = ascii::trimmed(first.raw).starts_with('>');
    JsonScanner scanner(JsonDialect::Loose);
    bool isFirst = true;
    qint64 lastLine = firstLine;
    while (const std::optional<Line> line = window.takeRaw()) {
        lastLine = line->number;
        std::string_view text = line->raw;
        if (isFirst || isQuoted)
            text = unfoldedRest(text, isFirst ? start : 0);
        std::optional<ReadError> error = scanner.feed(text);
        if (!error)
            error = scanner.feed(line->ending);
        if (error) {
            error->line = line->number;
            return DocumentFault{*std::move(error)};
        }
        if (!line->isCut && scanner.isComplete())
            return readJson(scanner.take(), firstLine);
        if (std::exchange(isFirst, false) && isBrokenListLine(*line, window))
            return DocumentFault{jsonCutShort(), false};
    }
    return DocumentFault{{jsonCutShort().cause, lastLine}};
}

Document collectMarkup(LineWindow& window, LineKind kind)
{
    const qint64 firstLine = window.at(0)->number;
    std::string text;
    while (const std::optional<Line> line = window.takeRaw()) {
        if (text.size() + line->raw.size() + line->ending.size() > limits::documentBytes)
            return DocumentFault{documentTooLarge()};
        text.append(line->raw).append(line->ending.starts_with('\r') ? "\n" : line->ending);
        if (kind == LineKind::Markup && endsMarkup(line->raw))
            break;
    }
    if (kind == LineKind::Markup && !isWebPage(text))
        return readXml(std::move(text), firstLine);
    const std::string plain = kind == LineKind::Markup ? textOfWebPage(text) : textOfRichText(text);
    return Document(std::make_unique<Unwrapped>(plain, firstLine));
}

} // namespace

Document readDocument(LineWindow& window, LineKind kind)
{
    if (kind == LineKind::Json)
        return collectJson(window);
    if (kind != LineKind::SoloSave)
        return collectMarkup(window, kind);
    const qint64 line = window.at(0)->number;
    return Document(std::make_unique<OneEntry>(Found{readSoloSave(window), Form::Item, line}));
}

} // namespace nonet
