#pragma once

#include "core/formats/collection.h"
#include "ui/desk/window_context.h"
#include "ui/exchange/intake.h"
#include "ui/jobs/job.h"

class QMimeData;

namespace nonet {

/// Reads whatever is opened, pasted or dropped, off the UI thread, and sends it to where it
/// belongs.
class Importer : public QObject {
    Q_OBJECT

public:
    /// The window takes drops from now on.
    explicit Importer(const WindowContext& app);

    void chooseFile();
    void openFile(const QString& path);
    void openText(const QString& text);
    /// A file if there is one of that name, or it looks like one; otherwise a puzzle or a link.
    void openArgument(const QString& argument);
    void paste();
    /// Warns once the game is on the table, if it has leftovers and no single solution.
    void play(Record record, const QString& filePath = {}, Leftovers leftovers = {});

signals:
    void fileRead(const QString& path);
    void settled();
    void listRead(std::shared_ptr<const nonet::Collection> collection, const QString& name);
    void pictureRead(const nonet::ScannedFile& file, const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Read = std::function<Intake(const IntakeWatch&)>;

    void take(const QMimeData* data);
    void start(const QString& path, Read read);
    IntakeWatch watchOf(const Job::Context& context);
    void deliver(const QString& path, Intake intake, bool isOwnFile);
    void examine(const Puzzle& puzzle, const Leftovers& leftovers);
    void showReading(int puzzles);
    void showScanning(int page, int pageCount, double share);
    void refuse(const QString& path, const ReadError& error);

    WindowContext app_;
    Job job_;
    Job examination_;
};

} // namespace nonet
