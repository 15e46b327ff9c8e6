#pragma once

#include <functional>

class QObject;

namespace nonet {

/// When a signal asks the program to end, runs `lastAct` from the event loop and then lets the
/// signal take its course. A second such signal ends it at once.
void beforeTermination(QObject& owner, std::function<void()> lastAct);

} // namespace nonet
