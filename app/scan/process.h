#pragma once

namespace nonet::scanning {

/// One thread, binary streams, and a bound on memory.
void prepareProcess();
/// Has the system end the program if the next page takes more than its time.
void startPageClock();

} // namespace nonet::scanning
