#pragma once

#include "ui/board/board_view.h"
#include "ui/desk/mistake_watch.h"
#include "ui/desk/pen.h"

#include <QVariantAnimation>

namespace nonet {

class CardHost;
struct Card;
class KeyRemark;

/// A board that plays a Document, and draws the marks of the CardHost's card.
class GameBoard : public BoardView {
    Q_OBJECT

public:
    GameBoard(Document& document, const CardHost& cards, const Settings& settings,
              QWidget* parent = nullptr);

    Pen& pen() { return pen_; }
    MistakeWatch& mistakes() { return mistakes_; }

    NoteFilter filter() const { return filter_; }
    void setFilter(NoteFilter filter);
    void setDraft(const MarkDraft& draft);
    /// Shows only the notes that the game has, whatever the player prefers.
    void ignoreAutomaticNotes();
    /// One wave of green across the board.
    void celebrate();

signals:
    void filterChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    Document& document_;
    const CardHost& cards_;
    const Settings& settings_;
    Pen pen_;
    MistakeWatch mistakes_;
    NoteFilter filter_;
    MarkDraft draft_;
    bool allowsAutomaticNotes_ = true;
    QVariantAnimation wave_;
    /// Made when it is first needed.
    KeyRemark* remark_ = nullptr;
};

/// Draws a card's marks on the scene, and the card's own position in place of the scene's values.
void illustrate(Scene& scene, const Card& card);

} // namespace nonet
