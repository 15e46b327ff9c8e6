#include "core/logic/chains/look_ahead.h"

#include <unordered_map>

namespace nonet::chains {
namespace {

std::pair<int, std::int64_t> promiseOf(const Fork& fork)
{
    if (fork.stronger.fails)
        return {2, -(fork.weaker.gain + fork.stronger.gain)};
    if (fork.weaker.fails)
        return {1, fork.stronger.gain};
    return {0, std::int64_t{fork.weaker.gain} * fork.stronger.gain};
}

/// Counting bits is a call where the processor is not known to have an instruction for it.
constexpr bool hasTwoBits(std::uint32_t bits)
{
    return Digits::fromBits(bits & (bits - 1)).isSingle();
}

/// Stands for the candidates of the open cells, which without clues are all that a look depends on.
using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;

Fingerprint fingerprintOf(const Trial& trial)
{
    const auto mixed = [](std::uint64_t bits, std::uint64_t odd) {
        bits *= odd;
        return bits ^ bits >> 32;
    };
    Fingerprint print;
    for (const Cell cell : trial.shape().cells()) {
        const std::uint64_t open = trial.isOpen(cell) ? trial.candidates(cell).bits() : 0;
        print = {mixed(print.first + open + 1, 0x9E3779B97F4A7C15),
                 mixed(print.second + open + 1, 0xBF58476D1CE4E5B9)};
    }
    return print;
}

struct Look {
    std::vector<Candidate> suspects;
    std::int64_t work = 0;
};

struct FirstHalf {
    std::size_t operator()(const Fingerprint& print) const { return print.first; }
};
using Looks = std::unordered_map<Fingerprint, Look, FirstHalf>;

/// A net removes one candidate, so the search for the next comes by mostly the same states. A look
/// that is remembered counts as the work that it first took, so no result depends on what is here.
Looks& looksTakenOn(const ShapePtr& shape)
{
    // About 8 MiB.
    constexpr std::size_t mostLooks = 60'000;
    thread_local ShapePtr latest;
    thread_local Looks looks;
    if (latest != shape || looks.size() >= mostLooks) {
        latest = shape;
        looks.clear();
    }
    return looks;
}

} // namespace

LookAhead::LookAhead(const Hunt& hunt, Trial& trial)
    : hunt_(hunt), trial_(trial), probed_(hunt.shape().cellCount() * hunt.shape().size())
{
    if (Prober::suits(hunt.shape()))
        prober_.emplace(trial);
}

std::vector<Fork> LookAhead::forks()
{
    std::vector<Fork> forks = unsortedForks();
    std::ranges::stable_sort(forks, std::greater(), promiseOf);
    return forks;
}

Fork::Side LookAhead::probe(Candidate candidate)
{
    if (prober_) {
        const auto [gain, fails] = prober_->probe(candidate);
        workSpared_ += gain;
        return {candidate, gain, fails};
    }
    const bool fails = !trial_.suppose(candidate);
    const int gain = trial_.gain();
    trial_.takeBack();
    return {candidate, gain, fails};
}

std::vector<Candidate> LookAhead::suspects()
{
    if (!hunt_.shape().hasOnlyHouses())
        return findSuspects();
    Looks& looks = looksTakenOn(hunt_.position().puzzle().shape);
    const Fingerprint print = fingerprintOf(trial_);
    if (const auto known = looks.find(print); known != looks.end()) {
        workSpared_ += known->second.work;
        return known->second.suspects;
    }
    const std::int64_t before = work();
    std::vector<Candidate> suspects = findSuspects();
    if (!hunt_.isOver())
        looks[print] = {suspects, work() - before};
    return suspects;
}

std::vector<Candidate> LookAhead::findSuspects()
{
    std::vector<Fork> forks = unsortedForks();
    if (forks.empty())
        return {};
    if (const Fork best = std::ranges::max(forks, {}, promiseOf); !best.weaker.fails)
        return {best.weaker.candidate};
    std::erase_if(forks, [](const Fork& fork) { return !fork.weaker.fails; });
    std::ranges::stable_sort(forks, std::greater(), promiseOf);
    std::vector<Candidate> suspects(forks.size());
    std::ranges::transform(forks, suspects.begin(),
                           [](const Fork& fork) { return fork.weaker.candidate; });
    return suspects;
}

std::vector<Fork> LookAhead::unsortedForks()
{
    const Shape& shape = hunt_.shape();
    if (prober_)
        prober_->load();
    const auto noteOn = [&](Candidate candidate) -> Fork::Side& {
        return probed_[indexOf(candidate.cell) * shape.size() + candidate.digit - 1];
    };
    const auto sideOf = [&](Candidate candidate) {
        Fork::Side& side = noteOn(candidate);
        return side.gain > 0 ? side : side = probe(candidate);
    };
    std::vector<Fork> forks;
    const auto add = [&](Candidate one, Candidate other) {
        if (hunt_.isOver())
            return;
        Fork fork{sideOf(one), sideOf(other)};
        if (std::pair(fork.weaker.fails, fork.weaker.gain)
            < std::pair(fork.stronger.fails, fork.stronger.gain))
            std::swap(fork.weaker, fork.stronger);
        forks.push_back(fork);
    };

    for (const Cell cell : hunt_.position().emptyCells()) {
        if (const Digits digits = trial_.candidates(cell); hasTwoBits(digits.bits()))
            add({cell, digits.first()}, {cell, digits.last()});
    }
    for (HouseId house = 0; house < shape.houseCount(); ++house) {
        const std::vector<Cell>& cells = shape.house(house).cells;
        for (const Digit digit : shape.digits()) {
            if (const std::uint32_t places = trial_.placesIn(house, digit); hasTwoBits(places))
                add({cells[std::countr_zero(places)], digit},
                    {cells[std::bit_width(places) - 1], digit});
        }
    }
    for (const Fork& fork : forks)
        noteOn(fork.weaker.candidate).gain = noteOn(fork.stronger.candidate).gain = 0;
    return forks;
}

} // namespace nonet::chains
