#include "tests/bench/launch/launch.h"

#include "tests/bench/launch/screen_watch.h"
#include "tests/bench/support/measure.h"
#include "tests/support/disk.h"

#include <QRegularExpression>
#include <QThread>

namespace nonet::bench {
namespace {

double peakMebibytes(const QProcess& process)
{
    const QString status = test::contentsOf(procPath(process) + "status");
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
}

} // namespace

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QString procPath(const QProcess& process) { return QString("/proc/%1/").arg(process.processId()); }

double Launches::median() const { return percentile(milliseconds, 0.5); }

void launch(const test::VirtualDesktop& desktop, Launches& launches)
{
    const ScreenWatch screen(qPrintable(desktop.environment().value("DISPLAY")));
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    desktop.start(process, launches.program);
    while (!screen.seesPaintedWindow()) {
        if (timer.hasExpired(20000))
            qFatal("%s showed no window.", qUtf8Printable(launches.program));
        QThread::msleep(1);
    }
    launches.milliseconds.push_back(millisecondsOf(timer));
    // Long enough for the work that Nonet does ahead.
    QThread::msleep(800);
    launches.mebibytes = std::max(launches.mebibytes, peakMebibytes(process));
    process.kill();
    process.waitForFinished();
    while (screen.seesPaintedWindow())
        QThread::msleep(1);
}

void enter(const test::VirtualDesktop& desktop)
{
    for (const QString& name : desktop.environment().keys())
        qputenv(qPrintable(name), desktop.environment().value(name).toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "xcb");
}

} // namespace nonet::bench
