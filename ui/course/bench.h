#pragma once

#include "core/course/task.h"
#include "ui/course/board_page.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"

namespace nonet {

class FilterStrip;
class GameBoard;
class Keypad;
class Settings;

/// Where a task is worked on. It has a document of its own, so the player's game is untouched.
class Bench : public BoardPage {
    Q_OBJECT

public:
    explicit Bench(const Settings& settings);
    ~Bench() override;

    enum class Tools : std::uint8_t { All, DigitsOnly };
    void setUp(const Task& task, Tools tools = Tools::All);
    /// Until there is a task.
    void clear();
    void say(Card card);

    const Board& cells() const { return document_.game().board(); }
    void select(Cell cell);
    /// The last move. False if there is none since the task was set up.
    bool takeBack();
    void takeAllBack();
    /// Makes these the board's values, whatever the player has entered or erased.
    void showEntries(const Grid& values);
    void celebrate();

signals:
    /// After the views have seen the move, so it may be taken back.
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitKeypad();

    Document document_;
    CardHost cards_{document_};
    GameBoard* board_;
    Keypad* keypad_;
    FilterStrip* filters_;
    CardView* cardView_;
    Tools tools_ = Tools::All;
    int movesOfSetUp_ = 0;
};

} // namespace nonet
