#pragma once

#include "ui/desk/document.h"
#include "ui/desk/guide.h"
#include "ui/desk/keeper.h"
#include "ui/desk/settings.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"
#include "ui/window/wording.h"

namespace nonet {

/// The whole game, put together: what main() runs, and what the window tests drive.
struct Desktop {
    Desktop(const QString& dataFolder, const QString& settingsFile)
        : settings(settingsFile), store(dataFolder)
    {
        keeper.start();
        window.emplace(document, guide, keeper, store, settings);
        // Queued, since the control that changed the language is among what is made anew.
        QObject::connect(&wording, &Wording::languageChanged, &*window, &MainWindow::rebuild,
                         Qt::QueuedConnection);
    }

    Settings settings;
    Wording wording{settings};
    Appearance appearance{settings};
    GameStore store;
    Document document;
    Guide guide{document};
    Keeper keeper{document, store, guide};
    std::optional<MainWindow> window;
};

} // namespace nonet
