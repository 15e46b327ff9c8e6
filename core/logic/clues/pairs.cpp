// Reasons that go from one cell to another that the clue pairs it with.

#include "core/logic/clues/reasoners.h"

namespace nonet::reasons {
namespace {

/// A Pair, seen from one of its cells.
struct Tie {
    Cell from{};
    Cell to{};
    const Relation* relation = nullptr;
    int side = 0;
    bool mustDiffer = false;

    Digits partnersOf(Digits digits) const
    {
        Digits all;
        for (const Digit digit : digits) {
            const Digits some = relation->partners[side][digit];
            all |= mustDiffer ? some.without(digit) : some;
        }
        return all;
    }
    Tie reversed() const { return {to, from, relation, 1 - side, mustDiffer}; }
};

/// Along the clue and then back, so that what one cell loses is passed on.
template <class Visit>
void forEachTie(const Workings& work, Visit visit)
{
    const std::span constraints = work.constraints();
    const std::optional<Cell> focus = work.piece().focus;
    for (const int side : {0, 1}) {
        for (std::size_t i = 0; i < constraints.size(); ++i) {
            const Constraint& each = *constraints[side == 0 ? i : constraints.size() - 1 - i];
            const auto* pair = std::get_if<Pair>(&each.form);
            if (pair && (!focus || focus == each.cells[side])) {
                visit(Tie{each.cells[side], each.cells[1 - side], pair->relation.get(), side,
                          work.shape().sees(each.cells[0], each.cells[1])});
            }
        }
    }
}

void keepPartners(Workings& work, const Tie& tie)
{
    constexpr int mostDigitsToGoThrough = 3;
    Finding* found = work.keep(tie.to, tie.partnersOf(work[tie.from]), Why::Partner, tie.from);
    if (!found || work[tie.from].count() <= mostDigitsToGoThrough)
        return;
    for (const Digit lost : found->limits.front().lost) {
        std::ranges::copy(tie.reversed().partnersOf({lost}),
                          std::back_inserter(found->ways.emplace_back(1, lost)));
    }
}

void ruleOutCrowding(Workings& work, std::span<const Tie> ties, std::span<const Cell> crowd)
{
    const Cell middle = ties.front().from;
    for (const Digit digit : work[middle]) {
        Digits left;
        Digits atBest;
        // A digit that one neighbour alone cannot stand with has a simpler reason.
        bool suitsEach = true;
        for (const Tie& tie : ties) {
            const Digits some = tie.partnersOf({digit}) & work[tie.to];
            if (std::ranges::count(crowd, tie.to) > 0) {
                left |= some;
                atBest |= tie.partnersOf({digit});
            }
            suitsEach = suitsEach && !some.empty();
        }
        if (!suitsEach || left.count() >= std::ssize(crowd))
            continue;
        work.limit(middle, work.all().without(digit));
        if (Finding* found = work.conclude(Why::Crowded, left == atBest ? crowd.first(0) : crowd)) {
            found->cells.assign(crowd.begin(), crowd.end());
            found->digits = left;
            found->first = crowd.size() == ties.size() ? 1 : 0;
        }
    }
}

/// The cell that names a place, the digit whose place it names, and the cell for each name.
struct Index {
    Cell pointer{};
    Digit digit = noDigit;
    std::array<std::optional<Cell>, maxSize + 1> named;

    explicit Index(const Workings& work) : pointer(work.clue().cells.front())
    {
        for (const Constraint* constraint : work.constraints()) {
            const auto& partners = std::get<Pair>(constraint->form).relation->partners[0];
            for (const Digit name : work.all()) {
                if (partners[name].isSingle()) {
                    named[name] = constraint->cells[1];
                    digit = partners[name].first();
                }
            }
        }
    }
};

void concludeIndex(Workings& work, Why why, const Index& index, std::span<const Cell> from)
{
    if (Finding* found = work.conclude(why, from))
        found->digits = {index.digit};
}

} // namespace

void marks(Workings& work)
{
    for (const Constraint* constraint : work.constraints()) {
        if (const auto* allowed = std::get_if<Allowed>(&constraint->form))
            work.limit(constraint->cells.front(), allowed->digits);
    }
    work.conclude(Why::Mark);
}

void digitsWithoutPartner(Workings& work)
{
    forEachTie(work, [&](const Tie& tie) {
        work.limit(tie.to, tie.partnersOf(work.all()));
        work.conclude(Why::NoPartner);
    });
}

void partnersOfFilled(Workings& work)
{
    forEachTie(work, [&](const Tie& tie) {
        if (work[tie.from].isSingle())
            keepPartners(work, tie);
    });
}

void partners(Workings& work)
{
    forEachTie(work, [&](const Tie& tie) { keepPartners(work, tie); });
}

void equalCells(Workings& work)
{
    forEachTie(work, [&](const Tie& tie) {
        const std::array both{tie.from, tie.to};
        for (const Cell cell : both)
            work.limit(cell, work[tie.from] & work[tie.to]);
        work.conclude(Why::Equal, both);
    });
}

void higherAndLower(Workings& work)
{
    forEachTie(work, [&](const Tie& tie) {
        const Why why = tie.partnersOf({1}).empty() ? Why::Below : Why::Above;
        work.keep(tie.to, tie.partnersOf(work[tie.from]), why, tie.from);
    });
}

void crowdedNeighbours(Workings& work)
{
    std::vector<Tie> ties;
    forEachTie(work, [&](const Tie& tie) { ties.push_back(tie); });
    std::ranges::sort(ties, {}, [](const Tie& tie) { return std::pair(tie.from, tie.to); });
    std::vector<Cell> neighbours;
    for (std::span<const Tie> rest = ties; !rest.empty();) {
        const std::span own = rest.first(std::ranges::count(rest, rest.front().from, &Tie::from));
        rest = rest.subspan(own.size());
        if (own.size() < 2 || work[own.front().from].isSingle())
            continue;
        neighbours.clear();
        std::ranges::transform(own, std::back_inserter(neighbours), &Tie::to);
        if (const std::vector<Cell> crowd = cellsInSight(work.shape(), neighbours);
            crowd.size() > 1)
            ruleOutCrowding(work, own, crowd);
    }
}

void dotParity(Workings& work)
{
    const auto parityOf = [&](Digits digits) {
        if (oddDigits.hasAll(digits))
            return work.all() & oddDigits;
        return digits.intersects(oddDigits) ? work.all() : work.all() - oddDigits;
    };
    forEachTie(work, [&](const Tie& tie) {
        const Digits own = parityOf(work[tie.from]);
        const Digits other = parityOf(tie.partnersOf(own));
        // Where the digits themselves say more, parity would only add a step.
        if (own == work.all() || !tie.partnersOf(work[tie.from]).hasAll(work[tie.to] & other))
            return;
        if (Finding* found = work.keep(tie.to, other, Why::DotParity, tie.from))
            found->digits = own;
    });
}

void settledIndex(Workings& work)
{
    const Index index(work);
    for (const Digit name : work.all()) {
        const std::optional<Cell> cell = index.named[name];
        if (cell && work[*cell] == Digits{index.digit}) {
            work.limit(index.pointer, {name});
            concludeIndex(work, Why::Pointer, index, {&*cell, 1});
        }
        if (cell && work[index.pointer] == Digits{name}) {
            work.limit(*cell, {index.digit});
            concludeIndex(work, Why::Pointed, index, {&index.pointer, 1});
        }
    }
}

void openIndex(Workings& work)
{
    settledIndex(work);
    const Index index(work);
    std::vector<Cell> closed;
    Digits names = work.all();
    for (const Digit name : work[index.pointer]) {
        if (const std::optional<Cell> cell = index.named[name];
            cell && !work[*cell].has(index.digit)) {
            closed.push_back(*cell);
            names.remove(name);
        }
    }
    work.limit(index.pointer, names);
    concludeIndex(work, Why::Pointer, index, closed);
    for (const Digit name : work.all() - work[index.pointer]) {
        if (const std::optional<Cell> cell = index.named[name])
            work.limit(*cell, work.all().without(index.digit));
    }
    concludeIndex(work, Why::Pointed, index, {&index.pointer, 1});
}

} // namespace nonet::reasons
