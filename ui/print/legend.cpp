#include "ui/print/legend.h"

#include "core/explain/grammar.h"
#include "core/explain/rule_sentences.h"
#include "ui/paint/rule_picture.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <limits>

namespace nonet {
namespace {

constexpr int allLines = std::numeric_limits<int>::max();

} // namespace

QStringList linesOf(const QString& text, const QFont& font, double width, int mostLines)
{
    QStringList lines;
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine next; lines.size() < mostLines && (next = layout.createLine()).isValid();) {
        next.setLineWidth(width);
        const bool isLast = lines.size() + 1 == mostLines;
        const QString words = text.mid(next.textStart(), isLast ? -1 : next.textLength()).trimmed();
        lines << (isLast ? QFontMetricsF(font).elidedText(words, Qt::ElideRight, width + 1)
                         : words);
    }
    layout.endLayout();
    return lines;
}

Legend::Legend(const Puzzle& puzzle, const QString& remark, int remarkLines)
    : shape_(puzzle.shape), remark_{remark}, remarkLines_(remark.isEmpty() ? 0 : remarkLines)
{
    QStringList others = ruleSentencesOf(puzzle);
    for (const Statement& statement : statementsOf(*shape_)) {
        others.removeOne(statement.text);
        pictured_.push_back({statement.text, &shape_->clues()[statement.clues.front()]});
    }
    general_.text = joinSentences(others);
}

Legend Legend::asDrawn(const Puzzle& puzzle, const QString& rulesText, const QStringList& account)
{
    QStringList paragraphs;
    for (const QString& paragraph : rulesText.split(u'\n'))
        paragraphs << paragraph.simplified();
    paragraphs.removeAll(QString());
    Legend legend;
    legend.general_.text = paragraphs.isEmpty() ? joinSentences(ruleSentencesOf(puzzle))
                                                : paragraphs.join(QChar::LineSeparator);
    legend.remark_.text = joinSentences(account);
    legend.remarkLines_ = allLines;
    return legend;
}

void Legend::fit(QSizeF room, double typeSize)
{
    for (int size = qRound(typeSize); size > 0; size -= 1 + size / 16) {
        font_ = boardFont(size, QFont::Normal);
        arrange(room.width());
        if (height_ <= room.height())
            return;
    }
}

double Legend::set(Entry& entry, QPointF corner, double width, int mostLines) const
{
    entry.corner = corner;
    entry.lines = linesOf(entry.text, font_, width, mostLines);
    return corner.y() + leading() * entry.lines.size();
}

void Legend::arrange(double width)
{
    const double gap = typeSize() * 0.6;
    const QSizeF picture = QSizeF(5, 3.6) * typeSize();
    const int columns = std::clamp(static_cast<int>(width / (21 * typeSize())), 1,
                                   std::max(1, static_cast<int>(pictured_.size())));
    const double stride = (width + 2 * gap) / columns;
    const double measure = std::max(stride - picture.width() - 3 * gap, picture.width());

    height_ = set(general_, {}, width, allLines);
    double top = 0;
    for (int place = 0; Entry & entry : pictured_) {
        const int column = place++ % columns;
        if (column == 0)
            top = height_ + gap;
        entry.picture = {{column * stride, top}, picture};
        const double bottom = set(entry, {entry.picture.right() + gap, top}, measure, allLines);
        entry.corner.ry() += std::max(0.0, entry.picture.bottom() - bottom) / 2;
        height_ = std::max({height_, bottom, entry.picture.bottom()});
    }
    if (remarkLines_ > 0)
        height_ = set(remark_, {0, height_ + gap}, width, remarkLines_);
}

void Legend::paint(QPainter& painter, QPointF corner) const
{
    const auto write = [&](const Entry& entry, const QColor& ink) {
        painter.setFont(font_);
        painter.setPen(ink);
        for (int line = 0; line < entry.lines.size(); ++line)
            painter.drawText(corner + entry.corner + QPointF(0, typeSize() + line * leading()),
                             entry.lines[line]);
    };
    write(general_, paperTheme().text);
    for (const Entry& entry : pictured_) {
        paintRulePicture(painter, entry.picture.translated(corner), paperTheme(),
                         ruleOf(*entry.clue), *entry.clue);
        write(entry, paperTheme().text);
    }
    write(remark_, paperTheme().quietText);
}

} // namespace nonet
