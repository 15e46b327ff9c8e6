#pragma once

#include "core/model/shape.h"
#include "ui/desk/card.h"
#include "ui/jobs/job.h"

namespace nonet {

class DraftDocument;

/// Pastes a puzzle over a draft, and copies a draft as a link.
class DraftClipboard : public QObject {
    Q_OBJECT

public:
    explicit DraftClipboard(DraftDocument& document);

    void paste();
    /// `caveat` is said along with the news, unless it is empty.
    void share(const QString& caveat);

signals:
    void told(const nonet::Card& notice);

private:
    void warn(const QString& title, const QStringList& texts);

    DraftDocument& document_;
    Job job_;
};

/// What is to be said of the editable copy of this puzzle, or of its having none. Often nothing.
QString caveatOnCopy(const Shape& shape, bool hasCopy);

} // namespace nonet
