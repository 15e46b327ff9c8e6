#include "core/explain/hints/length.h"

#include "core/explain/in_english.h"
#include "core/logic/hint.h"

namespace nonet {

int wordCountOf(const Explanation& explanation)
{
    int words = 0;
    for (const Page& page : explanation.pages) {
        for (const Paragraph& paragraph : page.paragraphs) {
            for (const Sentence& sentence : paragraph)
                words += static_cast<int>(sentence.text().count(u' ')) + 1;
        }
    }
    return words;
}

std::optional<int> longestHintOf(const Puzzle& puzzle, int limit, const std::stop_token& stop)
{
    const InEnglish english;
    Position position(puzzle);
    position.setUnique(true);
    int longest = 0;
    while (!position.isFull()) {
        const std::vector<Step> hint = stepsToNextDigit(position, {.stop = stop});
        int words = 0;
        for (const Step& step : hint) {
            words += wordCountOf(explain(step, position, Notation::Words, stop));
            apply(step, position);
        }
        if (hint.empty() || words > limit || stop.stop_requested())
            return std::nullopt;
        longest = std::max(longest, words);
    }
    return longest;
}

} // namespace nonet
