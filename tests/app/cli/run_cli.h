#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace nonet::test {

struct CliRun {
    /// -1 if the program crashed or did not end.
    int status = -1;
    QString output;
    QString errors;

    QStringList lines() const;
    /// One for each line of the output.
    QList<QJsonObject> objects() const;
};

/// Runs the real nonet-cli without a display: in English, unless `locale` has variables that say
/// otherwise.
CliRun runCli(const QStringList& arguments, const QByteArray& input = {},
              const QMap<QString, QString>& locale = {{"LC_ALL", "C.UTF-8"}});

} // namespace nonet::test
