#include "ui/dialogs/choice_button.h"

#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace nonet {

ChoiceButton::ChoiceButton(const QString& title, const QString& summary)
    : title_(makeLabel(title, LabelStyle::Strong)),
      summary_(makeWrappingLabel(summary, LabelStyle::Quiet))
{
    setRole(*this, "choice");
    setCheckable(true);
    setAutoDefault(false);
    setAccessibleName(title);
    setAccessibleDescription(summary);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 7, 10, 7);
    layout->setSpacing(14);
    layout->addWidget(title_);
    layout->addWidget(summary_, 1);
}

void ChoiceButton::setSummary(const QString& summary)
{
    summary_->setText(summary);
    setAccessibleDescription(summary);
    updateGeometry();
}

void ChoiceButton::align(const QList<ChoiceButton*>& buttons)
{
    int widest = 0;
    for (const ChoiceButton* button : buttons)
        widest = std::max(widest, button->title_->sizeHint().width());
    for (ChoiceButton* button : buttons)
        button->title_->setMinimumWidth(widest);
}

QSize ChoiceButton::sizeHint() const
{
    const QSize title = title_->sizeHint().expandedTo(title_->minimumSize());
    const int summary = summary_->fontMetrics().horizontalAdvance(summary_->text()) + 2;
    return (title + QSize(layout()->spacing() + summary, 0)).grownBy(layout()->contentsMargins());
}

} // namespace nonet
