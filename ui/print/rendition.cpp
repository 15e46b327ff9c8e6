#include "ui/print/rendition.h"

#include "ui/print/pages.h"
#include "ui/print/picture.h"
#include "ui/print/web_page.h"

#include <QFontDatabase>

namespace nonet {
namespace {

class RenditionWriter {
    Q_DECLARE_TR_FUNCTIONS(RenditionWriter)

public:
    static Result<QByteArray, WriteError> write(Rendition rendition,
                                                std::span<const Record> records,
                                                const RenditionOptions& options,
                                                const std::stop_token& stop)
    {
        if (const std::optional<WriteError> refusal = refusalOf(rendition, records.size()))
            return *refusal;
        // Qt would draw empty boards, and report nothing.
        if (isPainted(rendition) && QFontDatabase::families().isEmpty())
            return WriteError{tr("No font is installed, so the digits cannot be drawn.")};

        const std::vector<Exhibit> exhibits = exhibitsOf(records, options.progress, stop);
        QByteArray bytes = stop.stop_requested() ? QByteArray() //
                                                 : encode(rendition, exhibits, options, stop);
        if (bytes.isEmpty() || stop.stop_requested())
            return WriteError{tr("The document could not be finished.")};
        return bytes;
    }

    static std::optional<WriteError> refusalOf(Rendition rendition, std::size_t puzzles)
    {
        if (puzzles == 0)
            return WriteError{tr("There is no puzzle to show.")};
        if (std::cmp_less_equal(puzzles, capacityOf(rendition)))
            return std::nullopt;
        return WriteError{tr("One %1 file holds at most %Ln puzzle(s).", "", capacityOf(rendition))
                              .arg(QString::fromLatin1(idOf(rendition).data()).toUpper())};
    }

private:
    static QByteArray encode(Rendition rendition, std::span<const Exhibit> exhibits,
                             const RenditionOptions& options, const std::stop_token& stop)
    {
        switch (rendition) {
        case Rendition::Pdf:
            return pdfOf(exhibits, options, stop);
        case Rendition::Svg:
            return svgOf(exhibits, options.title, stop);
        case Rendition::Png:
            return pngOf(imageOf(exhibits, stop), stop);
        case Rendition::Html:
            break;
        }
        return webPageOf(exhibits, options.title, stop);
    }
};

} // namespace

std::optional<WriteError> refusalOf(Rendition rendition, std::size_t puzzles)
{
    return RenditionWriter::refusalOf(rendition, puzzles);
}

Result<QByteArray, WriteError> writeRendition(Rendition rendition, std::span<const Record> records,
                                              const RenditionOptions& options,
                                              const std::stop_token& stop)
{
    return RenditionWriter::write(rendition, records, options, stop);
}

} // namespace nonet
