#pragma once

#include "core/logic/step.h"

namespace nonet {

struct PathOptions {
    /// Nothing harder is tried.
    Technique hardest = Technique::ForcingNet;
    std::stop_token stop;
    /// Told of each technique before it is tried, so that long work can show its progress.
    std::function<void(Technique)> onTrying;
    /// For nextStep and solvePath. What serves only people always has the whole.
    Repertoire repertoire = Repertoire::Grading;
};

struct Path {
    std::vector<Step> steps;
    bool finished = false;
};

void apply(const Step& step, Position& position);

/// The simplest step, if any applies.
std::optional<Step> nextStep(const Position& position, const PathOptions& options = {});
/// Every instance of one technique. Of those with the same result, only the simplest is kept.
std::vector<Step> allSteps(const Position& position, Technique technique,
                           const std::stop_token& stop = {});
/// Every instance of every pattern, simplest first. Where there is none, every chain, and where
/// there is none of those either, every instance of the first forcing technique that applies.
std::vector<Step> availableSteps(const Position& position, const PathOptions& options = {});
/// The simplest step again and again, until the grid is full or nothing applies.
Path solvePath(Position position, const PathOptions& options = {});

/// The level of a puzzle that has one solution: that of its solvePath(), at a fraction of the cost.
/// Up to advanced the order of steps makes no difference to where they end, so it sweeps the board
/// and builds no steps that it can do without. It never runs a chain: what the patterns cannot
/// finish is grandmaster.
Level levelOf(const Puzzle& puzzle, const std::stop_token& stop = {});
/// The same, but empty as soon as the puzzle is known to be harder than `ceiling`. Up to advanced
/// the puzzle need not be known to have one solution: a level proves that it has.
std::optional<Level> levelUpTo(const Puzzle& puzzle, Level ceiling,
                               const std::stop_token& stop = {});

} // namespace nonet
