#pragma once

#include "core/explain/hints/walk.h"
#include "ui/exchange/setter/assessor.h"
#include "ui/paint/scene.h"

#include <QWidget>

namespace nonet {

class CardView;
class DraftDocument;
class EffortChart;

/// The solve path as a person would meet it, with each step to be looked at on the board.
class PathPage : public QWidget {
    Q_OBJECT

public:
    explicit PathPage(const DraftDocument& document);

    /// Null while nothing is known.
    void present(const Assessment* assessment);
    /// The step that is being looked at, if one is.
    const std::optional<Scene>& scene() const { return scene_; }
    void leaveStep();

signals:
    void sceneChanged();
    void pointedAt(const nonet::CellSet& cells);

private:
    void showOverview();
    void showStep(int leg);
    void showSlide(const std::shared_ptr<Walk>& walk, const Scene& before);

    const DraftDocument& document_;
    /// The journey's, which the draft may have left behind a moment ago.
    Puzzle puzzle_;
    std::shared_ptr<const Journey> journey_;
    std::optional<Scene> scene_;
    EffortChart* chart_;
    CardView* card_;
    Job job_;
};

} // namespace nonet
