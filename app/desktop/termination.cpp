#include "app/desktop/termination.h"

#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#endif

namespace nonet {

#ifdef Q_OS_UNIX
namespace {

/// A handler may do next to nothing, so it passes the signal's number through a pipe.
std::array<int, 2> signalPipe{};

void passSignalOn(int number)
{
    [[maybe_unused]] const auto written = write(signalPipe[1], &number, sizeof number);
}

} // namespace

void beforeTermination(QObject& owner, std::function<void()> lastAct)
{
    if (pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    const auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [act = std::move(lastAct)] {
        int number = 0;
        if (read(signalPipe[0], &number, sizeof number) != sizeof number)
            return;
        act();
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        struct sigaction action {};
        // One that is ignored, as under nohup, stays so.
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = passSignalOn;
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        sigaction(number, &action, nullptr);
    }
}
#else
void beforeTermination(QObject&, std::function<void()>) {}
#endif

} // namespace nonet
