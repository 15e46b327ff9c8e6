#include "core/explain/cage_words.h"

#include "core/explain/names.h"

namespace nonet {

QStringList CageWords::selection(const Puzzle& puzzle, const Grid& values, const CellSet& cells)
{
    const Shape& shape = *puzzle.shape;
    QStringList sentences;
    if (shape.cages().empty())
        return sentences;
    if (const std::optional<int> sum = knownSum(shape, values, cells); sum && cells.count() > 1)
        sentences.append(tr("These %n cells add up to %1.", nullptr, cells.count()).arg(*sum));
    if (const std::optional<int> index = shape.cageOf(cells.first())) {
        const Cage& cage = shape.cages()[*index];
        const auto isEmpty = [&](Cell cell) { return values[cell] == noDigit; };
        if (cage.sum != 0 && CellSet(cage.cells).hasAll(cells)
            && std::ranges::any_of(cage.cells, isEmpty))
            sentences.append(combinations(puzzle, values, cage));
    }
    return sentences;
}

QString CageWords::combinations(const Puzzle& puzzle, const Grid& values, const Cage& cage)
{
    // No cage of a 9x9 board has more.
    constexpr int mostListed = 12;
    const std::vector<Digits> open = openCombinations(puzzle, values, cage, mostListed + 1);
    if (open.empty())
        return tr("No combination is left for the %1 cage.").arg(cage.sum);
    if (std::ssize(open) > mostListed)
        return tr("The %1 cage still has more than %2 combinations.").arg(cage.sum).arg(mostListed);

    QStringList sums;
    for (const Digits digits : open) {
        QStringList terms;
        for (const Digit digit : digits)
            terms.append(Names::digit(digit));
        // Word joiners keep each sum on one line.
        sums.append(terms.join(u"\u2060+\u2060"));
    }
    return open.size() == 1 ? tr("The %1 cage can only be %2.").arg(cage.sum).arg(sums.front())
                            : tr("The %1 cage can be one of these: %2.")
                                  .arg(cage.sum)
                                  .arg(sums.join(tr(", ", "between combinations")));
}

} // namespace nonet
