#pragma once

#include "core/logic/technique.h"

#include <QListWidget>

namespace nonet {

/// Every technique, under the heading of its level or of the rules that it is for.
class TechniqueList : public QListWidget {
    Q_OBJECT

public:
    TechniqueList();

    void choose(Technique technique);

    QSize sizeHint() const override;

signals:
    void chosen(nonet::Technique technique);
};

} // namespace nonet
