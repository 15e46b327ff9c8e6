#include "core/formats/documents/documents.h"
#include "core/formats/documents/json_search.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/faults.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

/// In a list with an object on each line, one that is cut short must not swallow the rest.
bool isBrokenListLine(const Line& line, LineWindow& window)
{
    return !line.isCut && line.raw.starts_with("{\"") && !line.raw.ends_with('[')
        && !line.raw.ends_with("},") && window.at(0) && window.at(0)->raw.starts_with("{\"");
}

/// SudokuPad's server gives older puzzles in the shortened dialect, unpacked.
JsonDialect dialectOf(const Line& first)
{
    return ascii::contains(first.raw, ",ce:[[") || first.raw.starts_with("{ce:[[")
        ? JsonDialect::SudokuPad
        : JsonDialect::Loose;
}

/// A list of objects is searched a batch at a time, so it can be of any length.
class JsonFile : public FoundSource {
public:
    explicit JsonFile(LineWindow& window) : window_(window), scanner_(dialectOf(*window.at(0)))
    {
        const Line& first = *window.at(0);
        firstLine_ = batchLine_ = lastLine_ = first.number;
        const std::string_view bare = ascii::trimmed(first.text);
        start_ = bare.data() - first.text.data() + findJsonStart(bare);
        isQuoted_ = ascii::trimmed(first.raw).starts_with('>');
    }

    std::optional<Found> next() override
    {
        std::optional<Found> found;
        while (!(found = search_.next()) && !isRead_) {
            if (std::optional<ReadError> error = readBatch()) {
                const qint64 line = error->line == 0 ? firstLine_ : error->line;
                isRead_ = foundAny_ = true;
                return Found{*std::move(error), Form::Item, line};
            }
        }
        if (found && found->entry)
            scanner_.notePuzzle();
        if (std::exchange(foundAny_, true) || found)
            return found;
        return Found{noPuzzleFound(), Form::Item, firstLine_};
    }

private:
    std::optional<ReadError> readBatch()
    {
        while (const std::optional<Line> line = window_.takeRaw()) {
            const bool isFirst = std::exchange(isAtStart_, false);
            lastLine_ = line->number;
            std::string_view text = line->raw;
            if (isFirst || isQuoted_)
                text = unfoldedRest(text, isFirst ? start_ : 0);
            std::optional<ReadError> error = scanner_.feed(text);
            if (!error)
                error = scanner_.feed(line->ending);
            if (error) {
                window_.abandon();
                return ReadError{error->cause, line->number};
            }
            isRead_ = !line->isCut && scanner_.isComplete();
            if (std::string batch = isRead_ ? scanner_.take() : scanner_.takeItems();
                !batch.empty()) {
                const auto lines = std::ranges::count(batch, '\n');
                search_.start(std::move(batch), batchLine_);
                batchLine_ += lines;
                return std::nullopt;
            }
            if (isFirst && isBrokenListLine(*line, window_))
                return jsonCutShort();
        }
        return ReadError{jsonCutShort().cause, lastLine_};
    }

    LineWindow& window_;
    JsonScanner scanner_;
    JsonSearch search_;
    /// Where the JSON begins in the first line, once that is folded.
    std::size_t start_ = 0;
    /// A mail's quoting stands before every line.
    bool isQuoted_ = false;
    qint64 firstLine_ = 0;
    qint64 batchLine_ = 0;
    qint64 lastLine_ = 0;
    bool isAtStart_ = true;
    bool isRead_ = false;
    bool foundAny_ = false;
};

} // namespace

std::unique_ptr<FoundSource> readJson(LineWindow& window)
{
    return std::make_unique<JsonFile>(window);
}

} // namespace nonet
