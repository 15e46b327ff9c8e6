#include "core/logic/technique.h"

#include "core/model/shape.h"

#include <algorithm>

namespace nonet {
namespace {

struct TechniqueRow {
    Technique technique;
    std::string_view id;
    Level level;
    Prerequisite prerequisite;
    Role role;
    int words;
};

#define NONET_TECHNIQUE_ROW(name, id, level, prerequisite, role, words)                            \
    TechniqueRow{Technique::name, id, Level::level, Prerequisite::prerequisite, Role::role, words},
constexpr std::array techniqueRows{NONET_TECHNIQUES(NONET_TECHNIQUE_ROW)};

static_assert(std::ranges::is_sorted(techniqueRows, {}, &TechniqueRow::level));

constexpr const TechniqueRow& techniqueRow(Technique technique)
{
    return techniqueRows[static_cast<int>(technique)];
}

template <Repertoire Within, bool HasClues>
constexpr auto techniquesInOrder = [] {
    constexpr auto belongs = [](const TechniqueRow& row) {
        return (Within == Repertoire::Whole || row.role == Role::Grades)
            && (HasClues || row.prerequisite != Prerequisite::Clues);
    };
    std::array<Technique, std::ranges::count_if(techniqueRows, belongs)> techniques{};
    auto next = techniques.begin();
    for (const TechniqueRow& row : techniqueRows) {
        if (belongs(row))
            *next++ = row.technique;
    }
    return techniques;
}();

template <Repertoire Within>
std::span<const Technique> techniquesWithin(const Shape& shape)
{
    if (shape.cluesBesideCages().empty())
        return techniquesInOrder<Within, false>;
    return techniquesInOrder<Within, true>;
}

} // namespace

std::span<const Technique> allTechniques() { return techniquesInOrder<Repertoire::Whole, true>; }

std::span<const Technique> techniquesFor(const Shape& shape, Repertoire repertoire)
{
    return repertoire == Repertoire::Whole ? techniquesWithin<Repertoire::Whole>(shape)
                                           : techniquesWithin<Repertoire::Grading>(shape);
}

std::string_view idOf(Technique technique) { return techniqueRow(technique).id; }

std::optional<Technique> techniqueFromId(std::string_view id)
{
    for (const TechniqueRow& row : techniqueRows) {
        if (row.id == id)
            return row.technique;
    }
    return std::nullopt;
}

Level levelOf(Technique technique) { return techniqueRow(technique).level; }

Prerequisite prerequisiteOf(Technique technique) { return techniqueRow(technique).prerequisite; }

Role roleOf(Technique technique) { return techniqueRow(technique).role; }

bool isLandmark(Technique technique)
{
    return technique > Technique::DeathBlossom && technique < Technique::ForcingChain;
}

int usualWordsOf(Technique technique) { return techniqueRow(technique).words; }

int rankOf(Technique technique)
{
    constexpr const auto& ranked = techniquesInOrder<Repertoire::Grading, false>;
    return static_cast<int>(std::ranges::lower_bound(ranked, technique) - ranked.begin());
}

} // namespace nonet
