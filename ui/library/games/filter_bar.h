#pragma once

#include "core/store/reports.h"

#include <QWidget>

class QComboBox;

namespace nonet {

class RulesBox;
class Segments;

/// Narrows the list of games by progress, level and rules.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    const GameFilter& filter() const { return filter_; }
    /// The rules that are chosen stay on offer, though no game has them any more.
    void offer(const std::vector<ListedRules>& ruleSets);
    void clear();

signals:
    void changed();

private:
    Segments* progress_;
    QComboBox* level_;
    RulesBox* rules_;
    std::vector<ListedRules> offered_;
    GameFilter filter_;
};

} // namespace nonet
