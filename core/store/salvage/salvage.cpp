#include "core/store/salvage/salvage.h"

#include "core/store/game_rows.h"
#include "core/store/progress_rows.h"
#include "core/store/salvage/page_rows.h"
#include "core/store/schema.h"
#include "core/store/vetting.h"

#include <QSet>

#include <algorithm>
#include <functional>
#include <map>

namespace nonet {
namespace {

bool holdsId(const QVariant& column)
{
    // A wiped sector can end in the middle of one.
    return column.typeId() == QMetaType::QString && !column.toString().contains(QChar());
}

bool holdsNumber(const QVariant& column) { return column.typeId() == QMetaType::LongLong; }
bool holdsJson(const QVariant& column) { return column.toString().trimmed().startsWith(u'{'); }

bool holdsProgress(const QVariantList& columns)
{
    return columns.size() == 5 && std::all_of(columns.begin(), columns.end() - 1, holdsId)
        && holdsNumber(columns.last());
}

/// With the schema gone, a row shows by its columns what table or index it is from.
class Salvager {
public:
    Salvager(PageFile& file, const Sqlite& fresh, std::stop_token stop)
        : file_(file), fresh_(fresh), stop_(std::move(stop))
    {}

    Salvage run()
    {
        forEachRow(TreeKind::Table, [this](const PageRow& row) { collectGame(row); });
        createTables();
        fresh_.inTransaction([this] {
            copyGames();
            copyParts();
        });
        migrate(fresh_);
        fresh_.inTransaction([this] { writeProgress(fresh_, progress_); });

        const auto count = [this](const QString& condition) {
            return fresh_.value("SELECT count(*) FROM games WHERE " + condition).toInt();
        };
        const int unlisted = count(QString("NOT (%1)").arg(isListed));
        fresh_.inTransaction([this] { dropDamaged(fresh_, stop_); });
        const int rescued = count(isListed);
        // A game's row, any of its moves, and its entry in any index each prove that it was there.
        const auto known = std::max(rowids_.size(), (copied_ | indexed_ | played_).size());
        return {rescued, static_cast<int>(known) - unlisted - rescued,
                known > 0 && std::max(indexed_.size(), copied_.size()) == known};
    }

private:
    void forEachRow(TreeKind kind, const std::function<void(const PageRow&)>& use)
    {
        for (quint32 page = 2; page <= file_.pageCount() && !stop_.stop_requested(); ++page)
            std::ranges::for_each(rowsOnPage(file_, page, kind), use);
    }

    void collectGame(const PageRow& row)
    {
        const QVariantList& columns = row.columns;
        if (columns.size() < 3 || !holdsId(columns[0]) || !holdsJson(columns[1])
            || !holdsNumber(columns[2]))
            return;
        rowids_.insert(row.rowid);
        games_.push_back(columns);
    }

    /// Of the version whose `games` is as wide as the rows are. A row may be narrower than its
    /// table, if a migration has added columns since.
    void createTables()
    {
        const auto hasWiderRows = [this] {
            return std::ranges::any_of(games_, [this](const QVariantList& columns) {
                return columns.size() > widths_.last();
            });
        };
        do {
            migrateOnce(fresh_);
            widths_.append(fresh_.value("SELECT count(*) FROM pragma_table_info('games')").toInt());
        } while (!isOfPresentVersion(fresh_) && hasWiderRows());
    }

    void copyGames()
    {
        const QStringList names = fresh_.texts("SELECT name FROM pragma_table_info('games')");
        for (const QVariantList& columns : games_) {
            if (!widths_.contains(columns.size()))
                continue;
            const QSqlQuery insert =
                fresh_.run(QString("INSERT OR IGNORE INTO games (%1) VALUES (%2)")
                               .arg(names.first(columns.size()).join(u','),
                                    QStringList(columns.size(), "?").join(u',')),
                           columns);
            if (insert.numRowsAffected() > 0)
                copied_.insert(columns[0].toString());
        }
    }

    void copyParts()
    {
        std::map<QString, QSqlQuery> inserts;
        for (const QString& table :
             fresh_.texts("SELECT name FROM sqlite_master WHERE name IN ('moves', 'detours')")) {
            inserts.emplace(
                table,
                fresh_.prepare(QString("INSERT OR IGNORE INTO %1 VALUES (?, ?, ?)").arg(table)));
        }
        forEachRow(TreeKind::Index, [&](const PageRow& row) {
            const QVariantList& columns = row.columns;
            if (columns.size() == 2 && holdsNumber(columns[1]) && columns[1].toLongLong() > 0) {
                rowids_.insert(columns[1].toLongLong());
                if (holdsId(columns[0]))
                    indexed_.insert(columns[0].toString());
            } else if (columns.size() == 3 && holdsNumber(columns[2])) {
                // Of the index of rules, whose keys look like ids.
                rowids_.insert(columns[2].toLongLong());
            } else if (columns.size() == 3 && holdsId(columns[0]) && holdsNumber(columns[1])) {
                const QString id = columns[0].toString();
                const bool isDetour = columns[2].toString().contains(u"\"moves\"");
                const auto insert = inserts.find(isDetour ? "detours" : "moves");
                played_.insert(id);
                if (copied_.contains(id) && insert != inserts.end())
                    Sqlite::execute(insert->second, columns);
            } else if (holdsProgress(columns)) {
                progress_.push_back({.kind = columns[0].toString(),
                                     .key = columns[1].toString(),
                                     .value = columns[3].toString(),
                                     .game = columns[2].toString(),
                                     .at = columns[4].toLongLong()});
            }
        });
    }

    PageFile& file_;
    const Sqlite& fresh_;
    std::stop_token stop_;
    std::vector<QVariantList> games_;
    ProgressEntries progress_;
    /// Of `games`, in each version up to the file's.
    QList<qsizetype> widths_;
    QSet<qint64> rowids_;
    // The ids of the games that have a row, an entry in the index of ids, and a move.
    QSet<QString> copied_;
    QSet<QString> indexed_;
    QSet<QString> played_;
};

} // namespace

Salvage salvage(const QString& damagedPath, const QString& path, const std::stop_token& stop)
{
    PageFile file(damagedPath);
    if (!file.isOpen())
        throw StoreError{StoreError::Cause::Damaged};
    const Sqlite fresh(path, Sqlite::Access::ReadWrite);
    // Half a salvage is thrown away, so there is nothing to protect.
    fresh.run("PRAGMA journal_mode = OFF");
    fresh.run("PRAGMA synchronous = OFF");
    return Salvager(file, fresh, stop).run();
}

} // namespace nonet
