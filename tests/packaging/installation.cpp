#include "tests/packaging/installation.h"

namespace nonet::test {

Installation::Installation() : prefix_(stage_.filePath("opt/my games"))
{
    // Naming the component spares the install_manifest.txt of a real installation.
    const Outcome installed =
        run({"DESTDIR=" + stage_.path(), NONET_CMAKE, "--install", NONET_BUILD_DIR, "--prefix",
             "/opt/my games", "--component", "Unspecified"});
    if (!installed.succeeded)
        qFatal("cmake --install failed: %s", qUtf8Printable(installed.text));
}

void Installation::start(QProcess& process, const QStringList& command) const
{
    QProcessEnvironment environment;
    environment.insert("PATH", path("bin") + u':' + qEnvironmentVariable("PATH"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", home_.path());
    environment.insert("XDG_RUNTIME_DIR", home_.path());
    environment.insert("XDG_DATA_DIRS", path("share") + ":/usr/share");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(home_.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("env", command);
}

Outcome Installation::run(const QStringList& command) const
{
    QProcess process;
    start(process, command);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended && process.exitCode() == 0, QString::fromUtf8(process.readAll())};
}

} // namespace nonet::test
