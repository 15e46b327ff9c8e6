#pragma once

#include "core/explain/rule_sentences.h"

#include <QPixmap>
#include <QWidget>

namespace nonet {

struct Theme;

/// The small picture of one of a puzzle's rules. It says nothing that the words beside it do not.
class RuleFigure : public QWidget {
public:
    RuleFigure(ShapePtr shape, const StatedRule& rule);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ShapePtr shape_;
    /// The clue that it shows a likeness of. Without one it shows the board's houses.
    std::optional<Clue> clue_;
    QPixmap picture_;
    const Theme* pictureTheme_ = nullptr;
};

} // namespace nonet
