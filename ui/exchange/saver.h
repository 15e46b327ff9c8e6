#pragma once

#include "ui/desk/window_context.h"
#include "ui/exchange/write_queue.h"

namespace nonet {

/// Saves the game on the table as a .nonet file.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(const WindowContext& app) : app_(app) {}

    /// Asks for a name if the game has no file, or if that file now holds something else.
    void save();
    void saveAs();

signals:
    void saved(const QString& path);

private:
    enum class Overwrite : std::uint8_t { Anything, OnlyThisPuzzle };
    void write(const QString& path, Overwrite overwrite);

    WindowContext app_;
    WriteQueue queue_;
};

} // namespace nonet
