#pragma once

#include "ui/print/front_pages.h"
#include "ui/print/rendition.h"

#include <QCoreApplication>
#include <QPageSize>

#include <variant>

class QPagedPaintDevice;

namespace nonet {

/// Puzzles laid out on pages, with a cover and a lesson before them and their solutions after them
/// if the options ask.
class Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    /// A stop leaves some of them out.
    Pages(std::span<const Exhibit> exhibits, const RenditionOptions& options,
          const std::stop_token& stop = {});

    int count() const { return static_cast<int>(pages_.size()); }
    /// `sheet` is the whole paper, upright or on its side. Pages count from 0.
    void paint(QPainter& painter, const QRectF& sheet, int index) const;
    /// On a PDF or a printer whose origin is the paper's corner. False if it fails or is stopped.
    bool print(QPagedPaintDevice& device, const std::vector<int>& indexes,
               const std::stop_token& stop = {}) const;
    std::vector<int> allIndexes() const;

private:
    struct Page {
        QString heading;
        /// On upright paper.
        int columns = 1;
        int rows = 1;
        FigureStyle style;
        std::vector<Figure> figures;
        /// Whether the rules are those of all its figures, and are stated once at its foot.
        bool sharesRules = false;
        bool hasNameLine = false;
        /// What it shows in place of figures.
        std::variant<std::monostate, Cover, LessonPage> front;

        /// The rules at its foot, if it shares them.
        std::optional<Legend> legendIn(QSizeF body) const;
    };

    /// The first of the puzzles: as many as asked for, or fewer if their rules need the room.
    static Page firstPageOf(std::span<const Exhibit> exhibits, const RenditionOptions& options,
                            bool described);
    static void paintFigures(QPainter& painter, QRectF body, const Page& page, bool upright);
    static void paintNameLine(QPainter& painter, const QRectF& line);
    void flow(std::vector<Figure> figures, const Page& blank);
    static Figure solutionOf(const Exhibit& exhibit, int pageNumber);

    std::vector<Page> pages_;
};

QPageSize pageSizeOf(Paper paper);

/// Empty if stopped.
QByteArray pdfOf(std::span<const Exhibit> exhibits, const RenditionOptions& options,
                 const std::stop_token& stop = {});

} // namespace nonet
