// How well pictures are read: bench_pictures [--rendered N] [--keep FOLDER] [FOLDER...].
// It reads the photographs of ../shared, N pictures of each kind that it makes itself, and every
// picture or PDF in a FOLDER that has its position beside it as NAME.nonet. --keep saves the
// pictures of its own that were misread, in that form.

#include "core/formats/nonet_file.h"
#include "core/formats/pictures/scan.h"
#include "core/formats/progress.h"
#include "core/model/symbols.h"
#include "core/solve/solve.h"
#include "tests/bench/support/measure.h"
#include "tests/studio/camera.h"
#include "tests/studio/press.h"

#include <QBuffer>
#include <QCommandLineParser>
#include <QDir>
#include <QGuiApplication>

#include <sys/resource.h>

#include <cstdio>
#include <map>

using namespace nonet;

namespace {

struct Score {
    int pictures = 0;
    int right = 0;
    /// A wrong puzzle with no cell in doubt.
    int silent = 0;
    int doubts = 0;
    int entries = 0;
    int entriesRight = 0;
    int mistakes = 0;
    int mistakesKept = 0;
    int noted = 0;
    int notesRight = 0;
    /// Cells with notes that are not theirs, and notes that were taken for values.
    int invented = 0;
    std::vector<double> seconds;
};

double childSeconds()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
        + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns whether the whole position was read right.
bool judge(const QByteArray& file, const Record& truth, Score& score)
{
    const double start = childSeconds();
    const auto scan = scanPicture(file);
    score.seconds.push_back(childSeconds() - start);
    ++score.pictures;
    const bool isFound = scan && scan->grids.size() == 1;
    const ScannedGrid grid = isFound ? scan->grids.front() : ScannedGrid{Record{truth.puzzle}};
    const bool isRight = isFound && grid.record.puzzle == truth.puzzle;
    score.right += isRight;
    score.silent += isFound && !isRight && grid.doubts.cells.empty();
    score.doubts += std::ssize(grid.doubts.cells);

    const Board wanted = currentBoard(truth);
    const Grid solution = solve(truth.puzzle).grids.front();
    Board read = currentBoard(grid.record);
    if (read.size() != wanted.size())
        read = Board(wanted.size());
    for (const Cell cell : truth.puzzle.shape->cells()) {
        const CellState& want = wanted[cell];
        const CellState& got = read[cell];
        const bool isEntry = want.value != truth.puzzle.givens[cell];
        const bool isMistake = isEntry && want.value != solution[cell];
        score.entries += isEntry;
        score.entriesRight += isEntry && got.value == want.value;
        score.mistakes += isMistake;
        score.mistakesKept += isMistake && got.value == want.value;
        score.noted += !want.centre.empty();
        score.notesRight += !want.centre.empty() && got.centre == want.centre;
        score.invented += (!got.centre.empty() && got.centre != want.centre)
            || (!want.centre.empty() && got.value != noDigit);
    }
    return isRight && valuesOf(read) == valuesOf(wanted);
}

/// As tools/train/photos.py decides it, by the Adler-32 sum of the puzzle.
bool isHeldOut(const QByteArray& givens)
{
    constexpr unsigned modulus = 65521;
    unsigned low = 1;
    unsigned high = 0;
    for (const char symbol : givens) {
        low = (low + symbol) % modulus;
        high = (high + low) % modulus;
    }
    return (high << 16 | low) % 5 == 0;
}

using Scores = std::map<QString, Score>;

void judgePhotographs(Scores& scores)
{
    for (const QByteArray& row :
         contentOf(bench::sharedPath("data/photos/labels.tsv")).split('\n')) {
        const QList<QByteArray> fields = row.split('\t');
        const std::optional<Puzzle> puzzle = classicFromLine(fields.value(1).toStdString());
        if (!puzzle)
            continue;
        Board board = startingBoard(*puzzle);
        const Grid values =
            gridFromLine(*puzzle->shape, fields[2].toStdString()).value_or(puzzle->givens);
        for (const Cell cell : puzzle->shape->cells())
            board[cell].value = values[cell];
        const QString kind =
            fields[0].split('/').front() + (isHeldOut(fields[1]) ? ", held out" : ", trained on");
        judge(contentOf(bench::sharedPath("data/photos/" + fields[0])),
              withProgress(*puzzle, board), scores[kind]);
    }
}

void judgeFolder(const QDir& folder, Scores& scores)
{
    for (const QFileInfo& file : folder.entryInfoList({"*.png", "*.jpg", "*.webp", "*.pdf"})) {
        const Entry truth = readFirst(contentOf(folder.filePath(file.baseName() + ".nonet")));
        if (truth
            && !judge(contentOf(file.filePath()), *truth,
                      scores[file.baseName().section(u'-', 0, 0)]))
            std::printf("misread: %s\n", qPrintable(file.fileName()));
    }
}

struct Kind {
    const char* name;
    std::vector<int> sizes;
    const char* variant = "classic";
    test::Effort effort;
    bool isPhotograph = false;
};

QImage pictureOf(const Kind& kind, const test::Attempted& position, Random& random)
{
    static const std::array<QString, 2> typefaces{"Noto Sans CJK JP", "Noto Serif CJK JP"};
    static const std::array pens{QColor(40, 80, 200), QColor(30, 30, 40), QColor(110, 110, 115)};
    test::Printer printer{.typeface = random.pick(typefaces), .isBold = random.below(2) == 0};
    if (!kind.isPhotograph) {
        printer.cellSide = 44 + random.below(70);
        printer.isDark = random.below(2) == 0;
        printer.hasOuterLine = random.below(4) != 0;
        printer.hasHighlights = true;
        printer.pen = printer.isDark ? QColor(120, 170, 255) : pens.front();
        return printed(position, printer, random);
    }
    printer.isByHand = true;
    printer.pen = random.pick(pens);
    std::vector grids{printed(position, printer, random)};
    if (random.below(2) == 0)
        grids.push_back(test::crossword(9 + random.below(5), 44, random));
    const QImage page = test::newspaper(grids, random);
    return photographed(page, test::carelessCamera(random), random);
}

void judgeRendered(int count, const QString& keep, Scores& scores)
{
    const std::array<Kind, 7> kinds{{{"rendered photo", {9, 9, 6, 4}, "classic", {}, true},
                                     {"rendered pen", {9, 9, 6}, "classic", {50, 10, 30}, true},
                                     {"rendered screen", {9, 9, 6, 4}, "classic", {40, 10, 40}},
                                     {"rendered 16x16", {16}, "classic", {20, 5, 0}},
                                     {"rendered diagonal", {9}, "diagonal", {20, 5, 20}},
                                     {"rendered jigsaw", {9, 6}, "jigsaw", {20, 5, 20}},
                                     {"rendered killer", {9}, "killer", {20, 5, 0}}}};
    for (const Kind& kind : kinds) {
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const test::Attempted position =
                test::attempted(random.pick(kind.sizes), kind.variant, kind.effort, random);
            const Record truth = withProgress(position.puzzle, position.board);
            QBuffer file;
            pictureOf(kind, position, random).save(&file, kind.isPhotograph ? "jpeg" : "png", 90);
            if (judge(file.data(), truth, scores[kind.name]) || keep.isEmpty())
                continue;
            const QString name =
                QString("%1/%2-%3.").arg(keep, QString(kind.name).section(u' ', 1)).arg(seed);
            for (const auto& [type, bytes] :
                 {std::pair(kind.isPhotograph ? "jpg" : "png", file.data()),
                  std::pair("nonet", writeNonetFile(truth))}) {
                if (QFile kept(name + type); kept.open(QIODevice::WriteOnly))
                    kept.write(bytes);
            }
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCommandLineParser options;
    options.addOptions({{"rendered", "Pictures of each kind", "N", "40"},
                        {"keep", "Where to save misread pictures", "FOLDER"},
                        {"no-photographs", "Leave out those of ../shared"}});
    options.process(application);
    Scores scores;
    if (!options.isSet("no-photographs"))
        judgePhotographs(scores);
    judgeRendered(options.value("rendered").toInt(), options.value("keep"), scores);
    for (const QString& folder : options.positionalArguments())
        judgeFolder(folder, scores);

    std::printf("%-20s %9s %6s %6s %11s %8s %9s %8s %9s %6s\n", "", "puzzles", "silent", "doubts",
                "entries", "mistakes", "notes", "invented", "median ms", "most");
    for (const auto& [name, score] : scores) {
        std::printf("%-20s %4d/%-4d %6d %6.1f %5d/%-5d %4d/%-3d %4d/%-4d %8d %9.0f %6.0f\n",
                    qPrintable(name), score.right, score.pictures, score.silent,
                    double(score.doubts) / score.pictures, score.entriesRight, score.entries,
                    score.mistakesKept, score.mistakes, score.notesRight, score.noted,
                    score.invented, 1000 * bench::percentile(score.seconds, 0.5),
                    1000 * std::ranges::max(score.seconds));
    }
}
