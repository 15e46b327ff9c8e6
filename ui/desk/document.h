#pragma once

#include "core/play/clock.h"
#include "core/play/input.h"
#include "core/play/selection.h"
#include "core/store/stored_game.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace nonet {

/// The game on the table. Every change to it goes through here, and the views only listen.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Game& game() const { return game_; }
    const QString& id() const { return id_; }
    /// The .nonet file that Save writes to, if any.
    const QString& filePath() const { return filePath_; }
    /// The game with the clock as it stands.
    Record record() const;
    StoredGame stored() const;

    /// The game's puzzle, less what the fog still hides. It is what the views may speak of.
    const Puzzle& puzzleInSight() const { return inSight_; }

    bool isFinished() const { return finished_; }
    /// Finished, and known to be right. An answer that Nonet cannot confirm may still be changed.
    bool isSolved() const { return finished_ && game_.shape().canConfirmAnswer(); }
    const Selection& selection() const { return selection_; }
    Layer layer() const { return layer_; }
    Milliseconds elapsed() const;
    bool isPaused() const { return paused_; }
    bool isClockRunning() const { return clock_.isRunning(); }

    /// Puts another game on the table, and names it if it has no id. Its moves must be legal, as
    /// those of a reader's or the store's records are.
    void replace(StoredGame game);
    void setFilePath(const QString& path);
    void setLevel(Level level);
    void countAssist();

    /// False if the move is refused or changes nothing.
    bool play(Move move);
    /// Takes the place of the last move, which was only the start of the same gesture. If there is
    /// to be no move, that one is just undone.
    bool playInstead(const std::function<std::optional<Move>()>& moveOnceUndone);
    // These act on the selection, and are false if nothing changes.
    bool enter(Digit digit, Layer layer, InputStyle style);
    /// Takes the place of the last move, which was only the first figure of this digit.
    bool enterInstead(Digit digit, Layer layer, InputStyle style);
    /// In the mode in use, unless a layer is named.
    bool clear(std::optional<Layer> layer = {});

    /// Last cells that were filled for the player go and return with the entry that forced them.
    void undo(int count = 1);
    void redo();
    void toggleCheckpoint();
    void returnToCheckpoint();

    void select(const Selection& selection);
    void setLayer(Layer layer);
    /// From now on, an entry that leaves one cell of a house empty fills that too.
    void setFillsLastCells(bool fills) { fillsLastCells_ = fills; }
    /// Stops the clock and hides the board.
    void setPaused(bool paused);
    /// Stops the clock alone, as while the window is minimised.
    void setAway(bool away);

signals:
    void aboutToBeReplaced();
    /// Followed by boardChanged().
    void replaced();
    void boardChanged();
    /// Before boardChanged(), when a move has cleared some fog or brought it back.
    void fogChanged();
    /// After boardChanged(), when a move has just completed the puzzle.
    void finished();
    void detailsChanged();
    void checkpointsChanged();
    void selectionChanged();
    void layerChanged();
    /// Each second, and when the clock starts or stops.
    void clockChanged();
    void pausedChanged();

private:
    void settle();
    std::vector<Cell> takeBack(int count);
    void fillLastCells();
    void followFog();
    void followChange(const std::vector<Cell>& cells);
    void updateClock();

    Game game_{emptyPuzzle(Shape::classic(9))};
    Puzzle inSight_ = game_.puzzle();
    CellSet fogged_;
    QString id_;
    QString filePath_;
    bool finished_ = false;
    Selection selection_;
    Layer layer_ = Layer::Value;
    Clock clock_;
    QTimer tick_;
    bool paused_ = false;
    bool away_ = false;
    bool fillsLastCells_ = false;
};

} // namespace nonet
