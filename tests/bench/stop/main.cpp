// Stops each kind of heavy job at several moments, and prints the most processor time that it took
// to return. bench_solve, bench_path, bench_generate and bench_review do so for their searches.
//
//     bench_stop [WORD]
//
// With a word, it runs only the jobs that have it in their names.

#include "core/course/stage_puzzle.h"
#include "core/course/words/objection.h"
#include "core/explain/hints/hint_script.h"
#include "core/explain/hints/report.h"
#include "core/formats/collection.h"
#include "core/formats/read.h"
#include "core/formats/write.h"
#include "core/model/symbols.h"
#include "core/play/game.h"
#include "core/proofread/ambiguity.h"
#include "core/proofread/typos.h"
#include "core/reasoning/pattern_check.h"
#include "core/setting/census.h"
#include "core/setting/journey.h"
#include "core/setting/setting_words.h"
#include "core/setting/spares.h"
#include "core/skill/match.h"
#include "core/skill/witness.h"
#include "core/solve/solve.h"
#include "core/solve/trace/comparison.h"
#include "tests/bench/support/measure.h"
#include "tests/bench/support/stopping.h"
#include "ui/print/rendition.h"

#include <QFile>
#include <QGuiApplication>

#include <cstdio>

using namespace nonet;

namespace {

using Stop = const std::stop_token&;

void timeStopping(const QString& name, const bench::Stoppable& job)
{
    if (!name.contains(QCoreApplication::arguments().value(1)))
        return;
    std::printf("%-44s %8.1f\n", qUtf8Printable(name), bench::slowestStop(job, 1000));
    std::fflush(stdout);
}

QByteArray sharedText(const QString& name)
{
    QFile file(bench::sharedPath(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qUtf8Printable(file.fileName()));
    return file.readAll();
}

Puzzle firstIn(const QString& set) { return readFirst(sharedText("data/solve/" + set))->puzzle; }

/// With a given more that no house forbids, and that its solution does not have.
Puzzle spoilt(Puzzle puzzle, const Grid& solution)
{
    for (const Cell cell : puzzle.shape->cells()) {
        const Digits wrong = Position(puzzle).candidates(cell).without(solution[cell]);
        if (puzzle.givens[cell] == noDigit && !wrong.empty()) {
            puzzle.givens[cell] = wrong.first();
            break;
        }
    }
    return puzzle;
}

/// In reading order, with a long think before each digit.
Record playedOut(const Puzzle& puzzle, const Grid& solution)
{
    Game game(puzzle);
    for (const Cell cell : puzzle.shape->cells()) {
        game.setElapsed(game.record().elapsed + std::chrono::seconds(20));
        game.play(moves::Write{Layer::Value, {cell}, solution[cell]});
    }
    return game.record();
}

/// The puzzle has one solution.
void timeJobsOn(const QString& board, const Puzzle& puzzle)
{
    const auto time = [&](const char* name, const bench::Stoppable& job) {
        timeStopping(name + (", " + board), job);
    };
    const Grid solution = solve(puzzle, {.maxSolutions = 1}).grids.at(0);
    const Puzzle broken = spoilt(puzzle, solution);
    const Record played = playedOut(puzzle, solution);
    const Position start(puzzle);
    std::vector<Cell> cells = start.emptyCells().toVector();
    cells.resize(mostCellsChecked);

    time("hint", [&](Stop stop) { scriptHint(Game(puzzle), {.search = {.stop = stop}}); });
    time("about this puzzle", [&](Stop stop) { reportOn(puzzle, {}, stop); });
    time("check my reasoning", [&](Stop stop) { checkPattern(start, CellSet(cells), stop); });
    time("skills in a game", [&](Stop stop) { witness(played, {}, stop); });
    time("typos", [&](Stop stop) { findTypos(broken, stop); });
    time("clash", [&](Stop stop) {
        if (const std::optional<ClashingParts> clash = findClash(broken, stop))
            SettingWords::clash(broken, *clash, stop);
    });
    time("spares", [&](Stop stop) { findSpares(puzzle, stop); });
    time("setter's path", [&](Stop stop) { journeyOf(puzzle, stop); });
    time("watch", [&](Stop stop) {
        trace::score(puzzle, {trace::Method::BreadthFirst}, trace::stateLimitFor(*puzzle.shape),
                     stop);
    });
}

void timeJobsOnDraft(const QString& board, const Puzzle& draft)
{
    const Record record{draft};
    timeStopping("true candidates, " + board, [&](Stop stop) { trueCandidates(draft, stop); });
    timeStopping("finish with givens, " + board,
                 [&](Stop stop) { return finishPuzzle(draft, {}, stop); });
    for (const char* format : {"sudokupad", "solo"}) {
        timeStopping(QString("write %1, %2").arg(format, board), [&](Stop stop) {
            return writePuzzles(*findFormat(format), {&record, 1}, stop);
        });
    }
}

void timeDrafts()
{
    timeJobsOnDraft("16x16 killer", firstIn("16x16-killer.txt"));
    timeJobsOnDraft("25x25 killer", firstIn("25x25-killer.txt"));
    const Puzzle open = firstIn("25x25-open.txt");
    const Solutions two = solve(open);
    timeStopping("ambiguity, 25x25",
                 [&](Stop stop) { findAmbiguity(open, two.grids.at(0), two.grids.at(1), stop); });
    const Puzzle blank = emptyPuzzle(Shape::classic(9));
    for (const ClueKind* rule : finishingRules(*blank.shape)) {
        timeStopping("finish with " + QString::fromUtf8(rule->id) + ", 9x9",
                     [&](Stop stop) { return finishPuzzle(blank, {.rule = rule}, stop); });
    }
}

void timeCourse()
{
    constexpr Technique technique = Technique::Aic;
    timeStopping("course task", [](Stop stop) { freshTask(technique, 1, stop); });
    timeStopping("course puzzle", [](Stop stop) { freshStagePuzzle(technique, 1, stop); });
    timeStopping("a puzzle for me", [](Stop stop) { matchFor(technique, 1, stop); });
    const Task task = spareTask(technique, 1).value();
    const Cell cell = task.position.emptyCells().first();
    const Attempt attempt{Attempt::Kind::RulesOut, {cell, task.position.candidates(cell).first()}};
    timeStopping("course objection",
                 [&](Stop stop) { objectionTo(attempt, task, Notation::Words, stop); });
}

void timeLists()
{
    const QByteArray text = sharedText("data/solve/easy.txt");
    timeStopping("read a pasted list", [&](Stop stop) { return Collection::ofText(text, stop); });
    const Record record{firstIn("easy.txt"), {.level = Level::Easy}};
    for (const Rendition rendition : allRenditions) {
        const std::vector<Record> records(capacityOf(rendition), record);
        timeStopping(QString("%1 of %2 puzzles").arg(idOf(rendition).data()).arg(records.size()),
                     [&](Stop stop) {
                         return writeRendition(rendition, records, {.solutions = true}, stop);
                     });
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    std::printf("%-44s %8s\n", "job", "ms");
    timeJobsOn("hardest 9x9", firstIn("hardest-1106.txt"));
    timeJobsOn("9x9 killer",
               readFirst(sharedText("formats/samples/killer-colon-string.txt"))->puzzle);
    const QByteArray sparse = sharedText("data/solve/25x25-unique.tsv").split('\n').at(1).left(625);
    timeJobsOn("sparse 25x25", classicFromLine(sparse.toStdString()).value());
    timeDrafts();
    timeCourse();
    timeLists();
}
