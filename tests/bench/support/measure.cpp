#include "tests/bench/support/measure.h"

#include <QElapsedTimer>
#include <QFile>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace nonet::bench {
namespace {

constexpr int couldNotStart = 127;

double secondsOf(timeval time)
{
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

Usage measure(const Command& command)
{
    QByteArrayList words;
    for (const QString& word : QStringList(command.program) + command.arguments)
        words.append(QFile::encodeName(word));
    std::vector<char*> argv;
    for (QByteArray& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);
    const QByteArray input = QFile::encodeName(command.input);
    const QByteArray output = QFile::encodeName(command.output);

    // QProcess cannot tell what a child used; wait4 can.
    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        if (dup2(open(input.data(), O_RDONLY), STDIN_FILENO) >= 0
            && dup2(open(output.data(), O_WRONLY | O_CREAT | O_TRUNC, 0644), STDOUT_FILENO) >= 0)
            execvp(argv[0], argv.data());
        _exit(couldNotStart);
    }
    int status = 0;
    rusage used{};
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || !WIFEXITED(status)
        || WEXITSTATUS(status) == couldNotStart)
        qFatal("%s did not start, or crashed.", argv[0]);
    return {.wallSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9,
            .cpuSeconds = secondsOf(used.ru_utime) + secondsOf(used.ru_stime),
            .peakMebibytes = static_cast<double>(used.ru_maxrss) / 1024,
            .exitCode = WEXITSTATUS(status)};
}

Usage typicalOf(int runs, const Command& command)
{
    std::vector<Usage> usages(runs);
    std::ranges::generate(usages, [&] { return measure(command); });
    std::ranges::sort(usages, {}, &Usage::wallSeconds);
    return usages[runs / 2];
}

double percentile(std::vector<double> samples, double fraction)
{
    std::ranges::sort(samples);
    const auto index = static_cast<std::size_t>(fraction * static_cast<double>(samples.size()));
    return samples.at(std::min(index, samples.size() - 1));
}

QString programPath(const QString& name) { return QStringLiteral(NONET_BIN_DIR "/") + name; }

QString sharedPath(const QString& name)
{
    return QStringLiteral(NONET_SOURCE_DIR "/../shared/") + name;
}

} // namespace nonet::bench
