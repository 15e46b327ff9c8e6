#include "ui/print/pages.h"

#include "core/explain/rule_sentences.h"
#include "core/model/fog_cover.h"
#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace nonet {
namespace {

// A page is laid out with a short side of 2100 units: on A4, tenths of a millimetre.
constexpr double shortSide = 2100;
constexpr double pageMargin = 150;
constexpr double gutter = 90;
constexpr double headingHeight = 110;
constexpr double folioHeight = 50;
constexpr double nameLineHeight = 100;

/// A little over six points.
constexpr int smallestRulesType = 22;
/// Seven points, with a little for rounding.
constexpr double smallestSumType = 25.5;

FigureStyle puzzleStyle(int perPage, bool described)
{
    if (perPage == 1)
        return {60, described ? 8 : 0, false, smallestSumType};
    return {perPage == 2 ? 46.0 : 38.0, described ? (perPage == 4 ? 5 : 2) : 0, false,
            smallestSumType};
}

/// The room of one figure among so many.
QSizeF slotIn(QSizeF body, int columns, int rows)
{
    return {(body.width() + gutter) / columns - gutter,
            (body.height() + gutter / 2) / rows - gutter / 2};
}

bool needsItsRules(const Puzzle& puzzle)
{
    return !puzzle.shape->isClassic() || puzzle.shape->asDrawn() || !puzzle.allowed.empty();
}

bool haveSameRules(std::span<const Figure> figures)
{
    const QStringList rules = ruleSentencesOf(figures.front().puzzle);
    return std::ranges::all_of(figures, [&](const Figure& figure) {
        return !figure.puzzle.shape->asDrawn() && ruleSentencesOf(figure.puzzle) == rules;
    });
}

/// Solutions are small, but a digit on the widest board must still be legible.
int solutionsAcross(std::span<const Exhibit> exhibits)
{
    int widest = 0;
    for (const Exhibit& exhibit : exhibits)
        widest = std::max(widest, exhibit.puzzle.shape->columnCount());
    if (widest > 21)
        return 1;
    return widest > 12 || exhibits.size() <= 6 ? 2 : 3;
}

} // namespace

Pages::Pages(std::span<const Exhibit> exhibits, const RenditionOptions& options,
             const std::stop_token& stop)
{
    assert(std::ranges::count(perPageChoices, options.perPage) == 1);
    const bool described = !std::ranges::all_of(exhibits, &QString::isEmpty, &Exhibit::description);
    if (options.cover && !exhibits.empty()) {
        pages_.push_back(
            {.style = puzzleStyle(1, false),
             .hasNameLine = options.nameLine,
             .front = Cover(exhibits, titleOfAll(exhibits, options.title), options.lesson)});
    }
    if (options.lesson)
        pages_.push_back({.style = puzzleStyle(1, false), .front = LessonPage(*options.lesson)});
    std::vector<Figure> solutions;
    for (std::span<const Exhibit> rest = exhibits; !rest.empty() && !stop.stop_requested();) {
        pages_.push_back(firstPageOf(rest, options, described));
        const std::size_t taken = pages_.back().figures.size();
        for (const Exhibit& exhibit : rest.first(options.solutions ? taken : 0))
            solutions.push_back(solutionOf(exhibit, count()));
        rest = rest.subspan(taken);
    }
    const int across = solutionsAcross(exhibits);
    flow(std::move(solutions), {tr("Solutions"), across, across + 1, {across == 3 ? 30.0 : 38.0}});
}

Pages::Page Pages::firstPageOf(std::span<const Exhibit> exhibits, const RenditionOptions& options,
                               bool described)
{
    const bool hasNameLine = options.nameLine && !options.cover;
    const QSizeF body = QSizeF(pageSizeOf(options.paper).sizePoints())
                            .scaled(shortSide, 2 * shortSide, Qt::KeepAspectRatio)
        - QSizeF(2 * pageMargin,
                 2 * pageMargin + headingHeight + folioHeight + (hasNameLine ? nameLineHeight : 0));
    for (int perPage = options.perPage;; --perPage) {
        if (std::ranges::count(perPageChoices, perPage) == 0)
            continue;
        const int columns = perPage > 2 ? 2 : 1;
        Page page{printable(options.title).simplified(), columns, perPage / columns,
                  puzzleStyle(perPage, described)};
        page.hasNameLine = hasNameLine;
        bool needsRules = false;
        for (const Exhibit& exhibit :
             exhibits.first(std::min<std::size_t>(perPage, exhibits.size()))) {
            page.figures.push_back(Figure::of(exhibit));
            needsRules |= needsItsRules(exhibit.puzzle);
        }
        page.sharesRules = needsRules && page.figures.size() > 1 && haveSameRules(page.figures);
        page.style.statesRules = needsRules && !page.sharesRules;
        const std::optional<Legend> shared = page.legendIn(body);
        const QSizeF slot = slotIn(body - QSizeF(0, shared ? shared->height() + gutter / 2 : 0),
                                   page.columns, page.rows);
        const auto isLegible = [&](const Figure& figure) {
            return hasRoomForSums(figure, slot, page.style)
                && (!page.style.statesRules
                    || legendOf(figure, slot, page.style).typeSize() >= smallestRulesType);
        };
        if (perPage == 1 || std::ranges::all_of(page.figures, isLegible))
            return page;
    }
}

std::optional<Legend> Pages::Page::legendIn(QSizeF body) const
{
    if (!sharesRules)
        return std::nullopt;
    Legend legend(figures.front().puzzle);
    legend.fit({body.width(), body.height() / 3}, style.rulesTypeSize());
    return legend;
}

Figure Pages::solutionOf(const Exhibit& exhibit, int pageNumber)
{
    Puzzle puzzle = exhibit.puzzle;
    if (!exhibit.solution) {
        return {.puzzle = puzzle,
                .board = startingBoard(puzzle),
                .title = exhibit.title,
                .subtitle = puzzle.shape->asDrawn() ? tr("Solution not known") : tr("No solution"),
                .isSolution = true};
    }
    if (puzzle.shape->asDrawn())
        puzzle.shape = *Shape::make(withFogLifted(puzzle.shape->layout()));
    // A setter's solution may leave cells out, and givens among them.
    Grid values = *exhibit.solution;
    for (const Cell cell : puzzle.shape->cells())
        values[cell] = values[cell] == noDigit ? puzzle.givens[cell] : values[cell];
    const QString note = exhibit.unique ? tr("page %1") : tr("page %1, one of several");
    return {.puzzle = puzzle,
            .board = Scene::of(puzzle, values).board,
            .title = exhibit.title,
            .subtitle = note.arg(pageNumber),
            .isSolution = true};
}

void Pages::flow(std::vector<Figure> figures, const Page& blank)
{
    for (int index = 0; Figure & figure : figures) {
        if (index++ % (blank.columns * blank.rows) == 0)
            pages_.push_back(blank);
        pages_.back().figures.push_back(std::move(figure));
    }
}

void Pages::paint(QPainter& painter, const QRectF& sheet, int index) const
{
    const Page& page = pages_[index];
    const double scale = std::min(sheet.width(), sheet.height()) / shortSide;
    painter.save();
    painter.translate(sheet.topLeft());
    painter.scale(scale, scale);
    QRectF body = QRectF({}, sheet.size() / scale) - QMarginsF(1, 1, 1, 1) * pageMargin;

    const auto* cover = std::get_if<Cover>(&page.front);
    if (page.hasNameLine && cover) {
        body.setBottom(body.bottom() - 2 * nameLineHeight);
        paintNameLine(
            painter,
            {body.left() + body.width() * 0.15, body.bottom(), body.width() * 0.7, nameLineHeight});
    } else if (page.hasNameLine) {
        paintNameLine(painter, {body.topLeft(), QSizeF(body.width() * 0.6, 30)});
        body.setTop(body.top() + nameLineHeight);
    }
    if (!page.heading.isEmpty()) {
        painter.setFont(boardFont(64, QFont::Bold));
        painter.setPen(paperTheme().text);
        paintWords(painter, {body.topLeft(), QSizeF(body.width(), 50)}, page.heading,
                   Qt::AlignHCenter);
        body.setTop(body.top() + headingHeight);
    }
    if (count() > 1 && !cover) {
        painter.setFont(boardFont(30, QFont::Normal));
        painter.setPen(paperTheme().quietText);
        paintWords(painter, body.adjusted(0, 0, 0, folioHeight / 2), QString::number(index + 1),
                   Qt::AlignHCenter);
        body.setBottom(body.bottom() - folioHeight);
    }

    if (cover)
        cover->paint(painter, body, page.style);
    else if (const auto* lesson = std::get_if<LessonPage>(&page.front))
        lesson->paint(painter, body, page.style);
    else
        paintFigures(painter, body, page, sheet.height() >= sheet.width());
    painter.restore();
}

void Pages::paintNameLine(QPainter& painter, const QRectF& line)
{
    useType(painter, 40, QFont::Normal, paperTheme().text);
    const double taken = paintWords(painter, line, tr("Name:", "before a line to write on")) + 20;
    painter.fillRect(QRectF(line.left() + taken, line.bottom() + 4, line.width() - taken, 2),
                     paperTheme().text);
}

void Pages::paintFigures(QPainter& painter, QRectF body, const Page& page, bool upright)
{
    if (const std::optional<Legend> legend = page.legendIn(body.size())) {
        legend->paint(painter, body.bottomLeft() - QPointF(0, legend->height()));
        body.setBottom(body.bottom() - legend->height() - gutter / 2);
    }
    const int columns = upright ? page.columns : page.rows;
    const int rows = upright ? page.rows : page.columns;
    const QSizeF slot = slotIn(body.size(), columns, rows);
    const QSizeF step = slot + QSizeF(gutter, gutter / 2);
    for (int place = 0; const Figure& figure : page.figures) {
        const auto [row, column] = std::div(place++, columns);
        const QPointF corner = body.topLeft() + QPointF(column * step.width(), row * step.height());
        paintFigure(painter, {corner, slot}, figure, page.style);
    }
}

bool Pages::print(QPagedPaintDevice& device, const std::vector<int>& indexes,
                  const std::stop_token& stop) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QRectF sheet = device.pageLayout().fullRectPixels(device.logicalDpiX());
    for (bool first = true; const int index : indexes) {
        if (stop.stop_requested() || (!std::exchange(first, false) && !device.newPage()))
            return false;
        paint(painter, sheet, index);
    }
    return painter.end() && !stop.stop_requested();
}

std::vector<int> Pages::allIndexes() const
{
    std::vector<int> indexes(pages_.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

QPageSize pageSizeOf(Paper paper)
{
    return QPageSize(paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4);
}

QByteArray pdfOf(std::span<const Exhibit> exhibits, const RenditionOptions& options,
                 const std::stop_token& stop)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Nonet");
    pdf.setTitle(titleOfAll(exhibits, options.title));
    pdf.setPageLayout({pageSizeOf(options.paper), QPageLayout::Portrait, {}});
    const Pages pages(exhibits, options, stop);
    return pages.print(pdf, pages.allIndexes(), stop) ? buffer.data() : QByteArray();
}

} // namespace nonet
