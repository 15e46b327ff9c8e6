#include "ui/today/short_label.h"

#include "ui/desk/controls.h"

namespace nonet {

ShortLabel::ShortLabel(const char* role)
{
    setTextFormat(Qt::PlainText);
    setRole(*this, role);
    setWordWrap(true);
    setMinimumWidth(1);
}

QSize ShortLabel::sizeHint() const
{
    ensurePolished();
    if (!unwrapped_.isValid() || measuredText_ != text() || measuredFont_ != font()) {
        measuredText_ = text();
        measuredFont_ = font();
        unwrapped_ = fontMetrics().size(Qt::TextExpandTabs, text());
    }
    return unwrapped_.grownBy(contentsMargins());
}

QSize ShortLabel::minimumSizeHint() const { return {1, sizeHint().height()}; }

int ShortLabel::heightForWidth(int width) const
{
    const QSize whole = sizeHint();
    return width > whole.width() ? whole.height() : QLabel::heightForWidth(width);
}

} // namespace nonet
