#include "ui/exchange/list/list_dialog.h"

#include "core/store/game_store.h"
#include "ui/desk/card_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/exchange/list/list_view.h"
#include "ui/exchange/messages.h"
#include "ui/jobs/when_ready.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace nonet {

ListDialog::ListDialog(const std::shared_ptr<const Collection>& collection, const QString& name,
                       GameStore& store, QWidget* parent)
    : QDialog(parent), store_(store),
      source_{collection->size(), [collection](int index) { return collection->at(index); }, name},
      model_(collection), view_(new PuzzleListView(model_)),
      tally_(makeLabel(tr("%Ln puzzle(s)", "", source_.count), LabelStyle::Quiet)),
      exportMenu_(new QMenu(this))
{
    setWindowTitle(tr("Puzzle List"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(makeHead());
    if (collection->faultCount() > 0)
        layout->addWidget(makeFaults(*collection));
    layout->addWidget(view_, 1);
    layout->addStrut(3 * view_->gridSize().width());
    layout->addLayout(makeFoot());
    resize(4 * view_->gridSize().width() + scaled(56), scaled(640));
    view_->setFocus();

    connect(view_, &QListView::activated, this, &ListDialog::choose);
    connect(exportMenu_, &QMenu::triggered, this, &QDialog::hide);
    connect(&model_, &PuzzleListModel::doneCounted, this, [this](int done) {
        tally_->setText(tr("%L1 of %Ln puzzle(s) done", "", source_.count).arg(done));
    });
}

void ListDialog::replace(const std::shared_ptr<const Collection>& collection)
{
    source_.at = std::bind_front(&Collection::at, collection);
    model_.replace(collection);
}

QLayout* ListDialog::makeHead()
{
    QLabel* title = makeLabel(source_.name.isEmpty() ? tr("Pasted puzzles") : source_.name,
                              LabelStyle::Heading);
    title->setMinimumWidth(scaled(60));
    tally_->setObjectName("tally");

    auto* number = new QSpinBox;
    number->setRange(1, source_.count);
    auto* label = new QLabel(tr("&Go to"));
    label->setBuddy(number);
    connect(number, &QSpinBox::valueChanged, this, [this](int value) {
        view_->setCurrentIndex(model_.index(value - 1));
        view_->scrollTo(view_->currentIndex(), QAbstractItemView::PositionAtCenter);
    });

    auto* head = new QHBoxLayout;
    head->addWidget(title);
    head->addWidget(tally_, 1);
    head->addWidget(label);
    head->addWidget(number);
    return head;
}

QWidget* ListDialog::makeFaults(const Collection& collection)
{
    QStringList faults;
    for (const ReadError& fault : collection.faults())
        faults << faultText(fault);
    auto* card = new CardView(CardView::Closing::Offered);
    const int count = static_cast<int>(std::min<qint64>(collection.faultCount(), INT_MAX));
    card->setCard(Card::saying(Card::Kind::Warning,
                               tr("%Ln puzzle(s) could not be read", "", count), faults));
    card->setFixedHeight(scaled(faults.size() == 1 ? 92 : 130));
    connect(card, &CardView::closeRequested, card, &QWidget::hide);
    return card;
}

QLayout* ListDialog::makeFoot()
{
    QPushButton* print = makeButton(tr("P&rint…"));
    QPushButton* exportAll = makeButton(tr("&Export all"));
    QPushButton* close = makeCloseButton(*this);
    QPushButton* play = makeButton(tr("&Play"), ButtonStyle::Primary);
    play->setDefault(true);
    exportAll->setMenu(exportMenu_);
    connect(print, &QPushButton::clicked, this, &ListDialog::printRequested);
    connect(play, &QPushButton::clicked, this, &ListDialog::choose);

    auto* foot = new QHBoxLayout;
    foot->addWidget(print);
    foot->addWidget(exportAll);
    foot->addStretch(1);
    foot->addWidget(close);
    foot->addWidget(play);
    return foot;
}

void ListDialog::choose()
{
    // Enter both activates the row and presses the default button.
    if (!isVisible())
        return;
    accept();
    Record record = model_.recordAt(view_->currentIndex().row());
    if (record.details.title.empty())
        record.details.title = view_->currentIndex().data().toString().toStdString();
    emit chosen(record, view_->currentIndex().row());
}

void ListDialog::hideEvent(QHideEvent* event)
{
    model_.stopGrading();
    QDialog::hideEvent(event);
}

void ListDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    whenReady(store_.finishedPuzzles(), *this, [this](QSet<quint64> finished) {
        model_.setFinished(std::move(finished));
        view_->viewport()->update();
    });
}

} // namespace nonet
