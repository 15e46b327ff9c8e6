#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace nonet {

class DraftDocument;

/// A draft's author and rules text. The text follows the clues until the setter changes it.
class TextPage : public QWidget {
    Q_OBJECT

public:
    explicit TextPage(DraftDocument& document);

private:
    QString writtenText() const;
    void dropSurplus();
    void takeText();
    void refresh();

    DraftDocument& document_;
    QPlainTextEdit* rules_;
    QLabel* note_;
    QPushButton* rewrite_;
    bool isTyping_ = false;
};

} // namespace nonet
