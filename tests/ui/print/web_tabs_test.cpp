#include "tests/support/test.h"
#include "tests/ui/print/browser.h"
#include "tests/ui/print/firefox.h"
#include "tests/ui/print/page_server.h"
#include "tests/ui/print/samples.h"
#include "ui/print/web_page.h"

#include <memory>
#include <utility>

using namespace nonet;

/// Tabs share the stored record, and none may write an old board over it.
class TestWebTabs : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    QString openTab(const QString& page = "one")
    {
        QString tab = browser_->addTab();
        opened_ << tab;
        browser_->visit(server_->addressOf(page));
        return tab;
    }

    void play(int cell, int digit)
    {
        browser_->click(QString("#cell-%1").arg(cell));
        browser_->click(QString("#key-%1").arg(digit));
    }

    QString read(const QString& script) { return browser_->evaluate(script).toString(); }

    /// The first three gaps of the top row.
    QString shown()
    {
        return read("[2, 3, 5].map(n => document.getElementById(`cell-${n}`).textContent).join()");
    }

    QString record()
    {
        return read("localStorage[Object.keys(localStorage).find(key => /^nonet:/.test(key))]");
    }

    /// Marks the page when the event reaches it in hiding.
    void watch(const QString& event)
    {
        browser_->evaluate("document.addEventListener('" + event
                           + "', () => { if (document.hidden) document.title = 'seen'; })");
    }

    bool hasSeen() { return read("document.title") == "seen"; }

    std::unique_ptr<test::PageServer> server_;
    std::unique_ptr<test::Tabs> browser_;
    QString program_;
    QString home_;
    QStringList opened_;

    /// One browser runs at a time, through all the cases.
    void start(const QString& program)
    {
        browser_.reset();
        if (program == test::Firefox::find())
            browser_ = std::make_unique<test::Firefox>(program);
        else
            browser_ = std::make_unique<test::Browser>(program);
        program_ = program;
        home_ = browser_->addTab();
        browser_->visit(server_->addressOf("elsewhere"));
    }

    void aLookAtAnotherTabChangesNothing()
    {
        const QString first = openTab();
        play(2, 4);
        browser_->click("#cell-5");
        browser_->click("#note");
        watch("visibilitychange");
        const QString before = record();

        const QString second = openTab();
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "4,,", patience);
        browser_->showTab(first);
        QTRY_VERIFY_WITH_TIMEOUT(hasSeen(), patience);
        QCOMPARE(record(), before);

        browser_->showTab(second);
        play(3, 6);
        browser_->showTab(first);
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "4,6,", patience);
        browser_->click("#key-8");
        QCOMPARE(read("document.querySelector('#cell-5 .notes').textContent"), "8");
    }

    void backShowsTheNewerBoard()
    {
        const QString first = openTab();
        play(2, 4);
        browser_->evaluate("document.title = 'seen'"); // A page that is loaded anew forgets it.
        browser_->visit(server_->addressOf("elsewhere"));
        openTab();
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "4,,", patience);
        play(3, 6);
        const QString newer = record();

        browser_->showTab(first);
        browser_->goBack();
        QVERIFY2(hasSeen(), "The page was not kept for Back.");
        goesOnFrom(newer);
    }

    void aFrozenTabWakesToTheNewerBoard()
    {
        const QString first = openTab();
        play(2, 4);
        watch("freeze");
        openTab();
        if (!browser_->freezeTab(first))
            QSKIP("This browser freezes a page only to keep it for Back.");
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "4,,", patience);
        play(3, 6);
        const QString newer = record();

        browser_->showTab(first);
        QTRY_VERIFY2_WITH_TIMEOUT(hasSeen(), "The page was not frozen.", patience);
        goesOnFrom(newer);
    }

    void goesOnFrom(const QString& newer)
    {
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "4,6,", patience);
        QCOMPARE(record(), newer);
        play(5, 8);
        browser_->visit(server_->addressOf("list#1"));
        QCOMPARE(shown(), "4,6,8");
    }

    /// A page is not told of its own writes, so this is a change that no event announces.
    void aMoveGoesOnTopOfAnUnannouncedChange()
    {
        openTab();
        play(2, 4);
        browser_->evaluate(R"(addEventListener("click", () => {
            const key = Object.keys(localStorage).find(each => /^nonet:/.test(each));
            const record = JSON.parse(localStorage[key]);
            record.values[3] = 6;
            localStorage[key] = JSON.stringify(record);
            document.getElementById("key-8").click();
        }, { once: true }))");
        browser_->click("#cell-5");
        QCOMPARE(shown(), "4,6,8");
        browser_->visit(server_->addressOf("list#1"));
        QCOMPARE(shown(), "4,6,8");
    }

    void theListFollowsAnotherTab()
    {
        const QString list = openTab("list");
        openTab();
        browser_->click("#revealAll");
        browser_->showTab(list);
        QTRY_COMPARE_WITH_TIMEOUT(read("document.querySelector('.status').textContent"),
                                  "Solution revealed", patience);
    }

    using Story = void (TestWebTabs::*)();
    static inline const std::vector<std::pair<const char*, Story>> stories{
        {"a look at another tab", &TestWebTabs::aLookAtAnotherTabChangesNothing},
        {"back", &TestWebTabs::backShowsTheNewerBoard},
        {"frozen", &TestWebTabs::aFrozenTabWakesToTheNewerBoard},
        {"an unannounced change", &TestWebTabs::aMoveGoesOnTopOfAnUnannouncedChange},
        {"the list", &TestWebTabs::theListFollowsAnotherTab}};

private slots:
    void initTestCase()
    {
        const std::vector<Record> records{test::sampleRecord(),
                                          {test::puzzleOf("..343412..434321")}};
        const std::vector<Exhibit> exhibits = exhibitsOf(records, false);
        server_ = std::make_unique<test::PageServer>(
            QHash<QByteArray, QByteArray>{{"one", webPageOf({exhibits.data(), 1})},
                                          {"list", webPageOf(exhibits)},
                                          {"elsewhere", "<!DOCTYPE html><p>Elsewhere"}});
    }

    void cleanup()
    {
        if (opened_.isEmpty())
            return;
        for (const QString& tab : std::exchange(opened_, {})) {
            browser_->showTab(tab);
            browser_->closeTab();
        }
        browser_->showTab(home_);
        browser_->evaluate("localStorage.clear()");
    }

    void cleanupTestCase()
    {
        browser_.reset();
        server_.reset();
    }

    void noMoveIsLost_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<int>("story");
        for (const auto& [browser, program] : {std::pair{"Chromium", test::Browser::find()},
                                               std::pair{"Firefox", test::Firefox::find()}}) {
            for (int story = 0; story < std::ssize(stories); ++story)
                QTest::addRow("%s: %s", browser, stories[story].first) << program << story;
        }
    }

    void noMoveIsLost()
    {
        QFETCH(QString, program);
        QFETCH(int, story);
        if (program.isEmpty())
            QSKIP("This browser is not on PATH.");
        if (program != program_)
            start(program);
        (this->*stories[story].second)();
    }
};

NONET_TEST(TestWebTabs)
#include "web_tabs_test.moc"
