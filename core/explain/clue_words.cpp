#include "core/explain/clue_words.h"

#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

constexpr Spelling playersSpelling{Names::digit, Names::aDigit};

QString labelAt(const Shape& shape, const Clue& clue, int place)
{
    const Rule& rule = ruleOf(clue);
    QString label = rule.label ? rule.label(clue, place, playersSpelling) : QString();
    if (label.isEmpty())
        label = nameOf(rule);
    const auto count = static_cast<int>(clue.cells.size());
    const Names names(shape);
    switch (clue.kind->anchor) {
    case Anchor::Edge:
        //: A mark between two cells, and the other cell.
        return polished(
            ClueWords::tr("%1, shared with %2").arg(label, names.cell(clue.cells[1 - place])));
    case Anchor::Corner:
        return polished(ClueWords::tr("%1, round the bottom right corner of %2")
                            .arg(label, names.cell(clue.cells[0])));
    case Anchor::Path:
    case Anchor::Outside:
        label = ClueWords::tr("%1, cell %2 of %3").arg(label).arg(place + 1).arg(count);
        if (place + 1 == count || clue.kind->anchor == Anchor::Outside)
            return label;
        //: A clue's line, and the next cell on it.
        return polished(
            ClueWords::tr("%1, going on to %2").arg(label, names.cell(clue.cells[place + 1])));
    case Anchor::Nowhere:
    case Anchor::Cell:
    case Anchor::Area:
        break;
    }
    return label;
}

} // namespace

QString ClueWords::breach(const Shape& shape, const Grid& grid, const Breach& breach)
{
    const Rule& rule = ruleOf(shape.clues()[breach.clue]);
    const QString why = rule.fault({shape, grid, breach, playersSpelling});
    //: %1 is a clue, such as "the thermometer".
    return polished(why.isEmpty()
                        ? tr("With these digits, %1 cannot be completed.").arg(Rules::tr(rule.noun))
                        : why);
}

QStringList ClueWords::onCell(const Shape& shape, Cell cell)
{
    QStringList labels;
    for (const Clue& clue : shape.clues()) {
        if (const auto at = std::ranges::find(clue.cells, cell); at != clue.cells.end())
            labels << labelAt(shape, clue, static_cast<int>(at - clue.cells.begin()));
    }
    return labels;
}

} // namespace nonet
