#include "app/cli/support/stream.h"
#include "core/explain/clue_words.h"
#include "core/explain/names.h"
#include "core/model/validator.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nonet::cli {
namespace {

/// A value that stands more than once in a house or a cage, or givens that rule out a cage's sum.
/// Like the other result words, the name of the place is never translated.
struct Finding {
    Digit digit = noDigit;
    QString place;
    std::vector<Cell> cells;
    /// With no digit: the cage's sum, and what its givens add up to.
    int sum = 0;
    int total = 0;
    /// For a clue that is no cage: its rule, and why it is broken.
    QString rule;
    QString reason;
};

QString plainNameOf(const Shape& shape, const House& house)
{
    static constexpr std::array kinds{"box %1",        "region %1",        "row %1",
                                      "column %1",     "falling diagonal", "rising diagonal",
                                      "extra house %1"};
    const Location first = shape.locationOf(house.cells.front());
    int number = house.number;
    if (house.kind == HouseKind::Row || house.kind == HouseKind::Column)
        number = house.kind == HouseKind::Row ? first.row : first.column;
    QString name = QString::fromLatin1(kinds[static_cast<int>(house.kind)])
                       .replace(QStringLiteral("%1"), QString::number(number + 1));
    if (shape.layout().grids.size() > 1 && house.kind != HouseKind::Extra)
        name += QStringLiteral(" of grid %1").arg(house.grid + 1);
    return name;
}

std::vector<Finding> findingsOf(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    std::vector<Finding> findings;
    for (Conflict& conflict : findConflicts(shape, puzzle.givens)) {
        findings.push_back({conflict.digit, plainNameOf(shape, shape.house(conflict.house)),
                            std::move(conflict.cells)});
    }
    for (const Breach& breach : findBreaches(shape, puzzle.givens)) {
        Finding& finding =
            findings.emplace_back(Finding{.digit = breach.repeated, .cells = breach.cells});
        const int beyondCages = breach.clue - static_cast<int>(shape.cages().size());
        if (beyondCages >= 0) {
            finding.place = QStringLiteral("clue %1").arg(beyondCages + 1);
            finding.rule = QString::fromUtf8(shape.clues()[breach.clue].kind->id);
            finding.reason = ClueWords::breach(shape, puzzle.givens, breach);
            continue;
        }
        finding.place = QStringLiteral("cage %1").arg(breach.clue + 1);
        finding.sum = shape.cages()[breach.clue].sum;
        for (const Cell cell : breach.cells)
            finding.total += puzzle.givens[cell];
    }
    return findings;
}

/// "two 1s in box 1 (r1c1, r3c3)"
QString phraseOf(const Shape& shape, const Finding& finding)
{
    static constexpr std::array counts{"two", "three", "four",  "five",
                                       "six", "seven", "eight", "nine"};
    const std::size_t count = finding.cells.size();
    QStringList cells;
    for (const Cell cell : finding.cells)
        cells << Names(shape, Notation::Expert).cell(cell);
    if (!finding.rule.isEmpty())
        return QStringLiteral("%1 (%2): %3").arg(finding.rule, cells.join(u", "), finding.reason);
    if (finding.digit == noDigit) {
        return QStringLiteral("givens that add up to %1 in %2 of sum %3 (%4)")
            .arg(finding.total)
            .arg(finding.place)
            .arg(finding.sum)
            .arg(cells.join(u", "));
    }
    return QStringLiteral("%1 %2s in %3 (%4)")
        .arg(count - 2 < counts.size() ? QString::fromLatin1(counts[count - 2])
                                       : QString::number(count),
             Names::digit(finding.digit), finding.place, cells.join(u", "));
}

QJsonArray rowsAndColumnsOf(const Shape& shape, const std::vector<Cell>& cells)
{
    QJsonArray places;
    for (const Cell cell : cells) {
        const auto [row, column] = shape.locationOf(cell);
        places.append(QJsonObject{{"row", row + 1}, {"column", column + 1}});
    }
    return places;
}

QJsonObject fieldsOf(const Shape& shape, const Finding& finding)
{
    const QJsonArray cells = rowsAndColumnsOf(shape, finding.cells);
    if (!finding.rule.isEmpty()) {
        return {{"value", finding.digit == noDigit ? QJsonValue() : finding.digit},
                {"house", finding.place},
                {"cells", cells},
                {"rule", finding.rule},
                {"reason", finding.reason}};
    }
    if (finding.digit == noDigit) {
        return {{"value", QJsonValue()},
                {"house", finding.place},
                {"cells", cells},
                {"sum", finding.sum},
                {"total", finding.total}};
    }
    return {{"value", finding.digit}, {"house", finding.place}, {"cells", cells}};
}

Status runCheck(const Arguments& arguments)
{
    return forEachPuzzle(arguments, [&](const Record& record, Reply& reply) {
        const Shape& shape = *record.puzzle.shape;
        const std::vector<Finding> findings = findingsOf(record.puzzle);
        if (!findings.empty())
            reply.raise(Status::No);
        if (arguments.json) {
            QJsonArray conflicts;
            for (const Finding& finding : findings)
                conflicts.append(fieldsOf(shape, finding));
            QJsonObject fields{{"valid", findings.empty()}, {"conflicts", conflicts}};
            if (const Doubts* doubts = reply.takeDoubts())
                fields.insert("doubts", rowsAndColumnsOf(shape, doubts->cells));
            reply.json(record.puzzle, fields);
        } else if (findings.empty()) {
            reply.line("valid");
        } else {
            QStringList phrases;
            for (const Finding& finding : findings)
                phrases << phraseOf(shape, finding);
            reply.line("invalid: " + phrases.join(u"; ").toStdString());
        }
    });
}

Command checkCommand()
{
    return {
        .name = "check",
        .summary =
            "Look for duplicates and broken clues among each puzzle's givens, without solving it",
        .examples = {"nonet-cli check puzzles.txt", "nonet-cli check --json board.json",
                     "nonet-cli check 1..4.4.22.4..3.1"},
        .run = runCheck,
    };
}

[[maybe_unused]] const bool checkEnrolled = enrol(checkCommand);

} // namespace
} // namespace nonet::cli
