#include "core/explain/hints/short_hints.h"

#include "core/explain/hints/length.h"
#include "core/model/random.h"

namespace nonet {
namespace {

/// How many 9x9 puzzles to try, and fewer on a board that takes longer to make and to play.
int triesOn(const Shape& shape, int triesAtNine)
{
    constexpr int cellsAtNine = 81;
    const int cells = std::max(shape.cellCount(), cellsAtNine);
    return std::max(2, triesAtNine * cellsAtNine / cells * cellsAtNine / cells);
}

/// Goes on from a first puzzle, which has shown that the request can be met.
std::optional<Series::Member> firstWithShortHints(Series::Member first, Request request,
                                                  int mostWords, int triesAtNine,
                                                  const std::stop_token& stop,
                                                  const ProgressSink& onProgress)
{
    const int tries = triesOn(*first.generated.puzzle.shape, triesAtNine);
    Result<Series::Member, Refusal> made = std::move(first);
    for (int tried = 1; !stop.stop_requested(); ++tried) {
        if (made && longestHintOf(made->generated.puzzle, mostWords, stop))
            return std::move(*made);
        if (tried == tries)
            break;
        if (onProgress)
            onProgress(static_cast<double>(tried) / tries);
        // Another step than a series takes, or its members would meet.
        request.seed = Random(~request.seed).next();
        made = Series::makeAsAsked(request, stop, {});
    }
    return std::nullopt;
}

} // namespace

Series::Maker makerOfShortHints(int mostWords)
{
    return [mostWords](const Request& request, const std::stop_token& stop,
                       const ProgressSink& onProgress) -> Result<Series::Member, Refusal> {
        constexpr int triesAtNine = 200;
        Result<Series::Member, Refusal> first = Series::makeAsAsked(request, stop, onProgress);
        if (!first)
            return first;
        if (auto found = firstWithShortHints(std::move(*first), request, mostWords, triesAtNine,
                                             stop, onProgress))
            return std::move(*found);
        return Refusal{stop.stop_requested() ? Refusal::Cause::Stopped
                                             : Refusal::Cause::HintsTooLong};
    };
}

int mostHintWordsAt(Level level)
{
    constexpr std::array<int, allLevels.size()> words{100, 200, 250, 400, 450, 600};
    return words[static_cast<int>(level)];
}

Result<Generated, Refusal> dealReadably(const Request& request, const std::stop_token& stop)
{
    constexpr int triesAtNine = 16;
    Result<Series::Member, Refusal> first = Series::makeAsAsked(request, stop, {});
    if (!first)
        return first.error();
    const int mostWords = mostHintWordsAt(request.level.value_or(Level::Grandmaster));
    std::optional<Series::Member> found =
        firstWithShortHints(*first, request, mostWords, triesAtNine, stop, {});
    return std::move(found ? found->generated : first->generated);
}

} // namespace nonet
