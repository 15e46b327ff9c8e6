#include "core/generate/practice_rules.h"

#include <algorithm>
#include <array>

namespace nonet {
namespace {

struct PracticeRules {
    Technique technique;
    /// As for --variant, so several may be joined.
    std::string_view rules;
};

/// A technique without a row is practised on thermometers.
constexpr std::array practiceRules{
    PracticeRules{Technique::ClueFit, "arrow"},
};

} // namespace

std::string_view practiceRulesOf(Technique technique)
{
    const auto* row = std::ranges::find(practiceRules, technique, &PracticeRules::technique);
    return row == practiceRules.end() ? "thermo" : row->rules;
}

} // namespace nonet
