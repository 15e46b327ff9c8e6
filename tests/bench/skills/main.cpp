// How many games the skill model needs to find out simulated players, and what a game costs it.
//
//     bench_skills [PLAYERS [SEED]]

#include "core/skill/match.h"
#include "tests/bench/support/measure.h"
#include "tests/core/review/simulated_player.h"
#include "tests/core/skill/simulated_learner.h"

#include <cstdio>

using namespace nonet;

namespace {

constexpr int gamesEach = 30;

/// By the truth, and then by the model's verdict.
using Verdicts = std::map<Mastery, std::map<Mastery, int>>;

struct Crowd {
    bool statesLevel = false;
    /// See Learner::stoppedBy().
    int extras = 0;
};

void findOut(Technique gap, Crowd crowd, int players, Random& random, Verdicts& verdicts)
{
    const auto stated = crowd.statesLevel
        ? std::optional(allLevels[static_cast<int>(levelOf(gap)) - 1])
        : std::nullopt;
    std::vector<double> games;
    for (int player = 0; player < players; ++player) {
        const test::Learner learner = test::Learner::stoppedBy(gap, random, crowd.extras);
        const std::vector<Skills> models = test::observe(learner, gamesEach, stated, random);
        games.push_back(test::gamesToFind(gap, models).value_or(gamesEach + 1));
        for (const Technique technique : allTechniques()) {
            const Skill& skill = models.back().of(technique);
            if (skill.mastery != Mastery::Unseen && !skill.isAssumed)
                ++verdicts[learner.masteryOf(technique)][skill.mastery];
        }
    }
    std::printf(" %8.0f %4.0f %6d", bench::percentile(games, 0.5), bench::percentile(games, 0.9),
                static_cast<int>(std::ranges::count(games, gamesEach + 1)));
}

void reportCost(const char* name, Request request, int games)
{
    Random random(1);
    std::vector<double> times;
    for (int game = 0; game < games; ++game) {
        request.seed = game;
        const Record record = test::humanGame(generate(request)->puzzle, random);
        const bench::ProcessorTimer timer;
        witness(record);
        times.push_back(timer.milliseconds());
    }
    std::printf("%-18s %5d %8.1f %8.1f\n", name, games, bench::percentile(times, 0.5),
                std::ranges::max(times));
}

} // namespace

int main(int argc, char** argv)
{
    const int players = argc > 1 ? std::max(1, std::atoi(argv[1])) : 20;
    Random random(argc > 2 ? std::atoi(argv[2]) : 1);
    std::printf("Games to find the gap of %d simulated players; %d stands for never.\n", players,
                gamesEach + 1);
    std::puts("                      saying nothing     stating a level     and with extras");
    std::puts("gap                  median  90%  never  median  90%  never  median  90%  never");
    Verdicts verdicts;
    using enum Technique;
    for (const Technique gap :
         {NakedSingle, Pointing, NakedPair, NakedTriple, XWing, XyWing, WWing}) {
        std::printf("%-18s", std::string(idOf(gap)).c_str());
        for (const Crowd crowd : {Crowd{false}, Crowd{true}, Crowd{true, 20}})
            findOut(gap, crowd, players, random, verdicts);
        std::puts("");
        std::fflush(stdout);
    }

    std::puts("\ntruth \\ verdict      hint   slow unaided");
    for (auto& [truth, given] : verdicts) {
        constexpr std::array names{"", "needs a hint", "slow", "unaided"};
        std::printf("%-18s %6d %6d %7d\n", names[static_cast<int>(truth)],
                    given[Mastery::NeedsHint], given[Mastery::Slow], given[Mastery::Unaided]);
    }

    std::puts("\nmilliseconds       games   median    worst");
    reportCost("9x9 medium", {.level = Level::Medium}, 30);
    reportCost("9x9 grandmaster", {.level = Level::Grandmaster}, 20);
    reportCost("killer advanced", {.level = Level::Advanced, .variant = {.killer = true}}, 5);
    reportCost("thermo medium", {.level = Level::Medium, .variant = {.thermo = true}}, 5);
    reportCost("25x25 medium", {.shape = Shape::classic(25), .level = Level::Medium}, 2);
}
