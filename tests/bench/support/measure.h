#pragma once

#include <QStringList>

#include <ctime>
#include <vector>

namespace nonet::bench {

struct Command {
    /// A path, or a name on PATH.
    QString program;
    QStringList arguments;
    /// Files for standard input and output.
    QString input = "/dev/null";
    QString output = "/dev/null";
};

struct Usage {
    double wallSeconds = 0;
    /// User and system time, of all threads.
    double cpuSeconds = 0;
    /// Never less than what the benchmark itself holds when it starts the command.
    double peakMebibytes = 0;
    int exitCode = 0;
};

/// Runs the command to its end. One that cannot start, or that crashes, ends the benchmark.
Usage measure(const Command& command);
/// Of several runs, the one whose wall time is the median.
Usage typicalOf(int runs, const Command& command);

/// The processor time of all threads since it was made, which other programs do not lengthen.
class ProcessorTimer {
public:
    double seconds() const { return static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC; }
    double milliseconds() const { return 1000 * seconds(); }

private:
    std::clock_t start_ = std::clock();
};

/// The sample below which `fraction` of them lie.
double percentile(std::vector<double> samples, double fraction);

/// One of our programs in this build, and a file in the `shared` folder beside the checkout.
QString programPath(const QString& name);
QString sharedPath(const QString& name);

} // namespace nonet::bench
