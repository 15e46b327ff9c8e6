#pragma once

namespace nonet::bench {

/// Times requests that the generator searches for until its effort is spent.
void timeRefusals();
/// Stops a long request for each search at several moments, and times what it does after that.
void timeStops();

} // namespace nonet::bench
