#include "app/scan/sheaf.h"
#include "app/scan/sizes.h"

#ifndef QT_PDF_LIB

namespace nonet::scanning {

Result<Sheaf, Fault> openPdf(const QByteArray&) { return Fault::NoPdfReader; }

} // namespace nonet::scanning

#else

#include <QBuffer>
#include <QPdfDocument>

namespace nonet::scanning {
namespace {

struct PdfFile {
    QBuffer buffer;
    QPdfDocument document;
};

/// 300 dpi, for the sums of a small killer, but a small page gets more and a poster less.
QSize pixelsOfPage(QSizeF points)
{
    constexpr double shortestLongSide = 1600;
    const QSizeF size =
        points * std::max(300.0 / 72, shortestLongSide / std::max(points.width(), points.height()));
    return (size * scaleToScreen(size)).toSize();
}

Decoded renderPage(QPdfDocument& document, int page)
{
    const QSizeF points = document.pagePointSize(page);
    if (points.isEmpty())
        return Fault::Damaged;
    // What a player has written on a tablet is among the annotations.
    QPdfDocumentRenderOptions options;
    options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
    const QImage image = document.render(page, pixelsOfPage(points), options);
    return image.isNull() ? Decoded(Fault::Damaged) : image;
}

} // namespace

Result<Sheaf, Fault> openPdf(const QByteArray& file)
{
    // Such a file may well open, and silently lack its last pages.
    if (file.lastIndexOf("%%EOF") <= file.lastIndexOf("endobj"))
        return Fault::CutShort;
    const auto pdf = std::make_shared<PdfFile>();
    pdf->buffer.setData(file);
    pdf->buffer.open(QIODevice::ReadOnly);
    pdf->document.load(&pdf->buffer);
    const QPdfDocument::Error error = pdf->document.error();
    if (error == QPdfDocument::Error::IncorrectPassword
        || error == QPdfDocument::Error::UnsupportedSecurityScheme)
        return Fault::Encrypted;
    return Sheaf{pdf->document.pageCount(),
                 [pdf](int page) { return renderPage(pdf->document, page); }};
}

} // namespace nonet::scanning

#endif
