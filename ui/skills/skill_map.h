#pragma once

#include "core/logic/technique.h"

#include <QWidget>

class QLabel;

namespace nonet {

class SkillKeeper;
class SkillTiles;

/// Every technique as a tile that says how well the player knows it, level by level.
class SkillMap : public QWidget {
    Q_OBJECT

public:
    explicit SkillMap(SkillKeeper& keeper, QWidget* parent = nullptr);

signals:
    /// By a click, a tap or Enter.
    void chosen(nonet::Technique technique);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSkills();

    SkillKeeper& keeper_;
    QLabel* summary_;
    SkillTiles* tiles_;
};

} // namespace nonet
