#pragma once

#include "core/formats/collection.h"
#include "ui/jobs/curfew.h"

#include <QAbstractListModel>
#include <QSet>
#include <QTimer>

namespace nonet {

/// The puzzles of a collection. It unpacks a row when it is shown, and grades it in the background.
class PuzzleListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The display role is the title.
    enum Role { LevelRole = Qt::UserRole, DescriptionRole, DoneRole };

    explicit PuzzleListModel(std::shared_ptr<const Collection> collection);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Valid until the next call.
    const Record& recordAt(int row) const;

    /// With as many puzzles.
    void replace(std::shared_ptr<const Collection> collection);
    /// The fingerprints of the puzzles that the player has finished.
    void setFinished(QSet<quint64> finished);
    /// Drops the rows that are yet to be graded, until they are shown again.
    void stopGrading();

signals:
    void doneCounted(int count);

private:
    /// A Level, or one of these.
    enum Grade : std::int8_t {
        Unknown = -1,
        NoSolution = -2,
        SeveralSolutions = -3,
        TooHard = -4,
        Drawn = -5
    };

    static Grade gradeOf(const Puzzle& puzzle, const std::stop_token& stop);
    QString titleOf(int row) const;
    QString levelOf(int row) const;
    bool isDone(int row) const;
    void gradeNext();
    void take(Grade grade);

    std::shared_ptr<const Collection> collection_;
    std::vector<Grade> grades_;
    QSet<quint64> finished_;
    mutable int unpackedRow_ = -1;
    mutable Record unpacked_;
    /// Rows that were shown without a grade, the latest last.
    mutable std::deque<int> wanted_;
    mutable QTimer pause_;
    int gradedRow_ = 0;
    int tooHardCount_ = 0;
    Job grading_;
    Curfew curfew_{grading_, [this] { take(TooHard); }};
    Job counting_;
};

} // namespace nonet
