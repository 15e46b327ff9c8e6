#pragma once

#include "core/logic/chains/trial.h"

namespace nonet::chains {

/// Counts the facts that a Trial would draw from a supposition, in the same order, but keeps
/// nothing for a proof. Nets spend nearly all their time on that question.
class Prober {
public:
    struct Outcome {
        int gain = 0;
        bool fails = false;
    };

    /// It knows no clues, and needs each cell to lie in three houses.
    static bool suits(const Shape& shape);

    explicit Prober(const Trial& trial);

    /// Later probes start from the trial as it stands.
    void load();
    Outcome probe(Candidate candidate);

private:
    static constexpr int housesOfCell = 3;
    static constexpr int noHouse = -1;
    /// A house has this many entries in each table: one for each digit, or for each place.
    static constexpr unsigned stride = 32;
    /// Marks a cell that is filled, and a digit that has been spread through its house. With it
    /// neither looks like a single, so one test finds all that needs attention.
    static constexpr std::uint32_t settled = 1U << 31;

    /// For each of a cell's houses, its first entry, and all its places but the cell's own.
    struct Seats {
        std::array<std::uint32_t, housesOfCell> house;
        std::array<std::uint32_t, housesOfCell> otherPlaces;
    };
    /// Here a digit counts from 0.
    struct Filling {
        std::uint16_t cell;
        std::uint16_t digit;
    };
    struct State {
        std::vector<std::uint32_t> candidates;
        std::vector<std::uint32_t> places;
    };
    class Run;

    const Trial& trial_;
    /// For each place of a house, those that it lies in.
    Lists<Overlap> overlaps_;
    std::vector<Seats> seats_;
    std::vector<std::uint16_t> cellAt_;
    /// For each place of a house, the places that share no overlap with it, and `settled`.
    std::vector<std::uint32_t> apartFrom_;

    State loaded_;
    State state_;
    /// These have room for all that can happen, so that they are written without a test.
    std::vector<Filling> filled_;
    std::vector<std::uint16_t> narrowed_;
};

} // namespace nonet::chains
