#include "tests/bench/generate/waits.h"

#include "core/generate/generate.h"
#include "tests/bench/support/measure.h"
#include "tests/bench/support/stopping.h"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace nonet::bench {
namespace {

struct LongRequest {
    const char* search;
    const char* rules;
    int size;
    /// A level, a technique, a rating in tenths, or nothing.
    const char* wanted;

    Request request() const
    {
        Request made{.shape = Shape::classic(size),
                     .level = levelFromId(wanted),
                     .seed = 1,
                     .technique = techniqueFromId(wanted),
                     .variant = variantFromId(rules).value()};
        if (const int tenths = std::atoi(wanted); tenths > 0 && !made.technique)
            made.rating = RatingBand{{tenths}, {tenths}};
        return made;
    }

    void print() const { std::printf("%-10s%-40s%3d  %-16s", search, rules, size, wanted); }
};

} // namespace

void timeRefusals()
{
    constexpr std::array requests{
        LongRequest{"cages", "diagonal+windoku+killer", 9, "jellyfish"},
        LongRequest{"cages", "diagonal+windoku+killer", 9, "hidden-quad"},
        LongRequest{"directed", "classic", 6, "remote-pair"},
    };
    std::puts("\nCPU seconds until the answer, for seed 1");
    for (const LongRequest& each : requests) {
        const ProcessorTimer timer;
        const bool isMade = static_cast<bool>(generate(each.request()));
        each.print();
        std::printf("%6.1f  %s\n", timer.seconds(), isMade ? "made" : "refused");
    }
}

void timeStops()
{
    constexpr std::array requests{
        LongRequest{"minimal", "classic", 25, ""},
        LongRequest{"minimal", "diagonal+jigsaw", 12, ""},
        LongRequest{"minimal", "samurai", 9, ""},
        LongRequest{"level", "classic", 25, "master"},
        LongRequest{"level", "classic", 25, "grandmaster"},
        LongRequest{"directed", "classic", 25, "death-blossom"},
        LongRequest{"directed", "classic", 25, "forcing-net"},
        LongRequest{"directed", "classic", 25, "full-house"},
        LongRequest{"directed", "diagonal+windoku", 9, "jellyfish"},
        LongRequest{"directed", "classic", 9, "92"},
        LongRequest{"teaching", "classic", 9, "exocet"},
        LongRequest{"teaching", "classic", 25, "franken-fish"},
        LongRequest{"teaching", "killer", 9, "3d-medusa"},
        LongRequest{"cages", "diagonal+windoku+killer", 9, "jellyfish"},
        LongRequest{"cages", "jigsaw+killer", 9, "forcing-net"},
        LongRequest{"cages", "killer", 9, ""},
        LongRequest{"clues", "sandwich+x-sum+skyscraper", 9, "master"},
        LongRequest{"clues", "little-killer", 9, ""},
        LongRequest{"clues", "arrow+killer", 9, "forcing-net"},
        LongRequest{"clues", "anti-knight+anti-king+non-consecutive", 9, "master"},
    };
    std::puts("\nThe most CPU ms from a stop to the return");
    for (const LongRequest& each : requests) {
        const auto dealOnAndOn = [&](const std::stop_token& stop) {
            for (Request request = each.request(); !stop.stop_requested(); ++request.seed)
                static_cast<void>(generate(request, stop));
        };
        const double slowest = slowestStop(dealOnAndOn, 400);
        each.print();
        std::printf("%6.1f\n", slowest);
    }
}

} // namespace nonet::bench
