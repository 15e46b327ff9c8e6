#include "ui/today/welcome.h"

#include "ui/desk/card_host.h"
#include "ui/dialogs/game_choice.h"

namespace nonet {

void Welcome::ask()
{
    const auto newcomer = [this] {
        app_.cards.close(this);
        GameChoice{.level = Level::Beginner}.rememberIn(app_.settings);
        emit firstMovesRequested();
    };
    const auto placement = [this] {
        app_.cards.close(this);
        emit placementRequested();
    };
    const auto some = [this, placement] {
        offerLevels(tr("Where to begin"), tr("Take a short test, or start a game."),
                    std::array{Level::Easy, Level::Medium}, {{tr("Find my level"), placement}});
    };
    const auto expert = [this] {
        offerLevels(tr("How hard?"), tr("Start a game of your level."),
                    std::array{Level::Advanced, Level::Master, Level::Grandmaster});
    };
    Card card =
        Card::saying(Card::Kind::Plain, tr("Welcome"), {tr("How well do you know Sudoku?")});
    card.links = {{tr("I am new to it"), newcomer},
                  {tr("I have solved some"), some},
                  {tr("I am an expert"), expert}};
    show(std::move(card));
}

void Welcome::offerLevels(const QString& title, const QString& text, std::span<const Level> levels,
                          std::vector<Card::Action> first)
{
    // In the order of Level, from easy on.
    const std::array labels{tr("An easy game"), tr("A medium game"),
                            tr("Advanced: pairs and triples"), tr("Master: fish and wings"),
                            tr("Grandmaster: chains")};
    Card card = Card::saying(Card::Kind::Plain, title, {text});
    card.links = std::move(first);
    for (const Level level : levels) {
        card.links.push_back({labels[static_cast<int>(level) - 1], [this, level] {
                                  app_.cards.close(this);
                                  emit levelChosen(level);
                              }});
    }
    card.back = Card::Action{tr("Back"), [this] { ask(); }};
    show(std::move(card));
}

void Welcome::show(Card card)
{
    // One who tries a digit first may still want the answer.
    card.outlivesMoves = true;
    card.linksAreAnswers = true;
    app_.cards.show(std::move(card), this);
}

} // namespace nonet
