#pragma once

#include "core/skill/skills.h"

#include <QListWidget>

namespace nonet {

/// The tiles of the map, in as many columns as fit, under headings.
class SkillTiles : public QListWidget {
    Q_OBJECT

public:
    SkillTiles();

    void setSkills(const Skills& skills, const std::vector<Technique>& due);

signals:
    void chosen(nonet::Technique technique);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void choose(const QListWidgetItem* tile);
};

} // namespace nonet
