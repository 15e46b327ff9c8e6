#include "core/explain/examples.h"

#include "core/logic/path.h"
#include "core/model/symbols.h"

namespace nonet {
namespace {

int areaLettered(char letter) { return letter >= 'a' ? letter - 'a' : letter - 'A' + 26; }

Position haltedBefore(Technique technique, Layout layout, std::string_view givens)
{
    const ShapePtr shape = *Shape::make(std::move(layout));
    Position position(givens.empty() ? emptyPuzzle(shape)
                                     : Puzzle{shape, gridFromLine(*shape, givens).value()});
    position.setUnique(true);
    const auto simpler = static_cast<Technique>(static_cast<int>(technique) - 1);
    while (const std::optional<Step> step = nextStep(position, {.hardest = simpler}))
        apply(*step, position);
    return position;
}

} // namespace

Position killerExample(Technique technique, std::string_view cages, std::string_view sums)
{
    std::vector<Cage> all;
    for (std::size_t at = 0; at < sums.size(); at += 3)
        all.push_back({std::stoi(std::string(sums.substr(at, 2)))});
    for (int index = 0; index < std::ssize(cages); ++index)
        all[areaLettered(cages[index])].cells.push_back(toCell(index));
    return cluedExample(technique, {}, cluesOf(std::move(all)));
}

Position jigsawExample(Technique technique, std::string_view givens, std::string_view regions)
{
    Layout layout;
    std::ranges::transform(regions, std::back_inserter(layout.regions), areaLettered);
    return haltedBefore(technique, std::move(layout), givens);
}

Position cluedExample(Technique technique, std::string_view givens, std::vector<Clue> clues)
{
    Layout layout;
    layout.clues = std::move(clues);
    return haltedBefore(technique, std::move(layout), givens);
}

Position classicExample(std::string_view cells, std::string_view ruledOut)
{
    const auto isEntry = [](char symbol) { return symbol >= 'a'; };
    std::string givens(cells);
    std::ranges::replace_if(givens, isEntry, '.');
    Position position(classicFromLine(givens).value());

    for (const Cell cell : position.shape().cells()) {
        if (const char symbol = cells[indexOf(cell)]; isEntry(symbol))
            position.place({cell, static_cast<Digit>(symbol - 'a' + 1)});
    }
    for (std::size_t at = 0; at < ruledOut.size(); at += 4) {
        const std::string_view triple = ruledOut.substr(at, 3);
        position.remove({position.shape().cellAt({triple[0] - '1', triple[1] - '1'}).value(),
                         digitOf(triple[2]).value()});
    }
    position.setUnique(true);
    return position;
}

} // namespace nonet
