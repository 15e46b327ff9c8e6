#pragma once

#include "core/model/shape.h"
#include "ui/jobs/job.h"

namespace nonet {

class Document;
class Settings;

/// What is amiss on the board, as far as the player wants to be told.
class MistakeWatch : public QObject {
    Q_OBJECT

public:
    MistakeWatch(const Document& document, const Settings& settings);

    CellSet conflicts() const;
    CellSet wrongEntries() const;
    /// One sentence, about the cursor's cell if that is amiss; empty if nothing is.
    QString message() const;

signals:
    /// wrongEntries() has news that no signal of the document's or the settings' brought.
    void checked();

private:
    void check();

    const Document& document_;
    const Settings& settings_;
    /// Empty until it is needed and known, and if there is none.
    Grid solution_;
    /// Of several solutions, the nearest has to be sought again after each move.
    bool isSettled_ = false;
    Job job_;
};

} // namespace nonet
