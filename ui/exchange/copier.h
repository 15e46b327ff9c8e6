#pragma once

#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"

#include <QObject>

#include <string_view>
#include <vector>

namespace nonet {

struct Record;

/// Puts the game on the table on the clipboard.
class Copier : public QObject {
    Q_OBJECT

public:
    explicit Copier(const WindowContext& app) : app_(app) {}

    // These three copy the puzzle alone.
    void copyLine();
    void copyGrid();
    void copyLink();
    // These two copy the position as it stands.
    void copyPencilMarks();
    void copyImage();

private:
    /// In the first of the formats that can hold it.
    void copyText(const std::vector<std::string_view>& formats, const Record& record,
                  const QString& done);
    void confirm(const QString& done, const QStringList& losses = {});

    WindowContext app_;
    Job job_;
};

} // namespace nonet
