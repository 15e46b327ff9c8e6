#include "core/explain/rule_sentences.h"

#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/model/named_layouts.h"
#include "core/model/symbols.h"
#include "core/rules/rule.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace nonet {
namespace {

/// Each function states one kind of rule, and says nothing of a puzzle that does not have it.
class RuleSentences {
    Q_DECLARE_TR_FUNCTIONS(RuleSentences)

public:
    static QStringList houses(const Puzzle& puzzle)
    {
        const Shape& shape = *puzzle.shape;
        const QChar highest = QChar::fromLatin1(symbolOf(shape.size()));
        QStringList sentences;
        if (shape.layout().regions.empty())
            sentences << tr("Each row, column and box holds every digit once.");
        else
            sentences << tr("Each row, column and heavily outlined region holds every digit once.");
        if (shape.size() == 10)
            sentences << tr("The digits are 1 to 9 and A, which stands for 10.");
        else if (shape.size() > 10)
            sentences << tr("The digits are 1 to 9 and A to %1, which stand for 10 to %2.")
                             .arg(highest)
                             .arg(shape.size());
        return sentences;
    }

    static QStringList grids(const Puzzle& puzzle)
    {
        if (puzzle.shape->layout().grids.size() == 1)
            return {};
        return {tr("The board is made of several %1×%1 grids. A row or a column ends at the edge "
                   "of its own grid, and a box where grids overlap belongs to each of them.")
                    .arg(puzzle.shape->size())};
    }

    static QStringList diagonals(const Puzzle& puzzle)
    {
        const Layout& layout = puzzle.shape->layout();
        if (!layout.fallingDiagonal && !layout.risingDiagonal)
            return {};
        return {tr("Each marked diagonal also holds every digit once.")};
    }

    static QStringList extraHouses(const Puzzle& puzzle)
    {
        const Shape& shape = *puzzle.shape;
        if (isWindoku(shape.layout()))
            return {tr("Each of the four shaded windows also holds every digit once.")};
        if (shape.layout().extraHouses.size() == 1)
            return {tr("The shaded cells also hold every digit once.")};
        // Shading cannot tell apart areas that touch, overlap or lie in pieces.
        QStringList sentences;
        for (const std::vector<Cell>& cells : shape.layout().extraHouses) {
            //: %1 is a list of cells such as r1c2, where r stands for row and c for column.
            sentences << polished(tr("These shaded cells also hold every digit once: %1.")
                                      .arg(Names(shape, Notation::Expert).cells(cells)));
        }
        return sentences;
    }

    static QStringList clues(const Puzzle& puzzle)
    {
        QStringList sentences;
        for (const Statement& statement : statementsOf(*puzzle.shape))
            sentences << statement.text;
        return sentences;
    }

    static QStringList allowedDigits(const Puzzle& puzzle)
    {
        if (puzzle.allowed.empty())
            return {};
        return {tr("A cell may hold only a digit that is noted in it at the start.")};
    }
};

constexpr std::array ruleTellers{RuleSentences::houses,    RuleSentences::grids,
                                 RuleSentences::diagonals, RuleSentences::extraHouses,
                                 RuleSentences::clues,     RuleSentences::allowedDigits};

} // namespace

QStringList ruleSentencesOf(const Puzzle& puzzle)
{
    QStringList sentences;
    for (const auto tell : ruleTellers)
        sentences << tell(puzzle);
    return sentences;
}

} // namespace nonet
