#include "core/explain/examples.h"

#include "core/logic/path.h"
#include "core/model/cage.h"
#include "core/model/symbols.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

int areaLettered(char letter) { return letter >= 'a' ? letter - 'a' : letter - 'A' + 26; }

bool isLetterOfEntry(char symbol) { return symbol >= 'a'; }

Puzzle puzzleOfExample(const Example& example)
{
    Layout layout;
    std::ranges::transform(example.regions, std::back_inserter(layout.regions), areaLettered);
    std::vector<Cage> cages;
    for (std::size_t at = 0; at < example.sums.size(); at += 3)
        cages.push_back({std::stoi(std::string(example.sums.substr(at, 2)))});
    for (int index = 0; index < std::ssize(example.cages); ++index)
        cages[areaLettered(example.cages[index])].cells.push_back(toCell(index));
    layout.clues = cluesOf(std::move(cages));
    if (example.clues)
        std::ranges::move(example.clues(), std::back_inserter(layout.clues));

    const ShapePtr shape = *Shape::make(std::move(layout));
    std::string givens(example.cells);
    givens.resize(shape->cellCount(), '.');
    std::ranges::replace_if(givens, isLetterOfEntry, '.');
    return {shape, gridFromLine(*shape, givens).value()};
}

} // namespace

Clue lessonClue(std::string_view rule, std::initializer_list<int> cells, std::vector<int> numbers)
{
    Clue clue{&findRule(rule)->kind, {}, std::move(numbers)};
    std::ranges::transform(cells, std::back_inserter(clue.cells), toCell);
    return clue;
}

Position positionOf(const Example& example, Technique technique)
{
    Position position(puzzleOfExample(example));
    position.setUnique(true);
    for (int index = 0; index < std::ssize(example.cells); ++index) {
        if (const char symbol = example.cells[index]; isLetterOfEntry(symbol))
            position.place({toCell(index), static_cast<Digit>(symbol - 'a' + 1)});
    }
    for (std::size_t at = 0; at < example.ruledOut.size(); at += 4) {
        const std::string_view triple = example.ruledOut.substr(at, 3);
        position.remove({position.shape().cellAt({triple[0] - '1', triple[1] - '1'}).value(),
                         digitOf(triple[2]).value()});
    }
    if (position.shape().isClassic())
        return position;
    const auto simpler = static_cast<Technique>(static_cast<int>(technique) - 1);
    const PathOptions before{.hardest = simpler,
                             .repertoire = roleOf(technique) == Role::Grades ? Repertoire::Grading
                                                                             : Repertoire::Whole};
    while (const std::optional<Step> step = nextStep(position, before))
        apply(*step, position);
    return position;
}

} // namespace nonet
