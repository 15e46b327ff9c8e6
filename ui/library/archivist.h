#pragma once

#include "ui/desk/window_context.h"

#include <QObject>

#include <stop_token>

namespace nonet {

struct FileKind;
struct Restored;

/// Backs the library up and restores it, and says how that went.
class Archivist : public QObject {
    Q_OBJECT

public:
    explicit Archivist(const WindowContext& app);
    ~Archivist() override;

    /// Both ask for the file.
    void backUp();
    void restore();

signals:
    void restored();

private:
    static FileKind fileKind();
    static QStringList account(const Restored& restored);
    void backUpTo(const QString& path);
    void restoreFrom(const QString& path);
    void tell(const QString& title, const QStringList& texts);

    WindowContext app_;
    /// Own the cards that show while each kind of work runs.
    QObject writing_;
    QObject reading_;
    std::stop_source stop_;
};

} // namespace nonet
