#include "core/course/filling.h"

#include "core/model/breach.h"

namespace nonet {
namespace {

class ClueFilling {
public:
    ClueFilling(const Position& position, int clue)
        : position_(position), clue_(clue), values_(position.values())
    {}

    const Grid& values() const { return values_; }

    /// Fills the clue's other cells after this one. On failure the values are as before.
    bool goOnWith(Candidate candidate)
    {
        if (--triesLeft_ < 0
            || !legalDigits(position_.puzzle(), values_, candidate.cell).has(candidate.digit))
            return false;
        values_[candidate.cell] = candidate.digit;
        if (std::ranges::count(findBreaches(position_.shape(), values_), clue_, &Breach::clue) == 0
            && fillRest())
            return true;
        values_[candidate.cell] = noDigit;
        return false;
    }

private:
    bool fillRest()
    {
        const std::vector<Cell>& cells = position_.shape().clues()[clue_].cells;
        const auto next =
            std::ranges::find(cells, noDigit, [&](Cell cell) { return values_[cell]; });
        return next == cells.end()
            || std::ranges::any_of(position_.candidates(*next), [&](Digit digit) {
                   return goOnWith({*next, digit});
               });
    }

    const Position& position_;
    int clue_;
    Grid values_;
    int triesLeft_ = 5000;
};

} // namespace

std::vector<Candidate> fillingWith(Candidate candidate, int clue, const Position& position)
{
    const std::vector<Cell>& cells = position.shape().clues()[clue].cells;
    ClueFilling search(position, clue);
    std::vector<Candidate> filling;
    if (std::ranges::count(cells, candidate.cell) > 0 && search.goOnWith(candidate)) {
        for (const Cell cell : cells)
            filling.push_back({cell, search.values()[cell]});
    }
    return filling;
}

} // namespace nonet
