#pragma once

#include "core/logic/technique.h"
#include "ui/desk/window_context.h"

#include <QObject>

namespace nonet {

/// The way into the course, from anywhere in the window.
class Course : public QObject {
    Q_OBJECT

public:
    struct NextStage {
        Technique technique{};
        /// "Hidden pair"
        QString title;
        /// "Pairs and triples: find it with help"
        QString caption;
        /// Of the stages on its path.
        int done = 0;
        int total = 0;
    };

    explicit Course(const WindowContext& app);

    /// Empty when all is done. It may change with progressChanged().
    std::optional<NextStage> nextStage() const;

    /// At the step that the player has come to. Without a technique, at the next stage.
    void open(std::optional<Technique> technique = {});
    void teach(std::optional<Technique> technique = {});
    void practise(std::optional<Technique> technique = {});
    /// A newcomer's guided moves on a small board. They end by dealing a real game.
    void startFirstMoves();
    void startPlacement();

signals:
    void progressChanged();
};

} // namespace nonet
