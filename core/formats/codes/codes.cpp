#include "core/formats/codes/codes.h"

#include "core/formats/faults.h"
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

bool isHostCharacter(char c) { return ascii::isAlphanumeric(c) || c == '.' || c == '-'; }

std::optional<WebLink> linkIn(std::string_view word, const char* lineEnd)
{
    if (const std::size_t scheme = word.rfind("://"); scheme != ascii::npos)
        word.remove_prefix(scheme + 3);
    WebLink link{.host = ascii::lowered(ascii::takeWhile(word, isHostCharacter)),
                 .lineEnd = lineEnd};
    if (!ascii::contains(link.host, ".") || word.empty() || !ascii::isOneOf(word.front(), "/?")
        || !ascii::isLetter(link.host.back()))
        return std::nullopt;
    ascii::skip(word, "/");
    link.path = ascii::takeWhile(word, [](char c) { return c != '?'; });
    link.query = word.substr(word.empty() ? 0 : 1);
    return link;
}

std::string_view toLineEnd(std::string_view part, const WebLink& link)
{
    return {part.data(), link.lineEnd};
}

/// Other sites take the payloads of SudokuPad and f-puzzles, in a parameter or in the path.
std::optional<Entry> readPayloadIn(const WebLink& link)
{
    constexpr std::size_t shortestPayload = 20;
    std::vector<std::string_view> parts = ascii::words(link.query, "&=#");
    for (const std::string_view part : ascii::words(link.path, "/#="))
        parts.push_back(part);
    for (const std::string_view part : parts) {
        const std::string_view payload = toLineEnd(part, link);
        if (payload.size() < shortestPayload)
            continue;
        if (part.starts_with("N4Ig"))
            return readFPuzzlesPayload(payload);
        // Only a packed text has a start that no name has.
        std::optional<Entry> entry = readSudokuPadId(payload);
        if (entry && (*entry || ascii::contains(part.substr(0, 10), "N4")) && part.size() > 4)
            return entry;
    }
    return std::nullopt;
}

/// Any parameter but the puzzle's own, and those that only say who sent the link.
void noteParameters(const WebLink& link, Leftovers& leftovers)
{
    static constexpr std::array known{"bd", "s", "d", "load", "puzzleid", "jigmap", "fbclid"};
    for (const std::string_view pair : ascii::words(link.query, "&")) {
        const std::string name = ascii::lowered(pair.substr(0, pair.find('=')));
        if (std::ranges::count(known, name) > 0 || name.starts_with("utm_")
            || name.starts_with("setting-"))
            continue;
        const bool listsCells = std::ranges::count_if(pair, ascii::isDigit) >= 16
            && std::ranges::count_if(pair, ascii::isLetter) <= std::ssize(name);
        leftovers.add(Leftover::Parameter, listsCells ? Leftover::Rule : Leftover::Remark, pair);
    }
}

std::optional<Entry> readLink(const WebLink& link)
{
    const auto isAt = [&](std::string_view site) { return link.host.ends_with(site); };
    if (isAt("sudokuwiki.org") && link.parameter("bd"))
        return readSudokuWikiLink(link);
    if (isAt("sudokuexchange.com") && link.parameter("s"))
        return readExchangeLink(link);
    if (isAt("f-puzzles.com")) {
        if (const std::optional<std::string_view> payload = link.parameter("load"))
            return readFPuzzlesPayload(toLineEnd(*payload, link));
        return link.parameter("id") ? std::optional<Entry>(linkWithoutPuzzle()) : std::nullopt;
    }
    if (isAt("sudokupad.app") || isAt("crackingthecryptic.com") || isAt("svencodes.com")) {
        std::string_view id = link.path;
        ascii::skip(id, "sudoku/");
        id = link.parameter("puzzleid").value_or(id);
        if (id.empty())
            return std::nullopt;
        // A name can start like a payload, but is far shorter.
        const std::optional<Entry> entry =
            id.size() > 16 ? readSudokuPadId(toLineEnd(id, link)) : std::nullopt;
        return entry.value_or(linkWithoutPuzzle());
    }
    if (isAt("sudoku.coach") && ascii::contains(link.path, "/s/"))
        return linkWithoutPuzzle();
    return readPayloadIn(link);
}

std::optional<Entry> readWord(std::string_view word, const char* lineEnd, Leftovers& leftovers)
{
    if (std::optional<Entry> entry = readSumoCue(word, leftovers))
        return entry;
    if (std::optional<Entry> entry = readKillerString(word))
        return entry;
    if (std::optional<Entry> entry = readSoloId(word))
        return entry;
    if (word.starts_with("N4Ig"))
        return readFPuzzlesPayload({word.data(), lineEnd});
    if (word.size() > 20 && ascii::contains(word.substr(0, 10), "N4")) {
        if (std::optional<Entry> entry = readSudokuPadId({word.data(), lineEnd}))
            return entry;
    }
    // A link can be one field of a table's row.
    word.remove_prefix(word.substr(0, word.find('/')).find_last_of(",;") + 1);
    const std::optional<WebLink> link = linkIn(word, lineEnd);
    std::optional<Entry> entry = link ? readLink(*link) : std::nullopt;
    if (entry)
        noteParameters(*link, leftovers);
    return entry;
}

} // namespace

std::optional<std::string_view> WebLink::parameter(std::string_view name) const
{
    for (std::string_view rest = query; !rest.empty(); ascii::skip(rest, "&")) {
        std::string_view pair = ascii::takeWhile(rest, [](char c) { return c != '&'; });
        if (ascii::skip(pair, name) && ascii::skip(pair, "="))
            return pair.substr(0, pair.find('#'));
    }
    return std::nullopt;
}

std::vector<Found> findCodes(std::string_view text)
{
    constexpr std::size_t shortestCode = 5;
    const auto mayStartCode = [](char c) { return c == ':' || c == '/' || c == '#' || c == 'N'; };
    if (std::ranges::none_of(text, mayStartCode) && !ascii::contains(text, "CueV"))
        return {};
    if (std::optional<Entry> entry = readHodokuLine(ascii::trimmed(text)))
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
