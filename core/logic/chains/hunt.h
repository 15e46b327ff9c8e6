#pragma once

#include "core/logic/technique_logic.h"

#include <map>

namespace nonet::chains {

/// A quick hunt's chains never run through almost locked sets, which would leave nothing for the
/// techniques that are named after those.
enum class Effort : std::uint8_t { Quick, Thorough };

struct Conclusion {
    std::vector<Candidate> removed;
    std::optional<Candidate> placed;

    void remove(const CellSet& cells, Digit digit);
    bool empty() const { return removed.empty() && !placed; }
    auto operator<=>(const Conclusion&) const = default;
};

/// One run of a finder. It keeps the cheapest way to each conclusion, and builds a step only when
/// the sink is ready to take it.
class Hunt {
public:
    /// Fills in a step's evidence and reasoning, and its premises if they do not follow from those.
    using Builder = std::function<void(Step&)>;

    Hunt(const Position& position, Technique technique, Effort effort, const StepSink& sink,
         const std::stop_token& stop)
        : position_(position), technique_(technique), effort_(effort), sink_(sink), stop_(stop)
    {}

    const Position& position() const { return position_; }
    const Shape& shape() const { return position_.shape(); }
    const std::stop_token& stop() const { return stop_; }
    bool isThorough() const { return effort_ == Effort::Thorough; }
    /// Nothing more is wanted.
    bool isOver() const { return satisfied_ || stop_.stop_requested(); }

    /// `cost` is roughly how many things a reader has to follow.
    void add(Conclusion conclusion, int cost, Builder builder);
    /// Whether something of this cost could still be among the best few, if only those are wanted.
    bool isWorthwhile(int cost) const;
    /// Passes on, simplest first, what has been added since the last call. A finder calls it
    /// before anything that its builders refer to is destroyed.
    void offer();

private:
    struct Finding {
        int rank = 0;
        /// Empty once offered.
        Builder builder;
    };

    const Position& position_;
    Technique technique_;
    Effort effort_;
    const StepSink& sink_;
    const std::stop_token& stop_;
    std::map<Conclusion, Finding> findings_;
    std::optional<int> bestRank_;
    bool satisfied_ = false;
};

template <void (*Find)(Hunt&), Technique Sought, Effort Spent>
void runHunt(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    Hunt hunt(position, Sought, Spent, sink, stop);
    Find(hunt);
    hunt.offer();
}

/// The logic of a chain or a net.
template <void (*Find)(Hunt&), Technique Sought>
TechniqueLogic hunting()
{
    return {runHunt<Find, Sought, Effort::Quick>, runHunt<Find, Sought, Effort::Thorough>};
}

/// Whether the conclusion places a digit, or leaves a single.
bool bringsDigit(const Position& position, const Conclusion& conclusion);

/// The places of a digit that see every one of the cells.
CellSet placesSeeing(const Position& position, const CellSet& cells, Digit digit);

} // namespace nonet::chains
