#pragma once

#include "core/setting/census.h"
#include "core/setting/clash.h"
#include "core/setting/journey.h"
#include "core/setting/spares.h"
#include "ui/jobs/job.h"

#include <QStringList>

namespace nonet {

/// What is known so far of a draft. The count comes first, and each other part when it is ready.
struct Assessment {
    SolutionCount count;
    /// Only while it has no single solution.
    std::optional<TrueCandidates> candidates;
    std::optional<ClashingParts> clash;
    QStringList clashWords;
    std::shared_ptr<const Journey> journey;
    std::optional<Spares> spares;
    /// No more will come.
    bool isFinal = false;
};

/// Assesses a puzzle in the background.
class DraftAssessor : public QObject {
    Q_OBJECT

public:
    /// Null until the first results have come.
    const Assessment* assessment() const { return assessment_ ? &*assessment_ : nullptr; }

    void assess(const Puzzle& puzzle, Perseverance perseverance);
    void cancel();

signals:
    void progressed();

private:
    std::optional<Assessment> assessment_;
    Job job_;
};

} // namespace nonet
