#include "core/rules/kit.h"

namespace nonet::rules::palindrome {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const Pair equal = out.relation(std::equal_to());
    for (std::size_t i = 0; i < clue.cells.size() / 2; ++i)
        out.relate(clue.cells[i], clue.cells[clue.cells.size() - 1 - i], equal);
}

constexpr ClueKind kind{"palindrome", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A palindrome reads the same from either end.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr("This palindrome must read the same from either end, but it has %1 where the "
                     "other end has %2.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 12})}; }

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Palindrome"),
                       QT_TRANSLATE_NOOP("Rules", "the palindrome"),
                       statement,
                       fault,
                       examples};

} // namespace nonet::rules::palindrome
