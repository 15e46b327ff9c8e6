#include "tests/app/cli/run_cli.h"

#include "tests/support/test.h"

#include <QJsonDocument>
#include <QProcess>

namespace nonet::test {

QStringList CliRun::lines() const
{
    QStringList lines = output.split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

QList<QJsonObject> CliRun::objects() const
{
    QList<QJsonObject> objects;
    for (const QString& line : lines())
        objects.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return objects;
}

CliRun runCli(const QStringList& arguments, const QByteArray& input,
              const QMap<QString, QString>& locale)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE", "LANG",
                             "LC_ALL", "LC_MESSAGES"})
        environment.remove(name);
    for (const auto& [name, value] : locale.asKeyValueRange())
        environment.insert(name, value);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath("nonet-cli"), arguments);
    process.write(input);
    process.closeWriteChannel();
    constexpr int patienceMs = 120'000;
    const bool ended =
        process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace nonet::test
