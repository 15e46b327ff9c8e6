#include "ui/skills/casebook.h"

#include "core/store/game_store.h"
#include "ui/skills/skill_entries.h"

namespace nonet {
namespace {

/// Each write waits for the disk, and moves wait behind it.
constexpr std::size_t entriesInBatch = 25;

/// Moves that came in a file cannot be told from the player's own, unless they are one import.
bool isPlayersOwn(GameOrigin origin, const Record& record)
{
    return origin < GameOrigin::CameBegun
        || (origin == GameOrigin::CameBegun && !record.moves.empty()
            && std::holds_alternative<moves::Import>(record.moves[0].move));
}

class Examiner {
public:
    Examiner(GameStore& store, const StoredGame& table, std::stop_token stop)
        : store_(store), table_(table), stop_(std::move(stop)),
          glimpses_(store.progress(skillKinds::glimpse).result())
    {}

    /// Returns whether there was any.
    bool examineNewGames(const ProgressEntries& evidence) const
    {
        QHash<QString, const ProgressEntry*> byGame;
        for (const ProgressEntry& entry : evidence)
            byGame.insert(entry.game, &entry);
        bool hasNews = false;
        ProgressEntries batch;
        for (const RecentGame& game : recentGames()) {
            if (const ProgressEntry* known = byGame.value(game.id);
                known && isEvidenceOf(*known, game))
                continue;
            const Sitting sitting = examine(game);
            if (stop_.stop_requested())
                break;
            hasNews = true;
            batch.push_back(evidenceEntry(game, sitting));
            if (batch.size() == entriesInBatch)
                store_.noteAll(std::exchange(batch, {}));
        }
        if (!batch.empty())
            store_.noteAll(std::move(batch));
        return hasNews;
    }

private:
    /// With the game on the table as it stands, which the database may not have been able to take.
    std::vector<RecentGame> recentGames() const
    {
        std::vector<RecentGame> games = store_.recent(gamesLookedBackOn).result();
        std::erase_if(games, [this](const RecentGame& game) { return game.id == table_.id; });
        if (const Record& record = table_.record; record.details.level && !record.moves.empty()
            && table_.origin != GameOrigin::TestPlay) {
            games.push_back({table_.id, table_.origin, QDateTime::currentMSecsSinceEpoch(),
                             static_cast<int>(record.moves.size()),
                             static_cast<int>(record.detours.size()), record.assists});
        }
        return games;
    }

    Sitting examine(const RecentGame& game) const
    {
        const std::vector<Record> records =
            game.id == table_.id ? std::vector{table_.record} : store_.records({game.id}).result();
        if (records.empty() || !isPlayersOwn(game.origin, records.front()))
            return {};
        return witness(records.front(), glimpsesOf(game.id, glimpses_), stop_);
    }

    GameStore& store_;
    const StoredGame& table_;
    std::stop_token stop_;
    ProgressEntries glimpses_;
};

} // namespace

Casebook compileCasebook(GameStore& store, const StoredGame& table, const std::stop_token& stop)
{
    ProgressEntries evidence = store.progress(skillKinds::evidence).result();
    if (Examiner(store, table, stop).examineNewGames(evidence) && !stop.stop_requested())
        evidence = store.progress(skillKinds::evidence).result();
    if (stop.stop_requested())
        return {};

    Casebook casebook{.stated = levelStatedIn(store.progress(skillKinds::statement).result()),
                      .notices = store.progress(skillKinds::notice).result()};
    // A puzzle that is played again is partly remembered, so only its first game counts.
    std::ranges::stable_sort(evidence, {}, [](const ProgressEntry& entry) {
        return entry.linked ? entry.linked->begunAt : entry.at;
    });
    QSet<quint64> puzzles;
    for (const ProgressEntry& entry : evidence) {
        if (entry.linked && puzzles.contains(entry.linked->fingerprint))
            continue;
        if (entry.linked)
            puzzles.insert(entry.linked->fingerprint);
        casebook.sittings.push_back(sittingIn(entry));
        if (entry.game == table.id)
            casebook.table = casebook.sittings.back();
    }
    const ProgressEntries tries = store.progress(skillKinds::practice).result();
    std::ranges::transform(tries, std::back_inserter(casebook.sittings), sittingIn);
    return casebook;
}

} // namespace nonet
