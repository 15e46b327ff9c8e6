#include "core/formats/documents/documents.h"
#include "core/formats/documents/xml_stream.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/wording.h"

#include <utility>

namespace nonet {
namespace {

class XmlFile : public FoundSource {
public:
    explicit XmlFile(LineWindow& window) : window_(window), xml_(window) {}

    std::optional<Found> next() override
    {
        std::optional<Found> found = isDone_ ? std::nullopt : read();
        if (!isDone_ && !found)
            found = finish();
        if (!found)
            return std::nullopt;
        foundAny_ = true;
        if (found->entry)
            xml_.notePuzzle();
        else
            found->entry = ReadError{found->entry.error().cause};
        found->line = found->line == 0 ? xml_.line() : found->line;
        return found;
    }

private:
    std::optional<Found> read()
    {
        while (true) {
            if (std::optional<Found> game = games_ ? games_->next(xml_) : std::nullopt)
                return game;
            games_.reset();
            while (xml_.nextInside(1) && xml_.bytesSincePuzzle() <= limits::preambleBytes) {
            }
            if (xml_.depth() > 0 || !xml_.nextRoot())
                return std::nullopt;
            const std::string root = xml_.name();
            games_ = readByFormat(&FormatReaders::xmlRoot, root);
            if (!games_)
                return xml_.fault() ? std::nullopt : std::optional(Found{refusalOfRoot(root)});
        }
    }

    static ReadError refusalOfRoot(const std::string& root)
    {
        return {Formats::tr("This XML is not a puzzle that Nonet knows: its root is “%1”.")
                    .arg(excerpt(root))};
    }

    std::optional<Found> finish()
    {
        isDone_ = true;
        const std::optional<ReadError> fault = xml_.fault();
        // It is not known where the document ends, so nothing after it can be trusted.
        if (fault || xml_.depth() > 0)
            window_.abandon();
        if (fault)
            return Found{*fault};
        return foundAny_ ? std::nullopt : std::optional(Found{noPuzzleFound()});
    }

    LineWindow& window_;
    XmlStream xml_;
    std::unique_ptr<XmlPuzzles> games_;
    bool isDone_ = false;
    bool foundAny_ = false;
};

} // namespace

std::unique_ptr<FoundSource> readXml(LineWindow& window)
{
    return std::make_unique<XmlFile>(window);
}

} // namespace nonet
