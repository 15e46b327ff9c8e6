#include "ui/dialogs/summary_label.h"

#include "ui/desk/controls.h"

#include <QLabel>

namespace nonet {

QLabel* makeSummaryLabel()
{
    QLabel* label = makeWrappingLabel({}, LabelStyle::Quiet);
    label->setAlignment(Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setFixedHeight(3 * label->fontMetrics().lineSpacing());
    return label;
}

} // namespace nonet
