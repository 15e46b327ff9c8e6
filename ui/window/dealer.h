#pragma once

#include "core/today/dailies.h"
#include "ui/desk/window_context.h"
#include "ui/dialogs/game_choice.h"
#include "ui/jobs/job.h"

namespace nonet {

/// Deals new games. The next one is prepared in the background, so that it appears at once.
class Dealer : public QObject {
    Q_OBJECT

public:
    explicit Dealer(const WindowContext& app);

    void askForNewGame();
    /// Another like the last that was chosen.
    void dealNext();
    /// Remembers the choice, as New Game does.
    void choose(const GameChoice& choice);
    void dealDaily(Daily daily);

private:
    using Outcome = Result<Generated, Refusal>;

    /// The rules lesson, which ends in a small and gentle game.
    void teach(Variant variant);
    void prepare(const GameChoice& choice);
    void deal(const GameChoice& choice);
    void handOver();
    void showProgress(Job& job);
    void refuse(const Refusal& refusal, const Request& request);

    WindowContext app_;
    /// What is being prepared, or is ready.
    std::optional<GameChoice> choice_;
    std::optional<Outcome> ready_;
    /// The job that the player is waiting for.
    Job* awaited_ = nullptr;
    Job nextJob_;
    Job dailyJob_;
};

} // namespace nonet
