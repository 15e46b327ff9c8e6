#pragma once

#include <QHash>
#include <QString>
#include <QThread>

namespace nonet::test {

/// Serves pages on the loopback interface, since Chromium keeps no file for its Back button. It has
/// a thread of its own, because a test blocks while the browser loads.
class PageServer {
public:
    /// By their names.
    explicit PageServer(const QHash<QByteArray, QByteArray>& pages);
    ~PageServer();

    QString addressOf(const QString& name) const;

private:
    QThread thread_;
    int port_ = 0;
};

} // namespace nonet::test
