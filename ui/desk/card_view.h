#pragma once

#include "ui/desk/card.h"
#include "ui/desk/notice_frame.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace nonet {

class WordPointer;

/// Shows a Card's words and actions. Long text scrolls, and the buttons stay where they are.
class CardView : public NoticeFrame {
    Q_OBJECT

public:
    enum class Closing : std::uint8_t { Offered, NotOffered };
    explicit CardView(Closing closing = Closing::NotOffered, QWidget* parent = nullptr);

    void setCard(Card card);
    const Card& card() const { return card_; }
    /// The height at which nothing has to scroll.
    int fullHeight(int width) const;
    /// For a wide, low place: the buttons stand beside the title, and leave the rest to the text.
    void setLow(bool isLow);

signals:
    void closeRequested();
    /// The cells of the name that the player points at, or none.
    void pointedAt(const nonet::CellSet& cells);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showActions();
    void showLinks();
    std::vector<Card::Action> linksUnderText() const;
    bool asideFitsFooter() const;
    bool cornerFitsHead() const;
    int buttonsWidth() const;
    int innerWidth() const;

    Closing closing_;
    bool isLow_ = false;
    Card card_;
    QLabel* title_;
    QLabel* corner_;
    QPushButton* close_;
    QScrollArea* scroll_ = nullptr;
    QLabel* text_;
    WordPointer* pointer_ = nullptr;
    QProgressBar* progress_;
    QBoxLayout* head_;
    QBoxLayout* body_;
    QBoxLayout* linkRow_;
    QBoxLayout* foot_;
    std::vector<QPushButton*> links_;
    QPushButton* aside_;
    QPushButton* back_;
    QPushButton* primary_;
};

} // namespace nonet
