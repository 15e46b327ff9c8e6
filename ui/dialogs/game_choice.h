#pragma once

#include "core/generate/request.h"
#include "core/generate/variant.h"

namespace nonet {

class Settings;

/// What New Game asks, and remembers.
struct GameChoice {
    Variant variant;
    int size = 9;
    Level level = Level::Easy;
    Symmetry symmetry = Symmetry::Rotate;
    // Either of these takes the place of the level.
    std::optional<Technique> technique;
    std::optional<RatingBand> rating;

    static GameChoice rememberedIn(const Settings& settings);
    void rememberIn(Settings& settings) const;

    /// With the nearest size that its rules come in, and the nearest level, technique or rating
    /// that such a board has.
    GameChoice nearestPossible() const;

    Request request(std::uint64_t seed) const;
    bool operator==(const GameChoice&) const = default;
};

} // namespace nonet
