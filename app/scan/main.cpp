// nonet-scan reads the grids in a picture or a PDF. As a program of its own, it keeps OpenCV and
// Qt PDF out of every launch, and can be ended at any moment. core/formats/pictures/scanning.h says
// how it is spoken to.

#include "app/scan/process.h"
#include "app/scan/sheaf.h"
#include "app/scan/sizes.h"
#include "core/formats/nonet_file.h"
#include "core/formats/progress.h"
#include "core/vision/vision.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QPainter>

#include <opencv2/imgproc.hpp>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace nonet::scanning {
namespace {

Result<Sheaf, Fault> openSheaf(const QByteArray& file, PictureKind kind)
{
    if (kind == PictureKind::Pdf)
        return openPdf(file);
    return kind == PictureKind::Heif ? openHeif(file) : openImage(file, kind);
}

/// RGB on white, and no larger than is worth reading. It may share the image's pixels.
cv::Mat readable(QImage& image, PictureKind kind)
{
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(QRect({}, image.size()), Qt::white);
    }
    image.convertTo(QImage::Format_RGB888);
    cv::Mat whole(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine());
    const QSize size = (image.size() * scaleForReading(image.size(), kind)).expandedTo({1, 1});
    if (size == image.size() && whole.isContinuous())
        return whole;
    cv::Mat picture;
    cv::resize(whole, picture, {size.width(), size.height()}, 0, 0, cv::INTER_AREA);
    return picture;
}

QByteArray jpegOf(const cv::Mat& picture)
{
    constexpr int quality = 85;
    QBuffer buffer;
    QImage(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
           QImage::Format_RGB888)
        .save(&buffer, "jpeg", quality);
    return buffer.data();
}

/// Carries out an order, and reports on it.
class Errand {
public:
    Errand(Order order, QFile& output)
        : order_(std::move(order)), kind_(order_.fileKind()), output_(output)
    {}

    void run()
    {
        const Result<Sheaf, Fault> sheaf = openSheaf(order_.file, kind_);
        if (!sheaf || sheaf->pageCount < 1) {
            tellOf(sheaf ? Fault::Damaged : sheaf.error());
            return;
        }
        if (sheaf->pageCount > limits::picturePages) {
            tellOf(Fault::TooManyPages);
            return;
        }
        pageCount_ = sheaf->pageCount;
        const bool isForAll =
            order_.task == Order::Task::Grids || order_.task == Order::Task::GridsToCompare;
        for (page_ = 0; page_ < pageCount_; ++page_) {
            if (!isForAll && page_ != order_.page)
                continue;
            startPageClock();
            tellProgress(0);
            if (Decoded image = sheaf->decode(page_))
                lookAt(readable(*image, kind_));
            else
                tellOf(image.error());
        }
    }

private:
    void lookAt(const cv::Mat& picture)
    {
        if (order_.task == Order::Task::PictureOfPage) {
            tell({.kind = Report::Kind::Picture, .picture = jpegOf(picture)});
        } else if (order_.task == Order::Task::MarkedGrid) {
            if (const auto sighting = vision::readGridAt(picture, markedCorners(picture.size())))
                tellOf(*sighting, picture.size());
        } else {
            for (const vision::Sighting& sighting :
                 vision::readGrids(picture, [this](double share) { tellProgress(share); }))
                tellOf(sighting, picture.size());
        }
    }

    vision::Corners markedCorners(cv::Size size) const
    {
        vision::Corners corners;
        for (int index = 0; cv::Point2f & corner : corners) {
            const QPointF share = order_.corners.value(index++);
            corner = cv::Point2d(share.x() * size.width, share.y() * size.height);
        }
        return corners;
    }

    void tellOf(const vision::Sighting& sighting, cv::Size size)
    {
        Report report{.kind = Report::Kind::Grid,
                      .game = writeNonetFile(withProgress(sighting.puzzle, sighting.board)),
                      .hasUnreadMarkings = sighting.hasUnreadMarkings};
        for (const Cell cell : sighting.doubts)
            report.doubts << indexOf(cell);
        for (const cv::Point2d corner : sighting.corners)
            report.corners << QPointF(corner.x / size.width, corner.y / size.height);
        if (order_.task != Order::Task::Grids)
            report.picture = jpegOf(sighting.straightened);
        tell(std::move(report));
    }

    void tellOf(Fault fault) { tell({.kind = Report::Kind::Fault, .fault = fault}); }
    void tellProgress(double share) { tell({.kind = Report::Kind::Progress, .share = share}); }

    void tell(Report report)
    {
        report.page = page_;
        report.pageCount = pageCount_;
        send(output_, std::move(report));
        if (!output_.flush())
            throw std::runtime_error("Nobody is listening.");
    }

    Order order_;
    PictureKind kind_;
    QFile& output_;
    int page_ = 0;
    int pageCount_ = 0;
};

std::optional<Order> receiveOrder()
{
    QFile input;
    QByteArray bytes = input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return receive<Order>(buffer);
}

} // namespace
} // namespace nonet::scanning

int main(int argc, char** argv)
try {
    using namespace nonet::scanning;
    // For Qt's image plugins. Nothing here needs a display or a font.
    const QCoreApplication application(argc, argv);
    prepareProcess();
    const bool isOrdered = argc == 2 && std::string_view(argv[1]) == "order";
    const std::optional<Order> order = isOrdered ? receiveOrder() : std::nullopt;
    QFile output;
    if (!order || !output.open(stdout, QIODevice::WriteOnly)) {
        std::fputs("nonet-scan is a part of Nonet, which starts it when it is needed.\n", stderr);
        return 1;
    }
    Errand(*order, output).run();
    // All is flushed, and the caller need not wait for the libraries to tidy up.
    std::_Exit(0);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
