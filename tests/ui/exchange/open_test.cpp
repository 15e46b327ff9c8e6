#include "core/formats/nonet_file.h"
#include "tests/ui/support/errands.h"

#include <QMenu>
#include <QMimeData>

using namespace nonet;
using namespace nonet::test;

class TestOpen : public QObject {
    Q_OBJECT

private slots:
    void pasteTakesAnyFormat_data()
    {
        QString grid;
        for (int row = 0; row < 9; ++row)
            grid += "> " + newspaper.mid(row * 9, 9) + "\r\n";
        QTest::addColumn<QString>("text");
        QTest::newRow("line") << newspaper;
        QTest::newRow("quoted grid") << grid;
        QTest::newRow("link") << "https://www.sudokuwiki.org/sudoku.htm?bd="
                + QString(newspaper).replace(u'.', u'0');
    }

    void pasteTakesAnyFormat()
    {
        QFETCH(QString, text);
        Player player(tiny.toStdString());
        paste(player, text);
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void whatWasLeftOverIsNamed()
    {
        Player player(tiny.toStdString());
        const QString open = newspaper.left(27) + QString(54, '.');
        paste(player, "Anti-knight\n" + open);
        QTRY_COMPARE(givensOnTable(player), open);
        QTRY_VERIFY(player.said().startsWith("A rule may be missing"));
        QVERIFY2(player.said().contains("“Anti-knight”"), qPrintable(player.said()));
    }

    void aPuzzleBegunBeforeGoesOn()
    {
        Player player(newspaper.toStdString());
        player.enter(player.cell(1, 3), 4);
        paste(player, tiny);
        QTRY_COMPARE(givensOnTable(player), tiny);
        paste(player, newspaper);
        QTRY_COMPARE(givensOnTable(player), newspaper);
        QCOMPARE(player.at(1, 3).value, 4);
    }

    void filesAndTextCanBeDropped()
    {
        Player player(tiny.toStdString());
        writeFile(player.path("photo.jpg"), newspaper.toUtf8());
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(player.path("photo.jpg"))});
        QVERIFY(drop(player, file));
        QTRY_COMPARE(givensOnTable(player), newspaper);

        QMimeData text;
        text.setText(tiny);
        QVERIFY(drop(player, text));
        QTRY_COMPARE(givensOnTable(player), tiny);
        QVERIFY(!drop(player, QMimeData()));
    }

    void anUnreadableFileLeavesTheGameAlone()
    {
        Player player(tiny.toStdString());
        const QString game = player.document().id();
        writeFile(player.path("<b>.txt"), "\n\n" + newspaper.chopped(1).toUtf8());
        Player::press(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(player, player.path("<b>.txt"));
        QTRY_VERIFY(player.said().startsWith("Cannot open <b>.txt"));
        QVERIFY2(player.said().contains("Line 3") && player.said().contains("80"),
                 qPrintable(player.said()));
        QCOMPARE(player.document().id(), game);
    }

    void anArgumentIsAFileOrAPuzzle()
    {
        Player player(tiny.toStdString());
        player.window().showWith(player.path("missing.sdk"));
        QTRY_VERIFY(player.said().startsWith("Cannot open missing.sdk"));
        player.window().showWith(newspaper);
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void aSavedGameComesBackFromTheRecentFiles()
    {
        Player player(newspaper.toStdString());
        const QString path = player.path("Tom & Jerry.nonet");
        Player::press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(player, path.chopped(6));
        QTRY_COMPARE(player.document().filePath(), path);

        returnToWindow(player);
        player.enter(player.cell(1, 3), 4);
        const QByteArray before = contentsOf(path);
        Player::press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(contentsOf(path) != before);
        player.enter(player.cell(1, 4), 6);

        player.relaunch();
        QAction* recent = player.window().findChild<QMenu*>("recent")->actions().at(0);
        QCOMPARE(recent->text(), "Tom && Jerry.nonet");
        recent->trigger();
        QTRY_COMPARE(player.at(1, 4).value, noDigit);
        QCOMPARE(player.at(1, 3).value, 4);
        QCOMPARE(player.document().filePath(), path);
    }

    void saveDropsControlCharactersAndSaysSo()
    {
        Player player(tiny.toStdString());
        player.open({puzzleOf(newspaper.toStdString()), {.title = "Red\x1b[31m"}});
        const QString path = player.path("red.nonet");
        Player::press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(player, path);
        QTRY_VERIFY(player.said().contains("Control characters"));
        QVERIFY(contentsOf(path).contains("Red[31m"));
    }

    void saveNeverWritesOverAForeignFile()
    {
        Player player(tiny.toStdString());
        const QString path = player.path("only-by-name.nonet");
        writeFile(path, newspaper.toUtf8());
        player.window().showWith(path);
        QTRY_COMPARE(givensOnTable(player), newspaper);
        QCOMPARE(player.document().filePath(), QString());
    }

    void saveLeavesAFileThatHasBeenReplaced_data()
    {
        QTest::addColumn<QByteArray>("replacement");
        QTest::newRow("another puzzle") << writeNonetFile({puzzleOf(tiny.toStdString())});
        QTest::newRow("a newer version") << writeNonetFile({puzzleOf(newspaper.toStdString())})
                                                .replace("\"version\": 1", "\"version\": 99");
        QTest::newRow("a letter") << QByteArray("Dear Ann");
    }

    void saveLeavesAFileThatHasBeenReplaced()
    {
        QFETCH(QByteArray, replacement);
        Player player(tiny.toStdString());
        const QString path = player.path("game.nonet");
        writeFile(path, writeNonetFile({puzzleOf(newspaper.toStdString())}));
        player.window().showWith(path);
        QTRY_COMPARE(player.document().filePath(), path);
        writeFile(path, replacement);
        player.choose("Save");
        QTRY_VERIFY(player.said().startsWith("Not saved"));
        QCOMPARE(contentsOf(path), replacement);
    }
};

NONET_TEST(TestOpen, QApplication)
#include "open_test.moc"
