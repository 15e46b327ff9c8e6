#pragma once

#include <memory>

namespace nonet::bench {

/// Looks at an X display from outside. It has a file to itself, since Xlib's macros clash with Qt.
class ScreenWatch {
public:
    explicit ScreenWatch(const char* displayName);
    ~ScreenWatch();

    /// Whether a large window shows more than a flat ground.
    bool seesPaintedWindow() const;

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

} // namespace nonet::bench
