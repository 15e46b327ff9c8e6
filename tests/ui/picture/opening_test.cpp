#include "core/formats/limits.h"
#include "tests/app/scan/snapshots.h"
#include "tests/ui/support/errands.h"
#include "ui/desk/card_view.h"
#include "ui/exchange/entry/entry_dialog.h"
#include "ui/exchange/list/list_dialog.h"
#include "ui/picture/compare_dialog.h"
#include "ui/picture/corner_dialog.h"
#include "ui/picture/corner_view.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QMimeData>
#include <QWindow>

using namespace nonet;
using namespace nonet::test;

class TestOpening : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    static void openFileOf(Player& player, const QByteArray& bytes)
    {
        writeFile(player.path("scan"), bytes);
        player.window().showWith(player.path("scan"));
    }

    static CornerView& awaitCorners(Player& player)
    {
        auto& dialog = awaitDialog<CornerDialog>(player);
        if (!QTest::qWaitFor([&] { return findButton(dialog, "&Read the grid")->isEnabled(); },
                             patience))
            qFatal("The picture did not come.");
        return *dialog.findChild<CornerView*>();
    }

    static CornerView& cornersOnSunset(Player& player)
    {
        openFileOf(player, fileOf(sunset()));
        if (!QTest::qWaitFor([&] { return player.said().contains("No Sudoku was found"); },
                             patience))
            qFatal("The card says: %s", qUtf8Printable(player.said()));
        player.push("Show the picture");
        return awaitCorners(player);
    }

    static QPoint pointIn(const CornerView& view, QPointF share)
    {
        const QRectF place = view.pictureRect();
        return (place.topLeft() + QPointF(share.x() * place.width(), share.y() * place.height()))
            .toPoint();
    }

    static void drag(CornerView& view, QPointF from, QPointF to)
    {
        QWindow* window = view.window()->windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {},
                          view.mapTo(view.window(), pointIn(view, from)));
        const QPoint end = view.mapTo(view.window(), pointIn(view, to));
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    }

    static bool isNear(QPointF one, QPointF other) { return QLineF(one, other).length() < 0.01; }

private slots:
    void everyWayInLeadsToThePosition_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"open", "argument", "paste", "drop a file", "drop from a browser"})
            QTest::newRow(way) << way;
    }

    void everyWayInLeadsToThePosition()
    {
        QFETCH(QString, way);
        Player player(tiny.toStdString());
        const QImage image = snapshotOf({picturedWithEntries()});
        const QString path = player.path("photo");
        writeFile(path, fileOf(image));
        QMimeData data;
        if (way == "open") {
            Player::press(Qt::Key_O, Qt::ControlModifier);
            answerFileDialog(player, path);
        } else if (way == "argument") {
            player.window().showWith(path);
        } else if (way == "paste") {
            QApplication::clipboard()->setImage(image);
            Player::press(Qt::Key_V, Qt::ControlModifier);
        } else if (way == "drop a file") {
            data.setUrls({QUrl::fromLocalFile(path)});
            QVERIFY(drop(player, data));
        } else {
            data.setUrls({QUrl("https://puzzles.example/today.png")});
            data.setData("image/png", fileOf(image));
            QVERIFY(drop(player, data));
        }
        auto& dialog = awaitDialog<CompareDialog>(player);
        QCOMPARE(givensOnTable(player), tiny);
        push(dialog, "&Play");
        QTRY_COMPARE(givensOnTable(player), pictured);
        QCOMPARE(player.at(1, 3).value, 4);
        QCOMPARE(player.at(1, 4).value, 2);
    }

    void theHintIsForThatPosition()
    {
        Player player(tiny.toStdString());
        openFileOf(player, fileOf(snapshotOf({picturedWithEntries()})));
        push(awaitDialog<CompareDialog>(player), "&Play");
        QTRY_COMPARE(givensOnTable(player), pictured);
        returnToWindow(player);
        player.push("Hint");
        QTRY_VERIFY2(player.said().contains("mistake", Qt::CaseInsensitive),
                     qPrintable(player.said()));
    }

    void textThatIsAPuzzleComesBeforeItsPicture()
    {
        Player player(tiny.toStdString());
        QMimeData data;
        data.setText(newspaper);
        data.setImageData(sunset());
        QVERIFY(drop(player, data));
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void severalGridsAreAListAndEachIsCompared()
    {
        NONET_NEEDS_PDF_READER();
        Player player(tiny.toStdString());
        openFileOf(player, bookletOf({{puzzleOf(easyLine)}, recordOf(pictured)}, {.perPage = 2}));
        QCOMPARE(awaitDialog<ListDialog>(player).source().count, 2);
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_Return);
        QVERIFY(awaitDialog<CompareDialog>(player).windowTitle().startsWith("Grid 2"));
        // The cursor starts on r1c1.
        Player::press(Qt::Key_Delete);
        Player::press(Qt::Key_Escape);
        QCOMPARE(awaitDialog<ListDialog>(player).source().at(1).puzzle.givens[Cell{}], noDigit);
        Player::press(Qt::Key_Return);
        awaitDialog<CompareDialog>(player).findChild<QAbstractButton*>("play")->click();
        QTRY_COMPARE(givensOnTable(player), '.' + pictured.mid(1));
    }

    void aLongDocumentShowsProgressAndCanBeCancelled()
    {
        NONET_NEEDS_PDF_READER();
        Player player(tiny.toStdString());
        openFileOf(player, albumOf(QList<QImage>(limits::picturePages)));
        QTRY_VERIFY_WITH_TIMEOUT(player.said().startsWith("Reading the picture"), patience);
        QVERIFY(player.desktop().cards.card()->corner.endsWith("of 500"));
        player.push("Cancel");
        QCOMPARE(player.said(), "");
        // The next thing to be opened waits for the same worker.
        paste(player, newspaper);
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void cornersMoveByMouseTouchAndKeysAndTurnWithThePicture()
    {
        Player player(tiny.toStdString());
        CornerView& view = cornersOnSunset(player);
        const QPointF first = view.corners()[0];
        Player::press(Qt::Key_Left);
        QVERIFY(view.corners()[0].x() < first.x()
                && qFuzzyCompare(view.corners()[0].y(), first.y()));
        Player::press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Top right corner");

        drag(view, view.corners()[1], {0.9, 0.1});
        QVERIFY(isNear(view.corners()[1], {0.9, 0.1}));
        QCOMPARE(QApplication::focusWidget()->accessibleDescription(),
                 "90% from the left and 10% from the top");

        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(this);
        QWindow* window = view.window()->windowHandle();
        const QPoint from = view.mapTo(view.window(), pointIn(view, view.corners()[2]));
        const QPoint to = view.mapTo(view.window(), pointIn(view, {0.7, 0.9}));
        QTest::touchEvent(window, screen).press(0, from);
        QTest::touchEvent(window, screen).move(0, to);
        QTest::touchEvent(window, screen).release(0, to);
        QVERIFY(isNear(view.corners()[2], {0.7, 0.9}));

        const GridCorners before = view.corners();
        push(*view.window(), "&Turn the picture");
        QCOMPARE(view.picture().size(), sunset().size().transposed());
        for (int index = 0; index < 4; ++index)
            QVERIFY(isNear(view.corners()[(index + 1) % 4], before[index]));
    }

    void cancellingTheEditorComesBackToTheComparison()
    {
        Player player(tiny.toStdString());
        openFileOf(player, fileOf(snapshotOf({picturedWithEntries()})));
        push(awaitDialog<CompareDialog>(player), "&Edit the rules…");
        push(awaitDialog<EntryDialog>(player), "Cancel");
        QVERIFY(awaitDialog<CompareDialog>(player).grid().record == picturedWithEntries());
    }

    void markedCornersAreRead()
    {
        Player player(tiny.toStdString());
        openFileOf(player, fileOf(snapshotOf({recordOf(pictured)})));
        push(awaitDialog<CompareDialog>(player), "&Mark the corners…");
        CornerView& view = awaitCorners(player);
        const CardView* card = view.window()->findChild<CardView*>();
        const QPointF corner = view.corners()[0];
        drag(view, corner, {0.7, 0.7});
        Player::press(Qt::Key_Return);
        QVERIFY(card->accessibleName().startsWith("These corners make no grid"));
        drag(view, {0.7, 0.7}, corner + QPointF(0.01, 0.01));
        push(*view.window(), "&Turn the picture");
        Player::press(Qt::Key_Return);
        push(awaitDialog<CompareDialog>(player), "&Play");
        QTRY_COMPARE(givensOnTable(player), pictured);
    }

    void ifThatFailsThePictureStaysWhileTheyType()
    {
        Player player(tiny.toStdString());
        const QWidget& dialog = *cornersOnSunset(player).window();
        Player::press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(
            dialog.findChild<CardView*>()->accessibleName().startsWith("No grid was read"),
            patience);
        push(dialog, "Type it &in");
        auto& editor = awaitDialog<EntryDialog>(player);
        QVERIFY(editor.findChild<PictureView*>()->isVisible());
        for (const QChar symbol : newspaper)
            Player::press(symbol.unicode());
        Player::press(Qt::Key_Return);
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void unreadMarkingsAreToldInTheEditor()
    {
        Player player(tiny.toStdString());
        openFileOf(
            player,
            fileOf(snapshotOf({recordOf(pictured + "+thermo=10.11.20+whispers=30.39.48.57")})));
        const auto& editor = awaitDialog<EntryDialog>(player);
        QVERIFY(editor.findChild<CardView*>("markings")
                    ->accessibleName()
                    .startsWith("Some markings were not read"));
        QVERIFY(editor.findChild<GridPictureView*>()->isVisible());
        QVERIFY(editor.isSetting());
    }
};

NONET_TEST(TestOpening, QApplication)
#include "opening_test.moc"
