#pragma once

#include "core/play/record.h"
#include "core/recognise/open_questions.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QPushButton;

namespace nonet {

class BoardView;
class Document;

/// Asks what each kind of drawing means, and tries whether that proves out.
class TellingDialog : public QDialog {
    Q_OBJECT

public:
    TellingDialog(const Document& document, QWidget* parent);

signals:
    void proved(const nonet::Puzzle& puzzle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeQuestions();
    QComboBox* makeChoice(const DrawingKind& kind);
    void lightUp(const DrawingKind& kind);
    void withdrawVerdict();
    Telling telling() const;
    void prove();
    void report(const QString& verdict);
    static QString verdictOn(Disproof disproof);

    const Document& document_;
    OpenQuestions questions_;
    BoardView* board_;
    /// For each kind, or null for one that is not asked about.
    std::vector<QComboBox*> choices_;
    std::vector<std::pair<const Rule*, QCheckBox*>> boardRules_;
    QLabel* verdict_;
    QPushButton* prove_;
    Job job_;
};

} // namespace nonet
