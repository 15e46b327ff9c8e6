#include "core/drafting/stencil.h"

#include <algorithm>

namespace nonet {
namespace {

/// A rule whose clues have no numbers needs no row here.
std::vector<Stencil> stencilsWithRows()
{
    using enum Stencil::Typing;
    using Manner = Stencil::Manner;
    const char* const sum = QT_TRANSLATE_NOOP("Rules", "Sum: %1");
    const char* const gap = QT_TRANSLATE_NOOP("Rules", "Least difference: %1");
    const char* const digits = QT_TRANSLATE_NOOP("Rules", "Digits: %1");
    // clang-format off
    return {
        {findRule("killer"), nullptr, {}, Number, sum, 0, Manner::Cage},
        {findRule("arrow"), nullptr, {1}},
        {findRule("arrow"), QT_TRANSLATE_NOOP("Rules", "Arrow from a pill"), {2}, Setting,
         QT_TRANSLATE_NOOP("Rules", "Cells of the pill: %1")},
        {findRule("whispers"), nullptr, {}, Setting, gap},
        {findRule("lockout"), nullptr, {}, Setting, gap},
        {findRule("kropki"), QT_TRANSLATE_NOOP("Rules", "White dot"), {1, 1}, Setting,
         QT_TRANSLATE_NOOP("Rules", "Difference: %1")},
        {findRule("kropki"), QT_TRANSLATE_NOOP("Rules", "Black dot"), {0, 2}, Setting,
         QT_TRANSLATE_NOOP("Rules", "Ratio: %1"), 1},
        {findRule("xv"), QT_TRANSLATE_NOOP("Rules", "X, a sum of 10"), {10}},
        {findRule("xv"), QT_TRANSLATE_NOOP("Rules", "V, a sum of 5"), {5}},
        {findRule("quadruple"), nullptr, {}, Digits, digits},
        {findRule("odd-even"), QT_TRANSLATE_NOOP("Rules", "Odd cell"), {1}},
        {findRule("odd-even"), QT_TRANSLATE_NOOP("Rules", "Even cell"), {0}},
        {findRule("pencil-marks"), nullptr, {}, Digits, digits},
        {.rule = findRule("clone"), .manner = Manner::Twin},
        {findRule("little-killer"), nullptr, {}, Number, sum},
        {findRule("sandwich"), nullptr, {}, Number, sum},
        {findRule("x-sum"), nullptr, {}, Number, sum},
        {findRule("skyscraper"), nullptr, {}, Number, QT_TRANSLATE_NOOP("Rules", "In sight: %1")},
    };
    // clang-format on
}

std::vector<Stencil> makeStencils()
{
    const std::vector<Stencil> rows = stencilsWithRows();
    std::vector<Stencil> stencils;
    for (const Rule* rule : allRules()) {
        std::ranges::copy_if(rows, std::back_inserter(stencils),
                             [&](const Stencil& row) { return row.rule == rule; });
        if (stencils.empty() || stencils.back().rule != rule)
            stencils.push_back({rule});
    }
    return stencils;
}

} // namespace

QString Stencil::name() const { return title ? Rules::tr(title) : nameOf(*rule); }

Clue Stencil::example() const
{
    const std::vector<Clue> examples = rule->examples();
    const auto alike = std::ranges::find(examples, numbers, &Clue::numbers);
    return alike == examples.end() ? examples.front() : *alike;
}

std::span<const Stencil> allStencils()
{
    static const std::vector<Stencil> stencils = makeStencils();
    return stencils;
}

const Stencil* stencilOf(const Clue& clue)
{
    const Stencil* byTyping = nullptr;
    for (const Stencil& stencil : allStencils()) {
        if (&stencil.rule->kind != clue.kind)
            continue;
        std::vector<int> numbers = stencil.numbers;
        if (numbers.empty() || numbers == clue.numbers)
            return &stencil;
        if (stencil.typing == Stencil::Typing::Setting && numbers.size() == clue.numbers.size())
            numbers[stencil.slot] = clue.numbers[stencil.slot];
        if (numbers == clue.numbers)
            byTyping = &stencil;
    }
    return byTyping;
}

const Stencil& cageStencil()
{
    return *std::ranges::find(allStencils(), Stencil::Manner::Cage, &Stencil::manner);
}

const Stencil& regionStencil()
{
    static const Stencil stencil{.title = QT_TRANSLATE_NOOP("Rules", "Jigsaw regions"),
                                 .manner = Stencil::Manner::Region};
    return stencil;
}

} // namespace nonet
