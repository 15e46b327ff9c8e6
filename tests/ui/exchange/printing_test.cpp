#include "tests/ui/print/pdf_tools.h"
#include "tests/ui/support/errands.h"
#include "ui/exchange/list/list_dialog.h"
#include "ui/exchange/printing/page_preview.h"
#include "ui/exchange/printing/print_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPrinter>
#include <QSpinBox>

using namespace nonet;
using namespace nonet::test;

class TestPrinting : public QObject {
    Q_OBJECT

    static QString positionIn(QDialog& dialog)
    {
        return dialog.findChild<QLabel*>("position")->text();
    }
    static bool isReady(QDialog& dialog) { return dialog.findChild<QWidget*>("pdf")->isEnabled(); }

    static void tick(QDialog& dialog, const char* name)
    {
        QTest::keyClick(dialog.findChild<QCheckBox*>(name), Qt::Key_Space);
    }

    static void setNumber(QDialog& dialog, const char* name, int number)
    {
        auto* box = dialog.findChild<QSpinBox*>(name);
        box->selectAll();
        QTest::keyClicks(box, QString::number(number));
    }

    static QStringList savedPages(Player& player, QDialog& dialog)
    {
        if (!QTest::qWaitFor([&] { return isReady(dialog); }, 20'000))
            return {dialog.findChild<QLabel*>("status")->text()};
        push(dialog, "Save as P&DF…");
        answerFileDialog(player, player.path("out"));
        if (!QTest::qWaitFor([&] { return player.said() == "Saved out.pdf."; }, 60'000))
            return {player.said()};
        return pagesOf(contentsOf(player.path("out.pdf")));
    }

private slots:
    void initTestCase() { NONET_NEEDS_POPPLER(); }

    void thePreviewFollowsTheChoices()
    {
        Player player(newspaper.toStdString());
        player.enter(player.cell(1, 3), 4);
        Player::press(Qt::Key_P, Qt::ControlModifier);
        auto& dialog = awaitDialog<PrintDialog>(player);
        QTRY_COMPARE(positionIn(dialog), "Page 1 of 1");
        auto* preview = dialog.findChild<PagePreview*>();
        const QImage bare = preview->grab().toImage();
        tick(dialog, "progress");
        QTRY_VERIFY(isReady(dialog));
        QVERIFY(preview->grab().toImage() != bare);
        tick(dialog, "solutions");
        push(dialog, "Next");
        QCOMPARE(positionIn(dialog), "Page 2 of 2");
        QVERIFY(savedPages(player, dialog).value(1).contains("Solutions"));

        trigger(player.window(), "export-pdf");
        QTRY_COMPARE(positionIn(awaitDialog<PrintDialog>(player)), "Page 1 of 2");
    }

    void aPrinterGetsThePagesInItsOrder()
    {
        Player player(newspaper.toStdString());
        player.choose("Print…");
        auto& dialog = awaitDialog<PrintDialog>(player);
        tick(dialog, "solutions");
        QTRY_VERIFY(isReady(dialog));
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName(player.path("spool.pdf"));
        printer->setPageOrder(QPrinter::LastPageFirst);
        dialog.printOn(printer);
        QTRY_VERIFY(player.said().startsWith("Sent 2 page"));
        const QStringList pages = pagesOf(contentsOf(player.path("spool.pdf")));
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("Solutions") && pages[1].contains("Beginner"));
    }

    void aRangeOfAListKeepsItsNumbers()
    {
        Player player;
        paste(player, QStringList(9, newspaper).join(u'\n'));
        push(awaitDialog<ListDialog>(player), "P&rint…");
        auto& dialog = awaitDialog<PrintDialog>(player);
        setNumber(dialog, "first", 3);
        setNumber(dialog, "last", 7);
        const QStringList pages = savedPages(player, dialog);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("Puzzle3") && pages[1].contains("Puzzle7"));
        QCOMPARE(pages.join("").count("Puzzle"), 5);
    }

    void aBookletTakesOtherRules()
    {
        Player player;
        player.choose("Print a Booklet…");
        auto& dialog = awaitDialog<PrintDialog>(player);
        setNumber(dialog, "count", 2);
        QTest::keyClick(dialog.findChild<QComboBox*>("rules"), Qt::Key_K);
        QTest::keyClick(dialog.findChild<QComboBox*>("size"), Qt::Key_6);
        QTest::keyClick(dialog.findChild<QComboBox*>("hardest"), Qt::Key_B);
        const QString page = savedPages(player, dialog).value(0);
        QVERIFY2(page.count("Killer6") == 2, qPrintable(page));
    }

    void aBookletTakesARangeOfLevels()
    {
        Player player;
        player.choose("Print a Booklet…");
        auto& dialog = awaitDialog<PrintDialog>(player);
        setNumber(dialog, "count", 4);
        QTest::keyClick(dialog.findChild<QComboBox*>("easiest"), Qt::Key_E);
        QTest::keyClick(dialog.findChild<QComboBox*>("hardest"), Qt::Key_Home);
        QCOMPARE(dialog.findChild<QComboBox*>("easiest")->currentText(), "Beginner");
        QTest::keyClick(dialog.findChild<QComboBox*>("hardest"), Qt::Key_Down);
        tick(dialog, "cover");
        tick(dialog, "nameLine");
        const QStringList pages = savedPages(player, dialog);
        QVERIFY2(pages[0].contains("BeginnertoEasy") && pages[0].contains("Name:"),
                 qPrintable(pages[0]));
        QCOMPARE(pages.value(1).count("Easy"), 2);
    }

    void aBookletForPracticeBeginsWithItsLesson()
    {
        Player player;
        player.choose("Print a Booklet…");
        auto& dialog = awaitDialog<PrintDialog>(player);
        setNumber(dialog, "count", 2);
        QTest::keyClicks(dialog.findChild<QComboBox*>("technique"), "Po");
        const QStringList pages = savedPages(player, dialog);
        QVERIFY2(pages[0].startsWith("1Pointing") && pages[0].contains("Howtospotit"),
                 qPrintable(pages[0]));
        QCOMPARE(pages.value(1).count("Medium"), 2);
    }

    void aBookletRisesThroughTheLevels()
    {
        Player player;
        player.choose("Print a Booklet…");
        auto& dialog = awaitDialog<PrintDialog>(player);
        setNumber(dialog, "count", 6);
        QTest::keyClick(dialog.findChild<QComboBox*>("perPage"), Qt::Key_Home);
        const QStringList pages = savedPages(player, dialog);
        const QStringList expected{"Beginner", "Easy",        "Medium",   "Advanced",
                                   "Master",   "Grandmaster", "Solutions"};
        QCOMPARE(pages.size(), expected.size());
        for (int page = 0; page < pages.size(); ++page)
            QVERIFY2(pages[page].contains(expected[page]), qPrintable(pages[page]));
    }
};

NONET_TEST(TestPrinting, QApplication)
#include "printing_test.moc"
