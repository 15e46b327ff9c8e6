#pragma once

#include "ui/board/board_view.h"

namespace nonet {

class DraftDocument;

/// What is laid over a draft. It names clues by value, since drawing one renumbers the others.
struct Findings {
    Marks marks;
    std::vector<Clue> lit;
    std::vector<Clue> broken;
    /// The true candidates, or empty.
    CellMap<Digits> candidates;
    /// Shown in place of the draft.
    std::optional<Scene> instead;
};

/// The board of a DraftDocument: it shows the draft, and works the tool in hand.
class DraftBoard : public BoardView {
    Q_OBJECT

public:
    explicit DraftBoard(DraftDocument& document);

    void setFindings(Findings findings);

signals:
    /// Enter, while givens are being typed.
    void rowEnded();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool press(int key);
    void moveCursor(const Selection& selection);
    bool drawsOutside() const;
    void refresh();
    void layOver(Scene& scene) const;

    DraftDocument& document_;
    Findings findings_;
    /// Where the pointer last was, while it works the tool.
    std::optional<QPointF> pen_;
    std::optional<Cell> reached_;
};

} // namespace nonet
