#include "core/formats/codes/codes.h"
#include "core/formats/codes/lz_string.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/fpuzzles/fpuzzles.h"
#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"

#include <QRegularExpression>

namespace nonet {
namespace {

/// SudokuPad's JSON describes a picture. This finds the rules in it, and refuses the rest.
class PadPicture {
public:
    explicit PadPicture(QJsonObject root) : root_(std::move(root)) {}

    Entry read()
    {
        const Result<json::Square, ReadError> square = json::toSquare(member(root_, "cells", "ce"));
        if (!square)
            return square.error();
        layout_.size = square->side;
        for (const auto step : {&PadPicture::readDrawings, &PadPicture::readRegions,
                                &PadPicture::readCages, &PadPicture::readMetadata}) {
            if (std::optional<ReadError> error = (this->*step)())
                return *std::move(error);
        }
        Result<Puzzle, ReadError> puzzle = blankPuzzle(layout_);
        if (!puzzle)
            return puzzle.error();
        for (const Cell cell : puzzle->shape->cells()) {
            const QJsonValue text = member(square->cells[indexOf(cell)], "value", "v");
            const std::optional<int> value = json::toOptionalNumber(text);
            if (!value || *value > layout_.size || json::toNumber(text) == 0)
                return badCell(puzzle->shape->locationOf(cell), json::textOf(text), layout_.size);
            puzzle->givens[cell] = static_cast<Digit>(*value);
        }
        return Record{*std::move(puzzle), details_};
    }

private:
    static QJsonValue member(const QJsonValue& object, const char* name, const char* shortName)
    {
        const QJsonValue value = object[QLatin1String(name)];
        return value.isUndefined() ? object[QLatin1String(shortName)] : value;
    }

    std::optional<ReadError> readDrawings()
    {
        const int size = layout_.size;
        const auto runsBetween = [](const QJsonArray& points, const QJsonArray& one,
                                    const QJsonArray& other) {
            return points == QJsonArray{one, other} || points == QJsonArray{other, one};
        };
        for (const QJsonValue line : member(root_, "lines", "l").toArray()) {
            const QJsonArray points = member(line, "wayPoints", "wp").toArray();
            if (runsBetween(points, {0, 0}, {size, size}))
                layout_.fallingDiagonal = true;
            else if (runsBetween(points, {size, 0}, {0, size}))
                layout_.risingDiagonal = true;
            else
                return unsupportedRule(Formats::tr("lines drawn on the grid"));
        }
        if (json::isSet(member(root_, "arrows", "a")))
            return unsupportedRule(Formats::tr("arrows"));
        if (json::isSet(member(root_, "overlays", "o"))
            || json::isSet(member(root_, "underlays", "u")))
            return unsupportedRule(Formats::tr("circles or other shapes drawn on the grid"));
        if (json::isSet(root_["foglight"]))
            return unsupportedRule(Formats::tr("fog"));
        return std::nullopt;
    }

    std::optional<ReadError> readRegions()
    {
        layout_.regions.assign(layout_.size * layout_.size, -1);
        int number = 0;
        for (const auto& region : member(root_, "regions", "re").toArray()) {
            const auto cells = json::toCells(region, layout_.size);
            if (!cells)
                return damaged("SudokuPad", "regions");
            for (const Cell cell : *cells)
                layout_.regions[indexOf(cell)] = number;
            ++number;
        }
        if (std::ranges::count(layout_.regions, -1) > 0)
            return unsupportedRule(Formats::tr("cells outside every region"));
        return std::nullopt;
    }

    std::optional<ReadError> readCages()
    {
        for (const QJsonValue cage : member(root_, "cages", "ca").toArray()) {
            const auto cells = json::toCells(member(cage, "cells", "ce"), layout_.size);
            const QJsonValue clue = member(cage, "value", "v");
            const std::optional<int> sum = json::toOptionalNumber(clue);
            if (!cells)
                return damaged("SudokuPad", "cages");
            if (cells->empty()) {
                const QString text = clue.toString();
                metadata_[text.section(u':', 0, 0)] = text.section(u':', 1).trimmed();
            } else if (!sum) {
                return unsupportedRule(Formats::tr("cages whose clue is not a sum"));
            } else if (cage["unique"] == false) {
                return unsupportedRule(Formats::tr("cages in which a digit may repeat"));
            } else if (*sum != 0 || std::ssize(*cells) != layout_.size) {
                layout_.clues.push_back(clueOf({*sum, *cells}));
            } else if (cage["type"] != "rowcol") {
                layout_.extraHouses.push_back(*cells);
            }
        }
        return std::nullopt;
    }

    /// Some rules leave no mark on the picture, and are only a flag or a sentence.
    std::optional<ReadError> readMetadata()
    {
        static const QRegularExpression unseenRule(
            QStringLiteral("anti[- ]?k(night|ing)|k(night|ing)['’]?s? move|non[- ]?consecutive|"
                           "disjoint"),
            QRegularExpression::CaseInsensitiveOption);
        const QJsonObject stated = root_["metadata"].toObject();
        for (auto each = stated.begin(); each != stated.end(); ++each)
            metadata_[each.key()] = *each;
        const QJsonObject& all = metadata_;
        details_ = {json::textOf(all["title"]), json::textOf(all["author"]),
                    json::textOf(all["rules"])};
        QString words = all["rules"].toString();
        for (auto each = all.begin(); each != all.end(); ++each)
            words += json::isSet(*each) ? u' ' + each.key() : QString();
        if (const QRegularExpressionMatch match = unseenRule.match(words); match.hasMatch())
            return unsupportedRule(match.captured());
        return std::nullopt;
    }

    const QJsonObject root_;
    Layout layout_;
    QJsonObject metadata_;
    Details details_;
};

/// It ends at a single star; two stand for one.
std::string takeStarredText(std::string_view& id)
{
    std::string text;
    while (true) {
        text += ascii::takeWhile(id, [](char c) { return !ascii::isOneOf(c, "*<>\"]?"); });
        if (!ascii::skip(id, "**"))
            break;
        text += '*';
    }
    ascii::skip(id, "*");
    // The bracket of a link in Markdown.
    if (!ascii::contains(text, "("))
        text.erase(std::min(text.find(')'), text.size()));
    return std::string(ascii::trimmed(text));
}

/// Packed givens and perhaps a star, then a letter for each further rule, the title and the author.
Entry readCompactClassic(std::string_view id)
{
    const Result<Puzzle, ReadError> classic = takePackedGivens(id);
    if (!classic)
        return classic.error();
    Layout layout;
    Details details;
    while (!id.empty() && (ascii::isAlphanumeric(id.front()) || id.front() == '*')) {
        const char option = id.front();
        id.remove_prefix(1);
        if (option == 'x')
            layout.fallingDiagonal = layout.risingDiagonal = true;
        else if (option == 'w')
            layout.extraHouses = windokuWindows();
        else if (option == 't' || option == 'a')
            (option == 't' ? details.title : details.author) = takeStarredText(id);
        else if (option != '*')
            return unsupportedRule(Formats::tr("SudokuPad's option “%1”").arg(QLatin1Char(option)));
    }
    return Record{{blankPuzzle(layout)->shape, classic->givens}, details};
}

} // namespace

std::optional<Entry> readSudokuPadId(std::string_view id, Leftovers& leftovers)
{
    if (ascii::skip(id, "fpuzzles") || ascii::skip(id, "fpuz"))
        return readFPuzzlesPayload(id, leftovers);
    if (ascii::skip(id, "scf"))
        return readCompactClassic(id);
    if (!ascii::skip(id, "scl") && !ascii::skip(id, "ctc"))
        return std::nullopt;
    const Result<std::string, ReadError> text = lzUnpack(id);
    const auto root = text ? parseLooseObject(*text, JsonDialect::SudokuPad) : text.error();
    return root ? PadPicture(*root).read() : root.error();
}

std::optional<Entry> readSudokuPadWord(CodeWord word, Leftovers& leftovers)
{
    const bool isPacked = word.text.size() > 20 && ascii::contains(word.text.substr(0, 10), "N4");
    return isPacked ? readSudokuPadId(word.toLineEnd, leftovers) : std::nullopt;
}

std::optional<Entry> readSudokuPadLink(const WebLink& link, Leftovers& leftovers)
{
    if (!link.isAt("sudokupad.app") && !link.isAt("crackingthecryptic.com")
        && !link.isAt("svencodes.com"))
        return std::nullopt;
    std::string_view id = link.path;
    ascii::skip(id, "sudoku/");
    id = link.parameter("puzzleid").value_or(id);
    if (id.empty())
        return std::nullopt;
    // A name can start like a payload, but is far shorter.
    const std::optional<Entry> entry =
        id.size() > 16 ? readSudokuPadId(link.toLineEnd(id), leftovers) : std::nullopt;
    return entry.value_or(linkWithoutPuzzle());
}

bool isSudokuPadObject(const JsonMembers& members)
{
    return memberStartsWith(members, "cells", "[[{");
}

Found readSudokuPad(const QJsonObject& root) { return {PadPicture(root).read()}; }

} // namespace nonet
