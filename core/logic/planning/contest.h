#pragma once

#include "core/logic/patience.h"

namespace nonet {

bool isChain(Technique technique);
/// Such a technique is looked for only once a wave has taken all the others.
bool isSlow(Technique technique);

/// Says which techniques compete with the simpler ones for a hint, rather than wait for them to
/// stall, and for how long.
class Contest {
public:
    explicit Contest(const Position& start) : start_(start), patience_(start.shape()) {}

    /// The hardest level that the player is taken to know. It is easy until the puzzle is graded.
    Level taught() const { return taught_; }
    void gradePuzzle(const std::stop_token& stop);

    bool admits(Technique technique) const;
    bool admitsChains() const;

    void countSearchFor(Technique technique);
    /// A wave has looked for the slow techniques, of whichever kind, though a way was known.
    void countSlowWaveAfterAWay() { --slowWavesLeft_; }
    /// Counts a step that is taken as a last resort. False once that has gone on for too long.
    bool mayResortTo(const Step& step);

private:
    /// After so many, chains wait for the rest to stall.
    static constexpr int slowWavesAfterAWay = 2;
    /// After so many, the ideas across clues do.
    static constexpr int searchesAcrossClues = 11;

    const Position& start_;
    Level taught_ = Level::Easy;
    int slowWavesLeft_ = slowWavesAfterAWay;
    int acrossSearchesLeft_ = searchesAcrossClues;
    Patience patience_;
};

} // namespace nonet
