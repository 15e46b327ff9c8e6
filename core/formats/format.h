#pragma once

#include "core/formats/documents/json_members.h"
#include "core/formats/found.h"
#include "core/formats/web_link.h"

#include <memory>
#include <span>
#include <string_view>

class QJsonObject;

namespace nonet {

class LineSource;
class XmlStream;

/// A word of a line, in which a payload may go on past a space.
struct CodeWord {
    std::string_view text;
    std::string_view toLineEnd;
};

/// Reads the puzzles in a root element, one at a time.
class XmlPuzzles {
public:
    virtual ~XmlPuzzles() = default;
    virtual std::optional<Found> next(XmlStream& xml) = 0;
};

/// Where a format turns up in an input. Each of these returns nothing for what is not its own.
/// A format that is only a layout of digits needs none: core/formats/text reads them all.
struct FormatReaders {
    std::optional<Entry> (*line)(std::string_view line) = nullptr;
    std::optional<Entry> (*word)(CodeWord word, Leftovers& leftovers) = nullptr;
    std::optional<Entry> (*link)(const WebLink& link, Leftovers& leftovers) = nullptr;
    /// A line is offered to these three only if it has a colon, a slash, a `#`, or this text of
    /// some format, which spares the lines of a long list a closer look.
    std::string_view telltale;
    /// The parameters of a link that belong to the puzzle, in lower case. Any other is left over.
    std::string_view parameters;
    /// An object is parsed only once a format has claimed it.
    bool (*claimsObject)(const JsonMembers& members) = nullptr;
    Entry (*object)(const QJsonObject& root, Leftovers& leftovers) = nullptr;
    /// XML without a declaration is seen only if startsMarkup() knows its root.
    std::unique_ptr<XmlPuzzles> (*xmlRoot)(std::string_view name) = nullptr;
    /// A file that is no text is known by its first 16 bytes, and taken whole.
    bool (*claimsFile)(std::string_view head) = nullptr;
    std::unique_ptr<FoundSource> (*file)(LineSource& source, const std::stop_token& stop) = nullptr;
};

/// Each part may depend on the first puzzle of the list.
struct FormatWriter {
    enum Room : std::uint8_t { AnyBoard, OneGrid, OneClassicGrid, NineByNine };
    using Part = std::string (*)(const Record& first);

    Room room = AnyBoard;
    std::string (*item)(const Record& record, const Record& first) = nullptr;
    std::string_view between;
    Part head = [](const Record&) { return std::string(); };
    Part tail = [](const Record&) { return std::string(); };
    bool isLossless = false;
    /// Stands for an entry that could not be read, where the lines of input and output match.
    std::string_view placeholder;
};

/// A row of table.cpp.
struct Format {
    /// As in `convert --to`.
    std::string_view id;
    const char* untranslatedName = nullptr;
    /// Without the dot.
    std::string_view extension;
    bool holdsMany = true;
    FormatWriter writer;
    FormatReaders readers;

    QString name() const;
    /// For a file dialog: "Drawn grid (*.txt)".
    QString filter() const;
};

/// In the order in which they are offered an input.
std::span<const Format> allFormats();
/// Those that Nonet writes too.
std::span<const Format> textFormats();
/// Among those that Nonet writes. Null if there is none.
const Format* findFormat(std::string_view id);
/// Null for what may be text.
const Format* formatOfFile(std::string_view head);

/// What the first format that knows the input makes of it.
template <typename Reader, typename... Input>
auto readByFormat(Reader FormatReaders::*reader, Input&&... input)
{
    decltype(std::declval<Reader>()(input...)) result;
    for (const Format& format : allFormats()) {
        if (const Reader read = format.readers.*reader; read && !result)
            result = read(input...);
    }
    return result;
}

} // namespace nonet
