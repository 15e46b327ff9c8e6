#include "tests/bench/solve/puzzle_sets.h"

#include "core/model/symbols.h"
#include "tests/core/solve/boards.h"

namespace nonet::bench {

std::vector<Puzzle> readSet(const QString& fileName)
{
    const QString path = sharedPath("data/solve/" + fileName);
    std::vector<Puzzle> puzzles;
    for (const auto& row : test::readTable(path.toStdString()))
        puzzles.push_back(classicFromLine(row.front()).value());
    if (puzzles.empty())
        qFatal("There are no puzzles in %s.", qPrintable(path));
    return puzzles;
}

std::vector<std::string> linesOf(std::span<const Puzzle> puzzles, int count, bool disguise)
{
    Random random(1);
    std::vector<std::string> lines;
    lines.reserve(count);
    for (int i = 0; i < count; ++i) {
        const Puzzle& puzzle = puzzles[i % puzzles.size()];
        lines.push_back(toLine(disguise ? test::disguised(puzzle, random).givens : puzzle.givens));
    }
    return lines;
}

PuzzleFile::PuzzleFile(std::span<const std::string> lines, int copies)
{
    bool written = file_.open();
    for (int copy = 0; copy < copies; ++copy) {
        for (const std::string& line : lines)
            written = written && file_.write(line.c_str()) > 0 && file_.putChar('\n');
    }
    if (!written || !file_.flush())
        qFatal("Cannot write a temporary file: %s", qPrintable(file_.errorString()));
}

Usage runSolve(int runs, const QString& file, const QStringList& options, int threads)
{
    const QStringList arguments =
        QStringList{"solve", "--threads", QString::number(threads), file} + options;
    const Usage usage = typicalOf(runs, {programPath("nonet-cli"), arguments});
    if (usage.exitCode > 1)
        qFatal("nonet-cli %s failed.", qPrintable(arguments.join(u' ')));
    return usage;
}

} // namespace nonet::bench
