#include "core/formats/documents/documents.h"
#include "core/formats/documents/unpacker.h"
#include "core/formats/documents/unpacking.h"
#include "core/formats/faults.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/text_reader.h"
#include "core/formats/wording.h"

#include <utility>

namespace nonet {
namespace {

/// Reads each sheet as a text of its own. A puzzle's line is its row.
class Workbook : public FoundSource {
public:
    explicit Workbook(Result<std::string, ReadError> text)
        : fault_(text ? noPuzzleFound() : text.error()), text_(text ? *std::move(text) : "")
    {}

    std::optional<Found> next() override
    {
        std::optional<Found> found;
        while (!(found = sheet_ ? sheet_->next() : std::nullopt) && !rest_.empty()) {
            rest_.remove_prefix(1);
            name_ = ascii::takeWhile(rest_, [](char c) { return c != '\n'; });
            ascii::skip(rest_, "\n");
            sheet_ = readUnwrapped(
                ascii::takeWhile(rest_, [](char c) { return c != unpacking::sheetMark; }));
        }
        if (found && !found->entry) {
            const ReadError& error = found->entry.error();
            found->entry = ReadError{Formats::tr("Sheet “%1”: %2").arg(excerpt(name_), error.cause),
                                     error.line};
        }
        std::optional<ReadError> fault = std::exchange(fault_, std::nullopt);
        return found || !fault ? found : Found{*std::move(fault)};
    }

private:
    /// What to say if no sheet gives anything.
    std::optional<ReadError> fault_;
    const std::string text_;
    std::string_view rest_ = text_;
    std::string_view name_;
    std::unique_ptr<FoundSource> sheet_;
};

} // namespace

bool isArchive(std::string_view head) { return head.starts_with("PK\x03\x04"); }

std::unique_ptr<FoundSource> readWorkbook(LineSource& source, const std::stop_token&)
{
    const std::string_view file = source.peek(limits::documentBytes + 1);
    Result<std::string, ReadError> text =
        file.size() > limits::documentBytes ? workbookTooLarge() : textOfWorkbook(file);
    source.abandon();
    return std::make_unique<Workbook>(std::move(text));
}

} // namespace nonet
