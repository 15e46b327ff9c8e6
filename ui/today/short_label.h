#pragma once

#include <QLabel>

namespace nonet {

/// A label that wraps if it must, but mostly fits. It measures its text once, where a QLabel that
/// wraps lays it out anew for each of the many widths that a layout tries.
class ShortLabel : public QLabel {
public:
    /// Plain text, in one of the style sheet's roles.
    explicit ShortLabel(const char* role);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

private:
    mutable QString measuredText_;
    mutable QFont measuredFont_;
    mutable QSize unwrapped_;
};

} // namespace nonet
