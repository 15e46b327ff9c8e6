#include "tests/app/scan/snapshots.h"

#include "core/formats/read.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace nonet::test {

Record recordOf(const QString& line) { return *readFirst(line.toUtf8()); }

Record picturedWithEntries()
{
    Record record = recordOf(pictured);
    record.moves.push_back({moves::Import{.values = {{toCell(2), 4}, {toCell(3), 2}}}});
    return record;
}

QImage snapshotOf(const std::vector<Record>& records)
{
    const QImage image =
        QImage::fromData(*writeRendition(Rendition::Png, records, {.progress = true}));
    return image.scaledToHeight(720, Qt::SmoothTransformation);
}

QByteArray bookletOf(const std::vector<Record>& records, const RenditionOptions& options)
{
    return *writeRendition(Rendition::Pdf, records, options);
}

QByteArray albumOf(const QList<QImage>& pages)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(100);
    QPainter painter(&pdf);
    for (bool isFirst = true; const QImage& page : pages) {
        if (!std::exchange(isFirst, false))
            pdf.newPage();
        painter.drawText(40, 40, "Puzzles for the week");
        painter.drawImage(30, 100, page);
    }
    painter.end();
    return buffer.data();
}

QByteArray fileOf(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QImage sunset()
{
    QImage image(480, 320, QImage::Format_RGB32);
    QLinearGradient sky(0, 0, 0, image.height());
    sky.setStops({{0, Qt::darkBlue}, {1, Qt::red}});
    QPainter painter(&image);
    painter.fillRect(image.rect(), sky);
    painter.setBrush(Qt::yellow);
    painter.drawEllipse(190, 180, 100, 100);
    return image;
}

} // namespace nonet::test
