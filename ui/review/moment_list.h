#pragma once

#include <QTreeWidget>

namespace nonet {

struct Review;

/// A review's moments, a row each, and last its summary. A stop is a value of the Timeline.
class MomentList : public QTreeWidget {
    Q_OBJECT

public:
    MomentList();

    void setReview(const Review& review);
    /// Selects the row of this stop, or none.
    void follow(int stop);

signals:
    void stopChosen(int stop);
};

} // namespace nonet
