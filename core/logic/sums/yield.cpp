#include "core/logic/sums/yield.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

constexpr int wordsForACell = 4;
constexpr int wordsForASentence = 9;

void relyOnGroups(Step& step, const Position& position)
{
    for (const Group& group : step.evidence.groups) {
        step.premises.reserve(step.premises.size() + group.cells.size() * position.shape().size());
        for (const Cell cell : group.cells) {
            if (position.values()[cell] != noDigit)
                relyOnValue(step, position, cell);
            else if (step.placed.empty())
                relyOnCandidates(step, position.shape(), cell, position.candidates(cell));
        }
    }
}

} // namespace

CellSet Yield::placesOf(Digit digit, const Position& position) const
{
    CellSet places;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (digits[index].has(digit) && position.has({cells[index], digit}))
            places.add(cells[index]);
    }
    return places;
}

bool Yield::rulesOut(Candidate candidate, const Position& position) const
{
    if (const auto own = std::ranges::find(cells, candidate.cell); own != cells.end())
        return !digits[own - cells.begin()].has(candidate.digit);
    return held.has(candidate.digit)
        && position.shape().peers(candidate.cell).hasAll(placesOf(candidate.digit, position));
}

Yield yieldOf(const Equation& equation, const Fillings& fillings)
{
    return {equation.cells, fillings.digits,
            fillings.combinations.empty() ? Digits() : commonDigits(fillings.combinations)};
}

std::optional<Step> stepFor(const Yield& yield, Technique technique, const Evidence& evidence,
                            const Position& position)
{
    Step step{.technique = technique};
    for (std::size_t index = 0; index < yield.cells.size(); ++index) {
        for (const Digit digit : position.candidates(yield.cells[index]) - yield.digits[index])
            step.removed.push_back({yield.cells[index], digit});
    }
    CellSet told;
    for (const Digit digit : yield.held) {
        const CellSet places = yield.placesOf(digit, position);
        const CellSet victims =
            (commonPeers(position.shape(), places) & position.places(digit)) - CellSet(yield.cells);
        ruleOut(step, position, victims, {digit});
        if (!victims.empty() && std::exchange(told, places) != places)
            step.extraWords += 2 * wordsForASentence;
    }
    if (step.removed.empty())
        return std::nullopt;
    std::ranges::sort(step.removed);
    step.evidence = evidence;
    relyOnGroups(step, position);
    return step;
}

std::optional<Step> stepForLastCell(const Equation& equation, Technique technique,
                                    const Evidence& evidence, const Position& position)
{
    const int value = equation.hasSubtraction() ? -equation.total : equation.total;
    const Candidate last{equation.cells.front(), static_cast<Digit>(value)};
    if (value < 1 || value > position.shape().size() || !position.has(last))
        return std::nullopt;
    Step step{.technique = technique, .placed = {last}, .evidence = evidence};
    relyOnGroups(step, position);
    return step;
}

std::optional<Step> settled(const Step& step, const Position& position)
{
    for (const Group& group : step.evidence.groups) {
        for (const Cell cell : group.cells) {
            Digits left = position.candidates(cell);
            for (const Candidate lost :
                 std::ranges::equal_range(step.removed, cell, {}, &Candidate::cell))
                left.remove(lost.digit);
            if (left.isSingle() && left != position.candidates(cell)) {
                Step placing = step;
                placing.removed.clear();
                placing.placed = {{cell, left.first()}};
                return placing;
            }
        }
    }
    return std::nullopt;
}

int wordsForWays(const Shape& shape, const Equation& equation, const Fillings& fillings,
                 const Position& position)
{
    Digits open;
    Digits used;
    for (int index = 0; index < equation.size(); ++index) {
        open |= position.candidates(equation.cells[index]);
        used |= fillings.digits[index];
    }
    int limited = 0;
    int singledOut = 0;
    for (int index = 0; index < equation.size(); ++index) {
        const Digits candidates = position.candidates(equation.cells[index]);
        limited += candidates.hasAll(used) ? 0 : 1;
        singledOut += (candidates & used) == fillings.digits[index] ? 0 : 1;
    }
    std::size_t ways = fillings.combinations.size();
    if (singledOut > 0 || ways == 0)
        ways =
            fillsUpTo(mostWaysListed, shape, equation, optionsIn(position, equation.cells)).size();
    // Ways that cannot be listed leave a reason to be given for each digit.
    const bool isListed = ways > 0 && ways <= mostWaysListed;
    const int listing = isListed ? static_cast<int>(ways) * equation.size() / 2
                                 : 3 * wordsForASentence * std::max(1, singledOut);
    return listing + (open == shape.digits() ? 0 : wordsForASentence / 2)
        + wordsForASentence * (singledOut > 0 || ways == 0 ? limited + singledOut : limited / 2);
}

int wordsForTally(const Evidence& evidence, const Equation& equation)
{
    // A house has some three cages, and each adds a number and a sign.
    constexpr int wordsForAHouse = 9;
    int cellCount = 0;
    for (const Group& group : evidence.groups)
        cellCount += static_cast<int>(group.cells.size());
    const int filled = cellCount - equation.size();
    return wordsForAHouse * static_cast<int>(evidence.baseHouses.size())
        + wordsForACell * equation.size() + (filled > 0 ? wordsForASentence + filled : 0);
}

} // namespace nonet
