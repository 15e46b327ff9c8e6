#include "core/solve/trace/options.h"

#include "core/model/breach.h"
#include "core/model/candidates.h"

namespace nonet::trace {
namespace {

Digits digitsAmong(const Grid& values, std::span<const Cell> cells)
{
    std::uint32_t bits = 0;
    for (const Cell cell : cells)
        bits |= 1U << values[cell];
    return Digits::fromBits(bits >> 1);
}

} // namespace

Options::Options(const Puzzle& puzzle, Grid& values)
    : shape_(*puzzle.shape), values_(values), options_(legalCandidates(puzzle, values))
{
    for (const Constraint& constraint : shape_.constraints())
        narrowTo(constraint);
}

std::optional<DeadEnd> Options::propagate()
{
    for (int before = -1; before != placed_;) {
        before = placed_;
        if (const auto end = placeNakedSingles())
            return end;
        for (HouseId house = 0; house < shape_.houseCount(); ++house) {
            if (const auto end = placeHiddenSingle(house))
                return end;
        }
    }
    return std::nullopt;
}

void Options::place(Cell cell, Digit digit)
{
    ++placed_;
    values_[cell] = digit;
    options_[cell] = {};
    for (const Cell peer : shape_.peerList(cell))
        options_[peer].remove(digit);
    for (const int index : shape_.constraintsOf(cell))
        narrowTo(shape_.constraints()[index]);
}

void Options::narrowTo(const Constraint& constraint)
{
    const std::vector<Cell>& cells = constraint.cells;
    const auto isOpen = [&](Cell cell) { return values_[cell] == noDigit; };
    const auto open = std::ranges::find_if(cells, isOpen);
    if (constraint.onlyForbidsRepeats() || open == cells.end())
        return;
    std::array<Digits, maxClueCells> storage;
    const std::span kept = std::span(storage).first(cells.size());
    const auto narrowWith = [&](Digits firstOpen) {
        std::ranges::transform(cells, kept.begin(), [&](Cell cell) {
            if (!isOpen(cell))
                return Digits::only(values_[cell]);
            return cell == *open ? firstOpen : options_[cell];
        });
        return std::ranges::none_of(kept, &Digits::empty) && narrow(constraint, kept);
    };

    // Nothing checks a full constraint, so its last cell is tried digit by digit, which is exact.
    if (std::none_of(open, cells.end(), [&](Cell cell) { return cell != *open && isOpen(cell); })) {
        for (const Digit digit : options_[*open]) {
            if (!narrowWith(Digits::only(digit)))
                options_[*open].remove(digit);
        }
        return;
    }
    const bool holds = narrowWith(options_[*open]);
    for (std::size_t i = 0; i < cells.size(); ++i)
        options_[cells[i]] &= holds ? kept[i] : Digits();
}

std::optional<DeadEnd> Options::placeNakedSingles()
{
    for (const Cell cell : shape_.cells()) {
        if (options_[cell].isSingle())
            place(cell, options_[cell].first());
        else if (options_[cell].empty() && values_[cell] == noDigit)
            return DeadEnd{.cause = DeadEnd::Cause::NoValue, .cell = cell};
    }
    return std::nullopt;
}

std::optional<DeadEnd> Options::placeHiddenSingle(HouseId house)
{
    const std::vector<Cell>& cells = shape_.house(house).cells;
    Digits once;
    Digits twice;
    for (const Cell cell : cells) {
        twice |= once & options_[cell];
        once |= options_[cell];
    }
    const Digits homeless = shape_.digits() - once - digitsAmong(values_, cells);
    if (!homeless.empty())
        return DeadEnd{.cause = DeadEnd::Cause::NoPlace, .digit = homeless.first(), .house = house};
    if (once != twice) {
        const Digit digit = (once - twice).first();
        place(*std::ranges::find_if(cells, [&](Cell cell) { return options_[cell].has(digit); }),
              digit);
    }
    return std::nullopt;
}

std::optional<Cell> findBrokenGiven(const Puzzle& puzzle)
{
    const Grid& givens = puzzle.givens;
    for (const Cell cell : puzzle.shape->cells()) {
        if (givens[cell] != noDigit && !legalDigits(puzzle, givens, cell).has(givens[cell]))
            return cell;
    }
    const std::vector<Breach> breaches = findBreaches(*puzzle.shape, givens);
    return breaches.empty() ? std::nullopt : std::optional(breaches.front().cells.front());
}

} // namespace nonet::trace
