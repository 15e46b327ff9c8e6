#pragma once

#include "core/logic/step.h"
#include "core/play/diagnosis.h"
#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace nonet {

class StepViewer;

/// For experts: every step that is available now, or the whole path from here. It follows the game.
class StepsDialog : public QDialog {
    Q_OBJECT

public:
    explicit StepsDialog(const WindowContext& app);

private:
    enum class Listing : std::uint8_t { Available, Path };

    void search();
    void begin(Position position, bool hasMistakes);
    void add(Step step);
    void finish(Solvability solvability);
    void showSelected();

    WindowContext app_;
    Listing listing_ = Listing::Available;
    NoteHabit habit_{};
    std::optional<Position> start_;
    bool hasMistakes_ = false;
    std::vector<Step> steps_;
    QTreeWidget* list_;
    QLabel* status_;
    StepViewer* viewer_;
    Job job_;
};

} // namespace nonet
