#pragma once

#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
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
        session.start(lastGame.takeResult());
        window.emplace(document, cards, session, store, settings);
        // Queued, since the control that changed the language is among what is made anew.
        QObject::connect(&wording, &Wording::languageChanged, &*window, &MainWindow::rebuild,
                         Qt::QueuedConnection);
    }

    Settings settings;
    Wording wording{settings};
    GameStore store;
    /// The store's thread reads it while this one loads the fonts and the style.
    QFuture<GameStore::Loaded> lastGame = store.loadLast();
    Appearance appearance{settings};
    Document document;
    CardHost cards{document};
    GameSession session{document, store, cards};
    std::optional<MainWindow> window;
};

} // namespace nonet
