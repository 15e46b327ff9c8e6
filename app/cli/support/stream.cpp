#include "app/cli/support/stream.h"

#include "app/cli/support/brief_lock.h"
#include "app/cli/support/ordered_output.h"

#include <thread>

namespace nonet::cli {
namespace {

using namespace std::chrono_literals;

/// Batches that take about a millisecond make locking and writing cheap, and still share out slow
/// puzzles one by one.
std::size_t nextBatchSize(std::size_t size, std::chrono::nanoseconds took)
{
    constexpr std::size_t largest = 512;
    if (took < 1ms)
        return std::min(2 * size, largest);
    return std::max<std::size_t>(1, size * 1ms / took);
}

/// Each thread in turn takes a batch from the source, and answers it while the next one reads.
template <class Source, class Answer>
Status answerInOrder(const Arguments& arguments, Source& source, const Answer& answer)
{
    constexpr int batchesPerThread = 32;
    OrderedOutput output(batchesPerThread * arguments.threads, !source.readsKeyboard());
    const std::stop_token stop = output.stop();
    std::mutex sourceMutex;
    std::uint64_t batchCount = 0;

    const auto work = [&] {
        std::uint64_t batch = 0;
        const auto spill = [&](Reply::Contents& contents) { output.spill(batch, contents); };
        // Threads that copied one token for every puzzle would fight over its count.
        std::stop_source ownStop;
        const std::stop_callback forward(stop, [&] { ownStop.request_stop(); });
        Reply reply(arguments.json, spill, ownStop.get_token());
        std::vector<typename Source::Item> items;
        for (std::size_t size = 1; !stop.stop_requested();) {
            items.resize(std::max(items.size(), size));
            std::unique_lock lock = briefLock(sourceMutex);
            output.waitForRoom(batchCount);
            std::size_t count = 0;
            while (count < size && (count == 0 || !source.mayWait()) && source.next(items[count]))
                ++count;
            if (count == 0)
                return;
            batch = batchCount++;
            const std::optional<double> share = source.share();
            lock.unlock();

            const auto start = std::chrono::steady_clock::now();
            for (const auto& item : std::span(items).first(count))
                answer(item, reply);
            size = nextBatchSize(count, std::chrono::steady_clock::now() - start);
            output.finish(batch, {reply.take(), count, share});
        }
    };

    std::vector<std::jthread> helpers;
    try {
        while (std::ssize(helpers) + 1 < arguments.threads)
            helpers.emplace_back(work);
    } catch (const std::system_error&) {
        // The threads that the system did grant give the same output.
    }
    work();
    helpers.clear();
    return output.status();
}

struct Numbers {
    using Item = std::uint64_t;

    bool next(Item& number)
    {
        if (taken == count)
            return false;
        number = taken++;
        return true;
    }
    bool mayWait() const { return false; }
    bool readsKeyboard() const { return false; }
    double share() const { return static_cast<double>(taken) / static_cast<double>(count); }

    std::uint64_t count = 0;
    std::uint64_t taken = 0;
};

} // namespace

Status forEachPuzzle(const Arguments& arguments,
                     const std::function<void(const Record&, Reply&)>& answer, AsDrawnInput asDrawn)
{
    Inputs inputs(arguments.inputs, asDrawn);
    return answerInOrder(arguments, inputs, [&](const Inputs::Item& item, Reply& reply) {
        reply.setOrigin(item.origin);
        if (!item.entry) {
            reply.reject(item.entry.error().cause);
            return;
        }
        const std::optional<Doubts>& doubts = item.leftovers.doubts();
        reply.setDoubts(doubts ? &*doubts : nullptr);
        answer(*item.entry, reply);
        if (doubts && !reply.takeDoubts() && !doubts->hasUnreadMarkings)
            return;
        if (item.leftovers.empty() || (reply.isKnownUnique() && !item.leftovers.matterAnyway()))
            return;
        if (const std::optional<QString> warning = warningAbout(item, reply.stop()))
            reply.message(*warning);
    });
}

Status forEachNumber(const Arguments& arguments, std::uint64_t count,
                     const std::function<void(std::uint64_t, Reply&)>& answer)
{
    Numbers numbers{count};
    return answerInOrder(arguments, numbers, answer);
}

} // namespace nonet::cli
