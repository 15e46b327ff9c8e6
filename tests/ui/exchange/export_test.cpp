#include "core/formats/read.h"
#include "core/formats/write.h"
#include "tests/support/disk.h"
#include "tests/ui/support/errands.h"

#include <QClipboard>
#include <QFileDialog>

using namespace nonet;
using namespace nonet::test;

class TestExport : public QObject {
    Q_OBJECT

    static Record copied()
    {
        const Entry entry = readFirst(QApplication::clipboard()->text().toUtf8());
        return entry ? *entry : Record{emptyPuzzle(Shape::classic(4))};
    }

private slots:
    void copyGivesOneLine()
    {
        Player player(newspaper.toStdString());
        player.enter(player.cell(1, 3), 4);
        Player::press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text(), newspaper);
    }

    void copyAsReadsBack_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("9x9") << newspaper;
        QTest::newRow("4x4") << tiny;
    }

    void copyAsReadsBack()
    {
        QFETCH(QString, line);
        Player player(line.toStdString());
        const Puzzle& puzzle = player.document().game().puzzle();
        QApplication::clipboard()->clear();
        player.choose("Grid");
        QTRY_VERIFY(QApplication::clipboard()->text().count(u'\n') >= puzzle.shape->size());
        QCOMPARE(copied().puzzle, puzzle);
        player.choose("Link");
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("https://"));
        QCOMPARE(copied().puzzle, puzzle);
    }

    void pencilMarksAndTheImageShowThePosition()
    {
        Player player(newspaper.toStdString());
        player.choose("Image");
        const QImage before = QApplication::clipboard()->image();
        QVERIFY(before.width() > 500);
        player.enter(player.cell(1, 3), 4);
        player.choose("Image");
        QVERIFY(QApplication::clipboard()->image() != before);
        player.choose("Pencil Marks");
        QTRY_COMPARE(Game::replay(copied())->values(), player.document().game().values());
    }

    void everyTextFormatIsExportedAndReadBack()
    {
        Player player(newspaper.toStdString());
        for (const Format& format : textFormats()) {
            const QString id = QString::fromLatin1(format.id.data(), format.id.size());
            const QString path = player.path(id + ".out");
            trigger(player.window(), "export-" + id);
            QTRY_VERIFY(player.dialog<QFileDialog>() || player.said().contains("would be lost"));
            if (!player.dialog<QFileDialog>())
                player.push("Export anyway");
            answerFileDialog(player, path);
            QTRY_COMPARE(player.said(), "Exported " + id + ".out.");
            const Entry entry = readFirst(test::contentsOf(path));
            QVERIFY2(entry && entry->puzzle == player.document().game().puzzle(), qPrintable(id));
        }
    }

    void whatWouldBeLostIsSaidFirst()
    {
        Player player(newspaper.toStdString());
        player.enter(player.cell(1, 3), 4, Qt::ControlModifier);
        trigger(player.window(), "export-line");
        QTRY_VERIFY(player.said().startsWith("Something would be lost"));
        QVERIFY2(player.said().contains("notes", Qt::CaseInsensitive), qPrintable(player.said()));
        QVERIFY(!player.dialog<QFileDialog>());
    }

    void aFormatWithNoRoomForThePuzzleRefuses()
    {
        Player player(tiny.toStdString());
        trigger(player.window(), "export-hodoku");
        QTRY_VERIFY(player.said().startsWith("Not exported"));
    }

    void theWebPageHasProgressOnlyIfAskedTo_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("included");
        QTest::newRow("yes") << "Include them" << true;
        QTest::newRow("no") << "Export the puzzle alone" << false;
    }

    void theWebPageHasProgressOnlyIfAskedTo()
    {
        QFETCH(QString, answer);
        Player player(newspaper.toStdString());
        player.enter(player.cell(1, 3), 4);
        trigger(player.window(), "export-html");
        player.push(answer);
        answerFileDialog(player, player.path("page"));
        QTRY_VERIFY(contentsOf(player.path("page.html")).contains(newspaper.toUtf8()));
        QTEST(contentsOf(player.path("page.html")).contains("\"start\":"), "included");
    }
};

NONET_TEST(TestExport, QApplication)
#include "export_test.moc"
