#pragma once

#include "core/model/level.h"
#include "core/proofread/ambiguity.h"
#include "core/proofread/typos.h"
#include "ui/jobs/curfew.h"

namespace nonet {

/// What is known of a puzzle's solutions. The count comes first, and the rest when it is ready.
struct Proof {
    enum class Count : std::uint8_t { None, One, Several };

    Count count{};
    std::optional<Level> level;
    std::optional<Typos> typos;
    std::optional<Ambiguity> ambiguity;
};

/// Checks a puzzle in the background, again whenever it changes.
class Proofreader : public QObject {
    Q_OBJECT

public:
    /// Typos are sought where there is no solution, and where there are several only if asked for.
    void check(const Puzzle& puzzle, bool seekTypos);
    /// The same after gaveUp(), however long it takes.
    void persevere(const Puzzle& puzzle);
    void cancel() { job_.cancel(); }

signals:
    void proved(const nonet::Proof& proof);
    /// The puzzle was too hard to check to the end unasked.
    void gaveUp();

private:
    void announce(const Proof& proof);
    void giveUp();

    /// What has been announced of the present puzzle.
    std::optional<Proof::Count> count_;
    Job job_;
    Curfew curfew_{job_, [this] { giveUp(); }};
};

} // namespace nonet
