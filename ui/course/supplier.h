#pragma once

#include "core/logic/technique.h"
#include "ui/jobs/job.h"

#include <QRandomGenerator>
#include <QTimer>

namespace nonet {

/// Keeps a fresh item for one technique ready. Whoever would have to wait for it gets a spare.
template <class Item>
class Supplier {
public:
    using Maker = std::optional<Item> (*)(Technique, std::uint64_t seed, const std::stop_token&);
    using Taker = std::function<void(Item)>;

    Supplier(Maker fresh, Maker spare, std::chrono::milliseconds patience)
        : fresh_(fresh), spare_(spare)
    {
        patience_.setSingleShot(true);
        patience_.setInterval(patience);
        patience_.callOnTimeout([this] { run(spareJob_, spare_); });
    }

    /// Starts the search ahead of need.
    void prepare(Technique technique)
    {
        if (std::exchange(technique_, technique) != technique) {
            withdraw();
            ready_.reset();
            freshJob_.cancel();
        }
        if (!ready_ && !freshJob_.isRunning())
            run(freshJob_, fresh_);
    }

    /// The taker is called at once if an item is ready.
    void ask(Technique technique, Taker taker)
    {
        prepare(technique);
        taker_ = std::move(taker);
        if (ready_)
            handOver(*std::exchange(ready_, std::nullopt));
        else
            patience_.start();
    }

    void withdraw()
    {
        taker_ = nullptr;
        patience_.stop();
        spareJob_.cancel();
    }

private:
    void run(Job& job, Maker maker)
    {
        const auto work =
            [maker, technique = *technique_, seed = QRandomGenerator::global()->generate64()](
                const Job::Context& context) { return maker(technique, seed, context.stop()); };
        job.start(work, [this](std::optional<Item> item) {
            if (!taker_)
                ready_ = std::move(item);
            else if (item)
                handOver(std::move(*item));
            else
                prepare(*technique_);
        });
    }

    void handOver(Item item)
    {
        const Taker taker = taker_;
        withdraw();
        prepare(*technique_);
        taker(std::move(item));
    }

    Maker fresh_;
    Maker spare_;
    std::optional<Technique> technique_;
    std::optional<Item> ready_;
    Taker taker_;
    QTimer patience_;
    Job freshJob_;
    Job spareJob_;
};

} // namespace nonet
