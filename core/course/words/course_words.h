#pragma once

#include "core/course/progress.h"

#include <QCoreApplication>

namespace nonet {

/// The names of the course's parts.
class CourseWords {
    Q_DECLARE_TR_FUNCTIONS(CourseWords)

public:
    static QString path(Prerequisite path);
    static QString chapter(Chapter chapter);
    static QString step(StageStep step);
    /// "Pairs, stage 2 of 2"
    static QString place(Technique stage);
    /// "2 of 4 steps done"
    static QString standing(const StageProgress& progress);
};

} // namespace nonet
