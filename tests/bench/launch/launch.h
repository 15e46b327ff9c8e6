#pragma once

#include "tests/support/virtual_desktop.h"

#include <QElapsedTimer>

#include <vector>

namespace nonet::bench {

struct Launches {
    QString program;
    std::vector<double> milliseconds;
    double mebibytes = 0;

    double median() const;
};

/// Starts the program once more, and times it until its window shows a picture.
void launch(const test::VirtualDesktop& desktop, Launches& launches);
/// Call it before making the application, whose windows then open on that desktop.
void enter(const test::VirtualDesktop& desktop);

double millisecondsOf(const QElapsedTimer& timer);
QString procPath(const QProcess& process);

} // namespace nonet::bench
