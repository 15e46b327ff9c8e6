#include "ui/today/tile.h"

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/paint/theme.h"
#include "ui/today/short_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace nonet {

Tile::Tile(const QString& name)
    : words_(new QVBoxLayout), title_(new ShortLabel("strong")), caption_(new ShortLabel("quiet")),
      picture_(new QWidget), tick_(new QWidget)
{
    setObjectName(name);
    setRole(*this, "choice");
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(title_, 1);
    head->addWidget(tick_);
    words_->setSpacing(1);
    words_->addStretch(0);
    words_->addLayout(head);
    words_->addWidget(caption_);
    words_->addStretch(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(13, 9, 10, 10);
    row->setSpacing(12);
    row->addWidget(picture_);
    row->addLayout(words_, 1);

    tick_->setFixedSize(QSize(1, 1) * scaled(16));
    tick_->hide();
    picture_->hide();
}

void Tile::setWords(const QString& title, const QString& caption)
{
    title_->setText(title);
    caption_->setText(caption);
    setAccessibleName(title);
    setAccessibleDescription(caption);
    updateGeometry();
}

void Tile::setPicture(int side, Painting painting)
{
    painting_ = std::move(painting);
    picture_->setFixedSize(QSize(1, 1) * scaled(side));
    fitPicture();
    // Words are centred beside a picture; elsewhere the titles of a row of tiles line up.
    words_->setStretch(0, 1);
    update();
}

void Tile::setDone(bool isDone)
{
    tick_->setVisible(isDone);
    update();
}

QSize Tile::sizeHint() const { return {scaled(120), minimumSizeHint().height()}; }

QSize Tile::minimumSizeHint() const { return layout()->minimumSize(); }

void Tile::resizeEvent(QResizeEvent*) { fitPicture(); }

/// In a narrow tile the words need the room.
void Tile::fitPicture() { picture_->setVisible(painting_ && width() >= 4 * picture_->width()); }

void Tile::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    QPainter painter(this);
    const Theme& theme = themeOf(window()->palette());
    if (!tick_->isHidden())
        paintIcon(painter, tick_->geometry(), Icon::Tick, theme.tone(Tone::Pattern).ink);
    if (!picture_->isHidden())
        painting_(painter, picture_->geometry(), theme);
}

} // namespace nonet
