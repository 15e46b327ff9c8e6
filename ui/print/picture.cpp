#include "ui/print/picture.h"

#include "ui/paint/geometry.h"
#include "ui/print/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace nonet {
namespace {

/// Where the figures of a picture lie, in pixels.
class Montage {
public:
    explicit Montage(std::span<const Exhibit> exhibits)
        : exhibits_(exhibits), columns_(static_cast<int>(std::ceil(std::sqrt(exhibits.size()))))
    {
        constexpr int smallestCell = 36;
        int side = exhibits.size() == 1 ? 884 : 544;
        bool described = false;
        bool hasClues = false;
        for (const Exhibit& exhibit : exhibits) {
            const Shape& shape = *exhibit.puzzle.shape;
            side = std::max(
                side, qRound(smallestCell * extentOf(shape, *sharedDrawingOf(shape)).width()) + 4);
            described |= !exhibit.description.isEmpty();
            hasClues |= !shape.hasOnlyHouses() || shape.asDrawn();
        }
        if (exhibits.size() > 1 || !exhibits.front().anonymous || hasClues)
            style_ = {std::round(side / 28.0), described ? 2 : 0, hasClues};
        margin_ = side / 24;
        double words = 0;
        for (const Exhibit& exhibit : exhibits)
            words = std::max(words, wordsHeightOf(Figure::of(exhibit), side, style_));
        figure_ = {side, side + qRound(words)};
    }

    QSize size() const
    {
        const int rows = (static_cast<int>(exhibits_.size()) + columns_ - 1) / columns_;
        return {columns_ * (figure_.width() + margin_) + margin_,
                rows * (figure_.height() + margin_) + margin_};
    }

    void paintOn(QPaintDevice& device, const std::stop_token& stop) const
    {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size()), Qt::white);
        for (int place = 0; const Exhibit& exhibit : exhibits_) {
            if (stop.stop_requested())
                return;
            const auto [row, column] = std::div(place++, columns_);
            const QPointF corner(margin_ + column * (figure_.width() + margin_),
                                 margin_ + row * (figure_.height() + margin_));
            paintFigure(painter, {corner, figure_}, Figure::of(exhibit), style_);
        }
    }

private:
    std::span<const Exhibit> exhibits_;
    int columns_;
    int margin_ = 0;
    FigureStyle style_;
    QSize figure_;
};

/// Refusing its bytes is the only way to stop an encoder.
class StoppableBuffer : public QBuffer {
public:
    explicit StoppableBuffer(std::stop_token stop) : stop_(std::move(stop)) {}

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        return stop_.stop_requested() ? -1 : QBuffer::writeData(bytes, size);
    }

private:
    std::stop_token stop_;
};

} // namespace

QImage imageOf(std::span<const Exhibit> exhibits, const std::stop_token& stop)
{
    const Montage montage(exhibits);
    QImage image(montage.size(), QImage::Format_RGB32);
    montage.paintOn(image, stop);
    return image;
}

QByteArray svgOf(std::span<const Exhibit> exhibits, const QString& title,
                 const std::stop_token& stop)
{
    const Montage montage(exhibits);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(montage.size());
    svg.setViewBox(QRect({}, montage.size()));
    // Only some versions of Qt escape these two, so the real words go in afterwards.
    svg.setTitle("-");
    svg.setDescription("-");
    montage.paintOn(svg, stop);

    const auto fill = [&](const QString& element, const QString& text) {
        const QString filled = QString("<%1>%2</%1>").arg(element, text.toHtmlEscaped());
        buffer.buffer().replace(QString("<%1>-</%1>").arg(element).toUtf8(), filled.toUtf8());
    };
    fill("title", titleOfAll(exhibits, title));
    fill("desc", exhibits.size() == 1 ? exhibits.front().description : QString());
    return buffer.data();
}

QByteArray pngOf(const QImage& image, const std::stop_token& stop, int quality)
{
    StoppableBuffer buffer(stop);
    const bool isSaved = !stop.stop_requested() && image.save(&buffer, "PNG", quality);
    return isSaved ? buffer.data() : QByteArray();
}

} // namespace nonet
