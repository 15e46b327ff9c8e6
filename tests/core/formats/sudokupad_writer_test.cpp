#include "core/formats/codes/lz_string.h"
#include "core/formats/one_line.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/write.h"
#include "core/model/named_layouts.h"
#include "core/rules/rule.h"
#include "tests/core/formats/reading.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nonet;
using namespace nonet::test;

class TestSudokuPadWriter : public QObject {
    Q_OBJECT

    static QJsonObject pictureOf(const Record& record)
    {
        const QByteArray link = writePuzzles(*findFormat("sudokupad"), {&record, 1})->bytes;
        const QByteArray start = "https://sudokupad.app/scl";
        if (!link.startsWith(start))
            return {};
        const std::string text = *lzUnpack(link.sliced(start.size()).toStdString());
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    }

    static Entry reread(const QJsonObject& picture)
    {
        return readFirst("scl"
                         + QByteArray::fromStdString(lzPack(QJsonDocument(picture).toJson())));
    }

    static Puzzle thermo() { return *fromOneLine("......2..3.....4+thermo=0.1.2+cages=3:7.11"); }

private slots:
    void statesRulesAndSolution()
    {
        const QJsonValue metadata = pictureOf({thermo(), {"Up", "Ada"}}).value("metadata");
        QCOMPARE(metadata["title"], "Up");
        QCOMPARE(metadata["author"], "Ada");
        QCOMPARE(metadata["solution"], "1243342143122134");
        for (const Statement& statement : statementsOf(*thermo().shape))
            QVERIFY(metadata["rules"].toString().contains(statement.text));
        const QJsonObject described = pictureOf({thermo(), {.description = "Mine."}});
        QCOMPARE(described["metadata"]["rules"], "Mine.");
    }

    void hasNoSolutionUnlessThereIsOne()
    {
        for (const char* line : {"1...............", "11.............."}) {
            const QJsonObject picture = pictureOf({puzzleOf(line)});
            QVERIFY(picture["metadata"].isObject()
                    && picture["metadata"]["solution"].isUndefined());
        }
    }

    void drawsEveryRuleWhereItLies()
    {
        for (const Rule* rule : allRules()) {
            const Puzzle puzzle = emptyPuzzle(*Shape::make({.clues = {rule->examples().front()}}));
            const QJsonObject picture = pictureOf({puzzle});
            const auto publication = sudokupad::publicationOf(picture);
            QVERIFY2(publication
                         && publication->published.artwork.empty()
                             == (rule->kind.anchor == Anchor::Nowhere),
                     rule->kind.id.data());
            QVERIFY2(publication->published.unknownKeys.empty(), rule->kind.id.data());
            QVERIFY2(reread(picture)->puzzle == puzzle, rule->kind.id.data());
        }
        const QJsonArray points = pictureOf({thermo()}).value("lines")[0]["wayPoints"].toArray();
        QCOMPARE(points.first(), QJsonArray({0.5, 0.5}));
        QCOMPARE(points.last(), QJsonArray({0.5, 2.5}));
    }

    void thePictureAloneSaysTheSame()
    {
        QJsonObject picture = pictureOf({thermo()});
        picture.remove("nonet");
        QVERIFY(reread(picture)->puzzle == thermo());
    }

    void anEditedLinkIsReadByItsPicture()
    {
        QJsonObject picture = pictureOf({puzzleOf(four.toStdString())});
        const QJsonObject other = pictureOf({puzzleOf("12.4.4.22.4..3.1")});
        picture["cells"] = other["cells"];
        QCOMPARE(toOneLine(reread(picture)->puzzle), "12.4.4.22.4..3.1");
    }

    void aSamuraiHasNoRowsAcrossItsGaps()
    {
        const QJsonObject picture =
            pictureOf({emptyPuzzle(*Shape::make({.grids = samuraiGrids()}))});
        QCOMPARE(picture["metadata"]["norowcol"], true);
        QCOMPARE(picture["cages"].toArray().size(), 5 * 18);
        QCOMPARE(picture["regions"].toArray().size(), 41);
    }
};

NONET_TEST(TestSudokuPadWriter)
#include "sudokupad_writer_test.moc"
