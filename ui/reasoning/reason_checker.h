#pragma once

#include "ui/desk/card.h"
#include "ui/desk/position_job.h"
#include "ui/desk/window_context.h"

namespace nonet {

struct ChainCheck;
struct PatternCheck;
struct Upshot;

/// Check My Reasoning: says on a card what follows from the selected cells or the drawn links.
class ReasonChecker : public QObject {
    Q_OBJECT

public:
    explicit ReasonChecker(const WindowContext& app) : app_(app) {}

    /// The cells if several are selected, and else the links.
    void check();

private:
    bool hasLinks() const;
    void explainUse();
    void checkLinks();
    void checkCells();
    /// Runs `work` on the position without the player's mistakes, and shows `cardOf` its result.
    template <typename Work, typename CardOf>
    void start(Work work, CardOf cardOf);
    Card chainCard(const ChainCheck& check, const Position& position);
    Card patternCard(const PatternCheck& check, const Position& position);
    void offerToApply(Card& card, const Upshot& upshot);
    void refuse(const QString& why);

    WindowContext app_;
    PositionJob job_{app_, this};
};

} // namespace nonet
