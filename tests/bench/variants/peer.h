#pragma once

#include "core/model/puzzle.h"

#include <QJsonObject>
#include <QProcess>

namespace nonet::bench {

/// Interactive-Sudoku-Solver, driven by peer.mjs, which says what the arguments and answers are.
class Peer {
public:
    explicit Peer(const QStringList& arguments);
    ~Peer();
    Q_DISABLE_COPY_MOVE(Peer)

    QJsonObject ask(const Puzzle& puzzle);

private:
    QProcess process_;
};

} // namespace nonet::bench
