#pragma once

// The pages that come before a booklet's puzzles. They are measured as Pages measures.

#include "core/logic/technique.h"
#include "ui/paint/scene.h"
#include "ui/print/figure.h"

#include <QCoreApplication>

namespace nonet {

/// The title, what is inside, and the first puzzle as a picture.
class Cover {
    Q_DECLARE_TR_FUNCTIONS(Cover)

public:
    Cover(std::span<const Exhibit> exhibits, QString title, std::optional<Technique> practised);

    void paint(QPainter& painter, const QRectF& body, const FigureStyle& style) const;

private:
    QString title_;
    QStringList contents_;
    Scene picture_;
};

/// A technique's idea, how to spot it, and its worked example.
class LessonPage {
    Q_DECLARE_TR_FUNCTIONS(LessonPage)

public:
    explicit LessonPage(Technique technique);

    /// In the largest type at which it all fits.
    void paint(QPainter& painter, const QRectF& body, const FigureStyle& style) const;

private:
    struct Line {
        QString text;
        QPointF baseline;
        bool isHeading = false;
    };
    struct Setting {
        std::vector<Line> lines;
        QRectF board;
        double bottom = 0;
    };

    Setting setIn(const QRectF& body, int typeSize) const;

    QString title_;
    QStringList idea_;
    QStringList spotting_;
    QStringList example_;
    Scene scene_;
};

} // namespace nonet
