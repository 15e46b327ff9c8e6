#include "app/desktop/font_warm_up.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <dlfcn.h>

#include <clocale>
#endif

namespace nonet {

std::jthread warmUpFonts()
{
#ifdef Q_OS_LINUX
    if (const auto init = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "FcInit"))) {
        // As Qt is about to, so that the locale does not change under the thread.
        std::setlocale(LC_ALL, "");
        return std::jthread(init);
    }
#endif
    return {};
}

} // namespace nonet
