#pragma once

#include "core/play/record.h"

#include <QStringList>

#include <span>
#include <stop_token>

namespace nonet {

/// A puzzle with all that a page shows of it.
struct Exhibit {
    Puzzle puzzle;
    /// The board as it starts, or as the player left it.
    Board board;
    /// Any one of them, if there are several. For a puzzle as drawn it is the setter's, which may
    /// leave cells empty.
    std::optional<Grid> solution;
    bool unique = false;
    /// All three are plain text. The title is never empty.
    QString title;
    QString subtitle;
    QString description;
    /// For a puzzle as drawn: sentences on what is checked, and what is not.
    QStringList account;
    /// It came with no title, author or description.
    bool anonymous = false;
    /// How the player came to `board`: the time, any hint, and whether the solution was shown.
    Milliseconds elapsed{};
    bool helped = false;
    bool revealed = false;
    /// Only a puzzle with one solution, and not as drawn, has one.
    std::optional<Level> level;
};

/// Solves and grades the puzzles, but for those as drawn. When stopped it returns fewer. Those
/// without a title are numbered, after the `skipped` ones that came before them in their list.
std::vector<Exhibit> exhibitsOf(std::span<const Record> records, bool withProgress,
                                const std::stop_token& stop = {}, int skipped = 0);

/// `title`, or if that is empty one that suits the puzzles.
QString titleOfAll(std::span<const Exhibit> exhibits, const QString& title);

/// Without the control characters that XML forbids and no font draws. Line breaks stay.
QString printable(QString text);

bool hasProgress(const Record& record);

} // namespace nonet
