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
    void readsClues_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("clauses");
        const auto row = [](const char* name, const char* members, const char* clauses) {
            QTest::newRow(name) << members << clauses;
        };
        row("forked thermometer", "'thermometer':[{'lines':[['R1C1','R1C2'],['R1C1','R2C1']]}]",
            "+thermo=0.1/0.4");
        row("pill with two shafts",
            "'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C2','R1C3','R2C3','R3C2','R4C3'],"
            "['R1C1','R2C1','R3C2','R3C3','R4C4']]}]",
            "+arrow=2:0.1.2.6.9.14/2:0.1.4.9.10.15");
        row("bulb alone", "'arrow':[{'cells':['R1C1'],'lines':[]}]", "+arrow=1:0");
        row("own gap", "'whispers':[{'lines':[['R1C1','R1C2']],'value':'3'}]", "+whispers=3:0.1");
        row("dots",
            "'difference':[{'cells':['R1C1','R1C2']},{'cells':['R2C1','R2C2'],'value':'2'}],"
            "'ratio':[{'cells':['R3C1','R3C2'],'value':3}]",
            "+kropki=1.1:0.1/2.1:4.5/0.3:8.9");
        row("small v", "'xv':[{'cells':['R1C1','R1C2'],'value':'v'}]", "+xv=5:0.1");
        row("negative", "'negative':['xv','ratio']", "+negative-ratio+negative-xv");
        row("from the right", "'xsum':[{'cell':'R2C5','value':'3'}]", "+x-sum=3:7.6.5.4");
        row("empty sandwich", "'sandwichsum':[{'cell':'R0C1','value':'0'}]",
            "+sandwich=0:0.4.8.12");
        row("direction alone", "'littlekillersum':[{'cell':'R0C2','direction':'DR','value':'5'}]",
            "+little-killer=5:2.7");
        row("indexers", "'columnindexer':[{'cells':['R1C1','R2C1']}]", "+column-indexer=0/4");
        row("clues never finished",
            "'sandwichsum':[{'cell':'R0C1'}],'thermometer':[{'lines':[]}],'xv':[{'cells':['R1C1',"
            "'R1C2']}],'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[]}]",
            "");
    }

    void readsClues()
    {
        QFETCH(QString, members);
        QFETCH(QString, clauses);
        const Entry entry = readFirst(link(members));
        const Entry expected = readFirst((four + clauses).toUtf8());
        QCOMPARE(causeOf(entry), "");
        QCOMPARE(causeOf(expected), "");
        QCOMPARE(toOneLine(entry->puzzle), toOneLine(expected->puzzle));
    }

    void namesTheBadClue_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* members, const char* part) {
            QTest::newRow(members) << members << part;
        };
        row("'thermometer':[{'lines':[['R1C1','R1C2']]},{'lines':[['R1C4','R1C5']]}]",
            "Clue 2 under “thermometer” names “R1C5”");
        row("'odd':[{}]", "Clue 1 under “odd” does not say where");
        row("'sandwichsum':[{'cell':'R2C2','value':'3'}]", "under “sandwichsum” names “R2C2”");
        row("'sandwichsum':[{'cell':'R0C2','value':'<3'}]", "has the value “<3”");
        row("'xv':[{'cells':['R1C1','R1C2'],'value':'XV'}]", "has the value “XV”");
        row("'clone':[{'cells':['R1C1'],'cloneCells':['R2C3','R2C4']}]", "numbers of cells");
        row("'difference':[{'cells':['R1C1','R3C3']}]", "row 1, column 1");
        row("'killercage':[{'cells':['R1C1'],'value':'12x'}]", "not a sum");
        row("'antiknight':'yes'", "antiknight");
        row("'renban':{'lines':[['R1C1','R1C2']]}", "renban");
        row("'negative':['quadruple']", "negative: quadruple");
        row("'fogofwar':['R1C1']", "fogofwar");
        row("'cage':[{'cells':['R1C1'],'value':'FOW'}]", "fog");
    }

    void namesTheBadClue()
    {
        QFETCH(QString, members);
        QFETCH(QString, part);
        const Entry entry = readFirst(link(members));
        QVERIFY(!entry);
        QVERIFY2(entry.error().cause.contains(part), qPrintable(entry.error().cause));
    }

    void whatWasNotReadIsNamedIfItMayMatter()
    {
        const QString line = "'line':[{'lines':[['R1C1','R1C2']]%1}]";
        const QString marked = line.arg(",'isNewConstraint':true");
        const QString unread =
            "Nonet read no rule from the drawings under “line”, and does not show them.";
        const QString refusal = "refused: As read, this puzzle has several solutions. " + unread;
        QCOMPARE(doubtOf(link(line.arg(""))), "A part of this puzzle is left out. " + unread);
        QCOMPARE(doubtOf(link(line.arg(""), blank)), refusal);
        QCOMPARE(doubtOf(link(marked, blank)), refusal);
        QCOMPARE(doubtOf(link(marked + ",'renban':[{'lines':[['R1C1','R1C2']]}]", blank)), "");
        QCOMPARE(doubtOf(link("'ruleset':'Magic square'", blank)),
                 "As read, this puzzle has several solutions. Nonet read no rule from “Magic "
                 "square”.");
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
