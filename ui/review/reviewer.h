#pragma once

#include "core/logic/technique.h"
#include "core/play/record.h"
#include "ui/desk/window_context.h"

#include <QDialog>
#include <QPointer>

namespace nonet {

/// Opens the review of a finished game.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(const WindowContext& app) : app_(app) {}
    ~Reviewer() override;

    /// Takes the place of any review that is open.
    void review(const Record& record);

signals:
    void practiceRequested(nonet::Technique technique);
    void lessonRequested(nonet::Technique technique);

private:
    WindowContext app_;
    QPointer<QDialog> dialog_;
};

} // namespace nonet
