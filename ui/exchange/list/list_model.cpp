#include "ui/exchange/list/list_model.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/logic/path.h"
#include "core/model/fingerprint.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

/// More than any screen shows, so what falls off the end has been scrolled past.
constexpr std::size_t mostWanted = 256;
/// After so many puzzles that took all their time, the rest get only a glance.
constexpr int mostLongGradings = 2;
constexpr std::chrono::milliseconds timeForGlance(200);

/// A preview is too small to tell one kind of line from another.
QString descriptionOf(const Record& record)
{
    QStringList parts{QString::fromStdString(record.details.description).simplified()};
    if (!record.puzzle.shape->isClassic())
        parts.prepend(BoardWords::rules(*record.puzzle.shape));
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace

PuzzleListModel::PuzzleListModel(std::shared_ptr<const Collection> collection)
    : collection_(std::move(collection)), grades_(collection_->size(), Unknown)
{
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &PuzzleListModel::gradeNext);
}

int PuzzleListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : collection_->size();
}

const Record& PuzzleListModel::recordAt(int row) const
{
    if (std::exchange(unpackedRow_, row) != row)
        unpacked_ = collection_->at(row);
    return unpacked_;
}

QVariant PuzzleListModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
        return titleOf(row);
    case LevelRole:
        return levelOf(row);
    case DescriptionRole:
    case Qt::AccessibleDescriptionRole:
        return descriptionOf(recordAt(row));
    case DoneRole:
        return isDone(row);
    case Qt::AccessibleTextRole:
        //: For a screen reader: a puzzle's title and level.
        return (isDone(row) ? tr("%1, %2, done") : tr("%1, %2")).arg(titleOf(row), levelOf(row));
    default:
        return {};
    }
}

QString PuzzleListModel::titleOf(int row) const
{
    const QString title = QString::fromStdString(recordAt(row).details.title).simplified();
    return title.isEmpty() ? tr("Puzzle %L1").arg(row + 1) : tr("%L1. %2").arg(row + 1).arg(title);
}

QString PuzzleListModel::levelOf(int row) const
{
    switch (grades_[row]) {
    case Unknown:
        if (std::ranges::find(wanted_, row) == wanted_.end()) {
            wanted_.push_back(row);
            if (wanted_.size() > mostWanted)
                wanted_.pop_front();
            pause_.start(0);
        }
        return {};
    case NoSolution:
        return tr("No solution");
    case SeveralSolutions:
        return tr("Several solutions");
    case Drawn:
        return AsDrawnWords::name(*recordAt(row).puzzle.shape);
    case TooHard:
        return tr("Not graded");
    default:
        return nameOf(static_cast<Level>(grades_[row]));
    }
}

bool PuzzleListModel::isDone(int row) const
{
    return finished_.contains(fingerprintOf(recordAt(row).puzzle));
}

PuzzleListModel::Grade PuzzleListModel::gradeOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    if (puzzle.shape->asDrawn())
        return Drawn;
    const std::uint64_t solutions = solve(puzzle, {.keep = 0, .stop = stop}).count;
    if (solutions != 1)
        return solutions == 0 ? NoSolution : SeveralSolutions;
    return static_cast<Grade>(nonet::levelOf(puzzle, stop));
}

void PuzzleListModel::gradeNext()
{
    if (grading_.isRunning() || wanted_.empty())
        return;
    gradedRow_ = wanted_.back();
    grading_.start(
        [collection = collection_, row = gradedRow_](const Job::Context& context) {
            return gradeOf(collection->at(row).puzzle, context.stop());
        },
        [this](Grade grade) { take(grade); });
    curfew_.start(tooHardCount_ < mostLongGradings ? Curfew::usualAllowance : timeForGlance);
}

void PuzzleListModel::take(Grade grade)
{
    grades_[gradedRow_] = grade;
    tooHardCount_ += grade == TooHard ? 1 : 0;
    std::erase(wanted_, gradedRow_);
    emit dataChanged(index(gradedRow_), index(gradedRow_));
    gradeNext();
}

void PuzzleListModel::replace(std::shared_ptr<const Collection> collection)
{
    stopGrading();
    collection_ = std::move(collection);
    unpackedRow_ = -1;
    std::ranges::fill(grades_, Unknown);
    emit dataChanged(index(0), index(rowCount() - 1));
}

void PuzzleListModel::stopGrading()
{
    grading_.cancel();
    wanted_.clear();
}

void PuzzleListModel::setFinished(QSet<quint64> finished)
{
    finished_ = std::move(finished);
    counting_.start(
        [collection = collection_, done = finished_](const Job::Context& context) {
            int count = 0;
            const int end = done.isEmpty() ? 0 : collection->size();
            for (int row = 0; row < end && !context.stop().stop_requested(); ++row)
                count += done.contains(fingerprintOf(collection->at(row).puzzle)) ? 1 : 0;
            return count;
        },
        [this](int count) { emit doneCounted(count); });
}

} // namespace nonet
