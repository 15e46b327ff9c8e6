#include "ui/dialogs/choice_button.h"

#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace nonet {

ChoiceButton::ChoiceButton(const QString& title, const QString& summary)
    : summary_(makeLabel(summary, LabelStyle::Quiet))
{
    setRole(*this, "choice");
    setCheckable(true);
    setAutoDefault(false);
    setAccessibleName(title);
    setAccessibleDescription(summary);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 7);
    layout->setSpacing(0);
    layout->addWidget(makeLabel(title, LabelStyle::Strong));
    layout->addWidget(summary_);
}

void ChoiceButton::setSummary(const QString& summary)
{
    summary_->setText(summary);
    setAccessibleDescription(summary);
    updateGeometry();
}

QSize ChoiceButton::sizeHint() const { return layout()->sizeHint(); }

} // namespace nonet
