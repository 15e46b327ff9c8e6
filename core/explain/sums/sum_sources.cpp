#include "core/explain/sums/sum_narrator.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/innies.h"

#include <set>

namespace nonet {

void SumNarrator::nudgeAtCage(const QString& markup, const Group& cage)
{
    const Cell first = (CellSet(cage.cells) & position().emptyCells()).first();
    const std::array region{shape().regionOf(first)};
    nudge(
        markup.arg(QString::number(shape().cages()[cageIndexOf(cage)].sum), names().houses(region)),
        region);
}

Digits SumNarrator::tellCage(const Group& cage, Tone tone)
{
    const int index = cageIndexOf(cage);
    const Remainder rest(position(), cage.cells, shape().cages()[index].sum);
    const QString name =
        (tone == Tone::Pattern ? QStringLiteral("<g>%1</g>") : QStringLiteral("<b>%1</b>"))
            .arg(names().cage(index));
    tintCells(cage.cells, tone);
    if (rest.placed.empty()) {
        say(tr("The cells of %1 must make %2 without a repeat.").arg(name).arg(rest.sum));
    } else {
        say(tr("%1 already has %2, so its other cells must make %3 without a repeat.")
                .arg(name, Names::allOf(rest.placed), QString::number(rest.sum)));
    }
    return shape().digits() - rest.placed;
}

QString SumNarrator::totalOfHouses(const Names& names, std::span<const HouseId> houses, int size)
{
    const int each = houseTotal(size);
    if (houses.size() == 1)
        return tr("<g>%1</g> holds every digit once, so it adds up to %2.")
            .arg(names.houses(houses))
            .arg(each);
    return tr("<g>%1</g> each hold every digit once, which makes %2, or %3 in all.")
        .arg(names.houses(houses), QString::number(each), QString::number(each * houses.size()));
}

int SumNarrator::tellHouses()
{
    tint(evidence().baseHouses, Tone::Pattern);
    say(totalOfHouses(names(), evidence().baseHouses, shape().size()));
    return houseTotal(shape().size()) * static_cast<int>(evidence().baseHouses.size());
}

QString SumNarrator::cagesOver(std::span<const Cell> innies) const
{
    std::set<int> cages;
    for (const HouseId id : evidence().baseHouses) {
        for (const Cell cell : shape().house(id).set - CellSet(innies))
            cages.insert(*shape().cageOf(cell));
    }
    QStringList terms;
    int total = 0;
    for (const int index : cages) {
        terms << QString::number(shape().cages()[index].sum);
        total += shape().cages()[index].sum;
    }
    return terms.size() == 1
        ? terms.front()
        : terms.join(QStringLiteral(" + ")) + QStringLiteral(" = %1").arg(total);
}

void SumNarrator::tellTally(const Equation& equation)
{
    const std::vector<Cell>& cells = evidence().groups.front().cells;
    const bool areOuties = evidence().form == 1;
    const QString addition = cagesOver(cells);
    const QString sum = QString::number(evidence().total);
    const QString open = names().cells(equation.cells);
    tellHouses();
    tintCells(cells, Tone::Context);
    breakParagraph();
    if (equation.size() == std::ssize(cells)) {
        say((areOuties ? tr("The cages that cover that area make %1. The extra %2 must come from "
                            "where they stick out: <a>%3</a>.")
                       : tr("The cages that lie wholly inside make %1. The other %2 must come "
                            "from what they leave uncovered: <a>%3</a>."))
                .arg(addition, sum, open));
        return;
    }
    say((areOuties ? tr("The cages that cover that area make %1, so <a>the cells that stick "
                        "out</a> make the extra %2.")
                   : tr("The cages that lie wholly inside make %1, so <a>the cells left over</a> "
                        "make the other %2."))
            .arg(addition, sum));
    say(tr("They have %1 so far, which leaves %2 for <a>%3</a>.")
            .arg(valuesIn(cells), QString::number(equation.total), open));
}

void SumNarrator::tellWhichDiffer(const Equation& equation)
{
    const CellSet all(equation.cells);
    if (const std::vector<HouseId> houses = commonHouses(shape(), all); !houses.empty()) {
        say(tr("These cells share %1, so they cannot repeat a digit.")
                .arg(names().house(houses.back())));
        return;
    }
    std::set<std::pair<Cell, Cell>> told;
    for (const Cell one : all) {
        for (const Cell other : all& shape().peers(one)) {
            if (told.contains({one, other}))
                continue;
            const std::vector<HouseId> houses = commonHouses(shape(), {one, other});
            CellSet together{one, other};
            for (const HouseId id : houses) {
                if ((all & shape().house(id).set).count() > together.count())
                    together = all & shape().house(id).set;
            }
            for (const Cell each : together) {
                for (const Cell partner : together)
                    told.emplace(each, partner);
            }
            say(tr("Because of %1, there can be no repeat at %2.")
                    .arg(houses.empty() ? sharedBy(one, other)
                                        : names().house(commonHouses(shape(), together).back()),
                         names().cells(together.toVector())));
        }
    }
    if (told.empty())
        say(tr("Nothing stops these cells from repeating a digit."));
}

QString SumNarrator::valuesIn(std::span<const Cell> cells) const
{
    QStringList terms;
    for (const Cell cell : CellSet(cells) - position().emptyCells())
        terms << QString::number(position().values()[cell]);
    return terms.isEmpty() ? QStringLiteral("0") : terms.join(u'+');
}

} // namespace nonet
