#pragma once

#include "core/drafting/stencil.h"

#include <QDeadlineTimer>
#include <QListWidget>

namespace nonet {

/// The givens and all that can be drawn, under headings, each with its picture.
class StencilList : public QListWidget {
    Q_OBJECT

public:
    StencilList();

    /// Null is the givens. The rules that the shape has stand out.
    void present(const Stencil* inHand, const nonet::Shape& shape);
    /// Also by any word of the name, or of its rule's: "dot" and "kropki" find White dot.
    void keyboardSearch(const QString& letters) override;

signals:
    void browsed(const nonet::Stencil* stencil);
    /// By a click or by Enter, so the drawing is about to begin.
    void chosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addHeading(const QString& text);
    void add(const Stencil* stencil);

    /// For each row. A heading has null, as the givens do.
    std::vector<const Stencil*> stencils_;
    QString sought_;
    QDeadlineTimer soughtUntil_;
};

} // namespace nonet
