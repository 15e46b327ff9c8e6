#pragma once

#include "core/course/first_moves.h"

#include <QObject>

namespace nonet {

class Bench;

/// Leads a newcomer through FirstMoves on the bench.
class FirstMovesGuide : public QObject {
    Q_OBJECT

public:
    explicit FirstMovesGuide(Bench& bench);

    void start();
    void stop() { moves_.reset(); }

signals:
    void finished();
    void gameRequested(int size);

private:
    void judgeBoard();
    void guide();
    void object(Candidate wrong);
    void showEasiest();

    Bench& bench_;
    std::optional<FirstMoves> moves_;
};

} // namespace nonet
