#pragma once

#include "core/model/random.h"
#include "tests/ui/support/player.h"

#include <QDialog>
#include <QPointer>

class QFileDialog;

namespace nonet::test {

/// Sends random input to whatever is up. It goes through the windows, as a person's does, so
/// shortcuts, popups and modal dialogs all have their say. File choosers stay in one folder, and
/// the button that leads to a printer does nothing.
class RandomHand : public QObject {
public:
    RandomHand(Player& player, Random& random, QString folder);

    void act();
    /// At a point of the widget, and perhaps twice in quick succession.
    void click(QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}, bool isDouble = false);
    /// The popup, or else the latest dialog. False if there is neither.
    bool closeTop();

    /// The visible ones, the latest last.
    QList<QDialog*> dialogs() const;
    int actionCount() const { return actionCount_; }
    int dialogCount() const { return dialogCount_; }
    /// The class of each widget that was showing in a window while that was acted on.
    const QSet<QString>& met() const { return met_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void awaitNestedLoop();
    QWidget& chooseWindow();
    QWidget& chooseControl(QWidget& window, bool wantsButton);
    QPoint pointIn(const QWidget& widget);
    Qt::KeyboardModifiers anyModifiers();

    void answer(QFileDialog& chooser);
    void pushAButton(QWidget& window);
    void clickAround(QWidget& window);
    void drag(QWidget& window);
    void turnWheel(QWidget& window);
    void typeDigits(QWidget& window);
    void pressAKey(QWidget& window);
    void pressAShortcut(QWidget& window);
    void press(QWidget& window, int key, Qt::KeyboardModifiers modifiers);
    void resize(QWidget& window);
    void readAloud(QWidget& window);
    void wait(QWidget& window);
    void close(QWidget& window);

    Player& player_;
    Random& random_;
    QString folder_;
    QList<QPointer<QDialog>> dialogs_;
    QHash<QString, int> uses_;
    QSet<QString> met_;
    int actionCount_ = 0;
    int dialogCount_ = 0;
    /// How many event loops were running when the action that is under way began.
    int loopLevel_ = 0;
};

} // namespace nonet::test
