#pragma once

#include "ui/desk/segments.h"
#include "ui/paint/scene.h"

namespace nonet {

/// Chooses which notes of a 9x9 board stand out, with the same keys as View > Show Notes.
class FilterStrip : public Segments {
    Q_OBJECT

public:
    FilterStrip();

    void reset() { setCurrent(noDigit); }

signals:
    void filterChosen(nonet::NoteFilter filter);

private:
    void addFilter(int id, const QString& text, const QString& name, Qt::Key key);
};

} // namespace nonet
