#pragma once

#include "core/model/random.h"
#include "tests/bench/variants/peer.h"

namespace nonet::bench {

struct Lessened {
    QByteArray name;
    Puzzle puzzle;
};

/// The puzzle without each of so many of its clues in turn. If it has none, givens go instead.
std::vector<Lessened> withAClueLess(const QByteArray& name, const Puzzle& puzzle, int turns,
                                    Random& random);

/// With a checkout of the peer, it times that too, and holds the two to the same answers.
void timeCandidates(std::span<const Lessened> puzzles, const QString& checkout);

} // namespace nonet::bench
