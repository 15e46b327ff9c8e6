#pragma once

#include "core/model/puzzle.h"

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace nonet {

/// A puzzle's rules as they stand on a page, each kind of clue beside its picture.
class Legend {
public:
    /// `remark` follows the rules, and is cut short after so many lines.
    explicit Legend(const Puzzle& puzzle, const QString& remark = {}, int remarkLines = 0);
    /// All of the setter's own words, and then Nonet's account of what it checks.
    static Legend asDrawn(const Puzzle& puzzle, const QString& rulesText,
                          const QStringList& account);

    /// Sets it in type of this size, or in the largest that fits the room.
    void fit(QSizeF room, double typeSize);
    int typeSize() const { return font_.pixelSize(); }
    double height() const { return height_; }
    void paint(QPainter& painter, QPointF corner) const;

private:
    struct Entry {
        QString text;
        /// Null for the rules that have no picture.
        const Clue* clue = nullptr;
        QRectF picture;
        QStringList lines;
        QPointF corner;
    };

    Legend() = default;

    void arrange(double width);
    /// Returns where its last line ends.
    double set(Entry& entry, QPointF corner, double width, int mostLines) const;
    double leading() const { return typeSize() * 1.3; }

    ShapePtr shape_;
    Entry general_;
    std::vector<Entry> pictured_;
    Entry remark_;
    int remarkLines_ = 0;
    QFont font_;
    double height_ = 0;
};

/// Plain text broken to the width. If it needs more lines, the last ends in an ellipsis.
QStringList linesOf(const QString& text, const QFont& font, double width, int mostLines);

} // namespace nonet
