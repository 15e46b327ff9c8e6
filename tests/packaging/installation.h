#pragma once

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace nonet::test {

struct Outcome {
    bool succeeded = false;
    /// Standard output and standard error.
    QString text;
};

/// This build, installed in a temporary folder, with a home in which to run it.
class Installation {
public:
    Installation();

    /// Of something below the prefix: "bin/nonet".
    QString path(const QString& name) const { return prefix_ + u'/' + name; }
    QString homePath(const QString& name) const { return home_.filePath(name); }

    /// In the home folder, with the prefix first on the PATH and nothing of the real desktop.
    /// The command may begin with settings for the environment: "NAME=value".
    void start(QProcess& process, const QStringList& command) const;
    Outcome run(const QStringList& command) const;

private:
    QTemporaryDir stage_;
    QTemporaryDir home_;
    QString prefix_;
};

} // namespace nonet::test

#define NONET_NEEDS_PROGRAM(name)                                                                  \
    if (QStandardPaths::findExecutable(name).isEmpty())                                            \
    QSKIP(qPrintable(QString(name) + " is not installed."))
