// Times the readers on good, long and hostile input.
// Usage: bench_formats [--peer PROGRAM]. The peer is a `cut` that copies the same lines.

#include "core/formats/collection.h"
#include "core/formats/write.h"
#include "core/model/symbols.h"
#include "tests/bench/support/measure.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace nonet;

const QByteArray puzzleLine =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
constexpr qint64 mebibyte = 1 << 20;

/// A file of a head, a body many times over, and a tail. It is never in memory whole.
struct Recipe {
    const char* name = nullptr;
    QByteArray head;
    QByteArray body;
    qint64 count = 0;
    QByteArray tail;
};

QString writeFile(const QTemporaryDir& folder, const Recipe& recipe)
{
    QFile file(folder.filePath("input"));
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    file.write(recipe.head);
    const qint64 step = std::max<qint64>(1, 65'536 / recipe.body.size());
    const QByteArray block = recipe.body.repeated(step);
    for (qint64 left = recipe.count; left > 0; left -= step)
        file.write(block.constData(), std::min(left, step) * recipe.body.size());
    file.write(recipe.tail);
    return file.fileName();
}

bench::Usage check(const QString& path, int runs, int exitCode)
{
    // The shell only hides the refusals' messages.
    const bench::Usage usage =
        bench::typicalOf(runs,
                         {"sh",
                          {"-c", R"(exec "$0" check --threads 1 "$1" 2>/dev/null)",
                           bench::programPath("nonet-cli"), path}});
    if (usage.exitCode != exitCode)
        qFatal("check ended with %d, not %d", usage.exitCode, exitCode);
    return usage;
}

void streamLines(const QTemporaryDir& folder, const QString& peer)
{
    constexpr qint64 lines = 2'000'000;
    QByteArray wide;
    for (const char c : puzzleLine)
        wide.append(c).append('\0');
    std::printf("Two million lines     reader ns/line   check s   check MiB   check / cut\n");
    for (const Recipe& recipe : {Recipe{"UTF-8", {}, puzzleLine, lines},
                                 Recipe{"CRLF", {}, puzzleLine.trimmed() + "\r\n", lines},
                                 Recipe{"UTF-16", "\xFF\xFE", wide, lines}}) {
        QFile file(writeFile(folder, recipe));
        file.open(QIODevice::ReadOnly);
        const bench::ProcessorTimer timer;
        PuzzleReader reader(file);
        for (Entry entry = ReadError{}; reader.next(entry);) {
        }
        const double reading = timer.seconds();
        const bench::Usage ours = check(file.fileName(), 2, 0);
        const bench::Usage cut = bench::typicalOf(1, {peer, {"-c1-81", file.fileName()}});
        std::printf("  %-20s %13.0f %9.2f %11.1f %13.2f\n", recipe.name, reading * 1e9 / lines,
                    ours.cpuSeconds, ours.peakMebibytes, ours.cpuSeconds / cut.cpuSeconds);
    }
}

void growTenfold(const QTemporaryDir& folder)
{
    const Record record{*classicFromLine(puzzleLine.trimmed().toStdString())};
    const auto written = [&](const char* id) {
        return writePuzzles(*findFormat(id), {&record, 1})->bytes;
    };
    const QByteArray object = written("json").sliced(2).chopped(3);
    std::printf("Puzzles                1,000: ms   10,000: ms   ratio\n");
    for (Recipe recipe : {
             Recipe{"lines with names", {}, puzzleLine.trimmed() + " Monday, easy\n"},
             Recipe{"drawn grids", {}, written("grid") + '\n'},
             Recipe{"bare grids, no gaps", {}, written("sdk")},
             Recipe{"pencil marks", {}, written("candidates") + '\n'},
             Recipe{"CSV", "puzzle,name\n", puzzleLine.trimmed() + ",Monday\n"},
             Recipe{"JSON", "[", object + ",\n", 0, object + ']'},
             Recipe{"OpenSudoku", "<opensudoku>", "<game data='" + puzzleLine.trimmed() + "'/>\n",
                    0, "</opensudoku>"},
             Recipe{"Solo IDs", {}, written("solo")},
             Recipe{"f-puzzles links", {}, written("fpuzzles")},
         }) {
        recipe.count = 1000;
        const double few = check(writeFile(folder, recipe), 2, 0).cpuSeconds;
        recipe.count *= 10;
        const double many = check(writeFile(folder, recipe), 1, 0).cpuSeconds;
        std::printf("  %-20s %9.0f %12.0f %7.1f\n", recipe.name, few * 1e3, many * 1e3, many / few);
    }
}

void refuse(const QTemporaryDir& folder)
{
    const auto filling = [](const char* name, const QByteArray& head, const QByteArray& body,
                            qint64 size, const QByteArray& tail = {}) {
        return Recipe{name, head, body, size * mebibyte / body.size(), tail};
    };
    std::printf("Refusals (limit: 2 s, 128 MiB)            s      MiB\n");
    for (const Recipe& recipe : {
             filling("one line, 100 MiB", {}, "1", 100),
             filling("prose, 100 MiB", {}, "All work and no play.\n", 100),
             filling("blank lines, 100 MiB", {}, "\n", 100),
             filling("ragged rows, 100 MiB", {}, "1 2,3 4\t5 .\n1,2 . 4 . 6 7|8\n1;2 3 4 9\n", 100),
             filling("JSON, 100 MiB", "[[", "0,", 100),
             filling("JSON of numbers, 31 MiB", "[[", "0,", 31, "0]]"),
             filling("JSON of objects, 31 MiB", "[[[[[[", "{},", 31, "0]]]]]]"),
             filling("saved game of noise, 31 MiB", R"({"format":"nonet","moves":[)", "{},", 31,
                     "0]}"),
             filling("JSON nested too deep", {}, "[", 100),
             filling("XML, 100 MiB", "<opensudoku>", "<a/>\n", 100),
             filling("XML with no puzzle, 31 MiB", "<opensudoku>", "<a/>", 31, "</opensudoku>"),
             filling("XML with one huge tag", "<opensudoku ", "a='b' ", 31, "/>"),
         }) {
        const bench::Usage usage = check(writeFile(folder, recipe), 1, 2);
        std::printf("  %-34s %6.2f %8.1f\n", recipe.name, usage.cpuSeconds, usage.peakMebibytes);
    }
}

double residentMebibytes()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QString text = QString::fromLatin1(status.readAll());
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void openCollection(const QTemporaryDir& folder)
{
    const QString path = writeFile(folder, {"", {}, puzzleLine, 1'000'000});
    const double before = residentMebibytes();
    const bench::ProcessorTimer timer;
    const auto collection = Collection::ofFile(path);
    std::printf("A collection of %d opens in %.2f s and takes %.0f MiB\n", collection->size(),
                timer.seconds(), residentMebibytes() - before);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QTemporaryDir folder;
    streamLines(folder, arguments.value(1) == "--peer" ? arguments.value(2) : "cut");
    growTenfold(folder);
    refuse(folder);
    openCollection(folder);
}
