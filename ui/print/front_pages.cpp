#include "ui/print/front_pages.h"

#include "core/explain/board_words.h"
#include "core/explain/explanation.h"
#include "core/explain/lesson.h"
#include "ui/paint/geometry.h"
#include "ui/paint/theme.h"

#include <QPainter>

#include <limits>
#include <set>

namespace nonet {
namespace {

constexpr int largestLessonType = 38;
constexpr int smallestLessonType = 20;
constexpr double lessonTitleHeight = 110;

QStringList textsOf(const std::vector<Paragraph>& paragraphs)
{
    QStringList texts;
    for (const Paragraph& paragraph : paragraphs)
        texts << textOf(paragraph);
    return texts;
}

/// Without the branches that the window folds away, if there are too many pages to print.
std::vector<Page> pagesToPrint(std::vector<Page> pages)
{
    constexpr std::size_t mostPages = 24;
    if (pages.size() > mostPages)
        std::erase_if(pages, [](const Page& page) { return page.depth > 0; });
    return pages;
}

/// One picture has to serve for all the pages: the last of those with the most arrows, and the
/// result.
Marks marksToPrint(const std::vector<Page>& pages, const Step& step)
{
    const auto hasFewerArrows = [](const Page& one, const Page& other) {
        return one.marks.arrows.size() < other.marks.arrows.size();
    };
    Marks marks = std::max_element(pages.rbegin(), pages.rend(), hasFewerArrows)->marks;
    for (Marks::Arrow& arrow : marks.arrows)
        arrow.faint = false;
    for (const Candidate removed : step.removed) {
        if (std::ranges::count(marks.badges, removed, &Marks::Badge::candidate) == 0)
            marks.badges.push_back({removed, Tone::Wrong, Marks::Badge::Style::Struck});
    }
    return marks;
}

/// The words name cells by row and column.
void paintNumbers(QPainter& painter, const QRectF& board, const Shape& shape)
{
    const DrawingPtr drawing = sharedDrawingOf(shape);
    const BoardGeometry geometry(shape, drawing, board, 0);
    const QRectF outer = geometry.outerRect();
    useType(painter, 26, QFont::Normal, paperTheme().quietText);
    for (int line = 0; line < shape.size(); ++line) {
        const QPointF middle = geometry.pointAt({line + 0.5, line + 0.5});
        const QString number = QString::number(line + 1);
        paintWords(painter, {middle.x() - 20, outer.top() - 14, 40, 0}, number, Qt::AlignHCenter);
        paintWords(painter, {outer.left() - 54, middle.y() + 10, 40, 0}, number, Qt::AlignRight);
    }
}

} // namespace

Cover::Cover(std::span<const Exhibit> exhibits, QString title, std::optional<Technique> practised)
    : title_(std::move(title)), picture_(Scene::of(exhibits.front().puzzle))
{
    std::set<Level> levels;
    std::set<QString> rules;
    for (const Exhibit& exhibit : exhibits) {
        if (exhibit.level)
            levels.insert(*exhibit.level);
        rules.insert(BoardWords::rules(*exhibit.puzzle.shape));
    }
    QStringList facts{tr("%Ln puzzle(s)", nullptr, static_cast<int>(exhibits.size()))};
    if (rules.size() == 1)
        facts << *rules.begin();
    if (levels.size() == 1)
        facts << nameOf(*levels.begin());
    else if (!levels.empty())
        facts << tr("%1 to %2", "a range of levels")
                     .arg(nameOf(*levels.begin()), nameOf(*levels.rbegin()));
    if (practised)
        contents_ << tr("To practise: %1").arg(nameOf(*practised));
    contents_ << facts.join(u" · ");
}

void Cover::paint(QPainter& painter, const QRectF& body, const FigureStyle& style) const
{
    double baseline = body.top() + body.height() / 12;
    const auto write = [&](const QString& text, int size, QFont::Weight weight) {
        useType(painter, size, weight, paperTheme().text);
        for (const QString& line : linesOf(text, painter.font(), body.width(), 3)) {
            baseline += size * 1.3;
            paintWords(painter, {body.left(), baseline, body.width(), 0}, line, Qt::AlignHCenter);
        }
    };
    write(title_, 140, QFont::Bold);
    baseline += 50;
    for (const QString& line : contents_)
        write(line, 54, QFont::Normal);
    const double side = body.width() * 0.15;
    paintScene(painter, body - QMarginsF(side, baseline + 100 - body.top(), side, 100), picture_,
               style);
}

LessonPage::LessonPage(Technique technique) : title_(nameOf(technique))
{
    const Lesson lesson = lessonFor(technique);
    idea_ = textsOf(lesson.idea);
    spotting_ = textsOf(lesson.howToSpot);
    const std::vector<Page> pages = pagesToPrint(explain(lesson.step, lesson.position).pages);
    for (const Page& page : pages)
        example_ << textsOf(page.paragraphs);
    // What is seen from the digits alone is shown without notes.
    scene_ = technique > Technique::NakedSingle
        ? Scene::of(lesson.position)
        : Scene::of(lesson.position.puzzle(), lesson.position.values());
    scene_.marks = marksToPrint(pages, lesson.step);
}

LessonPage::Setting LessonPage::setIn(const QRectF& body, int typeSize) const
{
    constexpr double forNumbers = 44;
    const QFont font = boardFont(typeSize, QFont::Normal);
    const double leading = typeSize * 1.35;
    Setting setting{.bottom = body.top() + lessonTitleHeight};
    const auto heading = [&](const QString& text) {
        setting.bottom += leading * 1.4;
        setting.lines.push_back({text, {body.left(), setting.bottom}, true});
    };
    // A paragraph that starts beside the board stays in that column.
    const auto write = [&](const QStringList& paragraphs) {
        for (const QString& paragraph : paragraphs) {
            const double left =
                setting.bottom < setting.board.bottom() ? setting.board.right() + 50 : body.left();
            for (const QString& line :
                 linesOf(paragraph, font, body.right() - left, std::numeric_limits<int>::max()))
                setting.lines.push_back({line, {left, setting.bottom += leading}});
            setting.bottom += leading * 0.35;
        }
    };
    heading(tr("The idea"));
    write(idea_);
    heading(tr("How to spot it"));
    write(spotting_);
    heading(tr("An example"));
    setting.bottom += leading / 2;
    const double side = std::min(body.width(), body.height()) * 0.56;
    setting.board = {body.left() + forNumbers, setting.bottom + forNumbers, side, side};
    write(example_);
    setting.bottom = std::max(setting.bottom, setting.board.bottom());
    return setting;
}

void LessonPage::paint(QPainter& painter, const QRectF& body, const FigureStyle& style) const
{
    int typeSize = largestLessonType;
    Setting setting = setIn(body, typeSize);
    while (setting.bottom > body.bottom() && typeSize > smallestLessonType)
        setting = setIn(body, --typeSize);

    useType(painter, 84, QFont::Bold, paperTheme().text);
    paintWords(painter, {body.topLeft(), QSizeF(body.width(), 70)}, title_);
    for (const Line& line : setting.lines) {
        useType(painter, typeSize * (line.isHeading ? 1.15 : 1),
                line.isHeading ? QFont::Bold : QFont::Normal, paperTheme().text);
        painter.drawText(line.baseline, line.text);
    }
    paintScene(painter, setting.board, scene_, style);
    paintNumbers(painter, setting.board, scene_.shape());
}

} // namespace nonet
