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
    PracticeRules{Technique::ClueLimit, "xv"},
    PracticeRules{Technique::HighLow, "whispers"},
    PracticeRules{Technique::Parity, "kropki"},
    PracticeRules{Technique::Bands, "entropic"},
    PracticeRules{Technique::EqualCells, "palindrome"},
    PracticeRules{Technique::SandwichEnds, "sandwich"},
    PracticeRules{Technique::ClueFit, "arrow"},
    PracticeRules{Technique::ClueDigit, "renban"},
    PracticeRules{Technique::EmptyNeighbour, "non-consecutive"},
    PracticeRules{Technique::ClueSubset, "anti-knight"},
    PracticeRules{Technique::SharedDigit, "palindrome"},
    PracticeRules{Technique::CompetingClues, "kropki"},
    PracticeRules{Technique::ClueInnies, "region-sum"},
    PracticeRules{Technique::ClueCount, "whispers"},
    PracticeRules{Technique::ClueTotals, "arrow"},
    PracticeRules{Technique::ClueFish, "quadruple"},
    PracticeRules{Technique::ClueCombinations, "renban"},
    PracticeRules{Technique::ColourTrail, "anti-knight"},
};

} // namespace

std::string_view practiceRulesOf(Technique technique)
{
    const auto* row = std::ranges::find(practiceRules, technique, &PracticeRules::technique);
    return row == practiceRules.end() ? "thermo" : row->rules;
}

} // namespace nonet
