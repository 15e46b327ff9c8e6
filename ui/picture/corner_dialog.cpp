#include "ui/picture/corner_dialog.h"

#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/picture/corner_view.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSpinBox>

namespace nonet {

CornerDialog::CornerDialog(QByteArray file, int pageCount, int page, const GridCorners& corners,
                           QWidget* parent)
    : QDialog(parent), file_(std::move(file)), view_(new CornerView), card_(new CardView),
      page_(new QSpinBox), turn_(makeButton(tr("&Turn the picture"))),
      type_(makeButton(tr("Type it &in"))),
      read_(makeButton(tr("&Read the grid"), ButtonStyle::Primary))
{
    setWindowTitle(tr("Mark the Grid"));
    page_->setRange(1, pageCount);
    page_->setValue(page + 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 20, 4);
    layout->setSpacing(4);
    layout->addWidget(view_, 1);
    layout->addWidget(makePanel());
    fitToScreen(*this, {1100, 720});
    view_->setFocus();

    connect(page_, &QSpinBox::valueChanged, this, [this] { showPage({}); });
    connect(turn_, &QPushButton::clicked, view_, &CornerView::turn);
    connect(read_, &QPushButton::clicked, this, &CornerDialog::read);
    connect(type_, &QPushButton::clicked, this, [this] {
        accept();
        emit typingChosen(view_->markedPart());
    });
    connect(this, &QDialog::finished, &job_, &Job::cancel);
    showPage(corners);
}

QWidget* CornerDialog::makePanel()
{
    auto* form = new QFormLayout;
    form->addRow(tr("&Page"), page_);
    form->setRowVisible(page_, page_->maximum() > 1);

    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(cancel, 1);
    foot->addWidget(read_, 2);

    auto* panel = new QWidget;
    panel->setFixedWidth(scaled(300));
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 16, 0, 16);
    layout->setSpacing(8);
    layout->addLayout(form);
    layout->addWidget(card_, 1);
    layout->addWidget(turn_);
    layout->addWidget(type_);
    layout->addLayout(foot);
    return panel;
}

void CornerDialog::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (button ? button : read_)->click();
    else
        QDialog::keyPressEvent(event);
}

void CornerDialog::showPage(const GridCorners& corners)
{
    showBusy(tr("Opening…"));
    setReady(false);
    job_.start(
        [file = file_,
         page = page_->value() - 1](const Job::Context& context) -> Result<QImage, ReadError> {
            const Result<QByteArray, ReadError> jpeg = pictureOfPage(file, page, context.stop());
            if (!jpeg)
                return jpeg.error();
            return QImage::fromData(*jpeg, "jpeg");
        },
        [this, corners](Result<QImage, ReadError>&& picture) {
            view_->present(picture ? *picture : QImage(), corners);
            setReady(static_cast<bool>(picture));
            if (picture)
                showAdvice();
            else
                showTrouble(tr("Cannot show this page"), {picture.error().cause});
        });
}

void CornerDialog::read()
{
    if (!view_->areCornersSound()) {
        showTrouble(tr("These corners make no grid"),
                    {tr("Put each on a different corner of the grid, so that no lines cross.")});
        return;
    }
    showBusy(tr("Reading the grid…"));
    job_.start(
        [file = file_, page = page_->value() - 1,
         corners = view_->corners()](const Job::Context& context) {
            return scanMarkedGrid(file, page, corners, context.stop());
        },
        [this](Result<ScannedGrid, ReadError>&& grid) {
            if (grid) {
                accept();
                emit gridRead(*grid);
                return;
            }
            showTrouble(tr("No grid was read"),
                        {grid.error().cause,
                         tr("Move them closer to its corners and try again, or type the puzzle in "
                            "with the picture beside it.")});
        });
}

void CornerDialog::showAdvice()
{
    card_->setCard(Card::saying(
        Card::Kind::Plain, tr("Where is the grid?"),
        {tr("Drag each ring onto a corner of the grid."),
         tr("Or choose a ring with Tab, and move it with the arrow keys. Shift makes small "
            "steps.")}));
}

void CornerDialog::showBusy(const QString& title)
{
    card_->setCard(Card::saying(Card::Kind::Busy, title, {}));
}

void CornerDialog::showTrouble(const QString& title, const QStringList& texts)
{
    card_->setCard(Card::saying(Card::Kind::Warning, title, texts));
}

void CornerDialog::setReady(bool isReady)
{
    for (QPushButton* button : {turn_, type_, read_})
        button->setEnabled(isReady);
}

} // namespace nonet
