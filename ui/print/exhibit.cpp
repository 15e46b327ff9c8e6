#include "ui/print/exhibit.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/formats/progress.h"
#include "core/logic/path.h"
#include "core/play/game.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

QString printableOf(const std::string& text) { return printable(QString::fromStdString(text)); }

bool isRevealed(const Record& record)
{
    bool revealed = false;
    for (int index = 0; index < std::ssize(record.moves) - record.undone; ++index) {
        const Move& move = record.moves[index].move;
        revealed = std::holds_alternative<moves::Solve>(move)
            || (revealed && !std::holds_alternative<moves::Restart>(move));
    }
    return revealed;
}

Solutions solutionsOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    const AsDrawn* drawn = puzzle.shape->asDrawn();
    if (!drawn)
        return solve(puzzle, {.keep = 1, .stop = stop});
    return drawn->answer.empty() ? Solutions() : Solutions{.count = 1, .grids = {drawn->answer}};
}

std::optional<Level> gradeOf(const Record& record, const Solutions& solutions,
                             const std::stop_token& stop)
{
    if (record.puzzle.shape->asDrawn() || solutions.count != 1)
        return std::nullopt;
    return record.details.level ? record.details.level : levelOf(record.puzzle, stop);
}

/// Its first words and its last.
QString abridged(const QString& quotation)
{
    const QStringList words = quotation.split(u' ');
    return words.size() <= 10
        ? quotation
        : words.first(6).join(u' ') + QStringLiteral(" … ") + words.last(2).join(u' ');
}

QStringList printedAccountOf(const Record& record)
{
    if (!record.puzzle.shape->asDrawn())
        return {};
    QStringList sentences = AsDrawnWords::account(record.puzzle, record.details);
    // The page has just given the setter's sentences in full.
    for (const QString& item : AsDrawnWords::unchecked(record.puzzle, record.details))
        sentences.replaceInStrings(item, abridged(item));
    std::ranges::transform(sentences, sentences.begin(), printable);
    return sentences;
}

class Caption {
    Q_DECLARE_TR_FUNCTIONS(Caption)

public:
    static QString title(const Details& details, int number, int total)
    {
        QString title = printableOf(details.title).simplified();
        if (!title.isEmpty())
            return title;
        return total == 1 ? tr("Sudoku") : tr("Puzzle %1").arg(number);
    }

    static QString subtitle(const Record& record, const Solutions& solutions,
                            std::optional<Level> level)
    {
        const Shape& shape = *record.puzzle.shape;
        QStringList parts;
        if (level)
            parts << nameOf(*level);
        else if (!shape.asDrawn())
            parts << (solutions.count == 0 ? tr("No solution") : tr("Several solutions"));
        // The page states the rules anyway, so their names give way to the setter's.
        if (record.details.author.empty())
            parts << BoardWords::rules(shape);
        else
            parts << BoardWords::rulesInBrief(shape)
                  << tr("by %1").arg(printableOf(record.details.author).simplified());
        return parts.join(u" · ");
    }
};

} // namespace

QString titleOfAll(std::span<const Exhibit> exhibits, const QString& title)
{
    if (!title.isEmpty())
        return printable(title).simplified();
    return exhibits.size() == 1 ? exhibits.front().title : Caption::tr("Sudoku puzzles");
}

QString printable(QString text)
{
    return text.removeIf([](QChar unit) {
        const bool isControl = unit.category() == QChar::Other_Control;
        return (isControl && unit != u'\n' && unit != u'\t') || unit.unicode() >= 0xFFFE;
    });
}

bool hasProgress(const Record& record)
{
    return currentBoard(record) != startingBoard(record.puzzle);
}

std::vector<Exhibit> exhibitsOf(std::span<const Record> records, bool withProgress,
                                const std::stop_token& stop, int skipped)
{
    std::vector<Exhibit> exhibits;
    for (const Record& record : records) {
        const Solutions solutions = solutionsOf(record.puzzle, stop);
        if (stop.stop_requested())
            break;
        const std::optional<Level> level = gradeOf(record, solutions, stop);
        exhibits.push_back({
            .puzzle = record.puzzle,
            .board = withProgress ? currentBoard(record) : startingBoard(record.puzzle),
            .solution = solutions.count == 0 ? std::nullopt : std::optional(solutions.grids[0]),
            .unique = solutions.count == 1,
            .title = Caption::title(record.details, skipped + exhibits.size() + 1,
                                    skipped + records.size()),
            .subtitle = Caption::subtitle(record, solutions, level),
            .description = printableOf(record.details.description).trimmed(),
            .account = printedAccountOf(record),
            .anonymous =
                (record.details.title + record.details.author + record.details.description).empty(),
            .elapsed = withProgress ? record.elapsed : Milliseconds(),
            .helped = withProgress && record.assists > 0,
            .revealed = withProgress && isRevealed(record),
            .level = level,
        });
    }
    return exhibits;
}

} // namespace nonet
