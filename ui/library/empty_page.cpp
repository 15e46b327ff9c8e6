#include "ui/library/empty_page.h"

#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet {

EmptyPage::EmptyPage()
    : title_(makeLabel({}, LabelStyle::Title)), text_(makeLabel({}, LabelStyle::Quiet)),
      remedy_(makeButton({}))
{
    setRole(*this, "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(scaled(48), 16, scaled(48), 16);
    layout->addStretch(1);
    for (QLabel* label : {title_, text_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addSpacing(scaled(8));
    layout->addWidget(remedy_, 0, Qt::AlignHCenter);
    layout->addStretch(1);
    remedy_->hide();
    connect(remedy_, &QPushButton::clicked, this, &EmptyPage::remedyChosen);
}

void EmptyPage::say(const QString& title, const QString& text, const QString& remedy)
{
    title_->setText(title);
    text_->setText(text);
    remedy_->setText(remedy);
    remedy_->setVisible(!remedy.isEmpty());
    announce(*this, title + u'\n' + text);
}

} // namespace nonet
