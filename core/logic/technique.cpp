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
};

#define NONET_TECHNIQUE_ROW(name, id, level, prerequisite)                                         \
    TechniqueRow{Technique::name, id, Level::level, Prerequisite::prerequisite},
constexpr std::array techniqueRows{NONET_TECHNIQUES(NONET_TECHNIQUE_ROW)};

static_assert(std::ranges::is_sorted(techniqueRows, {}, &TechniqueRow::level));

constexpr const TechniqueRow& techniqueRow(Technique technique)
{
    return techniqueRows[static_cast<int>(technique)];
}

constexpr bool needsNoClues(Technique technique)
{
    return techniqueRow(technique).prerequisite != Prerequisite::Clues;
}

constexpr auto techniquesInOrder = [] {
    std::array<Technique, techniqueRows.size()> techniques{};
    std::ranges::transform(techniqueRows, techniques.begin(), &TechniqueRow::technique);
    return techniques;
}();

constexpr auto techniquesWithoutClues = [] {
    std::array<Technique, std::ranges::count_if(techniquesInOrder, needsNoClues)> techniques{};
    std::ranges::copy_if(techniquesInOrder, techniques.begin(), needsNoClues);
    return techniques;
}();

} // namespace

std::span<const Technique> allTechniques() { return techniquesInOrder; }

std::span<const Technique> techniquesFor(const Shape& shape)
{
    return shape.cluesBesideCages().empty() ? techniquesWithoutClues : allTechniques();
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

int rankOf(Technique technique)
{
    return static_cast<int>(std::ranges::lower_bound(techniquesWithoutClues, technique)
                            - techniquesWithoutClues.begin());
}

} // namespace nonet
