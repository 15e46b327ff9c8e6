#pragma once

#include "core/store/stored_game.h"

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace nonet {

/// The games that the database has yet to take. Any thread may use it, so the window learns what is
/// at stake even while the store's thread hangs on the disk.
class Backlog {
public:
    using Games = std::vector<std::shared_ptr<const StoredGame>>;

    /// In place of the game's earlier states, so that a slow disk never falls further behind.
    void add(StoredGame game);
    /// For a game that the database had, and has lost. A later state of it that waits here stays.
    void addAgain(std::shared_ptr<const StoredGame> game);
    /// The database has taken it.
    void remove(const std::shared_ptr<const StoredGame>& game);
    /// The game is on a disk as it stands here, in the database or in a file.
    void markSafe(const QString& id, const Record& record);

    /// Oldest first. Afterwards nothing is news.
    Games hand();
    Games games() const;
    /// Whether a game was added since the last hand().
    bool hasNews() const;
    /// The last state of each game that has moves which are on no disk. A clock that has merely
    /// run on is not worth a question.
    std::vector<StoredGame> atRisk() const;

private:
    /// Tells one game's states apart, but for the clock.
    struct Progress {
        std::size_t moves = 0;
        std::size_t detours = 0;
        int undone = 0;
        std::optional<TimedMove> last;
        bool operator==(const Progress&) const = default;
    };
    static Progress progressOf(const Record& record);

    mutable std::mutex mutex_;
    Games games_;
    bool hasNews_ = false;
    std::map<QString, Progress> safe_;
};

} // namespace nonet
