#include "core/skill/match.h"

#include "core/logic/path.h"

namespace nonet {

std::optional<Match> matchFor(Technique technique, std::uint64_t seed, const std::stop_token& stop)
{
    Request request{.seed = seed, .variant = variantFor(technique)};
    // Every beginner's puzzle turns on these, and its level promises enough givens as well.
    if (technique <= Technique::HiddenSingle)
        request.level = Level::Beginner;
    else
        request.technique = technique;
    Result<Generated, Refusal> made = generate(request, stop);
    const bool isAsAsked = static_cast<bool>(made);
    if (!made && !stop.stop_requested())
        made = generate({.level = levelOf(technique), .seed = seed}, stop);
    if (!made)
        return std::nullopt;
    const Level level = levelOf(made->puzzle, stop);
    if (stop.stop_requested())
        return std::nullopt;
    return Match{std::move(made->puzzle), level,
                 isAsAsked ? std::optional(technique) : std::nullopt};
}

} // namespace nonet
