#include "core/recognise/recognise.h"

#include "core/recognise/open_questions.h"

namespace nonet {

Result<Recognised, LayoutError> recognise(const Published& published, const std::stop_token&)
{
    const int size = std::clamp(std::max(published.rows, published.columns), minSize, maxSize);
    const auto gridOf = [&](const std::vector<std::string>& texts) {
        Grid grid(static_cast<int>(texts.size()));
        std::ranges::transform(texts, grid.begin(), [&](const std::string& text) {
            const int number = std::atoi(text.c_str());
            return static_cast<Digit>(number > 0 && number <= size ? number : noDigit);
        });
        return grid;
    };
    const auto shape = Shape::make(
        {.size = size,
         .asDrawn = AsDrawn{.artwork = published.artwork,
                            .claimed = published.claimed,
                            .answer = gridOf(published.solution),
                            .fog = published.solution.empty() ? std::nullopt : published.fog,
                            .lacksPicture = published.lacksPicture,
                            .hasGridLines = published.hasGridLines},
         .openBoard = BoxSize{published.rows, published.columns}});
    if (!shape)
        return shape.error();
    return Recognised{{*shape, gridOf(published.givens)}};
}

OpenQuestions openQuestionsOf(const Puzzle&, const std::string&) { return {}; }

Result<Puzzle, Disproof> proveTelling(const Puzzle&, const std::string&, const Telling&,
                                      const std::stop_token&)
{
    return Disproof::Undecided;
}

} // namespace nonet
