#pragma once

#include "core/explain/artwork/remarks.h"
#include "ui/board/keys.h"
#include "ui/board/viewport.h"
#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"

#include <QWidget>

class QPinchGesture;

namespace nonet {

/// Shows a Scene, and says what the player asks for. It changes nothing but its own zoom, and takes
/// input only while the scene has a selection.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    const Scene& scene() const { return scene_; }
    void setScene(Scene scene);
    BoardGeometry boardGeometry() const;
    /// Where the board and its outside clues lie when it is not zoomed.
    QRectF fittedRect() const;

    /// In words, for a puzzle as drawn: the fog and the artwork on a cell and beside it.
    QString artworkAt(Cell cell) const;

    /// Keeps so much free above and to the left of the board for the numbers of its rows and
    /// columns, whether or not they show, so that the board stays put when they come.
    void setLabelRoom(int pixels);
    int labelRoom() const { return labelRoom_; }
    /// When the scene asks for them, and always on a board too large to count along.
    bool showsLabels() const;

    /// The cells that the player is pointing at in some words.
    const CellSet& lit() const { return lit_; }
    void light(const CellSet& cells);

    /// 1 fits the whole board.
    double zoom() const { return viewport_.zoom(); }
    void setZoom(double zoom);

    /// A double click is then two taps, and no way to select a value's cells.
    void setTapsWrite(bool tapsWrite) { tapsWrite_ = tapsWrite; }

    QSize sizeHint() const override { return {480, 480}; }
    QSize minimumSizeHint() const override { return {240, 240}; }

signals:
    void selectionRequested(const nonet::Selection& selection);
    void digitPressed(nonet::DigitKey key);
    /// The pointer has let go of the selection that it made.
    void tapped();
    void nextLayerRequested();
    /// A click or a key on the hidden board.
    void revealRequested();

protected:
    /// The part of the widget in which the board can be seen.
    QRectF opening() const;
    /// For a board whose rules are being drawn: its zoom outlasts a change of rules, and at least
    /// this many cells' room is kept round it.
    void holdFrame(double room);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    bool takesInput() const { return scene_.selection && !scene_.hidden; }
    /// Where the board lies when it is not zoomed.
    QRectF stage() const { return rect().adjusted(labelRoom_, labelRoom_, 0, 0); }
    std::optional<Cell> cellSeenAt(QPointF point) const;
    void pinch(const QPinchGesture& gesture);
    void zoomAt(double zoom, QPointF anchor);
    void panBy(QPointF distance);
    void bringIntoView(const QRectF& cell);
    bool wantsLargeSums() const;
    void fitSums();
    void redrawRules();
    void followScene(const Scene& before);
    void paintPanIndicators(QPainter& painter) const;

    Scene scene_ = Scene::of(emptyPuzzle(Shape::classic(9)));
    /// Kept for as long as the shape is, so that a move only repaints it.
    DrawingPtr drawing_ = sharedDrawingOf(scene_.shape());
    /// The same, but only made once a screen reader asks.
    mutable CellMap<std::vector<Remark>> remarks_;
    bool hasLargeSums_ = false;
    int labelRoom_ = 0;
    std::optional<double> frameRoom_;
    CellSet lit_;
    Viewport viewport_;
    QPointF lastPointer_;
    enum class Stroke : std::uint8_t { None, Tap, Extension };
    Stroke stroke_ = Stroke::None;
    bool tapsWrite_ = false;
};

} // namespace nonet
