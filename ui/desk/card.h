#pragma once

#include "core/explain/sentence.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace nonet {

class Position;

/// Something said to the player in the side panel, with what it draws on the board.
struct Card {
    enum class Kind : std::uint8_t { Plain, Success, Warning, Busy };
    struct Action {
        QString label;
        std::function<void()> run;
    };

    Kind kind = Kind::Plain;
    /// Plain text, like all of a card.
    QString title;
    /// "Step 1 of 2"
    QString corner;
    std::vector<Paragraph> paragraphs;
    /// For a busy card: from 0 to 1, or empty if there is no telling.
    std::optional<double> progress;

    /// Enter runs it too.
    std::optional<Action> primary;
    std::optional<Action> back;
    /// Lesser choices, under the text.
    std::vector<Action> links;
    /// They are all that the card is about, and so are buttons of its whole width.
    bool linksAreAnswers = false;
    /// A link in the footer, beside the buttons.
    std::optional<Action> aside;

    Marks marks;
    /// The board that the words speak of, where that is not the player's.
    std::shared_ptr<const Position> position;
    /// The words speak of rows and columns by number, or those of the next page may.
    bool needsLabels = false;
    /// Most cards speak of one position, and go when it does.
    bool outlivesMoves = false;

    /// Each text is a paragraph, shown as it is.
    static Card saying(Kind kind, const QString& title, const QStringList& texts);
};

} // namespace nonet
