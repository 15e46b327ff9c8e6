#include "ui/exchange/exporter.h"

#include "ui/exchange/messages.h"
#include "ui/print/exhibit.h"

#include <QFileInfo>
#include <QMenu>

namespace nonet {
namespace {

QString textOfId(std::string_view id) { return QString::fromLatin1(id.data(), id.size()); }

} // namespace

Exporter::Exporter(const WindowContext& app) : app_(app)
{
    connect(&app.cards, &CardHost::closed, this, [this](const QObject* owner) {
        if (owner == &encoding_)
            encoding_.cancel();
    });
}

FileKind Exporter::kindOf(Rendition rendition)
{
    const std::array names{tr("PDF"), tr("SVG picture"), tr("PNG picture"),
                           tr("Playable web page")};
    return {names[static_cast<int>(rendition)], textOfId(idOf(rendition))};
}

void Exporter::fill(QMenu& menu, const std::function<PuzzleSource()>& source)
{
    const auto add = [&](std::string_view id, const QString& name, auto run) {
        //: An entry of the Export menu. %1 is the name of a file format.
        menu.addAction(tr("%1…").arg(name), this, run)->setObjectName("export-" + textOfId(id));
    };
    for (const Rendition rendition : allRenditions) {
        add(idOf(rendition), kindOf(rendition).name,
            [this, rendition, source] { exportRendition(rendition, source()); });
    }
    menu.addSeparator();
    for (const Format& format : textFormats())
        add(format.id, format.name(), [this, &format, source] { exportText(format, source()); });
}

void Exporter::exportText(const Format& format, const PuzzleSource& source)
{
    prepare({format.name(), textOfId(format.extension)}, source.name,
            [&format, source](const std::stop_token& stop) -> Result<Written, WriteError> {
                PuzzleWriter writer(format, stop);
                QByteArray bytes;
                for (int index = 0; index < source.count && !stop.stop_requested(); ++index) {
                    if (const std::optional<WriteError> error = writer.add(source.at(index), bytes))
                        return *error;
                }
                writer.finish(bytes);
                return Written{bytes, writer.losses()};
            });
}

void Exporter::exportRendition(Rendition rendition, const PuzzleSource& source)
{
    if (rendition == Rendition::Pdf) {
        emit pagesRequested(source);
        return;
    }
    if (const std::optional<WriteError> refusal = refusalOf(rendition, source.count)) {
        refuse(*refusal);
        return;
    }
    const auto proceed = [this, rendition, source](bool progress) {
        prepare(kindOf(rendition), source.name,
                [=](const std::stop_token& stop) -> Result<Written, WriteError> {
                    const auto bytes =
                        writeRendition(rendition, source.slice(0, source.count, stop),
                                       {.progress = progress, .title = source.name}, stop);
                    if (!bytes)
                        return bytes.error();
                    return Written{*bytes};
                });
    };
    if (source.count > 1 || !hasProgress(source.at(0))) {
        proceed(true);
        return;
    }
    Card card = Card::saying(Card::Kind::Plain, kindOf(rendition).name,
                             {tr("Should it show the entries and notes that you have made?")});
    card.primary = {tr("Include them"), [=] { proceed(true); }};
    card.links = {{tr("Export the puzzle alone"), [=] { proceed(false); }}};
    app_.cards.show(std::move(card), this);
}

void Exporter::prepare(const FileKind& kind, const QString& title, Encode encode)
{
    app_.cards.close(this);
    app_.cards.showBusy(Card::saying(Card::Kind::Busy, tr("Exporting…"), {}), &encoding_);
    encoding_.start([encode = std::move(encode)](
                        const Job::Context& context) { return encode(context.stop()); },
                    [this, kind, title](const Result<Written, WriteError>& written) {
                        app_.cards.close(&encoding_);
                        if (written)
                            confirm(kind, title, *written);
                        else
                            refuse(written.error());
                    });
}

void Exporter::confirm(const FileKind& kind, const QString& title, const Written& written)
{
    const auto choose = [this, kind, title, bytes = written.bytes] {
        app_.cards.close(this);
        chooseFileToWrite(app_.window, app_.settings, kind, title,
                          [this, bytes](const QString& path) { save(path, bytes); });
    };
    if (written.losses.isEmpty()) {
        choose();
        return;
    }
    //: %1 is the name of a file format.
    const QString lead =
        tr("The format “%1” cannot hold everything. Only the exported file is affected.")
            .arg(kind.name);
    Card card = Card::saying(Card::Kind::Plain, tr("Something would be lost"),
                             QStringList{lead} + written.losses);
    card.primary = {tr("Export anyway"), choose};
    app_.cards.show(std::move(card), this);
}

void Exporter::save(const QString& path, const QByteArray& bytes)
{
    queue_.add([path, bytes] { return writeAtomically(path, bytes); },
               [this, name = QFileInfo(path).fileName()](const std::optional<WriteError>& error) {
                   if (error)
                       refuse(*error);
                   else
                       tellInPassing(app_.cards, this, tr("Exported %1.").arg(name));
               });
}

void Exporter::refuse(const WriteError& error)
{
    app_.cards.warn(tr("Not exported"), error.message);
}

} // namespace nonet
