#pragma once

#include "core/explain/sentence.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace nonet {

class CardView;

/// A lesson's words over the card of its example. Each gets the height that it needs, and where
/// that is too much, the longer one scrolls.
class LessonColumn : public QWidget {
    Q_OBJECT

public:
    explicit LessonColumn(CardView* card);

    void showWords(std::vector<Paragraph> idea, std::vector<Paragraph> howToSpot);
    /// The card then has the whole column.
    void hideWords();

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void setWords();
    void arrange();

    CardView* card_;
    QLabel* idea_;
    QLabel* spotting_;
    QScrollArea* words_ = nullptr;
    std::vector<Paragraph> ideaText_;
    std::vector<Paragraph> spottingText_;
};

} // namespace nonet
