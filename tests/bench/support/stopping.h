#pragma once

#include <functional>
#include <optional>
#include <stop_token>

namespace nonet::bench {

using Stoppable = std::function<void(const std::stop_token&)>;

/// Stops the job once it has had so much processor time, and gives the processor time that it then
/// takes to return. Both are in milliseconds. Empty if it ends before that.
std::optional<double> millisecondsToStop(const Stoppable& job, double after);

/// The longest of those, at moments from the job's set-up on, each half as late again as the last.
double slowestStop(const Stoppable& job, double until);

} // namespace nonet::bench
