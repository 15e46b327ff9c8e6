#include "core/formats/codes/lz_string.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/faults.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/sudokupad/seal.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"

#include <QJsonObject>

namespace nonet {
namespace {

/// Of the settings after a payload, only one changes the picture.
bool hidesGridLines(std::string_view payload)
{
    payload.remove_prefix(std::min(payload.find_first_of("?&"), payload.size()));
    const std::string_view settings = payload.substr(0, payload.find(' '));
    return ascii::contains(settings, "setting-nogrid=1")
        || ascii::contains(settings, "setting-nogrid=true");
}

/// SudokuPad's server shows the puzzle behind a name at this address.
ReadError shortSudokuPadLink(std::string_view name)
{
    constexpr std::size_t longestName = 200;
    const auto isInName = [](char c) {
        return ascii::isAlphanumeric(c) || ascii::isOneOf(c, "-_/");
    };
    name = ascii::takeWhile(name, isInName).substr(0, longestName);
    return {Formats::tr("This short link holds no puzzle, and Nonet uses no network: open %1 in a "
                        "browser, and copy the long text that it shows or save it as a file.")
                .arg("https://sudokupad.app/api/puzzle/" + QString::fromUtf8(name))};
}

Entry openSudokuPad(const QJsonObject& root, bool hasGridLines, Leftovers& leftovers)
{
    if (std::optional<Puzzle> puzzle = sudokupad::sealedPuzzleIn(root)) {
        const auto stated = [&](const char* key) { return json::textOf(root["metadata"][key]); };
        const std::string description = stated("rulesby").empty() ? stated("rules") : "";
        return Record{*std::move(puzzle), {stated("title"), stated("author"), description}};
    }
    auto publication = sudokupad::publicationOf(sudokupad::withFullKeys(root));
    if (!publication)
        return publication.error();
    publication->published.hasGridLines &= hasGridLines;
    return openPublication(*publication, leftovers);
}

} // namespace

Entry readPackedPuzzle(std::string_view payload, Leftovers& leftovers)
{
    const Result<std::string, ReadError> text = lzUnpack(payload);
    const auto root = text ? parseLooseObject(*text, JsonDialect::SudokuPad) : text.error();
    if (!root)
        return root.error();
    // Sites mix up the prefixes, so the content decides.
    if (root->contains("grid"))
        return openFPuzzles(*root, !hidesGridLines(payload), leftovers);
    if (root->contains("formatVersion"))
        return sudokuMakerLink();
    if (root->contains("puzzles")) {
        return ReadError{Formats::tr("This link is to a pack of puzzles, and Nonet needs the link "
                                     "to one of them.")};
    }
    return openSudokuPad(*root, !hidesGridLines(payload), leftovers);
}

std::optional<Entry> readSudokuPadId(std::string_view id, Leftovers& leftovers)
{
    if (ascii::skip(id, "scf"))
        return sudokupad::readCompactClassic(id);
    for (const char* prefix : {"fpuzzles", "fpuz", "scl", "ctc", "pack"}) {
        // Packed JSON starts with these two, and the name of a short link hardly ever.
        std::string_view payload = id;
        if (ascii::skip(payload, prefix) && ascii::trimmed(payload, "/").starts_with("N4"))
            return readPackedPuzzle(payload.substr(payload.find('N')), leftovers);
    }
    return std::nullopt;
}

std::optional<Entry> readSudokuPadWord(CodeWord word, Leftovers& leftovers)
{
    const bool isPacked = word.text.size() > 20 && ascii::contains(word.text.substr(0, 10), "N4");
    return isPacked ? readSudokuPadId(word.toLineEnd, leftovers) : std::nullopt;
}

std::optional<Entry> readSudokuPadLink(const WebLink& link, Leftovers& leftovers)
{
    constexpr std::array sites{"sudokupad.app", "crackingthecryptic.com", "svencodes.com",
                               "cracking-the-cryptic.web.app"};
    if (std::ranges::none_of(sites, [&](const char* site) { return link.isAt(site); }))
        return std::nullopt;
    std::string_view id = link.path;
    for (const char* folder : {"api/puzzle/", "sudoku/", "webapp/"})
        ascii::skip(id, folder);
    id = link.parameter("puzzleid").value_or(id);
    if (id.empty())
        return std::nullopt;
    // A name can start like a payload, but is far shorter.
    const std::optional<Entry> entry =
        id.size() > 16 ? readSudokuPadId(link.toLineEnd(id), leftovers) : std::nullopt;
    return entry.value_or(shortSudokuPadLink(id));
}

bool isSudokuPadObject(const JsonMembers& members)
{
    return memberStartsWith(members, "cells", "[[{") || memberStartsWith(members, "ce", "[[{")
        || memberStartsWith(members, "ce", "[[null");
}

Entry readSudokuPad(const QJsonObject& root, Leftovers& leftovers)
{
    return openSudokuPad(root, true, leftovers);
}

} // namespace nonet
