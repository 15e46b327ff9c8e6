#include "ui/exchange/entry/draft_clipboard.h"

#include "core/drafting/editable_copy.h"
#include "core/formats/collection.h"
#include "core/formats/write.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/messages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace nonet {
namespace {

struct Pasted {
    std::optional<Record> copy;
    QStringList caveats;
};

Pasted pastedFrom(const Result<Collection, ReadError>& read, const std::stop_token& stop)
{
    if (!read)
        return {.caveats = {faultText(read.error())}};
    const Record first = read->at(0);
    Pasted pasted{editableCopyOf(first)};
    pasted.caveats << caveatOnCopy(*first.puzzle.shape, pasted.copy.has_value());
    if (read->size() > 1 || read->faultCount() > 0)
        pasted.caveats << DraftClipboard::tr(
            "There was more than one puzzle. This is the first that could be read.");
    if (const Leftovers leftovers = read->leftoversAt(0); !leftovers.empty())
        pasted.caveats << doubtAbout(first.puzzle, leftovers, stop).value_or(QString());
    pasted.caveats.removeAll(QString());
    return pasted;
}

} // namespace

QString caveatOnCopy(const Shape& shape, bool hasCopy)
{
    if (!hasCopy)
        return DraftClipboard::tr("Only a board of rows, columns and regions can be edited.");
    if (!shape.asDrawn())
        return {};
    return DraftClipboard::tr(
        "The copy has only the rules that Nonet knows. The setter’s drawings, "
        "fog and solution are left out.");
}

DraftClipboard::DraftClipboard(DraftDocument& document) : document_(document)
{
    // What was typed since must not be pasted over, nor be missing from a link.
    connect(&document, &DraftDocument::redrawn, this, [this] { job_.cancel(); });
}

void DraftClipboard::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString path = data ? data->urls().value(0).toLocalFile() : QString();
    const QByteArray text = data ? data->text().toUtf8() : QByteArray();
    if (path.isEmpty() && text.isEmpty()) {
        warn(tr("Nothing was pasted"), {tr("There is no text or file to paste.")});
        return;
    }
    job_.start(
        [path, text](const Job::Context& context) {
            return pastedFrom(path.isEmpty() ? Collection::ofText(text, context.stop())
                                             : Collection::ofFile(path, context.stop()),
                              context.stop());
        },
        [this](const Pasted& pasted) {
            if (pasted.copy) {
                document_.edit([&](Transcript& transcript) {
                    transcript.replace(pasted.copy->puzzle, pasted.copy->details);
                });
            }
            if (!pasted.caveats.isEmpty())
                warn(pasted.copy ? tr("Pasted in part") : tr("Nothing was pasted"), pasted.caveats);
        });
}

void DraftClipboard::share(const QString& caveat)
{
    job_.start(
        [record = document_.record()](const Job::Context& context) {
            return writePuzzles(*findFormat("sudokupad"), {&record, 1}, context.stop());
        },
        [this, caveat](const Result<Written, WriteError>& written) {
            if (!written) {
                warn(tr("Not shared"), {written.error().message});
                return;
            }
            QGuiApplication::clipboard()->setText(QString::fromUtf8(written->bytes).trimmed());
            QStringList caveats = QStringList{caveat} + written->losses;
            caveats.removeAll(QString());
            if (caveats.isEmpty()) {
                emit told(Card::saying(Card::Kind::Success, tr("Link copied"),
                                       {tr("It opens the puzzle in SudokuPad, or in Nonet.")}));
            } else {
                warn(tr("Link copied"), caveats);
            }
        });
}

void DraftClipboard::warn(const QString& title, const QStringList& texts)
{
    emit told(Card::saying(Card::Kind::Warning, title, texts));
}

} // namespace nonet
