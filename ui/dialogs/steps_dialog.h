#pragma once

#include "core/logic/step.h"
#include "core/play/diagnosis.h"
#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QLabel;
class QLayout;
class QPushButton;
class QTreeWidget;

namespace nonet {

class StepViewer;

/// For experts: every step that is available now, or the whole path from here. It follows the
/// game, and can play steps in it.
class StepsDialog : public QDialog {
    Q_OBJECT

public:
    explicit StepsDialog(const WindowContext& app);

private:
    enum class Listing : std::uint8_t { Available, Path };

    QLayout* makeButtons();
    void search();
    void begin(Position position, bool hasMistakes, moves::Hint singles);
    void add(Step step);
    void finish(Solvability solvability);
    /// An index into steps_, or -1.
    int selected() const;
    void showSelected();
    void enableButtons();
    void play(const moves::Hint& move);

    WindowContext app_;
    Listing listing_ = Listing::Available;
    NoteHabit habit_{};
    std::optional<Position> start_;
    bool hasMistakes_ = false;
    std::vector<Step> steps_;
    moves::Hint allSingles_;
    QTreeWidget* list_;
    QLabel* status_;
    StepViewer* viewer_;
    QPushButton* apply_;
    QPushButton* playUpTo_;
    QPushButton* singles_;
    QPushButton* eureka_;
    Job job_;
};

} // namespace nonet
