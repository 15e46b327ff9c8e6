#pragma once

#include "core/course/task.h"
#include "core/explain/explanation.h"

namespace nonet {

/// A newcomer's first board, 4x4. Its first moves each teach one rule, and the rest are their own.
class FirstMoves {
    Q_DECLARE_TR_FUNCTIONS(FirstMoves)

public:
    FirstMoves();

    /// The board as it stands.
    const Task& task() const { return task_; }
    bool isOver() const { return task_.position.isFull(); }
    /// Any right digit is taken, whether or not it was asked for. False for a wrong one.
    bool place(Candidate digit);

    /// The cell that is asked for, while the moves are guided.
    std::optional<Cell> askedCell() const;
    QString title() const;
    Page page() const;
    /// The easiest next digit, for a player who is stuck. The board must not be full.
    Step easiestStep() const;

    /// The real game that follows: a beginner's, of a classic size.
    static Puzzle firstGame(int size, std::uint64_t seed);

private:
    struct Guidance {
        Location cell;
        HouseKind house{};
        QString title;
        QStringList paragraphs;
        /// A digit that keeps its like from the house's other cell.
        std::optional<Location> blocker;
    };
    std::optional<Guidance> guidance() const;

    Task task_;
};

} // namespace nonet
