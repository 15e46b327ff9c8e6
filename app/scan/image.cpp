#include "app/scan/sheaf.h"
#include "app/scan/sizes.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace nonet::scanning {
namespace {

/// The decoder paints what is missing grey and reports nothing, so the end marker is sought here:
/// after the segments, since a thumbnail among them has one of its own.
bool isWholeJpeg(const QByteArray& file)
{
    constexpr char startOfScan = '\xDA';
    qsizetype at = 2;
    while (at + 4 <= file.size() && file[at] == '\xFF' && file[at + 1] != startOfScan)
        at += file[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(file.data() + at + 2);
    return file.indexOf("\xFF\xD9", at) >= 0;
}

/// A JPEG decoder gives any number of eighths of the size, and has the less to do.
QSize quickJpegSize(QSize size)
{
    const int eighths = std::max(1, qRound(8 * scaleForReading(size, PictureKind::Jpeg)));
    return QSize(size.width() * eighths / 8, size.height() * eighths / 8).expandedTo({1, 1});
}

class ImageFile {
public:
    ImageFile(const QByteArray& file, PictureKind kind) : kind_(kind)
    {
        constexpr std::array names{"png", "jpeg", "webp", "gif", "bmp", "tiff"};
        constexpr int mostBytesInPixel = 8;
        QImageReader::setAllocationLimit(limits::pictureMegapixels * mostBytesInPixel);
        buffer_.setData(file);
        reader_.setDevice(&buffer_);
        reader_.setFormat(names.at(static_cast<int>(kind)));
        reader_.setAutoDetectImageFormat(false);
        reader_.setAutoTransform(true);
    }

    bool hasDecoder() const
    {
        return reader_.canRead()
            || QImageReader::supportedImageFormats().contains(reader_.format());
    }

    /// The frames of an animation are no pages.
    int pageCount() const { return kind_ == PictureKind::Tiff ? reader_.imageCount() : 1; }

    Decoded decode(int page)
    {
        if (page > 0 && !reader_.jumpToImage(page))
            return Fault::Damaged;
        const QSize size = reader_.size();
        if (size.isEmpty())
            return Fault::Damaged;
        if (hasTooManyPixels(size))
            return Fault::TooManyPixels;
        if (kind_ == PictureKind::Jpeg) {
            if (!isWholeJpeg(buffer_.data()))
                return Fault::CutShort;
            if (quickJpegSize(size) != size)
                reader_.setScaledSize(quickJpegSize(size));
        }
        const QImage image = reader_.read();
        return image.isNull() ? Decoded(Fault::Damaged) : image;
    }

private:
    PictureKind kind_;
    QBuffer buffer_;
    QImageReader reader_;
};

} // namespace

Result<Sheaf, Fault> openImage(const QByteArray& file, PictureKind kind)
{
    const auto image = std::make_shared<ImageFile>(file, kind);
    if (!image->hasDecoder())
        return Fault::NoDecoder;
    return Sheaf{image->pageCount(), [image](int page) { return image->decode(page); }};
}

} // namespace nonet::scanning
