#include "core/formats/progress.h"
#include "tests/app/scan/snapshots.h"
#include "tests/ui/support/player.h"
#include "ui/desk/card_view.h"
#include "ui/picture/compare_dialog.h"
#include "ui/picture/picture_flow.h"
#include "ui/picture/picture_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QSignalSpy>

using namespace nonet;
using namespace nonet::test;

class TestCompare : public QObject {
    Q_OBJECT

    // The 5 of r1c1 was misread as a 1, the 4 in r1c3 is pen, and r5c5 is empty.
    static constexpr Cell misread = toCell(0);
    static constexpr Cell inPen = toCell(2);
    static constexpr Cell blank = toCell(40);
    std::unique_ptr<CompareDialog> dialog_;

    const Scene& scene() const { return dialog_->findChild<BoardView*>()->scene(); }
    GridPictureView& picture() const { return *dialog_->findChild<GridPictureView*>(); }
    QString said() const { return dialog_->findChild<CardView*>()->accessibleName(); }
    void clickInPicture(Cell cell) const
    {
        QTest::mouseClick(&picture(), Qt::LeftButton, {},
                          picture().cellRect(cell).center().toPoint());
    }

private slots:
    void init()
    {
        ScannedGrid grid{picturedWithEntries(), {{misread, inPen, blank}}};
        grid.record.puzzle.givens[misread] = 1;
        grid.picture = fileOf(sunset(), "jpeg");
        dialog_ = std::make_unique<CompareDialog>(grid, nullptr);
        dialog_->show();
        QVERIFY(QTest::qWaitForWindowActive(dialog_.get()));
    }

    void cleanup() { dialog_.reset(); }

    void doubtsAreFramedInBothAndOneKeyGoesRoundThem()
    {
        QCOMPARE(scene().marks.frames.size(), 3);
        QVERIFY(picture().doubts() == CellSet({misread, inPen, blank}));
        for (const char* words :
             {"Row 1, column 1 was read as 1, in print.", "Row 1, column 3 was read as 4, in pen.",
              "Row 5, column 5 was read as empty.", "Row 1, column 1"}) {
            QVERIFY2(said().startsWith("3 cell"), qPrintable(said()));
            QVERIFY2(said().contains(words), qPrintable(said()));
            Player::press(Qt::Key_N);
        }
    }

    void theKeyboardMendsConfirmsAndPlays()
    {
        const QSignalSpy played(dialog_.get(), &QDialog::accepted);
        Player::press(Qt::Key_5);
        QVERIFY(picture().doubts() == CellSet({inPen, blank}));
        for (int press = 0; press < 3; ++press)
            Player::press(Qt::Key_Return);
        QTRY_VERIFY(said().startsWith("One solution"));
        QCOMPARE(played.size(), 0);
        Player::press(Qt::Key_Return);
        QCOMPARE(played.size(), 1);
        QVERIFY(dialog_->grid().record == picturedWithEntries());
    }

    void enterNeverPlaysAFlawedPuzzle()
    {
        for (int press = 0; press < 3; ++press)
            Player::press(Qt::Key_Return);
        QTRY_VERIFY(said().startsWith("No solution"));
        Player::press(Qt::Key_Return);
        QVERIFY(dialog_->isVisible());
        push(*dialog_, "&Play it as it is");
        QCOMPARE(dialog_->result(), CompareDialog::Play);
    }

    void printAndPenCanBeSwappedAndUndone()
    {
        clickInPicture(inPen);
        Player::press(Qt::Key_7);
        QCOMPARE(scene().board[inPen].value, 7);
        QCOMPARE(scene().puzzle.givens[inPen], noDigit);
        Player::press(Qt::Key_Space);
        QCOMPARE(scene().puzzle.givens[inPen], 7);
        QVERIFY(findButton(*dialog_, "Print")->isChecked());
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scene().board[inPen].value, 4);
        QVERIFY(picture().doubts().has(inPen));
    }

    void theMouseAloneWillDo()
    {
        push(*dialog_, "Clear");
        QCOMPARE(scene().puzzle.givens[misread], noDigit);
        clickInPicture(blank);
        push(*dialog_, "Pen");
        push(*dialog_, "9");
        const Record record = dialog_->grid().record;
        QCOMPARE(record.puzzle.givens[blank], noDigit);
        QCOMPARE(currentBoard(record)[blank].value, 9);
    }

    void aDigitCanBeMadeANote()
    {
        clickInPicture(inPen);
        Player::press(Qt::Key_1, Qt::ShiftModifier);
        const CellState state = currentBoard(dialog_->grid().record)[inPen];
        QCOMPARE(state.value, noDigit);
        QVERIFY(state.centre.has(1));
    }

    void everyControlHasAName()
    {
        for (QWidget* part : dialog_->findChildren<QWidget*>()) {
            if (part->isVisible() && (part->focusPolicy() != Qt::NoFocus || part == &picture()))
                QVERIFY2(
                    !QAccessible::queryAccessibleInterface(part)->text(QAccessible::Name).isEmpty(),
                    part->metaObject()->className());
        }
    }

    void entriesOutliveAChangeOfRules()
    {
        Record edited = recordOf(pictured + "+cages=10:2.3");
        edited.puzzle.givens[toCell(3)] = 6;
        edited.puzzle.givens[misread] = noDigit;
        const Board board = currentBoard(withProgressOf(picturedWithEntries(), edited));
        QCOMPARE(board[inPen].value, 4);
        QCOMPARE(board[toCell(3)].value, 6);
        QCOMPARE(board[misread].value, noDigit);
    }
};

NONET_TEST(TestCompare, QApplication)
#include "compare_test.moc"
