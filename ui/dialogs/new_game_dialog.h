#pragma once

#include "ui/dialogs/game_choice.h"

#include <QDialog>

namespace nonet {

class DifficultyPicker;
class RulesPicker;
class Segments;

class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const GameChoice& choice, QWidget* parent);

    GameChoice choice() const { return wish_.nearestPossible(); }

signals:
    void choiceChanged();
    /// The dialog has been closed in favour of a lesson.
    void lessonRequested(nonet::Variant variant);

private:
    void refresh();

    /// Keeps the size and level that were asked for while rules that lack them are chosen.
    GameChoice wish_;
    RulesPicker* rules_;
    Segments* sizes_;
    DifficultyPicker* difficulty_;
    Segments* symmetries_;
};

} // namespace nonet
