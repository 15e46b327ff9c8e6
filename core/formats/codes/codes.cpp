#include "core/formats/codes/codes.h"

#include "core/formats/faults.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/text/ascii.h"

#include <QByteArrayList>

namespace nonet {
namespace {

constexpr std::size_t mostCodesInLine = 200;

bool endsWord(char c) { return ascii::isSpace(c) || ascii::isOneOf(c, "<>\"'()[]"); }

/// Mail filters wrap a link in one of their own, and so escape it twice.
std::string percentDecoded(std::string_view text)
{
    // Word by word, so that the "100%" of a sentence does not spoil the link after it.
    QByteArrayList words = QByteArray(text.data(), std::ssize(text)).split(' ');
    for (QByteArray& word : words)
        word = word.percentDecoded().percentDecoded();
    return words.join(' ').toStdString();
}

/// Any site may carry the payload of another, in a parameter or in the path.
std::optional<Entry> readPayloadIn(const WebLink& link, Leftovers& leftovers)
{
    constexpr std::size_t shortestPayload = 20;
    std::vector<std::string_view> parts = ascii::words(link.query, "&=#");
    for (const std::string_view part : ascii::words(link.path, "/#="))
        parts.push_back(part);
    for (const std::string_view part : parts) {
        const std::string_view payload = link.toLineEnd(part);
        if (payload.size() < shortestPayload)
            continue;
        if (part.starts_with("N4Ig"))
            return readPackedPuzzle(payload, leftovers);
        // Only a packed text has a start that no name has.
        std::optional<Entry> entry = readSudokuPadId(payload, leftovers);
        if (entry && (*entry || ascii::contains(part.substr(0, 10), "N4")) && part.size() > 4)
            return entry;
    }
    return std::nullopt;
}

/// Any parameter but the puzzle's own, and those that only say who sent the link.
void noteParameters(const WebLink& link, Leftovers& leftovers)
{
    for (const std::string_view pair : ascii::words(link.query, "&")) {
        const std::string name = ascii::lowered(pair.substr(0, pair.find('=')));
        const auto hasIt = [&](const Format& format) {
            return std::ranges::count(ascii::words(format.readers.parameters), name) > 0;
        };
        if (std::ranges::any_of(allFormats(), hasIt) || name == "fbclid" || name.starts_with("utm_")
            || name.starts_with("setting-"))
            continue;
        const bool listsCells = std::ranges::count_if(pair, ascii::isDigit) >= 16
            && std::ranges::count_if(pair, ascii::isLetter) <= std::ssize(name);
        leftovers.add(Leftover::Parameter, listsCells ? Leftover::Rule : Leftover::Remark, pair);
    }
}

std::optional<Entry> readLink(const WebLink& link, Leftovers& leftovers)
{
    if (std::optional<Entry> entry = readByFormat(&FormatReaders::link, link, leftovers))
        return entry;
    if (link.isAt("sudoku.coach") && ascii::contains(link.path, "/s/"))
        return linkWithoutPuzzle();
    if (ascii::contains(link.path, "penpa") && ascii::contains(link.toLineEnd(link.path), "p="))
        return penpaLink();
    return readPayloadIn(link, leftovers);
}

std::optional<Entry> readWord(std::string_view word, const char* lineEnd, Leftovers& leftovers)
{
    const CodeWord code{word, {word.data(), lineEnd}};
    if (std::optional<Entry> entry = readByFormat(&FormatReaders::word, code, leftovers))
        return entry;
    // A link can be one field of a table's row.
    word.remove_prefix(word.substr(0, word.find('/')).find_last_of(",;") + 1);
    const std::optional<WebLink> link = linkIn(word, lineEnd);
    std::optional<Entry> entry = link ? readLink(*link, leftovers) : std::nullopt;
    if (entry)
        noteParameters(*link, leftovers);
    return entry;
}

bool mayHoldCode(std::string_view text)
{
    const auto isTold = [&](const Format& format) {
        return !format.readers.telltale.empty() && ascii::contains(text, format.readers.telltale);
    };
    return std::ranges::any_of(text, [](char c) { return c == ':' || c == '/' || c == '#'; })
        || std::ranges::any_of(allFormats(), isTold);
}

} // namespace

std::vector<Found> findCodes(std::string_view text)
{
    constexpr std::size_t shortestCode = 5;
    if (!mayHoldCode(text))
        return {};
    if (std::optional<Entry> entry = readByFormat(&FormatReaders::line, ascii::trimmed(text)))
        return {{*std::move(entry), Form::Code}};

    const std::string line = ascii::contains(text, "%") ? percentDecoded(text) : std::string(text);
    std::vector<Found> found;
    std::string_view previous;
    for (std::string_view rest = line; !rest.empty();) {
        ascii::takeWhile(rest, endsWord);
        const std::string_view word = ascii::takeWhile(rest, std::not_fn(endsWord));
        // Markdown and mail show a link twice: as its text, and as its target.
        if (word.size() < shortestCode || word == previous)
            continue;
        Leftovers leftovers;
        if (std::optional<Entry> entry = readWord(word, line.data() + line.size(), leftovers)) {
            const bool isFault = !*entry;
            found.push_back({*std::move(entry), Form::Code, 0, std::move(leftovers)});
            previous = word;
            if (isFault)
                break;
        }
        if (found.size() == mostCodesInLine)
            return {{tooManyInLine()}};
    }
    return found;
}

} // namespace nonet
