#include "ui/desk/document.h"

#include "core/play/fog.h"
#include "core/play/last_cells.h"

#include <QUuid>

namespace nonet {

using namespace std::chrono_literals;

Document::Document()
{
    tick_.setSingleShot(true);
    tick_.setTimerType(Qt::PreciseTimer);
    connect(&tick_, &QTimer::timeout, this, &Document::updateClock);
}

Record Document::record() const
{
    Record record = game_.record();
    record.elapsed = elapsed();
    return record;
}

StoredGame Document::stored() const
{
    const int filled = filledCount(game_.values()) - filledCount(game_.puzzle().givens);
    return {id_, record(), filePath_, filled, finished_};
}

Milliseconds Document::elapsed() const { return clock_.elapsed(std::chrono::steady_clock::now()); }

void Document::replace(StoredGame game)
{
    emit aboutToBeReplaced();
    game_ = *Game::replay(std::move(game.record));
    id_ = game.id.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : game.id;
    filePath_ = game.filePath;
    clock_ = Clock(game_.record().elapsed);
    selection_ = {};
    finished_ = game_.isFinished();
    fogged_ = fogOver(game_.puzzle(), game_.values());
    inSight_ = inSight(game_.puzzle(), game_.values());
    setLayer(Layer::Value);
    setPaused(false);
    emit replaced();
    emit detailsChanged();
    settle();
}

void Document::setFilePath(const QString& path)
{
    filePath_ = path;
    emit detailsChanged();
}

void Document::setLevel(Level level)
{
    game_.setLevel(level);
    emit detailsChanged();
}

void Document::countAssist()
{
    game_.countAssist();
    emit detailsChanged();
}

bool Document::play(Move move)
{
    game_.setElapsed(elapsed());
    if (paused_ || !game_.play(std::move(move)))
        return false;
    fillLastCells();
    settle();
    return true;
}

bool Document::playInstead(const std::function<std::optional<Move>()>& moveOnceUndone)
{
    if (paused_ || isSolved())
        return false;
    takeBack(1);
    std::optional<Move> move = moveOnceUndone();
    const bool isPlayed = move && game_.playInstead(std::move(*move));
    if (isPlayed)
        fillLastCells();
    settle();
    return isPlayed;
}

bool Document::enter(Digit digit, Layer layer, InputStyle style)
{
    std::optional<Move> move = moveForDigit(game_, selection_.cells, layer, digit, style);
    return move && !isSolved() && play(std::move(*move));
}

bool Document::enterInstead(Digit digit, Layer layer, InputStyle style)
{
    return playInstead([&] { return moveForDigit(game_, selection_.cells, layer, digit, style); });
}

bool Document::clear(std::optional<Layer> layer)
{
    std::optional<Move> move = moveForClear(game_, selection_.cells, layer.value_or(layer_));
    return move && !isSolved() && play(std::move(*move));
}

void Document::undo(int count)
{
    if (!paused_ && game_.canUndo())
        followChange(takeBack(count));
}

void Document::redo()
{
    if (paused_ || !game_.canRedo())
        return;
    const std::vector<Cell> changed = game_.redo();
    if (game_.goesOnWith<moves::FillLast>())
        game_.redo();
    followChange(changed);
}

void Document::toggleCheckpoint()
{
    if (paused_ || isSolved())
        return;
    game_.toggleCheckpoint();
    emit checkpointsChanged();
    emit detailsChanged();
}

void Document::returnToCheckpoint()
{
    if (const std::optional<int> count = game_.movesSinceCheckpoint())
        undo(*count);
}

void Document::select(const Selection& selection)
{
    if (std::exchange(selection_, selection) != selection)
        emit selectionChanged();
}

void Document::setLayer(Layer layer)
{
    if (std::exchange(layer_, layer) != layer)
        emit layerChanged();
}

void Document::setPaused(bool paused)
{
    paused = paused && !finished_;
    if (std::exchange(paused_, paused) == paused)
        return;
    updateClock();
    emit pausedChanged();
}

void Document::setAway(bool away)
{
    if (std::exchange(away_, away) != away)
        updateClock();
}

void Document::settle()
{
    const bool wasFinished = std::exchange(finished_, game_.isFinished());
    updateClock();
    followFog();
    emit boardChanged();
    if (finished_ && !wasFinished)
        emit finished();
}

std::vector<Cell> Document::takeBack(int count)
{
    std::vector<Cell> changed;
    while ((count-- > 0 || game_.goesOnWith<moves::FillLast>()) && game_.canUndo())
        changed = game_.undo();
    return changed;
}

void Document::fillLastCells()
{
    const auto* entry = std::get_if<moves::Write>(&game_.record().moves.back().move);
    if (fillsLastCells_ && entry && entry->layer == Layer::Value)
        game_.play(lastCellsAfter(inSight_, game_.values(), entry->cells));
}

void Document::followFog()
{
    const Grid values = game_.values();
    const CellSet fogged = fogOver(game_.puzzle(), values);
    if (std::exchange(fogged_, fogged) == fogged)
        return;
    inSight_ = inSight(game_.puzzle(), values);
    emit fogChanged();
}

/// Undoing a change to one cell goes there, so that the player sees what happened.
void Document::followChange(const std::vector<Cell>& cells)
{
    if (cells.size() == 1)
        select(Selection::only(cells.front()));
    settle();
}

void Document::updateClock()
{
    clock_.setRunning(!id_.isEmpty() && !paused_ && !away_ && !finished_,
                      std::chrono::steady_clock::now());
    if (clock_.isRunning())
        tick_.start(1s - elapsed() % 1s);
    else
        tick_.stop();
    emit clockChanged();
}

} // namespace nonet
