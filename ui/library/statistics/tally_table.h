#pragma once

#include "core/store/statistics.h"

#include <QTreeWidget>

namespace nonet {

/// A row of figures for each level. It is as tall as its rows.
class TallyTable : public QTreeWidget {
    Q_OBJECT

public:
    TallyTable();

    void setTallies(const std::vector<LevelTally>& tallies, int currentRow);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace nonet
