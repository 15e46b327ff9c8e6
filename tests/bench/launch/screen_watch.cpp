#include "tests/bench/launch/screen_watch.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <set>
#include <span>

namespace nonet::bench {

struct ScreenWatch::Connection {
    Display* display = nullptr;
};

ScreenWatch::ScreenWatch(const char* displayName)
    : connection_(new Connection{XOpenDisplay(displayName)})
{
    // A window may go between two requests.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

ScreenWatch::~ScreenWatch() { XCloseDisplay(connection_->display); }

bool ScreenWatch::seesPaintedWindow() const
{
    Display* display = connection_->display;
    Window root = 0;
    Window parent = 0;
    Window* windows = nullptr;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count);
    std::set<unsigned long> colours;
    for (const Window window : std::span(windows, count)) {
        XWindowAttributes shape{};
        if (!XGetWindowAttributes(display, window, &shape) || shape.map_state != IsViewable
            || shape.height < 300)
            continue;
        const auto lookAt = [&](int x, int y, int width, int height) {
            if (XImage* strip =
                    XGetImage(display, window, x, y, width, height, AllPlanes, ZPixmap)) {
                for (int pixel = 0; pixel < width * height; ++pixel)
                    colours.insert(XGetPixel(strip, pixel % width, pixel / width));
                XDestroyImage(strip);
            }
        };
        lookAt(0, shape.height / 2, shape.width, 1);
        lookAt(shape.width / 2, 0, 1, shape.height);
    }
    XFree(windows);
    return colours.size() >= 4;
}

} // namespace nonet::bench
