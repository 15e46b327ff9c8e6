#include "core/generate/clues/clue_filler.h"

namespace nonet {

ClueFiller::ClueFiller(const Shape& shape, Effort& effort)
    : shape_(shape), effort_(effort), urgency_(shape.cellCount(), 1)
{
    for (const Constraint& constraint : shape.constraints()) {
        isWaiting_.push_back(constraint.onlyForbidsRepeats() ? 1 : 0);
        for (const Cell cell : constraint.cells)
            urgency_[cell] = 4;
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
    while (const std::optional<Cell> cell = cellToGuess(options)) {
        if (setbacksLeft_ <= 0 || effort_.isOver()) {
            finds_.gaveUp = true;
            return;
        }
        const Digit digit =
            *std::next(options[*cell].begin(), random.below(options[*cell].count()));
        Options guessed = options;
        keepOnly(guessed, *cell, Digits::only(digit));
        if (propagate(guessed)) {
            descend(std::move(guessed), wanted, random);
        } else {
            --setbacksLeft_;
            ++urgency_[*cell];
        }
        if (finds_.count == wanted || finds_.gaveUp)
            return;
        keepOnly(options, *cell, options[*cell].without(digit));
        if (!propagate(options))
            return;
    }
    if (++finds_.count == 1) {
        finds_.first = Grid(shape_.cellCount());
        std::ranges::transform(options, finds_.first.begin(), &Digits::first);
    }
}

std::optional<Cell> ClueFiller::cellToGuess(const Options& options) const
{
    std::optional<Cell> best;
    for (const Cell cell : shape_.cells()) {
        if (options[cell].isSingle())
            continue;
        if (!best
            || options[cell].count() * urgency_[*best] < options[*best].count() * urgency_[cell])
            best = cell;
    }
    return best;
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
    effort_.spend(4);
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
    effort_.spend(std::ssize(cells) * std::ssize(cells) / 8);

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
