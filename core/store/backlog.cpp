#include "core/store/backlog.h"

#include <algorithm>

namespace nonet {

void Backlog::add(StoredGame game)
{
    auto added = std::make_shared<const StoredGame>(std::move(game));
    const std::scoped_lock lock(mutex_);
    // A finish counts in the statistics even if it is undone before the database has seen it.
    std::erase_if(games_,
                  [&](const auto& other) { return other->id == added->id && !other->finished; });
    if (added->isDraft())
        safe_.erase(added->id);
    games_.push_back(std::move(added));
    hasNews_ = true;
}

void Backlog::addAgain(std::shared_ptr<const StoredGame> game)
{
    const std::scoped_lock lock(mutex_);
    safe_.erase(game->id);
    if (std::ranges::none_of(games_, [&](const auto& other) { return other->id == game->id; }))
        games_.insert(games_.begin(), std::move(game));
    hasNews_ = true;
}

void Backlog::remove(const std::shared_ptr<const StoredGame>& game)
{
    const std::scoped_lock lock(mutex_);
    std::erase(games_, game);
    if (!game->isDraft())
        safe_[game->id] = progressOf(game->record);
}

void Backlog::markSafe(const QString& id, const Record& record)
{
    const std::scoped_lock lock(mutex_);
    safe_[id] = progressOf(record);
}

Backlog::Games Backlog::hand()
{
    const std::scoped_lock lock(mutex_);
    hasNews_ = false;
    return games_;
}

Backlog::Games Backlog::games() const
{
    const std::scoped_lock lock(mutex_);
    return games_;
}

bool Backlog::hasNews() const
{
    const std::scoped_lock lock(mutex_);
    return hasNews_;
}

std::vector<StoredGame> Backlog::atRisk() const
{
    const std::scoped_lock lock(mutex_);
    std::vector<StoredGame> found;
    for (const auto& game : games_) {
        std::erase_if(found, [&](const StoredGame& earlier) { return earlier.id == game->id; });
        if (game->isDiscarded)
            continue;
        const auto safe = safe_.find(game->id);
        // A draft has no moves to tell its states apart, so each is at risk until it is in a file.
        if (safe == safe_.end() ? game->isDraft() || progressOf(game->record) != Progress()
                                : progressOf(game->record) != safe->second)
            found.push_back(*game);
    }
    return found;
}

Backlog::Progress Backlog::progressOf(const Record& record)
{
    return {record.moves.size(), record.detours.size(), record.undone,
            record.moves.empty() ? std::nullopt : std::optional(record.moves.back())};
}

} // namespace nonet
