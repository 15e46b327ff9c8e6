#pragma once

#include "core/formats/write.h"
#include "ui/desk/window_context.h"
#include "ui/exchange/file_choice.h"
#include "ui/exchange/puzzle_source.h"
#include "ui/exchange/write_queue.h"
#include "ui/jobs/job.h"
#include "ui/print/rendition.h"

class QMenu;

namespace nonet {

/// Writes puzzles to a file in any format, after saying what that format would lose.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(const WindowContext& app);

    /// An entry for each format. `source` is asked when one of them is chosen.
    void fill(QMenu& menu, const std::function<PuzzleSource()>& source);

    static FileKind kindOf(Rendition rendition);

signals:
    /// A PDF has its choices, and its preview, in the print dialog.
    void pagesRequested(const nonet::PuzzleSource& source);

private:
    using Encode = std::function<Result<Written, WriteError>(const std::stop_token&)>;

    void exportText(const Format& format, const PuzzleSource& source);
    void exportRendition(Rendition rendition, const PuzzleSource& source);
    void prepare(const FileKind& kind, const QString& title, Encode encode);
    void confirm(const FileKind& kind, const QString& title, const Written& written);
    void save(const QString& path, const QByteArray& bytes);
    void refuse(const WriteError& error);

    WindowContext app_;
    Job encoding_;
    WriteQueue queue_;
};

} // namespace nonet
