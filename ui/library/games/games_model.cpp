#include "ui/library/games/games_model.h"

#include "core/store/game_store.h"
#include "ui/jobs/when_ready.h"
#include "ui/library/games/game_caption.h"

namespace nonet {
namespace {

/// Small, since moves are stored on the same thread, between pages.
constexpr int rowsInPage = 4;
/// More than fill a screen. Those that were scrolled past before their turn are forgotten.
constexpr std::size_t mostPagesWanted = 12;

} // namespace

GamesModel::GamesModel(GameStore& store) : store_(store)
{
    start_.setSingleShot(true);
    connect(&start_, &QTimer::timeout, this, &GamesModel::fetch);
}

void GamesModel::setGames(const QStringList& ids, const QString& idOnTable)
{
    ++edition_;
    idOnTable_ = idOnTable;
    if (ids != ids_) {
        beginResetModel();
        ids_ = ids;
        endResetModel();
    } else if (!ids_.isEmpty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

const GameSummary* GamesModel::summaryAt(int row) const
{
    // The neighbours too, so that an arrow key never reaches a row that has no name yet.
    for (const int near : {row, row + 2, row - 2})
        want(near);
    const Row* found = rows_.object(ids_.value(row));
    return found ? &found->summary : nullptr;
}

int GamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

QVariant GamesModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::AccessibleTextRole || !index.isValid())
        return {};
    const GameSummary* summary = summaryAt(index.row());
    return summary ? GameCaption(*summary, isOnTable(index.row())).spoken() : tr("Loading…");
}

void GamesModel::want(int row) const
{
    if (row < 0 || row >= ids_.size())
        return;
    const int page = row / rowsInPage;
    const Row* found = rows_.object(ids_[row]);
    if ((found && found->edition == edition_) || std::ranges::count(wanted_, page) > 0)
        return;
    if (wanted_.empty())
        start_.start();
    if (wanted_.size() == mostPagesWanted)
        wanted_.erase(wanted_.begin() + 1);
    wanted_.push_back(page);
}

void GamesModel::fetch()
{
    const int first = wanted_.front() * rowsInPage;
    whenReady(store_.summaries(ids_.mid(first, rowsInPage)), *this,
              [this, first, edition = edition_](const std::vector<GameSummary>& summaries) {
                  for (const GameSummary& summary : summaries)
                      rows_.insert(summary.id, new Row{summary, edition});
                  if (edition == edition_)
                      wanted_.pop_front();
                  if (!wanted_.empty())
                      fetch();
                  if (edition == edition_ && !summaries.empty())
                      emit dataChanged(index(first), index(first + int(summaries.size()) - 1));
              });
}

} // namespace nonet
