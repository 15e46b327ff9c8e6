#include "ui/library/games/game_caption.h"

#include "core/explain/board_words.h"
#include "ui/library/library_words.h"

#include <QLocale>

namespace nonet {
namespace {

QString whenPlayed(const QDateTime& moment)
{
    // The C locale's short format has seconds.
    const QString format = QLocale().timeFormat(QLocale::ShortFormat).remove(":ss");
    const QString hour = QLocale().toString(moment.time(), format);
    switch (moment.date().daysTo(QDate::currentDate())) {
    case 0:
        //: %1 is a time of day.
        return GameCaption::tr("Today, %1").arg(hour);
    case 1:
        //: %1 is a time of day.
        return GameCaption::tr("Yesterday, %1").arg(hour);
    default:
        return LibraryWords::day(moment.date());
    }
}

} // namespace

GameCaption::GameCaption(const GameSummary& game, bool isOnTable)
    : date(isOnTable ? tr("Open now") : whenPlayed(game.playedAt))
{
    if (game.isDamaged()) {
        level = tr("Damaged game");
        progress = tr("It cannot be resumed.");
        return;
    }
    level = game.isDraft ? tr("Draft") : LibraryWords::level(game.details.level);
    rules = BoardWords::rules(*game.puzzle.shape);
    title = QString::fromStdString(game.details.title).left(300).simplified();
    const int givens = filledCount(game.puzzle.givens);
    if (game.isDraft) {
        progress = tr("Givens: %1, clues: %2").arg(givens).arg(game.puzzle.shape->clues().size());
        return;
    }
    time = BoardWords::duration(game.elapsed);

    const int open = game.values.size() - givens;
    const int entered = filledCount(game.values) - givens;
    filled = open == 0 ? 1 : double(entered) / open;
    if (!game.finished)
        progress = tr("%1 of %n cell(s) filled", nullptr, open).arg(entered);
    else
        progress = game.assists == 0 ? tr("Finished") : tr("Finished with help");
}

QString GameCaption::spoken() const
{
    QStringList facts{
        level, rules, title, progress, time.isEmpty() ? QString() : tr("Playing time %1").arg(time),
        date};
    facts.removeAll(QString());
    return facts.join(tr(", ", "between the facts about a game"));
}

} // namespace nonet
