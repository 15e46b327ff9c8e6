#include "tests/support/test.h"
#include "tests/ui/print/samples.h"
#include "tests/ui/print/web_suite.h"
#include "ui/print/exhibit.h"

#include <QFile>

using namespace nonet;
using namespace std::chrono_literals;

class TestWebProgress : public test::WebSuite {
    Q_OBJECT

    static Record begunWith(int index, Digit digit)
    {
        Record record = test::sampleRecord();
        record.moves = {{moves::Import{.values = {{toCell(index), digit}}}}};
        return record;
    }

    /// Its gaps are cells 0, 1, 2 and 3, which take those digits plus one.
    static Record nearlyFull() { return {test::puzzleOf("....341221434321")}; }

    /// A fixture is all of the browser's storage, after a page played the sample.
    void store(const QString& fixture)
    {
        QFile file(test::fixturePath("web/" + fixture));
        QVERIFY(file.open(QIODevice::ReadOnly));
        browser().open("<!DOCTYPE html>");
        browser().evaluate("Object.assign(localStorage, " + file.readAll() + "), 0");
    }

    /// The clock runs during a test, so only its minutes are sure.
    int minutes() { return browser().text("#clock").section(':', 0, 0).toInt(); }

    QString statusOnTheList()
    {
        open({nearlyFull(), test::sampleRecord()});
        return browser().text("#tally") + "; " + browser().text(".status");
    }

private slots:
    void progressAndUndoOutliveThePage()
    {
        open({begunWith(3, 6)});
        play(2, 4);
        browser().reload();
        QCOMPARE(valueIn(2) + valueIn(3), "46");
        browser().click("#undo");
        QCOMPARE(valueIn(2) + valueIn(3), "6");
    }

    void theClockOutlivesThePageWithoutAMove()
    {
        open({test::sampleRecord()});
        QCOMPARE(browser().evaluate("localStorage.length").toInt(), 0);
        play(2, 4);
        const QString atTheMove = browser().text("#clock");
        QTRY_VERIFY_WITH_TIMEOUT(browser().text("#clock") != atTheMove, 30'000);
        browser().reload();
        QVERIFY(browser().text("#clock") > atTheMove);
    }

    void damagedProgressIsIgnored_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("a digit too high") << "record.values[3] = 99";
        QTest::newRow("no notes") << "delete record.notes";
        QTest::newRow("a deed of no form") << "record.deeds = [null]";
        QTest::newRow("a clock of no form") << "record.deeds = [{ at: 0, attempt: {} }]";
    }

    void damagedProgressIsIgnored()
    {
        QFETCH(QString, damage);
        open({test::sampleRecord()});
        play(2, 4);
        browser().open("<!DOCTYPE html>");
        browser().evaluate(QString(R"({
            const key = Object.keys(localStorage).find(each => each.startsWith("nonet:"));
            const record = JSON.parse(localStorage[key]);
            %1;
            localStorage[key] = JSON.stringify(record);
        })")
                               .arg(damage));
        open({test::sampleRecord()});
        QCOMPARE(valueIn(0) + valueIn(2), "5");
        play(3, 6);
        browser().reload();
        QCOMPARE(valueIn(3), "6");
    }

    void everyVersionOpensWhole_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::newRow("1") << "version-1.json";
        QTest::newRow("2") << "version-2.json";
    }

    void everyVersionOpensWhole()
    {
        QFETCH(QString, fixture);
        store(fixture);
        open({test::sampleRecord()});
        QCOMPARE(valueIn(2) + valueIn(3), "4");
        QCOMPARE(browser().text("#cell-5 .notes"), "28");
        QCOMPARE(minutes(), 7);
        browser().click("#redo");
        browser().reload();
        QCOMPARE(valueIn(3), "6");
        for (int step = 0; step < 4; ++step)
            browser().click("#undo");
        QCOMPARE(valueIn(2) + valueIn(3) + valueIn(5), "");
        QCOMPARE(browser().count("#undo:disabled"), 1);
    }

    void revealAllInVersion1IsNoSolve()
    {
        store("version-1-revealed.json");
        open({test::sampleRecord(), nearlyFull()});
        QCOMPARE(browser().text("#tally"), "0 of 2 solved");
        QCOMPARE(browser().text(".status"), "Solution revealed");
    }

    void onlyThePlayersOwnWorkIsASolve_data()
    {
        // A number is a cell that is given its right digit, and the rest are clicked.
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("status");
        const QString solved = "1 of 2 solved; Solved in";
        const QString helped = "1 of 2 solved; Solved with help in";
        const QString revealed = "0 of 2 solved; Solution revealed";
        QTest::newRow("by hand") << "0 1 2 3" << solved;
        QTest::newRow("reveal all, too late") << "0 1 2 3 revealAll" << solved;
        QTest::newRow("reveal all") << "revealAll" << revealed;
        QTest::newRow("reveal all of one") << "0 1 2 revealAll" << revealed;
        QTest::newRow("redone") << "revealAll undo redo" << revealed;
        QTest::newRow("one typed again") << "revealAll clear 0" << revealed;
        QTest::newRow("cell by cell") << "reveal cell-1 reveal cell-2 reveal 3" << revealed;
        QTest::newRow("one cell") << "reveal 1 2 3" << helped;
        QTest::newRow("a peek") << "revealAll undo 0 1 2 3" << helped;
        QTest::newRow("started again") << "revealAll restart 0 1 2 3" << solved;
        QTest::newRow("start again undone") << "revealAll restart undo" << revealed;
    }

    void onlyThePlayersOwnWorkIsASolve()
    {
        QFETCH(QString, steps);
        QFETCH(QString, status);
        open({nearlyFull()});
        for (const QString& step : steps.split(' ')) {
            if (step.front().isDigit())
                play(step.toInt(), step.toInt() + 1);
            else
                browser().click('#' + step);
        }
        QCOMPARE(message().startsWith("Solved in"), status.startsWith('1'));
        QCOMPARE(statusOnTheList().left(status.size()), status);
    }

    void aSolutionShownInTheWindowIsNoSolve()
    {
        Record shown = nearlyFull();
        shown.moves = {{moves::Solve{*exhibitsOf({&shown, 1}, false).at(0).solution}}};
        open({shown, test::sampleRecord()});
        QCOMPARE(browser().text(".status"), "Solution revealed");
    }

    void startAgainResetsTheClockAndUndoRestoresIt()
    {
        store("version-1.json");
        open({test::sampleRecord()});
        browser().click("#restart");
        QCOMPARE(minutes(), 0);
        browser().reload();
        QCOMPARE(minutes(), 0);
        browser().click("#undo");
        QCOMPARE(valueIn(2), "4");
        QCOMPARE(minutes(), 7);
    }

    void aPagesProgressIsTakenOnceAndLosesNothing()
    {
        store("version-1.json");
        Record newer = begunWith(6, 9);
        newer.elapsed = 20min;
        open({newer});
        QCOMPARE(valueIn(2) + valueIn(6), "9");
        QCOMPARE(minutes(), 20);
        QVERIFY(message().startsWith("This is the progress that came with the page."));

        browser().click("#undo");
        play(3, 6);
        browser().reload();
        QCOMPARE(valueIn(2) + valueIn(3) + valueIn(6), "46");
        QCOMPARE(minutes(), 7);
        QVERIFY(message().startsWith("This is the progress that this browser kept"));
        browser().click("#takeStart");
        QCOMPARE(valueIn(2) + valueIn(6), "9");

        open({begunWith(7, 1)});
        QCOMPARE(valueIn(6) + valueIn(7), "1");
    }

    void progressThatTheBrowserHasPassedIsNotTaken()
    {
        store("version-1.json");
        open({begunWith(2, 4)});
        QCOMPARE(browser().text("#cell-5 .notes"), "28");
        QCOMPARE(browser().count("#redo:enabled"), 1);
    }
};

NONET_TEST(TestWebProgress)
#include "web_progress_test.moc"
