#include "core/reasoning/grounds.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

/// Each question may take the first, and the hard ones share the second.
constexpr int triesForEach = 500;
constexpr int triesToShare = 300'000;

} // namespace

bool Upshot::placingTakes(Candidate candidate, const Shape& shape) const
{
    return std::ranges::any_of(
        placed, [&](Candidate each) { return clashPlainly(shape, each, candidate); });
}

Grounds::Grounds(const Position& position, std::stop_token stop)
    : position_(position), stop_(std::move(stop)), probe_(position),
      options_(position.shape().cellCount()), spareTries_(triesToShare)
{}

void Grounds::needOneOf(std::span<const Candidate> candidates)
{
    std::vector<int> need;
    for (const Candidate candidate : candidates)
        need.push_back(idOf(candidate));
    needs_.push_back(std::move(need));
}

void Grounds::forbidBoth(Candidate one, Candidate other)
{
    const int first = idOf(one);
    const int second = idOf(other);
    excluded_[first].push_back(second);
    excluded_[second].push_back(first);
}

void Grounds::forbidClashes()
{
    for (auto one = ids_.begin(); one != ids_.end() && !stop_.stop_requested(); ++one) {
        for (auto other = ids_.begin(); other != one; ++other) {
            if (probe_.clash(one->first, other->first))
                forbidBoth(one->first, other->first);
        }
    }
}

bool Grounds::provesOneOf(Candidate one, Candidate other)
{
    State state(ids_.size());
    state[ids_.at(one)] = state[ids_.at(other)] = Truth::False;
    return isImpossible(std::move(state));
}

Upshot Grounds::upshot()
{
    Upshot upshot;
    // Anything would follow from statements that contradict each other.
    if (isImpossible(State(ids_.size())))
        return upshot;
    for (const auto& [candidate, id] : ids_) {
        if (provesOneOf(candidate, candidate))
            upshot.placed.push_back(candidate);
    }
    for (const Cell cell : position_.emptyCells()) {
        for (const Digit digit : position_.candidates(cell)) {
            if (!stop_.stop_requested() && !upshot.placingTakes({cell, digit}, position_.shape())
                && rulesOut({cell, digit}))
                upshot.removed.push_back({cell, digit});
        }
    }
    upshot.isPartial = hasGivenUp_;
    return upshot;
}

int Grounds::idOf(Candidate candidate)
{
    const int id = ids_.emplace(candidate, static_cast<int>(ids_.size())).first->second;
    excluded_.resize(ids_.size());
    return id;
}

void Grounds::makeTrue(State& state, int id) const
{
    state[id] = Truth::True;
    for (const int other : excluded_[id])
        state[other] = Truth::False;
}

bool Grounds::rulesOut(Candidate candidate)
{
    State state(ids_.size());
    for (const auto& [other, id] : ids_) {
        if (other == candidate)
            makeTrue(state, id);
        else if (probe_.clash(candidate, other))
            state[id] = Truth::False;
    }
    return state != State(ids_.size()) && isImpossible(std::move(state));
}

bool Grounds::isImpossible(State state)
{
    const int borrowed = spareTries_ / 4;
    triesLeft_ = triesForEach + borrowed;
    const bool isPossible = mayBeKept(std::move(state));
    spareTries_ -= std::max(0, borrowed - triesLeft_);
    return !isPossible;
}

bool Grounds::mayBeKept(State state)
{
    if (--triesLeft_ < 0 || stop_.stop_requested()) {
        hasGivenUp_ = true;
        return true;
    }
    const std::vector<int>* tightest = nullptr;
    std::ptrdiff_t fewest = 0;
    for (const std::vector<int>& need : needs_) {
        const auto count = [&](Truth truth) {
            return std::ranges::count(need, truth, [&](int id) { return state[id]; });
        };
        if (count(Truth::True) == 0 && (!tightest || count(Truth::Open) < fewest)) {
            tightest = &need;
            fewest = count(Truth::Open);
        }
    }
    if (!keepsConstraints(state))
        return false;
    if (!tightest)
        return true;
    for (const int id : *tightest) {
        if (state[id] != Truth::Open)
            continue;
        State next = state;
        makeTrue(next, id);
        if (mayBeKept(std::move(next)))
            return true;
        state[id] = Truth::False;
    }
    return false;
}

bool Grounds::keepsConstraints(const State& state)
{
    for (const Constraint* constraint : constraints_) {
        for (const Cell cell : constraint->cells) {
            options_[cell] = position_.options(cell);
            for (const Digit digit : position_.candidates(cell)) {
                if (state[ids_.at({cell, digit})] == Truth::False)
                    options_[cell].remove(digit);
            }
            if (options_[cell].empty())
                return false;
        }
        if (!settle({&constraint, 1}, options_))
            return false;
    }
    return true;
}

} // namespace nonet
