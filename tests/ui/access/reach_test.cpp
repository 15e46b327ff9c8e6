#include "tests/ui/access/tour.h"
#include "ui/course/course_dialog.h"
#include "ui/course/stage_list.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QScrollBar>

using namespace nonet;
using test::Player;

class TestReach : public QObject {
    Q_OBJECT

    QPointingDevice* screen_ = nullptr;

    static bool isControl(const QWidget& widget)
    {
        return widget.isEnabled() && !widget.focusProxy()
            && (widget.focusPolicy() != Qt::NoFocus
                || qobject_cast<const QAbstractButton*>(&widget));
    }

    static QList<QWidget*> controlsOf(const QWidget& window)
    {
        QList<QWidget*> parts = test::partsOf(window);
        parts.removeIf([](const QWidget* part) { return !isControl(*part); });
        return parts;
    }

    /// The widgets, and the groups of buttons, within which the arrows move.
    static QSet<const QObject*> reachedByTab(const QWidget& window)
    {
        QSet<const QObject*> reached;
        for (qsizetype left = test::partsOf(window).size(); left > 0; --left) {
            QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
            reached << window.focusWidget();
            if (const auto* button = qobject_cast<QAbstractButton*>(window.focusWidget()))
                reached << button->group();
        }
        reached.remove(nullptr);
        return reached;
    }

    void tap(QWidget& widget, QPoint point)
    {
        QWindow* window = widget.window()->windowHandle();
        const QPoint at = widget.mapTo(widget.window(), point);
        QTest::touchEvent(window, screen_).press(0, at);
        QTest::touchEvent(window, screen_).release(0, at);
    }

private slots:
    void initTestCase()
    {
        screen_ = QTest::createTouchDevice();
        screen_->setParent(this);
    }

    void everyControlHasANameAndTheKeyboardReachesIt()
    {
        Player player;
        const QStringList faults = test::tour(player, [](QWidget& window) {
            QList<QWidget*> controls;
            QSet<const QObject*> reached;
            // Work in the background may enable a control that Tab has just passed.
            while (controls != controlsOf(window)) {
                controls = controlsOf(window);
                reached = reachedByTab(window);
            }
            QStringList found;
            for (QWidget* part : controls) {
                if (QAccessible::queryAccessibleInterface(part)->text(QAccessible::Name).isEmpty())
                    found << test::describe(*part) + " has no name";
                const auto* button = qobject_cast<QAbstractButton*>(part);
                if (!reached.contains(part) && !(button && reached.contains(button->group())))
                    found << test::describe(*part) + " is out of Tab's reach";
            }
            return found;
        });
        QVERIFY(test::isFaultless(faults));
    }

    void aGameCanBePlayedByTouch()
    {
        Player player("12343412214343..");
        tap(player.board(), player.centreOf(player.cell(4, 3)));
        tap(*test::findButton(player.window(), "2"), {9, 9});
        QCOMPARE(player.at(4, 3).value, 2);
        player.prefer(&Preferences::input, InputOrder::DigitFirst);
        tap(*test::findButton(player.window(), "1"), {9, 9});
        tap(player.board(), player.centreOf(player.cell(4, 4)));
        QVERIFY(player.document().isFinished());
    }

    void twoFingersZoomAndWriteNothing()
    {
        Player player(std::string(625, '.'));
        player.prefer(&Preferences::input, InputOrder::DigitFirst);
        player.push("7");
        QWindow* window = player.window().windowHandle();
        const QPoint centre =
            player.board().mapTo(&player.window(), player.board().rect().center());
        const auto reach = [](int pixels) { return QPoint(pixels, 0); };
        QTest::touchEvent(window, screen_).press(0, centre - reach(40));
        QTest::touchEvent(window, screen_).stationary(0).press(1, centre + reach(40));
        for (int spread = 45; spread <= 120; spread += 5)
            QTest::touchEvent(window, screen_)
                .move(0, centre - reach(spread))
                .move(1, centre + reach(spread));
        QTest::touchEvent(window, screen_)
            .release(0, centre - reach(120))
            .release(1, centre + reach(120));
        QVERIFY2(player.board().zoom() > 2, qPrintable(QString::number(player.board().zoom())));
        QVERIFY(!player.document().game().canUndo());
    }

    void aFingerChoosesFromAListAndScrollsIt()
    {
        Player player;
        player.choose("Techniques…");
        auto* list = player.dialog<CourseDialog>()->findChild<StageList*>();
        QVERIFY(QTest::qWaitForWindowActive(list->window()));
        tap(*list->viewport(), list->visualItemRect(list->item(3)).center());
        QCOMPARE(list->currentRow(), 3);

        QWindow* window = list->window()->windowHandle();
        const QPoint start = list->mapTo(list->window(), QPoint(30, 400));
        QTest::touchEvent(window, screen_).press(0, start);
        for (int rise = 20; rise <= 300; rise += 20) {
            QTest::qWait(10);
            QTest::touchEvent(window, screen_).move(0, start - QPoint(0, rise));
        }
        QTest::touchEvent(window, screen_).release(0, start - QPoint(0, 300));
        QTRY_VERIFY(list->verticalScrollBar()->value() > 150);
    }
};

NONET_TEST(TestReach, QApplication)
#include "reach_test.moc"
