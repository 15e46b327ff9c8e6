#pragma once

#include "core/store/progress_entry.h"
#include "core/store/reports.h"
#include "core/store/sqlite.h"
#include "core/store/statistics.h"

#include <QSet>

namespace nonet {

/// The questions that can be asked of the games. No answer includes a deleted game.
class GameCatalogue {
public:
    explicit GameCatalogue(const Sqlite& sqlite) : sqlite_(sqlite) {}

    // The id of the game played last; empty if there is none.
    QString latest() const;
    QString latestWith(std::uint64_t fingerprint) const;

    QSet<quint64> finishedPuzzles() const;

    GameListing list(const GameFilter& filter) const;
    /// The fewer rules, the earlier.
    std::vector<ListedRules> ruleSets() const;
    std::vector<GameSummary> summaries(const QStringList& ids) const;
    std::vector<Record> records(const QStringList& ids) const;
    std::vector<Finish> finishes() const;
    /// Without their rules and ids, which take most of the memory.
    std::vector<Finish> namelessFinishes() const;
    std::vector<RecentGame> recent(int most) const;
    ProgressEntries progress(const QString& kind) const;

private:
    GameSummary summary(const QString& id) const;

    const Sqlite& sqlite_;
};

} // namespace nonet
