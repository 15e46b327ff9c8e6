#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace nonet {

/// Stands in for a list that has nothing in it, and says why.
class EmptyPage : public QFrame {
    Q_OBJECT

public:
    EmptyPage();

    /// `remedy` is the text of its button, if it is to have one.
    void say(const QString& title, const QString& text, const QString& remedy = {});

signals:
    void remedyChosen();

private:
    QLabel* title_;
    QLabel* text_;
    QPushButton* remedy_;
};

} // namespace nonet
