#pragma once

#include "core/logic/technique.h"
#include "core/play/record.h"
#include "ui/desk/desk.h"

#include <QObject>

namespace nonet {

/// Opens the review of a finished game.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(const Desk& desk) : desk_(desk) {}

    void review(const Record&) {}

signals:
    void practiceRequested(nonet::Technique technique);
    void lessonRequested(nonet::Technique technique);

private:
    Desk desk_;
};

} // namespace nonet
