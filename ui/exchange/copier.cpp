#include "ui/exchange/copier.h"

#include "core/formats/write.h"
#include "ui/desk/document.h"
#include "ui/exchange/messages.h"
#include "ui/print/picture.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nonet {

void Copier::copyLine()
{
    copyText({"line"}, {app_.document.game().puzzle()}, tr("Copied the puzzle as one line."));
}

void Copier::copyGrid()
{
    copyText({"grid"}, {app_.document.game().puzzle()}, tr("Copied the puzzle as a grid."));
}

void Copier::copyLink()
{
    const Puzzle& puzzle = app_.document.game().puzzle();
    const QString done = tr("Copied a link to the puzzle.");
    if (puzzle.shape->isClassic())
        copyText({"sudokuwiki", "fpuzzles"}, {puzzle}, done);
    else
        copyText({"fpuzzles"}, {puzzle}, done);
}

void Copier::copyPencilMarks()
{
    const Record& played = app_.document.game().record();
    copyText({"candidates"},
             {.puzzle = played.puzzle, .moves = played.moves, .undone = played.undone},
             tr("Copied the position with its pencil marks."));
}

void Copier::copyImage()
{
    job_.cancel();
    const Game& game = app_.document.game();
    const Exhibit exhibit{.puzzle = game.puzzle(), .board = game.board(), .anonymous = true};
    QGuiApplication::clipboard()->setImage(imageOf({&exhibit, 1}));
    confirm(tr("Copied a picture of the board."));
}

void Copier::copyText(const std::vector<std::string_view>& formats, const Record& record,
                      const QString& done)
{
    // A writer reads its output back, and a reader may have to solve.
    const auto write = [formats, record](const Job::Context& context) {
        auto written = writePuzzles(*findFormat(formats.front()), {&record, 1}, context.stop());
        for (std::size_t next = 1; !written && next < formats.size(); ++next)
            written = writePuzzles(*findFormat(formats[next]), {&record, 1}, context.stop());
        return written;
    };
    job_.start(write, [this, done](const Result<Written, WriteError>& written) {
        if (!written) {
            app_.cards.warn(tr("Not copied"), written.error().message);
            return;
        }
        QString text = QString::fromUtf8(written->bytes);
        // One line is to be pasted into the middle of another.
        if (text.count(u'\n') == 1)
            text.chop(1);
        QGuiApplication::clipboard()->setText(text);
        confirm(done, written->losses);
    });
}

void Copier::confirm(const QString& done, const QStringList& losses)
{
    if (losses.isEmpty())
        tellInPassing(app_.cards, this, done);
    else
        app_.cards.show(Card::saying(Card::Kind::Plain, {}, QStringList{done} + losses), this);
}

} // namespace nonet
