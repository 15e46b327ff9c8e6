#pragma once

#include "ui/paint/scene.h"

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// What a screen reader hears of the player's marks and of the filter, cell by cell.
class SpokenMarks {
    Q_DECLARE_TR_FUNCTIONS(SpokenMarks)

public:
    explicit SpokenMarks(const Scene& scene);

    /// Whole sentences.
    const QStringList& on(Cell cell) const { return sentences_[cell]; }

private:
    void tellColours(const Scene& scene);
    void tellLinks(const Scene& scene);
    void tellLines(const Scene& scene);

    CellMap<QStringList> sentences_;
};

} // namespace nonet
