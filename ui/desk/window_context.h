#pragma once

class QWidget;

namespace nonet {

class Document;
class GameStore;
class CardHost;
class GameSession;
class Settings;

/// What the window's features work with. All of it outlives them.
struct WindowContext {
    QWidget& window;
    Document& document;
    CardHost& cards;
    GameSession& session;
    GameStore& store;
    Settings& settings;
};

} // namespace nonet
