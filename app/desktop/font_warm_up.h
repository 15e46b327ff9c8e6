#pragma once

#include <thread>

namespace nonet {

/// Has Fontconfig read its dozens of files on a thread, if Qt uses it. Call it before making the
/// application, which spends about as long waiting for the display.
[[nodiscard]] std::jthread warmUpFonts();

} // namespace nonet
