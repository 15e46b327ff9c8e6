#include "core/reasoning/sums/total_words.h"

#include "core/explain/grammar.h"
#include "core/explain/sentence.h"
#include "core/model/cage_totals.h"
#include "core/reasoning/sums/house_remainder.h"
#include "core/rules/rule.h"

#include <numeric>

namespace nonet {
namespace {

/// More cells than this are counted, not named.
constexpr int mostCellsNamed = 4;

} // namespace

QString TotalWords::selection(const Shape& shape, const Grid& values, const CellSet& cells,
                              Notation notation)
{
    if (cells.count() < 2 || !hasSums(shape))
        return {};
    const Names names(shape, notation);
    QStringList sentences;
    if (const std::optional<HouseRemainder> remainder = remainderOfHouses(shape, values, cells)) {
        sentences = houses(*remainder, names);
    } else if (const std::optional<int> sum = knownSum(shape, values, cells)) {
        sentences << tr("These %n cells add up to %1.", nullptr, cells.count()).arg(*sum);
        std::vector<HouseId> ids;
        const std::vector<HouseSplit> splits = splitsAround(shape, values, cells);
        std::ranges::transform(splits, std::back_inserter(ids), &HouseSplit::house);
        if (!splits.empty()) {
            sentences << (ids.size() == 1 ? tr("That leaves %1 for the rest of %2.")
                                          : tr("That leaves %1 for the rest of each of %2."))
                             .arg(splits.front().outside)
                             .arg(names.houses(ids));
        }
    } else if (const auto splits = splitsAround(shape, values, cells); !splits.empty()) {
        sentences << tr("The rest of %1 adds up to %2, which leaves %3 for these %n cells.",
                        nullptr, cells.count())
                         .arg(names.house(splits.front().house))
                         .arg(splits.front().outside)
                         .arg(splits.front().inside);
    }
    std::ranges::transform(sentences, sentences.begin(), polished);
    return joinSentences(sentences);
}

QStringList TotalWords::houses(const HouseRemainder& remainder, const Names& names)
{
    const auto name = [&](const CellSet& cells, const QString& counted) {
        return cells.count() > mostCellsNamed ? counted : names.cells(cells.toVector());
    };
    const auto& [innies, left] = remainder.innies;
    QStringList sentences{
        tr("The total of %1 is %2.").arg(names.houses(remainder.houses)).arg(remainder.total)};
    // The fewer cells say more, and a low panel has no room for both.
    const int outside = remainder.outies ? remainder.outies->cells.count() : maxCells;
    if (!innies.empty() && left != remainder.total && innies.count() <= outside) {
        sentences << tr("Whole cages and digits take %1, which leaves %2 for %3.")
                         .arg(remainder.total - left)
                         .arg(left)
                         .arg(name(innies, tr("the other %n cell(s)", nullptr, innies.count())));
    }
    if (outside <= innies.count()) {
        const CellSet& outies = remainder.outies->cells;
        sentences << tr("The cages that stick out have %1 outside, in %2.")
                         .arg(remainder.outies->total)
                         .arg(name(outies, tr("%n cell(s)", nullptr, outies.count())));
    }
    return sentences;
}

QString TotalWords::heading(const CombinationList& list, const Shape& shape)
{
    const Clue& clue = shape.clues()[list.clue];
    QString name = clue.kind == &cageKind ? tr("the %1 cage").arg(clue.numbers.front())
                                          : Rules::tr(ruleOf(clue).noun);
    const auto line = std::ranges::find(shape.houses(), CellSet(clue.cells), &House::set);
    if (clue.kind->anchor == Anchor::Outside && line != shape.houses().end()) {
        //: A clue outside the grid, and its row or column.
        name = tr("%1 of %2").arg(name, Names(shape).house(line - shape.houses().begin()));
    }
    if (list.isTooLong)
        return polished(tr("%1 has too many combinations to list.").arg(name));
    return polished(
        (list.combinations.empty() ? tr("No combination is left for %1.") : tr("%1 can be:"))
            .arg(name));
}

QString TotalWords::combination(const SumCombination& combination, const CombinationList& list)
{
    const int total = std::accumulate(combination.digits.begin(), combination.digits.end(), 0);
    return Names::digits(combination.digits).join(u'+')
        + (list.totalsVary ? '=' + QString::number(total) : QString());
}

} // namespace nonet
