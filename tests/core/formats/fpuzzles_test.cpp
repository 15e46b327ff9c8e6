#include "core/formats/codes/lz_string.h"
#include "core/formats/one_line.h"
#include "core/formats/write.h"
#include "core/model/symbols.h"
#include "core/solve/solve.h"
#include "tests/core/formats/reading.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nonet;
using namespace nonet::test;

class TestFPuzzles : public QObject {
    Q_OBJECT

    /// A 4x4 puzzle with these givens and members, in which ' stands for a quotation mark.
    static QByteArray link(QString members, const QString& givens = four, const QString& first = {})
    {
        QStringList rows;
        for (int row = 0; row < 4; ++row) {
            QStringList cells;
            for (const QChar given : givens.mid(qsizetype{4} * row, 4))
                cells << (given == '.' ? "{}" : QString("{'value':%1,'given':true}").arg(given));
            if (row == 0 && !first.isEmpty())
                cells[0] = first;
            rows << '[' + cells.join(',') + ']';
        }
        members = "{'size':4,'grid':[" + rows.join(',') + "]," + members + '}';
        return ("https://f-puzzles.com/?load=" + lzPack(members.replace('\'', '"'))).c_str();
    }

    static QString causeOf(const Entry& entry) { return entry ? QString() : entry.error().cause; }

    static QString doubtOf(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        PuzzleReader reader(buffer);
        const Entry entry = *reader.next();
        return entry ? doubtAbout(entry->puzzle, reader.leftovers()).value_or("")
                     : "refused: " + entry.error().cause;
    }

    static inline const QString blank = QString(16, '.');

private slots:
    void whatWasNotReadIsShownOrNamed()
    {
        const QString line =
            "'line':[{'lines':[['R1C1','R1C2']],'outlineC':'#123456','width':0.2}]";
        for (const QString& sign : {line, QString("'ruleset':'The grid is a magic square.'"),
                                    QString("'nexus':[{}]"), QString("'odd':[{}]")}) {
            QVERIFY2(readFirst(link(sign, blank))->puzzle.shape->asDrawn(), qPrintable(sign));
            QCOMPARE(doubtOf(link(sign, blank)), "");
        }
        QVERIFY(!readFirst(link("'title':'Loose'", blank))->puzzle.shape->asDrawn());
        QCOMPARE(doubtOf(link("'ruleset':'Normal sudoku rules apply.'", blank)),
                 "As read, this puzzle has several solutions. Nonet read no rule from “Normal "
                 "sudoku rules apply.”.");
    }

    void aDecorationThatIsLeftOutIsAWarning()
    {
        const QString proved =
            "'ruleset':'Normal sudoku rules apply.','solution':'1234341221434321'";
        const QString givens = "12343412.1434321";
        QCOMPARE(doubtOf(link(proved + ",'text':[{'cells':['R0C0'],'value':'Hello'}]", givens)),
                 "A part of this puzzle is left out. Some of its drawings stand for no rule, and "
                 "are not shown.");
        QCOMPARE(doubtOf(link(proved, givens, "{'c':'#FFA0A0'}")), "");
    }

    void aSolutionThatBreaksTheRulesIsAWarning()
    {
        QCOMPARE(doubtOf(link("'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]")), "");
        QVERIFY(doubtOf(link("'solution':[1,1,3,4,3,4,1,2,2,1,4,3,4,3,2,1]")).contains("breaks"));
    }

    void aGridThatTheSetterFilledInOpensUnplayed()
    {
        const auto isPlayed = [](const QString& firstCell) {
            const Entry entry = readFirst(link("'title':''", ".234341221434321", firstCell));
            return !entry->moves.empty();
        };
        QVERIFY(!isPlayed("{'value':1}"));
        QVERIFY(isPlayed("{'value':2}"));
    }

    void givenMarksOfSomeCellsAreClues()
    {
        const Entry entry = readFirst(link("'title':''", blank, "{'givenPencilMarks':[3,1]}"));
        QCOMPARE(QString::fromStdString(toOneLine(entry->puzzle)), blank + "+pencil-marks=1.3:0");
    }

    void rulesThatFPuzzlesLacksAreDrawnAndStated()
    {
        const Record record = *readFirst((four + "+renban=1.2").toUtf8());
        const QByteArray written = writePuzzles(*findFormat("fpuzzles"), {&record, 1})->bytes;
        const std::string json = *lzUnpack(written.trimmed().split('=').at(1).toStdString());
        const QJsonObject root = QJsonDocument::fromJson(json.c_str()).object();
        QCOMPARE(root["line"][0]["lines"][0].toArray(), (QJsonArray{"R1C2", "R1C3"}));
        QVERIFY(root["ruleset"].toString().startsWith("A renban line holds"));
    }

    void publishedPuzzlesGiveTheirSolutions()
    {
        NONET_NEEDS_SHARED();
        int solved = 0;
        for (const QByteArray& row :
             contentsOf(sharedPath("data/variants/puzzles.tsv")).split('\n')) {
            const QByteArrayList fields = row.trimmed().split('\t');
            if (fields.value(4) != "no")
                continue;
            const Entry entry = readFirst(fields.last());
            QVERIFY2(entry, fields[0] + ": " + causeOf(entry).toUtf8());
#ifndef NDEBUG
            // Unoptimised, the hard ones take minutes.
            if (fields[6].toDouble() > 20)
                continue;
#endif
            const Solutions found = solve(entry->puzzle, {});
            QVERIFY2(found.count == 1, fields[0]);
            QCOMPARE(fields[0] + toLine(found.grids.front()).c_str(), fields[0] + fields[5]);
            ++solved;
        }
        QVERIFY(solved > 100);
    }
};

NONET_TEST(TestFPuzzles)
#include "fpuzzles_test.moc"
