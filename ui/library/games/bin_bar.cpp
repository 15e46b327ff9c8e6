#include "ui/library/games/bin_bar.h"

#include "core/store/game_store.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/jobs/when_ready.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet {

BinBar::BinBar(const WindowContext& app, Deletions& deletions, QWidget& parent)
    : NoticeFrame(&parent), app_(app), text_(makeLabel({})), undo_(makeButton(tr("&Undo"))),
      deletions_(deletions)
{
    text_->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addWidget(text_, 1);
    layout->addWidget(undo_);
    connect(undo_, &QPushButton::clicked, this, &BinBar::undo);
    showState({});
}

void BinBar::remove(const QStringList& ids)
{
    Deletion deletion;
    if (ids.contains(app_.document.id())) {
        deletion.fromTable = app_.document.id();
        app_.session.clearTable();
        deletion.standIn = app_.document.id();
    }
    whenReady(app_.store.remove(ids), *this, [this, deletion](const Changed& changed) {
        if (changed.ids.isEmpty())
            putBack(deletion);
        else
            deletions_.push_back({changed.ids, deletion.fromTable, deletion.standIn});
        showState(changed.problem);
        emit removed();
    });
}

void BinBar::undo()
{
    if (deletions_.empty())
        return;
    const Deletion deletion = deletions_.back();
    deletions_.pop_back();
    whenReady(app_.store.reinstate(deletion.ids), *this, [this, deletion](const Changed& changed) {
        if (changed.problem.isEmpty())
            putBack(deletion);
        else
            deletions_.push_back(deletion);
        const bool isTooLate = changed.problem.isEmpty() && changed.ids.isEmpty();
        showState(isTooLate ? tr("A deletion can be undone for a day, and that one is older.")
                            : changed.problem);
        emit reinstated(changed.ids);
    });
}

void BinBar::putBack(const Deletion& deletion)
{
    if (app_.document.id() == deletion.standIn && app_.document.game().record().moves.empty())
        app_.session.resume(deletion.fromTable);
}

void BinBar::showState(const QString& problem)
{
    QStringList texts;
    if (!deletions_.empty()) {
        texts << tr("%Ln game(s) deleted.", nullptr,
                    static_cast<int>(deletions_.back().ids.size()));
    }
    if (!problem.isEmpty())
        texts << problem;
    setRole(*this, problem.isEmpty() ? "card" : "warning");
    text_->setText(texts.join(u'\n'));
    undo_->setVisible(!deletions_.empty());
    setVisible(!texts.isEmpty());
    // The same words for another deletion are news too.
    setAccessibleName({});
    announce(*this, text_->text());
}

} // namespace nonet
