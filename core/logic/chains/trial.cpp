#include "core/logic/chains/trial.h"

#include "core/logic/patterns/clue_fit.h"

namespace nonet::chains {
namespace {

constexpr bool isOneBit(std::uint32_t nonZero) { return (nonZero & (nonZero - 1)) == 0; }

std::uint32_t placesShared(const House& house, const House& other)
{
    std::uint32_t places = 0;
    for (int place = 0; place < std::ssize(house.cells); ++place)
        places |= other.set.has(house.cells[place]) ? 1U << place : 0;
    return places;
}

CellSet peersBeyondHouses(const Shape& shape, Cell cell)
{
    CellSet peers = shape.peers(cell);
    for (const HouseId house : shape.housesOf(cell))
        peers -= shape.house(house).set;
    return peers;
}

} // namespace

Trial::Trial(const Position& position)
    : position_(position), shape_(position.shape()), size_(shape_.size()),
      placesStart_(shape_.cellCount() - 1), overlaps_(shape_.houseCount()),
      hasClues_(!shape_.hasOnlyHouses()), sums_(sumsOf(position)), watchers_(shape_.cellCount()),
      furtherPeers_(shape_.cellCount()), options_(shape_.cellCount()),
      state_(shape_.cellCount() + shape_.houseCount() * size_), branches_(maxDepth),
      // A fact for each candidate, for each filled cell, and for each candidate that a locked
      // digit removes.
      facts_(shape_.cellCount() * (2 * size_ + 1)), removedAt_(shape_.cellCount() * size_ + 1),
      filledAt_(shape_.cellCount()), isQueued_(sums_.size() + shape_.constraints().size())
{
    for (int sum = 0; sum < std::ssize(sums_); ++sum) {
        for (const Cell cell : sums_[sum].cells)
            watchers_[cell].push_back(sum);
    }
    for (const Cell cell : shape_.cells()) {
        for (const int index : shape_.constraintsOf(cell)) {
            if (needsFitting(shape_.constraints()[index], shape_))
                watchers_[cell].push_back(static_cast<int>(sums_.size()) + index);
        }
        if (hasClues_)
            furtherPeers_[cell] = peersBeyondHouses(shape_, cell).toVector();
        state_[indexOf(cell)] =
            position.emptyCells().has(cell) ? position.candidates(cell).bits() : filledFlag;
    }
    for (HouseId id = 0; id < shape_.houseCount(); ++id) {
        for (const Digit digit : shape_.digits())
            state_[slotOf(id, digit)] = position.placesIn(id, digit);
        const House& house = shape_.house(id);
        for (HouseId otherId = 0; otherId < shape_.houseCount(); ++otherId) {
            const House& other = shape_.house(otherId);
            if (otherId != id && (house.set & other.set).count() > 1)
                overlaps_[id].push_back(
                    {placesShared(house, other), otherId, placesShared(other, house)});
        }
    }
}

bool Trial::suppose(Candidate candidate)
{
    assert(depth_ < maxDepth && isOpen(candidate.cell));
    branches_[depth_].state = state_;
    branches_[depth_].firstFact = factCount_;
    fill({candidate, LinkReason::Supposed, depth_++});
    return propagate();
}

bool Trial::refute(DeductionId supposition, DeductionId deadEnd)
{
    const Candidate candidate{deductions_.cellsOf(supposition).front(),
                              deductions_.headOf(supposition).digits.first()};
    proofs_.resize(factCount_, noDeduction);
    proofs_.push_back(deductions_.add({LinkReason::Refuted, false, {candidate.digit}},
                                      std::array{candidate.cell},
                                      std::array{supposition, deadEnd}));
    return remove({candidate, LinkReason::Refuted}) && propagate();
}

bool Trial::fillSingle(Cell cell)
{
    fill({{cell, candidates(cell).first()}, LinkReason::LastDigit});
    return propagate();
}

void Trial::takeBack()
{
    work_ += gain();
    Branch& branch = branches_[--depth_];
    std::swap(state_, branch.state);
    factCount_ = branch.firstFact;
    if (std::ssize(proofs_) > factCount_)
        proofs_.resize(factCount_);
    filledQueue_.clear();
    narrowedQueue_.clear();
    clueQueue_.clear();
    isQueued_.assign(isQueued_.size(), false);
}

void Trial::queueCluesOf(Cell cell)
{
    for (const int watcher : watchers_[cell]) {
        if (!isQueued_[watcher])
            clueQueue_.push_back(watcher);
        isQueued_[watcher] = true;
    }
}

int Trial::record(const Fact& fact)
{
    facts_[factCount_] = fact;
    return factCount_++;
}

void Trial::fill(const Fact& fact)
{
    state_[indexOf(fact.candidate.cell)] |= filledFlag;
    filledQueue_.push_back(filledAt_[fact.candidate.cell] = record(fact));
}

bool Trial::remove(const Fact& fact)
{
    const auto [cell, digit] = fact.candidate;
    removedAt_[idOf(fact.candidate)] = record(fact);
    state_[indexOf(cell)] &= ~Digits::only(digit).bits();
    const Digits left = candidates(cell);
    if (left.empty()) {
        deadEnd_ = {fact.candidate, LinkReason::NoDigit};
        return false;
    }
    if (left.isSingle() && isOpen(cell))
        fill({{cell, left.first()}, LinkReason::LastDigit});

    for (const auto [house, place] : shape_.membershipsOf(cell)) {
        const std::uint32_t places = state_[slotOf(house, digit)] &= ~(1U << place);
        if (places == 0) {
            deadEnd_ = {fact.candidate, LinkReason::NoPlace, house};
            return false;
        }
        if (!isOneBit(places))
            narrowedQueue_.push_back({house, digit});
        else if (const Cell last = shape_.house(house).cells[std::countr_zero(places)];
                 isOpen(last))
            fill({{last, digit}, LinkReason::LastPlace, house, places});
    }
    if (hasClues_)
        queueCluesOf(cell);
    return true;
}

bool Trial::removeFrom(HouseId house, std::uint32_t places, Digit digit, int cause)
{
    for (places &= placesIn(house, digit); places != 0; places &= places - 1) {
        if (!remove({{shape_.house(house).cells[std::countr_zero(places)], digit},
                     LinkReason::Sees,
                     cause}))
            return false;
    }
    return true;
}

bool Trial::propagate()
{
    std::size_t filled = 0;
    std::size_t narrowed = 0;
    std::size_t watched = 0;
    for (bool alive = true; alive;) {
        if (filled < filledQueue_.size()) {
            alive = spreadFilled(filledQueue_[filled++]);
        } else if (narrowed < narrowedQueue_.size()) {
            alive = spreadLocked(narrowedQueue_[narrowed++]);
        } else if (watched < clueQueue_.size()) {
            const int watcher = clueQueue_[watched++];
            const auto constraint = static_cast<int>(watcher - std::ssize(sums_));
            alive = constraint < 0 ? spreadSum(watcher) : spreadConstraint(constraint);
        } else {
            filledQueue_.clear();
            narrowedQueue_.clear();
            clueQueue_.clear();
            return true;
        }
    }
    return false;
}

bool Trial::spreadFilled(int index)
{
    const auto [cell, digit] = facts_[index].candidate;
    for (const Digit other : candidates(cell).without(digit)) {
        if (!remove({{cell, other}, LinkReason::SameCell, index}))
            return false;
    }
    for (const auto [house, place] : shape_.membershipsOf(cell)) {
        if (!removeFrom(house, ~(1U << place), digit, index))
            return false;
    }
    return !hasClues_ || spreadBeyondHouses(index);
}

bool Trial::spreadBeyondHouses(int index)
{
    const auto [cell, digit] = facts_[index].candidate;
    queueCluesOf(cell);
    for (const Cell other : furtherPeers_[cell]) {
        if (candidates(other).has(digit) && !remove({{other, digit}, LinkReason::Sees, index}))
            return false;
    }
    return true;
}

bool Trial::spreadLocked(DigitInHouse narrowed)
{
    const auto [house, digit] = narrowed;
    const std::uint32_t places = placesIn(house, digit);
    if (isOneBit(places))
        return true;
    for (const Overlap& overlap : overlaps_[house]) {
        if ((places & ~overlap.places) == 0
            && (placesIn(overlap.other, digit) & ~overlap.placesInOther) != 0) {
            const int cause = record({{Cell{}, digit}, LinkReason::LastPlace, house, places});
            if (!removeFrom(overlap.other, ~overlap.placesInOther, digit, cause))
                return false;
        }
    }
    return true;
}

} // namespace nonet::chains
