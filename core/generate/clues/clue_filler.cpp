#include "core/generate/clues/clue_filler.h"

namespace nonet {

ClueFiller::ClueFiller(const Shape& shape, Effort& effort, Order order)
    : shape_(shape), effort_(effort), order_(order), urgency_(shape.cellCount(), 1)
{
    for (const Constraint& constraint : shape.constraints()) {
        isWaiting_.push_back(constraint.onlyForbidsRepeats() ? 1 : 0);
        for (const Cell cell : constraint.cells)
            urgency_[cell] = 3;
    }
}

std::optional<ClueFiller::Options> ClueFiller::narrowed(const Grid& givens)
{
    Options options(shape_.cellCount(), shape_.digits());
    for (int index = 0; index < std::ssize(isWaiting_); ++index) {
        if (std::exchange(isWaiting_[index], 1) == 0)
            waiting_.push_back(index);
    }
    for (const Cell cell : shape_.cells()) {
        if (givens[cell] != noDigit)
            keepOnly(options, cell, Digits::only(givens[cell]));
    }
    return propagate(options) ? std::optional(std::move(options)) : std::nullopt;
}

ClueFiller::Finds ClueFiller::search(const Grid& givens, int wanted, int setbacks, Random& random)
{
    finds_ = {};
    setbacksLeft_ = setbacks;
    if (std::optional<Options> options = narrowed(givens))
        descend(std::move(*options), wanted, random);
    return finds_;
}

void ClueFiller::descend(Options options, int wanted, Random& random)
{
    const auto nextGuess = [&] {
        return order_ == Order::ByCell ? guessByCell(options, random)
                                       : guessByDigit(options, random);
    };
    while (const std::optional<Candidate> guess = nextGuess()) {
        if (setbacksLeft_ <= 0 || effort_.isOver()) {
            finds_.gaveUp = true;
            return;
        }
        Options guessed = options;
        keepOnly(guessed, guess->cell, Digits::only(guess->digit));
        if (propagate(guessed))
            descend(std::move(guessed), wanted, random);
        else
            --setbacksLeft_;
        if (finds_.count == wanted || finds_.gaveUp)
            return;
        keepOnly(options, guess->cell, options[guess->cell].without(guess->digit));
        if (!propagate(options))
            return;
    }
    if (++finds_.count == 1) {
        finds_.first = Grid(shape_.cellCount());
        std::ranges::transform(options, finds_.first.begin(), &Digits::first);
    }
}

std::optional<Candidate> ClueFiller::guessByCell(const Options& options, Random& random) const
{
    std::optional<Cell> best;
    for (const Cell cell : shape_.cells()) {
        if (options[cell].isSingle())
            continue;
        if (!best
            || options[cell].count() * urgency_[*best] < options[*best].count() * urgency_[cell])
            best = cell;
    }
    if (!best)
        return std::nullopt;
    const Digits digits = options[*best];
    return Candidate{*best, *std::next(digits.begin(), random.below(digits.count()))};
}

std::optional<Candidate> ClueFiller::guessByDigit(const Options& options, Random& random) const
{
    std::vector<Cell> places;
    std::vector<Cell> fewest;
    // From the middle outwards: those digits have the most neighbours in value.
    for (int turn = 1; turn <= shape_.size(); ++turn) {
        const auto digit =
            static_cast<Digit>((shape_.size() + 1) / 2 + (turn % 2 == 0 ? turn : -turn) / 2);
        for (const House& house : shape_.houses()) {
            places.clear();
            std::ranges::copy_if(house.cells, std::back_inserter(places),
                                 [&](Cell cell) { return options[cell].has(digit); });
            if (places.size() > 1 && (fewest.empty() || places.size() < fewest.size()))
                fewest = places;
        }
        if (!fewest.empty())
            return Candidate{random.pick(fewest), digit};
    }
    return std::nullopt;
}

bool ClueFiller::keepOnly(Options& options, Cell cell, Digits kept)
{
    if (kept.hasAll(options[cell]))
        return true;
    options[cell] &= kept;
    if (options[cell].isSingle())
        settled_.push_back(cell);
    for (const int index : shape_.constraintsOf(cell)) {
        if (std::exchange(isWaiting_[index], 1) == 0)
            waiting_.push_back(index);
    }
    return !options[cell].empty();
}

bool ClueFiller::propagate(Options& options)
{
    bool fits = true;
    do {
        fits = clearPeers(options) && (waiting_.empty() || narrowNext(options));
        if (fits && settled_.empty() && waiting_.empty())
            fits = settleHiddenSingles(options);
    } while (fits && !(settled_.empty() && waiting_.empty()));
    forgetWork();
    return fits;
}

bool ClueFiller::clearPeers(Options& options)
{
    while (!settled_.empty()) {
        const Cell cell = settled_.back();
        settled_.pop_back();
        const Digits others = shape_.digits() - options[cell];
        for (const Cell peer : shape_.peerList(cell)) {
            if (!keepOnly(options, peer, others))
                return false;
        }
    }
    return true;
}

bool ClueFiller::settleHiddenSingles(Options& options)
{
    effort_.spend(shape_.cellCount() / 12);
    for (const House& house : shape_.houses()) {
        Digits once;
        Digits twice;
        for (const Cell cell : house.cells) {
            twice |= once & options[cell];
            once |= options[cell];
        }
        if (once != shape_.digits())
            return false;
        for (const Cell cell : house.cells) {
            const Digits hidden = options[cell] - twice;
            if (hidden.empty())
                continue;
            if (!hidden.isSingle())
                return false;
            keepOnly(options, cell, hidden);
        }
    }
    return true;
}

bool ClueFiller::narrowNext(Options& options)
{
    const int index = waiting_.back();
    waiting_.pop_back();
    const Constraint& constraint = shape_.constraints()[index];
    const std::vector<Cell>& cells = constraint.cells;
    const auto* automaton = std::get_if<Automaton>(&constraint.form);
    effort_.spend(automaton ? 1 + std::ssize(automaton->edges) / 100 : std::ssize(cells) / 3);

    scratch_.resize(cells.size());
    std::ranges::transform(cells, scratch_.begin(), [&](Cell cell) { return options[cell]; });
    isWaiting_[index] = 0;
    if (!narrow(constraint, scratch_))
        return false;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (!keepOnly(options, cells[place], scratch_[place]))
            return false;
    }
    return true;
}

void ClueFiller::forgetWork()
{
    for (const int index : waiting_)
        isWaiting_[index] = 0;
    waiting_.clear();
    settled_.clear();
}

} // namespace nonet
