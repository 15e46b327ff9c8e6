#include "tests/ui/random/props.h"

#include "core/explain/rules_lesson.h"
#include "core/formats/read.h"
#include "core/play/game.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/ui/support/errands.h"

#include <QDir>

namespace nonet::test {
namespace {

/// Those that need no helper program.
QStringList puzzleFixtures()
{
    QStringList paths;
    for (const char* folder : {"formats", "nonet"}) {
        for (const QFileInfo& file :
             QDir(fixturePath(folder)).entryInfoList({"*.json", "*.ipuz", "*.xml", "*.nonet"}))
            paths << file.filePath();
    }
    return paths;
}

Record fixtureNamed(const QString& name) { return *readFirst(contentsOf(fixturePath(name))); }

/// A full board with a third of its digits taken out.
Puzzle largePuzzle(int box, Random& random)
{
    const int size = box * box;
    Puzzle puzzle = emptyPuzzle(Shape::classic(size));
    for (const Cell cell : puzzle.shape->cells()) {
        const auto [row, column] = puzzle.shape->locationOf(cell);
        if (random.below(3) > 0)
            puzzle.givens[cell] = static_cast<Digit>((row * box + row / box + column) % size + 1);
    }
    return puzzle;
}

Record unplayedFor(Table table, Random& random)
{
    switch (table) {
    case Table::Classic:
        return {puzzleOf(random.pick(std::array{easyLine, mediumLine, longHintLine}))};
    case Table::Killer:
        return {rulesLessonFor(*variantFromId("killer"))->puzzle};
    case Table::AsDrawn:
        return random.pick(std::array<Record, 4>{
            Record{purpleLinePuzzle(Answer::Withheld), {.description = "Mind the purple line."}},
            Record{purpleLinePuzzle(Answer::Given)}, Record{openBoardPuzzle(Answer::Given)},
            fixtureNamed("formats/pad-drawn.json")});
    case Table::Large:
        return {largePuzzle(4 + random.below(2), random)};
    case Table::Finished:
        return {puzzleOf(mediumLine), {.level = Level::Medium}};
    case Table::Flawed:
        return {random.pick(std::array{puzzleOf(impossibleLine), puzzleOf(looseLine),
                                       emptyPuzzle(Shape::classic(6))})};
    case Table::AnyRules:
        break;
    }
    return {rulesLessonFor(random.pick(plainVariants()))->puzzle};
}

} // namespace

Record gameFor(Table table, Random& random)
{
    const Record unplayed = unplayedFor(table, random);
    Game game(unplayed.puzzle, unplayed.details);
    const auto play = [&](Move move) {
        const int seconds = random.below(20) == 0 ? 200 : random.below(5);
        game.setElapsed(game.record().elapsed + std::chrono::seconds(seconds));
        game.play(std::move(move));
    };
    game.toggleCheckpoint();
    while (game.movesPlayed() < 4) {
        if (Move move = randomMove(game.puzzle(), random);
            !std::holds_alternative<moves::Solve>(move))
            play(std::move(move));
    }
    game.undo();
    if (table == Table::Finished) {
        const Grid solution = solutionOf(game.puzzle());
        for (const Cell cell : game.shape().cells())
            play(moves::Write{Layer::Value, {cell}, solution[cell]});
    }
    return game.record();
}

QString listOfPuzzles()
{
    QStringList lines{newspaper, newspaper.chopped(1)};
    for (const std::string_view line : {easyLine, mediumLine, longHintLine, looseLine})
        lines << QString::fromUtf8(line);
    return lines.join(u'\n');
}

QString anyClipboardText(Random& random)
{
    if (random.below(2) == 0)
        return QString::fromUtf8(contentsOf(random.pick(puzzleFixtures())));
    return random.pick(QStringList{listOfPuzzles(), newspaper, tiny, "1" + newspaper.mid(1),
                                   QString::fromUtf8("<b>%1</b> & \a 数独 🧩\n"), QString()});
}

void furnish(const QString& folder)
{
    QDir().mkpath(folder);
    for (const QString& path : puzzleFixtures())
        writeFile(QDir(folder).filePath(QFileInfo(path).fileName()), contentsOf(path));
    writeFile(QDir(folder).filePath("list.txt"), listOfPuzzles().toUtf8());
    writeFile(QDir(folder).filePath("empty.txt"), {});
}

} // namespace nonet::test
