#include "core/solve/clauses/encoding.h"

#include "core/model/overloaded.h"
#include "core/solve/clauses/sum_steps.h"

namespace nonet {
namespace {

std::vector<Literal> literalsOf(std::span<const Literal> choices, Digits taken)
{
    std::vector<Literal> literals;
    for (const Digit choice : taken) {
        if (choices[choice] != -Formula::truth)
            literals.push_back(choices[choice]);
    }
    return literals;
}

} // namespace

Encoding::Encoding(const Shape& shape, CellMap<Digits> options, Search& search)
    : shape_(shape), formula_(search), options_(std::move(options)), literals_(shape.cellCount())
{
    for (const Cell cell : shape.cells()) {
        const Digits digits = options_[cell];
        literals_[cell].fill(-Formula::truth);
        for (const Digit digit : digits)
            literals_[cell][digit] = digits.isSingle() ? Formula::truth : formula_.newVariable();
        requireOne(literalsOf(literals_[cell], digits));
    }
}

void Encoding::addHouse(std::span<const Cell> cells)
{
    for (const Digit digit : shape_.digits())
        requireOne(placesOf(digit, cells));
}

void Encoding::add(const Constraint& constraint)
{
    const Overloaded encode{[&](const Sum& sum) {
                                if (!add(constraint.cells, sum))
                                    unencoded_.push_back(&constraint);
                            },
                            [&](const auto& form) { add(constraint.cells, form); }};
    std::visit(encode, constraint.form);
}

void Encoding::add(std::span<const Cell> cells, const Allowed& allowed)
{
    formula_.require(literalsOf(literals_[cells[0]], allowed.digits));
}

void Encoding::add(std::span<const Cell> cells, const Distinct& distinct)
{
    if (std::ssize(cells) == shape_.size())
        return addHouse(cells);
    if (distinct.sets.empty() && cells.size() == 2) {
        for (const Digit digit : shape_.digits())
            formula_.requireAtMostOne(placesOf(digit, cells));
        return;
    }
    const Choices& uses = usesOf(cells);
    if (distinct.sets.empty())
        return;
    std::vector<Literal> anySet;
    std::array<std::vector<Literal>, maxSize + 1> setsWith;
    for (const Digits set : distinct.sets) {
        const Literal chosen = anySet.emplace_back(formula_.newVariable());
        for (const Digit digit : shape_.digits())
            formula_.require({-chosen, set.has(digit) ? uses[digit] : -uses[digit]});
        for (const Digit digit : set)
            setsWith[digit].push_back(chosen);
    }
    formula_.require(anySet);
    for (const Digit digit : shape_.digits())
        formula_.requireIf(uses[digit], setsWith[digit]);
}

void Encoding::add(std::span<const Cell> cells, const Pair& pair)
{
    for (const int side : {0, 1}) {
        const Cell other = cells[1 - side];
        for (const Digit digit : options_[cells[side]]) {
            const Literal here = literalOf({cells[side], digit});
            const Digits partners = pair.relation->partners[side][digit] & options_[other];
            const Digits strangers = options_[other] - partners;
            if (strangers.count() > 2) {
                formula_.requireIf(here, literalsOf(literals_[other], partners));
                continue;
            }
            for (const Digit stranger : strangers)
                formula_.require({-here, -literalOf({other, stranger})});
        }
    }
}

void Encoding::add(std::span<const Cell> cells, const Automaton& automaton)
{
    std::vector<Choices> steps;
    for (const Cell cell : cells)
        steps.push_back(literals_[cell]);
    requireWay(automaton, steps);
}

bool Encoding::add(std::span<const Cell> cells, const Sum& sum)
{
    for (std::size_t side = 1; side < sum.sides.size(); ++side) {
        const SumSteps walk(cells, sum, side, options_, shape_.size());
        const Automaton automaton = walk.automaton(workForSums_);
        if (workForSums_ < 0)
            return false;
        std::vector<Choices> steps;
        for (const SumSteps::Step& step : walk.steps()) {
            if (step.digit == noDigit) {
                steps.push_back(literals_[step.cells.front()]);
                continue;
            }
            Choices& choices = steps.emplace_back();
            choices.fill(-Formula::truth);
            choices[SumSteps::take] = usesOf(step.cells)[step.digit];
            choices[SumSteps::leave] = -choices[SumSteps::take];
        }
        requireWay(automaton, steps);
    }
    return true;
}

// With a variable for each edge, unit propagation rules out every choice that lies on no way.
void Encoding::requireWay(const Automaton& automaton, std::span<const Choices> steps)
{
    std::vector<std::vector<Literal>> into(automaton.nodeCount);
    std::vector<std::vector<Literal>> outOf(automaton.nodeCount);
    into.front() = {Formula::truth};
    outOf.back() = {Formula::truth};
    for (int step = 0, index = 0; step < std::ssize(steps); ++step) {
        std::array<std::vector<Literal>, maxSize + 1> taking;
        for (; index < automaton.ends[step]; ++index) {
            const auto [from, to, choices] = automaton.edges[index];
            const std::vector<Literal> literals = literalsOf(steps[step], choices);
            if (literals.empty() || into[from].empty())
                continue;
            const Literal edge = formula_.newVariable();
            formula_.requireIf(edge, literals);
            outOf[from].push_back(edge);
            into[to].push_back(edge);
            for (const Digit choice : choices)
                taking[choice].push_back(edge);
        }
        for (const Digit choice : shape_.digits()) {
            if (steps[step][choice] != -Formula::truth)
                formula_.requireIf(steps[step][choice], taking[choice]);
        }
    }
    for (int node = 0; node < automaton.nodeCount; ++node)
        formula_.requireBothOrNeither(into[node], outOf[node]);
}

void Encoding::addOrder(Digits ordered)
{
    const std::span<const Cell> cells = shape_.house(0).cells;
    for (Digits rest = ordered; rest.count() > 1;) {
        const Digit lower = rest.first();
        rest.remove(lower);
        for (std::size_t i = 0; i < cells.size(); ++i)
            formula_.requireIf(literalOf({cells[i], rest.first()}),
                               placesOf(lower, cells.first(i)));
    }
}

void Encoding::excludeSearched(const SearchPath& path)
{
    std::vector<Literal> elsewhere;
    for (const Choice& choice : path) {
        if (choice.ruledOut)
            formula_.requireIf(literalOf(choice.candidate), elsewhere);
        else
            elsewhere.push_back(-literalOf(choice.candidate));
    }
}

std::optional<Grid> Encoding::nextSolution()
{
    while (formula_.findModel()) {
        Grid grid(shape_.cellCount());
        CellMap<Digits> singles(shape_.cellCount());
        for (const Cell cell : shape_.cells()) {
            for (const Digit digit : options_[cell]) {
                if (formula_.holds(literalOf({cell, digit})))
                    grid[cell] = digit;
            }
            singles[cell] = Digits::only(grid[cell]);
        }
        const auto broken = std::ranges::find_if(unencoded_, [&](const Constraint* constraint) {
            return narrowOnBoard(*constraint, singles) == Narrowing::Broken;
        });
        if (broken == unencoded_.end()) {
            forbid(grid, shape_.cells());
            return grid;
        }
        forbid(grid, (*broken)->cells);
    }
    return std::nullopt;
}

void Encoding::forbid(const Grid& grid, std::span<const Cell> cells)
{
    std::vector<Literal> different;
    for (const Cell cell : cells)
        different.push_back(-literalOf({cell, grid[cell]}));
    formula_.require(different);
}

std::vector<Literal> Encoding::placesOf(Digit digit, std::span<const Cell> cells) const
{
    std::vector<Literal> places;
    for (const Cell cell : cells) {
        if (options_[cell].has(digit))
            places.push_back(literalOf({cell, digit}));
    }
    return places;
}

const Encoding::Choices& Encoding::usesOf(std::span<const Cell> cells)
{
    const auto [known, isNew] = uses_.try_emplace(CellSet(cells).toVector());
    for (const Digit digit : isNew ? shape_.digits() : Digits()) {
        std::vector<Literal> places = placesOf(digit, cells);
        known->second[digit] = formula_.newVariable();
        places.push_back(-known->second[digit]);
        requireOne(places);
    }
    return known->second;
}

void Encoding::requireOne(std::span<const Literal> literals)
{
    formula_.require(literals);
    formula_.requireAtMostOne(literals);
}

} // namespace nonet
