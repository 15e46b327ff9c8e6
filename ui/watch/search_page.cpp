#include "ui/watch/search_page.h"

#include "ui/board/board_view.h"
#include "ui/desk/controls.h"
#include "ui/watch/commentary.h"
#include "ui/watch/frontier_view.h"
#include "ui/watch/legend.h"
#include "ui/watch/pattern_view.h"
#include "ui/watch/search_scene.h"
#include "ui/watch/strategy_bar.h"
#include "ui/watch/transport.h"
#include "ui/watch/tree_view.h"

#include <QGridLayout>

namespace nonet::watch {

SearchPage::SearchPage(const Puzzle& puzzle)
    : playback_(puzzle), transport_(new Transport(playback_))
{
    const Shape& shape = *puzzle.shape;
    auto* strategies = new StrategyBar(shape);
    auto* board = new BoardView;
    auto* commentary = new Commentary(shape);
    auto* patterns = new PatternView;
    auto* frontier = new FrontierView(shape);
    auto* tree = new TreeView(shape);
    board->setFocusPolicy(Qt::NoFocus);
    board->setLabelRoom(roomForLabels());

    auto* drawings = new QHBoxLayout;
    drawings->addWidget(frontier, 1);
    drawings->addWidget(tree, 2);
    auto* side = new QVBoxLayout;
    side->setSpacing(scaled(10));
    side->addWidget(commentary);
    side->addWidget(patterns);
    side->addLayout(drawings, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, scaled(12), 0, 0);
    grid->setHorizontalSpacing(scaled(20));
    grid->setVerticalSpacing(scaled(12));
    grid->addWidget(strategies, 0, 0, 1, 2);
    grid->addWidget(board, 1, 0);
    grid->addLayout(side, 1, 1);
    grid->addWidget(Legend::ofBoard(), 2, 0);
    grid->addWidget(Legend::ofTree(), 2, 1);
    grid->addWidget(transport_, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    const auto display = [=, this] {
        const trace::Snapshot& snapshot = playback_.snapshot();
        Scene scene = sceneOf(playback_.puzzle(), snapshot);
        // At speed, washes of red would only flash.
        if (playback_.isRushing())
            scene.marks.tints.clear();
        board->setScene(std::move(scene));
        commentary->display(snapshot, playback_.isPlaying());
        patterns->display(snapshot);
        frontier->display(snapshot);
        tree->display(snapshot);
    };
    connect(strategies, &StrategyBar::chosen, &playback_, &Playback::setStrategy);
    connect(&playback_, &Playback::changed, this, display);
    display();
}

void SearchPage::focusPlay() { transport_->focusPlay(); }

} // namespace nonet::watch
