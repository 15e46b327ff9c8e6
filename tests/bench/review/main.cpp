// Reviews games of a simulated player, and times the analysis and how soon it stops when asked.
//
//     bench_review

#include "core/generate/generate.h"
#include "core/review/review.h"
#include "tests/bench/support/listed_puzzles.h"
#include "tests/bench/support/measure.h"
#include "tests/bench/support/stopping.h"
#include "tests/core/review/simulated_player.h"

#include <cstdio>

using namespace nonet;

namespace {

std::vector<Puzzle> dealt(int size, Level level, int count)
{
    std::vector<Puzzle> puzzles;
    for (std::uint64_t seed = 0; std::ssize(puzzles) < count; ++seed)
        puzzles.push_back(generate({Shape::classic(size), level, Symmetry::None, seed})->puzzle);
    return puzzles;
}

void report(const char* name, const std::vector<Puzzle>& puzzles)
{
    Random random(1);
    std::vector<double> turns;
    std::vector<double> times;
    double slowestStop = 0;
    for (const Puzzle& puzzle : puzzles) {
        const Record record = test::humanGame(puzzle, random);
        const bench::ProcessorTimer timer;
        turns.push_back(reviewOf(record)->history.size());
        times.push_back(timer.milliseconds());
        const auto review = [&](const std::stop_token& stop) { reviewOf(record, stop); };
        slowestStop =
            std::max(slowestStop, bench::millisecondsToStop(review, times.back() / 2).value_or(0));
    }
    if (!puzzles.empty()) {
        std::printf("%-18s %5zu %6.0f %9.2f %9.2f %7.1f\n", name, puzzles.size(),
                    bench::percentile(turns, 0.5), bench::percentile(times, 0.5),
                    std::ranges::max(times), slowestStop);
    }
}

} // namespace

int main()
{
    std::puts("milliseconds       games  moves    median     worst    stop");
    report("9x9 medium", dealt(9, Level::Medium, 50));
    report("9x9 grandmaster", dealt(9, Level::Grandmaster, 20));
    report("9x9 hardest known",
           bench::listedPuzzles(bench::sharedPath("data/solve/hardest-1106.txt"), 10));
    report("25x25 medium", dealt(25, Level::Medium, 3));
    report("25x25 sparse",
           bench::listedPuzzles(bench::sharedPath("data/solve/25x25-unique.tsv"), 3));
    report("25x25 empty", {emptyPuzzle(Shape::classic(25))});
}
