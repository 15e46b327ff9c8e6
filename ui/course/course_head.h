#pragma once

#include "core/course/progress.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace nonet {

class Segments;

/// The title of a page of the course, and for a stage its four steps.
class CourseHead : public QWidget {
    Q_OBJECT

public:
    CourseHead();

    void showTitle(const QString& title, const QString& caption);
    void showStage(Technique stage, StageStep step, const StageProgress& progress);

signals:
    void stepChosen(nonet::StageStep step);
    void skipToggled();

private:
    QLabel* title_;
    QLabel* caption_;
    QPushButton* skip_;
    Segments* steps_;
};

} // namespace nonet
