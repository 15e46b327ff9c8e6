#include "core/explain/clues/voice.h"
#include "core/rules/rule.h"

// A row is the name of a file in this folder. A rule whose reasons are all its own, such as the
// sandwich, has its words beside those, and needs none.
// clang-format off
#define NONET_VOICES(ROW) \
    ROW(killer) \
    ROW(thermo) \
    ROW(slow_thermo) \
    ROW(arrow) \
    ROW(double_arrow) \
    ROW(whispers) \
    ROW(renban) \
    ROW(nabner) \
    ROW(palindrome) \
    ROW(lockout) \
    ROW(region_sum) \
    ROW(zipper) \
    ROW(entropic) \
    ROW(modular) \
    ROW(parity_line) \
    ROW(kropki) \
    ROW(negative_ratio) \
    ROW(non_consecutive) \
    ROW(xv) \
    ROW(negative_xv) \
    ROW(greater_than) \
    ROW(quadruple) \
    ROW(odd_even) \
    ROW(maximum) \
    ROW(minimum) \
    ROW(clone) \
    ROW(extra_region) \
    ROW(little_killer) \
    ROW(disjoint)
// clang-format on

#define NONET_DECLARE_VOICE(name)                                                                  \
    namespace voices::name {                                                                       \
    extern const Voice voice;                                                                      \
    }
#define NONET_LIST_VOICE(name) &voices::name::voice,

namespace nonet::reasons {

NONET_VOICES(NONET_DECLARE_VOICE)

const Voice& voiceOf(const Clue& clue)
{
    static constexpr std::array table{NONET_VOICES(NONET_LIST_VOICE)};
    static const Voice none;
    const auto* row = std::ranges::find(table, clue.kind->id, &Voice::rule);
    return row == table.end() ? none : **row;
}

QString statementOn(const Shape& shape, const Clue& clue)
{
    const auto plainly = voiceOf(clue).plainly;
    const QString plain = plainly ? plainly(shape) : QString();
    return plain.isEmpty() ? ruleOf(clue).statement(clue, shape.size()) : plain;
}

} // namespace nonet::reasons
