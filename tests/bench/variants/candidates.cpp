#include "tests/bench/variants/candidates.h"

#include "core/setting/census.h"
#include "core/setting/parts.h"
#include "tests/bench/support/measure.h"

#include <QJsonArray>

#include <cmath>
#include <cstdio>
#include <numeric>

namespace nonet::bench {
namespace {

/// The peer is stopped after this long, and its time then counts as no more.
constexpr int peerLimitMilliseconds = 2'000;
constexpr double noticeableMilliseconds = 100;

struct Times {
    std::vector<double> all;
    int unfinished = 0;

    void add(double milliseconds, bool isFinished)
    {
        all.push_back(milliseconds);
        unfinished += isFinished ? 0 : 1;
    }

    void print(const char* name) const
    {
        std::printf("| %s | %.2f | %.1f | %.1f | %.0f | %.0f | %d |\n", name, percentile(all, 0.5),
                    percentile(all, 0.9), percentile(all, 0.95), percentile(all, 0.99),
                    std::ranges::max(all), unfinished);
    }
};

bool agrees(const TrueCandidates& ours, const QJsonArray& theirs)
{
    for (int index = 0; index < ours.candidates.size(); ++index) {
        const auto digits = Digits::fromBits(theirs[index].toInt());
        if (digits - ours.undecided[toCell(index)] != ours.candidates[toCell(index)])
            return false;
    }
    return true;
}

} // namespace

std::vector<Lessened> withAClueLess(const QByteArray& name, const Puzzle& puzzle, int turns,
                                    Random& random)
{
    Parts all = partsOf(puzzle);
    if (!all.clues.empty())
        all.givens.clear();
    std::vector<int> places(all.count());
    std::iota(places.begin(), places.end(), 0);
    random.shuffle(places);
    places.resize(std::min(turns, all.count()));
    std::vector<Lessened> puzzles;
    puzzles.reserve(places.size());
    for (const int place : places) {
        puzzles.push_back({name + " less " + QByteArray::number(place),
                           without(puzzle, someOf(all, {&place, 1}))});
    }
    return puzzles;
}

void timeCandidates(std::span<const Lessened> puzzles, const QString& checkout)
{
    std::optional<Peer> peer;
    if (!checkout.isEmpty())
        peer.emplace(QStringList{checkout, "candidates", QString::number(peerLimitMilliseconds)});
    Times ours;
    Times theirs;
    std::vector<double> logRatios;
    std::puts("| puzzle | Nonet, ms | peer, ms |\n| --- | --- | --- |");
    for (const auto& [name, puzzle] : puzzles) {
        const ProcessorTimer timer;
        const TrueCandidates found =
            trueCandidates({*Shape::make(puzzle.shape->layout()), puzzle.givens, puzzle.allowed});
        const double time = timer.milliseconds();
        ours.add(time, found.isComplete());

        const QJsonObject answer = peer ? peer->ask(puzzle) : QJsonObject();
        const double peerTime = answer["ms"].toDouble();
        const bool peerFinished = answer.contains(u"candidates");
        if (peerFinished && !agrees(found, answer["candidates"].toArray()))
            qFatal("The peer has other candidates for %s.", name.data());
        if (!answer.isEmpty())
            theirs.add(peerTime, peerFinished);
        if (peerFinished)
            logRatios.push_back(std::log(peerTime / time));
        if (time >= noticeableMilliseconds || (peerFinished && time > peerTime))
            std::printf("| %s | %.1f | %.1f%s |\n", name.data(), time, peerTime,
                        peerFinished ? "" : "+");
    }
    std::printf("\n| %zu puzzles, ms | median | 90%% | 95%% | 99%% | slowest | unfinished |\n"
                "| --- | --- | --- | --- | --- | --- | --- |\n",
                puzzles.size());
    ours.print("Nonet");
    if (logRatios.empty())
        return;
    theirs.print("peer");
    const double mean = std::reduce(logRatios.begin(), logRatios.end()) / std::ssize(logRatios);
    std::printf(
        "\nOf the %zu that the peer finishes, Nonet is slower on %td. As a geometric mean it "
        "is %.1f times as fast.\n",
        logRatios.size(), std::ranges::count_if(logRatios, [](double each) { return each < 0; }),
        std::exp(mean));
}

} // namespace nonet::bench
