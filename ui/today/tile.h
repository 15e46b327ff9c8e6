#pragma once

#include <QPushButton>

#include <functional>

class QBoxLayout;
class QLabel;

namespace nonet {

struct Theme;

/// Something to do: a button with a title, a caption under it, and perhaps a picture.
class Tile : public QPushButton {
    Q_OBJECT

public:
    using Painting = std::function<void(QPainter&, const QRect&, const Theme&)>;

    explicit Tile(const QString& name);

    void setWords(const QString& title, const QString& caption);
    /// `side` is its height and width at the usual size of font.
    void setPicture(int side, Painting painting);
    /// Adds a tick.
    void setDone(bool isDone);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPicture();

    QBoxLayout* words_;
    QLabel* title_;
    QLabel* caption_;
    /// These two only keep room for what the tile paints.
    QWidget* picture_;
    QWidget* tick_;
    Painting painting_;
};

} // namespace nonet
