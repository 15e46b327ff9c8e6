#pragma once

#include "core/logic/technique.h"

#include <QListWidget>

namespace nonet {

/// Techniques to choose from, under the headings of their levels.
class TechniqueList : public QListWidget {
    Q_OBJECT

public:
    TechniqueList();

    /// Does not emit chosen().
    void present(std::vector<Technique> offered, Technique current);

signals:
    void chosen(nonet::Technique technique);

private:
    void fill();

    std::vector<Technique> offered_;
};

} // namespace nonet
