#include "core/explain/rule_sentences.h"
#include "tests/support/test.h"
#include "tests/ui/print/samples.h"
#include "tests/ui/print/web_suite.h"
#include "ui/print/web_page.h"

#include <QSize>

using namespace nonet;
using test::Browser;

class TestWebPage : public test::WebSuite {
    Q_OBJECT

private slots:
    void keysEnterDigitsAndNotes()
    {
        open({test::sampleRecord()});
        type(9);
        QCOMPARE(valueIn(0), "5");
        browser().press("ArrowRight");
        browser().press("ArrowRight");
        browser().press("!", "Digit1", Browser::Shift);
        browser().press(" ", "Space");
        type(4);
        QCOMPARE(browser().text("#cell-2 .notes"), "14");
        QCOMPARE(browser().count("[aria-label='Row 1, column 3: empty, notes 1 4']"), 1);

        browser().press(" ", "Space");
        browser().press("ArrowRight");
        browser().press("'", "Digit4"); // A French keyboard
        QCOMPARE(valueIn(3), "4");
        QCOMPARE(valueIn(2), "1");
        browser().press("z", "KeyZ", Browser::Ctrl);
        QCOMPARE(valueIn(3), "");
        QCOMPARE(valueIn(2), "14");
        browser().press("Z", "KeyZ", Browser::Ctrl | Browser::Shift);
        QCOMPARE(valueIn(3), "4");
        browser().press("Backspace");
        QCOMPARE(valueIn(3), "");
    }

    void aHeldKeyActsOnce()
    {
        open({test::sampleRecord()});
        browser().click(cell(2));
        browser().hold(" ", "Space");
        browser().hold("1", "Digit1");
        browser().hold(" ", "Space");
        browser().hold("4", "Digit4");
        QCOMPARE(browser().text("#cell-2 .value"), "4");
        browser().hold("Delete", "Delete");
        QCOMPARE(browser().text("#cell-2 .notes"), "1");
        browser().evaluate("document.getElementById('key-2').focus()");
        browser().hold("Enter", "Enter");
        QCOMPARE(browser().text("#cell-2 .value"), "2");
        browser().hold("ArrowRight", "ArrowRight");
        QCOMPARE(browser().count("#cell-6[aria-selected=true]"), 1);
    }

    void aConflictIsMarkedAtBothEnds()
    {
        open({test::sampleRecord({.description = "From the Saturday paper."})});
        browser().setDark(true);
        browser().click(cell(2));
        browser().click("#key-7");
        QCOMPARE(browser().count(".conflict"), 2);
        QCOMPARE(browser().count("#cell-2.conflict, #cell-4.conflict"), 2);
        QCOMPARE(message(), "7 is already in this row.");
        browser().screenshot("web-conflict");
        browser().click("#undo");
        QCOMPARE(browser().count(".conflict"), 0);
        QCOMPARE(message(), "");
    }

    void checkAndReveal()
    {
        open({test::sampleRecord()});
        browser().click(cell(2));
        type(1);
        QCOMPARE(browser().count(".wrong, .conflict"), 0);
        browser().click("#check");
        QCOMPARE(browser().count("#cell-2.wrong"), 1);
        QCOMPARE(message(), "Wrong entries, struck through: 1");
        browser().screenshot("web-check");
        browser().click("#reveal");
        QCOMPARE(valueIn(2), "4");
        browser().click("#check");
        QCOMPARE(message(), "Everything is right so far.");
        browser().click("#revealAll");
        QVERIFY(message().startsWith("The solution was revealed."));
        browser().click("#undo");
        QCOMPARE(valueIn(3), "");
        browser().click("#restart");
        QCOMPARE(valueIn(2), "");
    }

    void aPuzzleWithoutJustOneSolutionSaysSo()
    {
        open({{test::puzzleOf("..343412..434321")}});
        type(2);
        browser().click("#check");
        QVERIFY(message().contains("several solutions"));
        QCOMPARE(browser().count("#reveal:disabled"), 1);
        open({{test::puzzleOf("12....3...4.....")}});
        QCOMPARE(message(), "This puzzle has no solution.");
        QCOMPARE(browser().count("#revealAll:disabled"), 1);
    }

    void theListRemembersWhatIsSolved()
    {
        std::vector<Record> records{
            {test::puzzleOf(".234341221434321"), {"Monday", "Ann", "A gentle start."}}};
        for (const auto& [name, record] : test::samplesOfEveryShape())
            records.push_back(record);
        open(records, "A week of puzzles");
        QCOMPARE(browser().count(".card"), records.size());
        QCOMPARE(browser().text(".card .description"), "A gentle start.");
        browser().click(".card");
        QTRY_VERIFY(holds("document.getElementById('list').hidden"));
        QCOMPARE(browser().text("#title"), "Monday");
        type(1);
        browser().click("#back");
        QTRY_COMPARE(browser().text("#tally"), "1 of 14 solved");
        QCOMPARE(browser().count(".done"), 1);
        QTRY_COMPARE(browser().count(".preview[data-index='0'] text"), 16);
        browser().screenshot("web-list");
        browser().setScreen(360, 640, true);
        browser().screenshot("web-phone-list");
        QVERIFY(holds("document.documentElement.scrollWidth <= 360"));
    }

    void aLongListMakesOnlyTheCardsInSight()
    {
        const Record record = test::sampleRecord();
        std::vector<Exhibit> exhibits(1000, exhibitsOf({&record, 1}, false).at(0));
        exhibits[776].title = "The Needle";
        browser().open(webPageOf(exhibits));
        QCOMPARE(browser().text("#tally"), "0 of 1000 solved");
        QVERIFY(browser().count(".card") <= 120);
        browser().evaluate("scrollTo(0, document.body.scrollHeight)");
        QTRY_COMPARE_WITH_TIMEOUT(browser().count("[href='#1000']"), 1, 30'000);

        browser().evaluate("location.hash = 500");
        QTRY_VERIFY(holds("list.hidden"));
        browser().press("Escape");
        QTRY_COMPARE(browser().count("[href='#500']:focus"), 1);
        QVERIFY(isInSight("[href='#500']"));
        QVERIFY(browser().count(".card") <= 400);

        browser().click("#find");
        browser().insert("needle");
        QCOMPARE(browser().count(".card"), 1);
        QCOMPARE(browser().count("[href='#777']"), 1);
        browser().insert("s");
        QCOMPARE(browser().text("#found"), "No puzzle matches.");
    }

    void everyShapePlaysOnAPhone_data()
    {
        QTest::addColumn<Record>("record");
        for (const auto& [name, record] : test::samplesOfEveryShape())
            QTest::newRow(name.c_str()) << record;
    }

    void everyShapePlaysOnAPhone()
    {
        QFETCH(Record, record);
        const Grid solution = *exhibitsOf({&record, 1}, false).at(0).solution;
        const Grid& givens = record.puzzle.givens;
        const int gap = std::ranges::find(givens, noDigit) - givens.begin();
        const Digit digit = solution[toCell(gap)];
        browser().setScreen(375, 553, true);
        open({record});
        QCOMPARE(browser().count("[role=gridcell]"), givens.size());
        for (const QString& sentence : ruleSentencesOf(record.puzzle))
            QVERIFY2(browser().text("#rules").contains(sentence), qPrintable(sentence));
        QVERIFY(holds("document.documentElement.scrollWidth <= 375"));
        QVERIFY(holds("frame.scrollWidth <= frame.clientWidth && board.clientWidth >= 250"));

        browser().tap(cell(gap));
        browser().tap("#note");
        for (const char* key : {"#key-1", "#key-2", "#key-4"})
            browser().tap(key);
        QCOMPARE(browser().text(cell(gap) + " .notes"), "124");
        browser().screenshot(QString("web-phone-") + QTest::currentDataTag());
        if (smallestPrint() < 9) {
            browser().tap("#zoom");
            QVERIFY(smallestPrint() >= 10);
            browser().tap("#zoom");
        }

        browser().tap("#value");
        browser().tap("#revealAll");
        browser().tap(QString("#key-%1").arg(digit % record.puzzle.shape->size() + 1));
        QVERIFY(browser().count(".conflict") >= 3);
        type(digit);
        QVERIFY(message().startsWith("The solution was revealed."));
        for (const char* part : {"#board", "#check", "#message"})
            QVERIFY2(isInSight(part), part);
        QVERIFY(
            holds("message.getBoundingClientRect().top >= check.getBoundingClientRect().bottom"));
    }

    void aMessageIsInSightOnAnyScreen_data()
    {
        QTest::addColumn<QSize>("screen");
        for (const QSize screen :
             {QSize(320, 454), QSize(553, 375), QSize(667, 280), QSize(900, 520)})
            QTest::addRow("%dx%d", screen.width(), screen.height()) << screen;
    }

    void aMessageIsInSightOnAnyScreen()
    {
        QFETCH(QSize, screen);
        browser().setScreen(screen.width(), screen.height(), true);
        open({test::samplesOfEveryShape().at("size 16")});
        const QString places = "[...document.querySelectorAll('#tools *, #actions *')]"
                               ".map(control => control.offsetTop).join()";
        const QJsonValue before = browser().evaluate(places);
        browser().tap("#check");
        QCOMPARE(browser().evaluate(places), before);
        browser().evaluate("scrollTo(0, 0)");
        QVERIFY(isInSight("#message"));
        QVERIFY(isInSight("#board"));
    }

    void whatChangesOnAZoomedBoardComesIntoSight()
    {
        const Record& record = test::samplesOfEveryShape().at("size 16");
        const Grid solution = *exhibitsOf({&record, 1}, false).at(0).solution;
        std::vector<int> gaps;
        for (const Cell each : record.puzzle.shape->cells()) {
            if (record.puzzle.givens[each] == noDigit)
                gaps.push_back(indexOf(each));
        }
        browser().setScreen(375, 553, true);
        open({record});
        browser().tap("#zoom");
        for (const int gap : {gaps.front(), gaps.back()})
            play(gap, solution[toCell(gap)] % 16 + 1);
        QVERIFY(!isInSight(cell(gaps.front())));

        const int first = gaps.front();
        const int last = gaps.back();
        for (const auto& [button, gap] : {std::pair{"#check", last},
                                          {"#check", first},
                                          {"#undo", last},
                                          {"#undo", first},
                                          {"#redo", first},
                                          {"#redo", last},
                                          {"#clear", last},
                                          {"#key-1", last},
                                          {"#reveal", last}}) {
            browser().evaluate("frame.scrollTo(0, 300)");
            browser().tap(button);
            QVERIFY2(isInSight(cell(gap)), button);
        }
    }

    void aSamuraiZoomsAndArrowsCrossItsGaps()
    {
        browser().setScreen(360, 640, true);
        open({test::samplesOfEveryShape().at("samurai")});
        browser().tap("#zoom");
        QVERIFY(holds("document.getElementById('cell-0').clientWidth >= 44"));
        QVERIFY(holds("document.documentElement.scrollWidth <= 360"));
        browser().tap(cell(8));
        browser().press("ArrowRight");
        QCOMPARE(browser().count("[aria-selected=true][aria-label^='Row 1, column 13:']"), 1);
        browser().screenshot("web-phone-zoom");
    }

    void usersTextStaysText()
    {
        const std::string text = "</script><!-- </title><img src=x onerror=alert(1)> &amp; %1 %7";
        const Record record = test::sampleRecord({text, text, text});
        const QString expected = QString::fromStdString(text);
        open({record, record}, expected);
        for (const char* selector : {"title", "h1", ".card h2", ".card .description"})
            QCOMPARE(browser().text(selector), expected);
        browser().click(".card");
        QTRY_COMPARE(browser().text("#description"), expected);
        QVERIFY(browser().text("#subtitle").endsWith(expected));
        QCOMPARE(browser().count("img"), 0);
    }
};

NONET_TEST(TestWebPage)
#include "web_page_test.moc"
