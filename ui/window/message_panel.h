#pragma once

#include "core/model/cell_set.h"
#include "ui/desk/window_context.h"

#include <QWidget>

#include <array>

namespace nonet {

class Banner;
class CardView;
class CombinationBox;
class MistakeWatch;
class RulesCard;
class TotalsBox;

/// Where Nonet speaks: trouble with storing, conflicts and sums on the board, and the current card.
/// While there is no card, it may show the rules of the puzzle.
class MessagePanel : public QWidget {
    Q_OBJECT

public:
    MessagePanel(const WindowContext& app, MistakeWatch& mistakes, QWidget* parent = nullptr);

    /// The height at which nothing has to scroll.
    int fullHeight(int width) const;
    /// Wide and low, for a place under the board.
    void setLow(bool isLow);

    /// Whether the rules have the panel, though a banner may have crowded them out.
    bool showsRules() const;
    /// Opening them closes the card.
    void setRulesOpen(bool isOpen);

signals:
    void furnished();
    void contentChanged();
    void tellingRequested();
    void pointedAt(const nonet::CellSet& cells);

protected:
    bool event(QEvent* event) override;

private:
    /// The parts are made when there is first something to say, which most launches have not.
    /// Returns whether they are there.
    bool furnishIf(bool isNeeded);
    void showTrouble();
    void showBoardState();
    void showCard();
    void followPuzzle();
    void followFog();
    void offerToPersevere();
    std::array<QWidget*, 4> banners() const;
    int bannersHeight(int width) const;
    int heightWithin(const QWidget& banner, int room) const;
    /// Returns the height that they take.
    int placeRules();
    void arrange();

    WindowContext app_;
    MistakeWatch& mistakes_;
    Banner* trouble_ = nullptr;
    Banner* conflict_ = nullptr;
    TotalsBox* sums_ = nullptr;
    CombinationBox* combinations_ = nullptr;
    CardView* card_ = nullptr;
    RulesCard* rules_ = nullptr;
    bool isFurnished_ = false;
    bool areRulesOpen_ = false;
};

} // namespace nonet
