#include "core/formats/documents/documents.h"

#include "core/formats/documents/markup.h"
#include "core/formats/documents/rich_text.h"
#include "core/formats/documents/unpacker.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/text_reader.h"

#include <utility>

namespace nonet {
namespace {

using Document = Result<std::unique_ptr<FoundSource>, ReadError>;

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

/// Enough of a document's start to tell a web page from XML.
std::string headOf(LineWindow& window)
{
    std::string head;
    for (std::size_t i = 0; head.size() < 1024 && window.at(i); ++i) {
        head += window.at(i)->raw.substr(0, 1024) + '\n';
    }
    return head;
}

Document collectWrapped(LineWindow& window, LineKind kind)
{
    const qint64 firstLine = window.at(0)->number;
    std::string text;
    while (const std::optional<Line> line = window.takeRaw()) {
        if (text.size() + line->raw.size() + line->ending.size() > limits::documentBytes)
            return documentTooLarge();
        text.append(line->raw).append(line->ending.starts_with('\r') ? "\n" : line->ending);
        if (kind == LineKind::Markup && ascii::trimmed(line->raw).ends_with("</html>"))
            break;
    }
    const Result<std::string, ReadError> plain =
        kind == LineKind::Markup ? textOfWebPage(text) : textOfRichText(text);
    if (!plain)
        return plain.error();
    return Document(std::make_unique<Unwrapped>(*plain, firstLine));
}

} // namespace

Document readDocument(LineWindow& window, LineKind kind)
{
    if (kind == LineKind::Json)
        return readJson(window);
    if (kind == LineKind::Markup && !isWebPage(headOf(window)))
        return readXml(window);
    if (kind != LineKind::SoloSave)
        return collectWrapped(window, kind);
    const qint64 line = window.at(0)->number;
    return Document(
        std::make_unique<FoundList>(std::vector{Found{readSoloSave(window), Form::Item, line}}));
}

} // namespace nonet
