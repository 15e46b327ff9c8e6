#include "core/formats/layouts.h"
#include "core/formats/nonet_artwork.h"
#include "core/formats/nonet_file.h"
#include "core/formats/nonet_words.h"
#include "core/model/fog_cover.h"
#include "core/model/overloaded.h"
#include "core/model/symbols.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace nonet {
namespace nonetFile {
namespace {

// QJsonDocument sorts keys and gives each number a line of its own. People read this file, so it
// is laid out here: the members in a sensible order, and one row or move to a line.

QByteArray quoted(const QByteArray& plain) { return '"' + plain + '"'; }

QByteArray escaped(const std::string& text)
{
    const QJsonDocument wrapped(QJsonArray{QString::fromStdString(text)});
    return wrapped.toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray member(const char* key, const QByteArray& value) { return quoted(key) + ": " + value; }
QByteArray member(const char* key, qint64 value) { return member(key, QByteArray::number(value)); }

QByteArray lines(const QByteArrayList& items, int depth, const char* brackets = "[]")
{
    if (items.isEmpty())
        return brackets;
    const QByteArray outer = '\n' + QByteArray(2 * depth, ' ');
    const QByteArray inner = outer + "  ";
    return brackets[0] + inner + items.join(',' + inner) + outer + brackets[1];
}

template <class Range, class Spell>
QByteArrayList spellEach(const Range& range, Spell spell)
{
    QByteArrayList words;
    for (const auto& item : range)
        words.append(spell(item));
    return words;
}

QByteArray spell(Location location)
{
    return 'r' + QByteArray::number(location.row + 1) + 'c'
        + QByteArray::number(location.column + 1);
}

QByteArray spell(const Shape& shape, const std::vector<Cell>& cells)
{
    return quoted(
        spellEach(cells, [&](Cell cell) { return spell(shape.locationOf(cell)); }).join(' '));
}

QByteArray spell(const Shape& shape, const std::vector<Candidate>& candidates)
{
    const auto spellOne = [&](Candidate candidate) {
        return spell(shape.locationOf(candidate.cell)) + '=' + QByteArray::number(candidate.digit);
    };
    return quoted(spellEach(candidates, spellOne).join(' '));
}

template <class Number>
QByteArray spellNumbers(const std::vector<Number>& numbers)
{
    return '[' + spellEach(numbers, [](int each) { return QByteArray::number(each); }).join(", ")
        + ']';
}

QByteArray spell(const Shape& shape, const Clue& clue)
{
    QByteArrayList members{member("rule", escaped(std::string(clue.kind->id)))};
    if (!clue.cells.empty())
        members.append(member("cells", spell(shape, clue.cells)));
    if (!clue.numbers.empty())
        members.append(member("numbers", spellNumbers(clue.numbers)));
    return '{' + members.join(", ") + '}';
}

/// A string for each row of the board, with `between` between its cells.
template <class SpellCell>
QByteArrayList boardRows(const Shape& shape, const char* between, SpellCell spellCell)
{
    QByteArrayList rows;
    for (int row = 0; row < shape.rowCount(); ++row) {
        QByteArrayList cells;
        for (int column = 0; column < shape.columnCount(); ++column) {
            const std::optional<Cell> cell = shape.cellAt({row, column});
            cells.append(cell ? spellCell(*cell) : " ");
        }
        rows.append(quoted(cells.join(between)));
    }
    return rows;
}

QByteArray spellGrid(const Shape& shape, const Grid& grid, int depth)
{
    const auto symbol = [&](Cell cell) { return QByteArray(1, symbolOf(grid[cell])); };
    return lines(boardRows(shape, "", symbol), depth);
}

QByteArray spell(const Shape& shape, const Fog& fog)
{
    const auto trigger = [&](const Fog::Trigger& each) {
        return '{' + member("when", spell(shape, each.causes)) + ", "
            + member("clears", spell(shape, each.effects)) + '}';
    };
    return lines({member("clear", spell(shape, fog.clearAtFirst)),
                  member("triggers", lines(spellEach(fog.triggers, trigger), 4))},
                 3, "{}");
}

QByteArray spell(const Shape& shape, const AsDrawn& drawn)
{
    QByteArrayList members;
    for (const auto& [key, isSet] : {std::pair{"proved", drawn.isProved},
                                     {"lacks_picture", drawn.lacksPicture},
                                     {"no_grid_lines", !drawn.hasGridLines}}) {
        if (isSet)
            members.append(member(key, "true"));
    }
    const auto clue = [&](const Clue& each) { return spell(shape, each); };
    members.append(member("claimed", lines(spellEach(drawn.claimed, clue), 3)));
    members.append(member("drawings", lines(spellEach(drawn.artwork, spellDrawing), 3)));
    if (drawn.fog)
        members.append(member("fog", spell(shape, *drawn.fog)));
    if (!drawn.answer.empty())
        members.append(member("solution", spellGrid(shape, drawn.answer, 3)));
    return lines(members, 2, "{}");
}

QByteArrayList spellSureRules(const Shape& shape)
{
    const Layout& layout = shape.layout();
    QByteArrayList members{member("size", layout.size)};
    if (layout.openBoard) {
        members.append(member("open_board",
                              '{' + member("rows", shape.rowCount()) + ", "
                                  + member("columns", shape.columnCount()) + '}'));
    }
    if (layout.grids.size() > 1) {
        const auto corners = spellEach(layout.grids, [](Location corner) { return spell(corner); });
        members.append(member("grids", quoted(corners.join(' '))));
    }
    if (!layout.regions.empty()) {
        const auto region = [&](Cell cell) {
            return QByteArray(1, symbolOf(layout.regions[indexOf(cell)] + 1));
        };
        members.append(member("regions", lines(boardRows(shape, "", region), 2)));
    }
    if (layout.fallingDiagonal)
        members.append(member("falling_diagonal", "true"));
    if (layout.risingDiagonal)
        members.append(member("rising_diagonal", "true"));
    if (!layout.extraHouses.empty()) {
        const auto house = [&](const std::vector<Cell>& cells) { return spell(shape, cells); };
        members.append(member("extra_houses", lines(spellEach(layout.extraHouses, house), 2)));
    }
    if (!shape.cages().empty()) {
        const auto cage = [&](const Cage& each) {
            return '{' + member("sum", each.sum) + ", " + member("cells", spell(shape, each.cells))
                + '}';
        };
        members.append(member("cages", lines(spellEach(shape.cages(), cage), 2)));
    }
    if (!shape.cluesBesideCages().empty()) {
        const auto clue = [&](const Clue& each) { return spell(shape, each); };
        members.append(member("clues", lines(spellEach(shape.cluesBesideCages(), clue), 2)));
    }
    return members;
}

QByteArray spellRules(const Shape& shape)
{
    const AsDrawn* drawn = shape.asDrawn();
    if (!drawn)
        return lines(spellSureRules(shape), 1, "{}");
    const ShapePtr whole = *Shape::make(withFogLifted(shape.layout()));
    return lines(spellSureRules(*whole) << member("as_drawn", spell(shape, *drawn)), 1, "{}");
}

QByteArrayList spellArguments(const Shape& shape, const Move& move)
{
    const auto onLayer = [&](const auto& edit) {
        QByteArrayList members{member("layer", quoted(layerWords[static_cast<int>(edit.layer)]))};
        if (edit.digit != noDigit)
            members.append(member("value", edit.digit));
        return members << member("cells", spell(shape, edit.cells));
    };
    const auto inColour = [&](int colour, const char* key, const auto& places) {
        return QByteArrayList{member("colour", colour), member(key, spell(shape, places))};
    };
    return std::visit(
        Overloaded{
            [&](const moves::Write& write) { return onLayer(write); },
            [&](const moves::Erase& erase) { return onLayer(erase); },
            [&](const moves::Hint& hint) {
                return QByteArrayList{member("placed", spell(shape, hint.placed)),
                                      member("removed", spell(shape, hint.removed))};
            },
            [&](const moves::Solve& solve) {
                return QByteArrayList{member("solution", escaped(toLine(solve.solution)))};
            },
            [&](const moves::Import& progress) {
                return QByteArrayList{member("values", spell(shape, progress.values)),
                                      member("centre", spell(shape, progress.centre)),
                                      member("corner", spell(shape, progress.corner))};
            },
            [&](const moves::SetNotes& notes) {
                return QByteArrayList{member("centre", spell(shape, notes.centre))};
            },
            [&](const moves::AddColour& add) { return inColour(add.colour, "cells", add.cells); },
            [&](const moves::ColourNotes& paint) {
                return inColour(paint.colour, "notes", paint.notes);
            },
            [&](const moves::Line& line) { return inColour(line.colour, "cells", line.cells); },
            [&](const moves::Link& link) {
                QByteArrayList members{
                    member("ends", spell(shape, std::vector{link.from, link.to}))};
                if (const auto strength = link.strength)
                    members << member("kind", quoted(strengthWords[static_cast<int>(*strength)]));
                return members;
            },
            [&](const moves::Wipe& wipe) {
                return QByteArrayList{
                    member("kind", quoted(wipeWords[static_cast<int>(wipe.kind)])),
                    member("cells", spell(shape, wipe.cells))};
            },
            [&](const moves::Strike& strike) {
                return QByteArrayList{member("cells", spell(shape, strike.combination.cells)),
                                      member("values", spellNumbers(strike.combination.digits)),
                                      member("struck", strike.isStruck ? "true" : "false")};
            },
            [&](const moves::FillLast& fill) {
                return QByteArrayList{member("placed", spell(shape, fill.placed))};
            },
            [](const moves::FillNotes&) { return QByteArrayList(); },
            [](const moves::Restart&) { return QByteArrayList(); },
        },
        move);
}

QByteArrayList spellMoves(const Shape& shape, const std::vector<TimedMove>& moves)
{
    return spellEach(moves, [&](const TimedMove& move) { return writeNonetMove(shape, move); });
}

int earliestVersionFor(const Record& record)
{
    int version = record.checkpoints.empty() && record.detours.empty() ? 1 : 2;
    if (record.puzzle.shape->asDrawn())
        version = 4;
    else if (!record.puzzle.shape->cluesBesideCages().empty())
        version = 3;
    const auto makeRoomFor = [&](const std::vector<TimedMove>& moves) {
        for (const TimedMove& timed : moves)
            version = std::max(version, moveVersions[timed.move.index()]);
    };
    makeRoomFor(record.moves);
    for (const Detour& detour : record.detours)
        makeRoomFor(detour.moves);
    return version;
}

QByteArray spellFile(const Record& record)
{
    const Puzzle& puzzle = record.puzzle;
    const Shape& shape = *puzzle.shape;
    QByteArrayList members{member("format", quoted("nonet")),
                           member("version", earliestVersionFor(record))};
    const auto addText = [&](const char* key, const std::string& text) {
        if (!text.empty())
            members.append(member(key, escaped(text)));
    };
    addText("title", record.details.title);
    addText("author", record.details.author);
    addText("description", record.details.description);
    if (record.details.level)
        addText("level", std::string(idOf(*record.details.level)));

    members.append(member("rules", spellRules(shape)));
    members.append(member("givens", spellGrid(shape, puzzle.givens, 1)));
    if (!puzzle.allowed.empty()) {
        const auto allowed = [&](Cell cell) {
            const Digits digits = puzzle.allowed[cell];
            return QByteArray::fromStdString(digits.empty() ? "." : symbolsOf(digits));
        };
        members.append(member("allowed", lines(boardRows(shape, " ", allowed), 1)));
    }

    const QByteArrayList all = spellMoves(shape, record.moves);
    members << member("milliseconds", record.elapsed.count()) << member("assists", record.assists)
            << member("moves", lines(all.first(all.size() - record.undone), 1))
            << member("redo", lines(all.last(record.undone), 1));
    if (!record.checkpoints.empty())
        members << member("checkpoints", spellNumbers(record.checkpoints));
    if (!record.detours.empty()) {
        const auto detour = [&](const Detour& each) { return writeNonetDetour(shape, each); };
        members << member("detours", lines(spellEach(record.detours, detour), 1));
    }
    return lines(members, 0, "{}") + '\n';
}

} // namespace
} // namespace nonetFile

QByteArray writeNonetMove(const Shape& shape, const TimedMove& move)
{
    using nonetFile::member;
    const QByteArrayList head{
        member("at", move.at.count()),
        member("do", nonetFile::quoted(nonetFile::moveWords[move.move.index()]))};
    return '{' + (head + nonetFile::spellArguments(shape, move.move)).join(", ") + '}';
}

QByteArray writeNonetDetour(const Shape& shape, const Detour& detour)
{
    using namespace nonetFile;
    return '{' + member("from", detour.from) + ", "
        + member("moves", lines(spellMoves(shape, detour.moves), 2)) + '}';
}

QByteArray writeNonetFile(const Record& record) { return nonetFile::spellFile(record); }

} // namespace nonet
