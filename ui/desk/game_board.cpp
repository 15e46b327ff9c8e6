#include "ui/desk/game_board.h"

#include "ui/desk/card_host.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/key_remark.h"
#include "ui/desk/settings.h"
#include "ui/paint/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace nonet {
namespace {

/// As a share of the board's diagonal.
constexpr double waveWidth = 0.3;

} // namespace

GameBoard::GameBoard(Document& document, const CardHost& cards, const Settings& settings,
                     QWidget* parent)
    : BoardView(parent), document_(document), cards_(cards), settings_(settings),
      pen_(document, settings), mistakes_(document, settings)
{
    setLabelRoom(roomForLabels());
    connect(this, &BoardView::selectionRequested, &document, &Document::select);
    connect(this, &BoardView::digitPressed, &pen_, &Pen::type);
    connect(this, &BoardView::tapped, &pen_, &Pen::tap);
    connect(this, &BoardView::nextLayerRequested, this, [this] {
        const Layer layer = document_.layer();
        document_.setLayer(layer == Layer::Colour
                               ? Layer::Value
                               : static_cast<Layer>(static_cast<int>(layer) + 1));
    });
    connect(this, &BoardView::revealRequested, this, [this] { document_.setPaused(false); });

    for (const auto signal : {&Document::boardChanged, &Document::selectionChanged,
                              &Document::pausedChanged, &Document::checkpointsChanged})
        connect(&document, signal, this, &GameBoard::refresh);
    connect(&document, &Document::replaced, this, [this] {
        // The board is refreshed next, once the mistakes are those of the new game.
        if (std::exchange(filter_, {}) != NoteFilter())
            emit filterChanged();
    });
    connect(&settings, &Settings::preferencesChanged, this, &GameBoard::refresh);
    connect(&pen_, &Pen::heldChanged, this, &GameBoard::refresh);
    connect(&pen_, &Pen::refused, this, [this](Obstacle obstacle) {
        if (!remark_)
            remark_ = new KeyRemark(*this, document_);
        remark_->tell(obstacle);
    });
    connect(&mistakes_, &MistakeWatch::checked, this, &GameBoard::refresh);
    connect(&cards, &CardHost::changed, this, &GameBoard::refresh);
    connect(&document, &Document::boardChanged, &wave_, &QVariantAnimation::stop);
    connect(&wave_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    refresh();
}

void GameBoard::setFilter(NoteFilter filter)
{
    if (std::exchange(filter_, filter) == filter)
        return;
    refresh();
    emit filterChanged();
}

void GameBoard::setDraft(const MarkDraft& draft)
{
    if (std::exchange(draft_, draft) != draft)
        refresh();
}

void GameBoard::ignoreAutomaticNotes()
{
    allowsAutomaticNotes_ = false;
    refresh();
}

void GameBoard::celebrate()
{
    wave_.setStartValue(-waveWidth);
    wave_.setEndValue(1 + waveWidth);
    wave_.setDuration(1100);
    wave_.start();
}

bool GameBoard::event(QEvent* event)
{
    // Ctrl+0 is a command, but not as the second figure of the note 10.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto key = digitKeyOf(*static_cast<QKeyEvent*>(event), scene().shape().size());
        if (key && pen_.completesNumber(*key)) {
            event->accept();
            return true;
        }
    }
    return BoardView::event(event);
}

void GameBoard::paintEvent(QPaintEvent* event)
{
    BoardView::paintEvent(event);
    if (wave_.state() != QAbstractAnimation::Running)
        return;
    QPainter painter(this);
    const BoardGeometry geometry = boardGeometry();
    const Shape& shape = scene().shape();
    for (const Cell cell : shape.cells()) {
        const auto [row, column] = shape.locationOf(cell);
        const double along =
            double(row + column) / std::max(shape.rowCount() + shape.columnCount() - 2, 1);
        painter.setOpacity(
            0.25
            * std::max(0.0, 1 - std::abs(along - wave_.currentValue().toDouble()) / waveWidth));
        painter.fillRect(geometry.cellRect(cell) & opening(),
                         themeOf(palette()).tone(Tone::Pattern).ink);
    }
}

void GameBoard::keyPressEvent(QKeyEvent* event)
{
    // An open card has the first claim to both keys.
    const bool isFree = !cards_.card() && !document_.isPaused();
    if (isFree && event->key() == Qt::Key_Escape && pen_.held() != noDigit)
        pen_.putDown();
    else if (!isFree || !isEnterKey(*event) || !pen_.tap())
        BoardView::keyPressEvent(event);
}

void GameBoard::refresh()
{
    const Game& game = document_.game();
    const Preferences& preferences = settings_.preferences();
    const bool isInPlay = !document_.isSolved();
    Scene scene{.puzzle = document_.puzzleInSight(),
                .board = preferences.automaticNotes && allowsAutomaticNotes_
                    ? withAutomaticNotes(game)
                    : game.board(),
                .selection = document_.selection(),
                .showsPeers = isInPlay && preferences.highlightsPeers,
                .showsSameValue = isInPlay && preferences.highlightsSameValue,
                .showsSameNotes = preferences.highlightsNotes,
                .held = document_.layer() == Layer::Colour ? noDigit : pen_.held(),
                .conflicts = mistakes_.conflicts(),
                .wrong = mistakes_.wrongEntries(),
                .onTrial = isInPlay ? game.cellsOnTrial() : CellSet(),
                .brokenClues = mistakes_.brokenClues(),
                .filter = filter_,
                .showsLabels = preferences.showsLabels,
                .hidden = document_.isPaused(),
                .showsPatterns = preferences.showsPatterns,
                .draft = draft_};
    setTapsWrite(preferences.input == InputOrder::DigitFirst);
    if (cards_.card())
        illustrate(scene, *cards_.card());
    setScene(std::move(scene));
}

void illustrate(Scene& scene, const Card& card)
{
    scene.marks = card.marks;
    scene.showsLabels = scene.showsLabels || card.needsLabels;
    if (!card.position)
        return;
    scene.conflicts = scene.wrong = scene.onTrial = {};
    scene.brokenClues.clear();
    for (const Cell cell : scene.shape().cells()) {
        CellState& state = scene.board[cell];
        state.value = card.position->values()[cell];
        // The player's notes may be the very mistake, so those that are kept are the true ones.
        state.centre = state.centre.empty() ? Digits() : card.position->candidates(cell);
    }
}

} // namespace nonet
