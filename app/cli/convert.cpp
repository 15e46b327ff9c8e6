#include "app/cli/support/console.h"
#include "app/cli/support/inputs.h"
#include "app/cli/support/progress_bar.h"
#include "app/cli/support/render.h"
#include "app/cli/support/stream.h"
#include "app/cli/support/technique_option.h"
#include "core/formats/controls.h"
#include "core/formats/write.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace nonet::cli {
namespace {

/// Standard output, or a file that changes only if all goes well.
class Destination {
    Q_DECLARE_TR_FUNCTIONS(cli)

public:
    explicit Destination(const Arguments& arguments)
    {
        const std::string name = arguments.text("--output").value_or("-");
        if (name == "-")
            return;
        const QString path = QFile::decodeName(name.c_str());
        file_.emplace(path);
        replacesInput_ = std::ranges::any_of(arguments.inputs, [&](const std::string& input) {
            return QFileInfo::exists(path)
                && QFileInfo(QFile::decodeName(input.c_str())) == QFileInfo(path);
        });
    }

    bool isFile() const { return file_.has_value(); }

    /// Empties the bytes. False once a failure has been reported.
    bool write(QByteArray& bytes)
    {
        const bool isWritten = file_ ? succeeded(file_->write(bytes))
                                     : print(std::string_view(bytes.data(), bytes.size()));
        bytes.resize(0);
        return isWritten;
    }

    /// `status` says whether every puzzle could be read.
    Status finish(QByteArray bytes, Status status)
    {
        if (replacesInput_ && status != Status::Fine)
            return refuse(tr("The file was left as it is, because some of it could not be read."));
        return write(bytes) && (!file_ || succeeded(file_->commit())) ? status : Status::Trouble;
    }

private:
    static bool succeeded(const std::optional<WriteError>& error)
    {
        if (error)
            refuse(error->message);
        return !error;
    }

    std::optional<AtomicFile> file_;
    bool replacesInput_ = false;
};

void complainAbout(const Inputs::Item& item)
{
    printMessages(complaintAbout(item).toStdString() + '\n');
}

void warnOfLoss(const QString& loss)
{
    printMessages(QCoreApplication::translate("cli", "Warning: %1").arg(loss).toStdString() + '\n');
}

void warnAbout(const Inputs::Item& item)
{
    if (const std::optional<QString> warning = warningAbout(item))
        printMessages(warning->toStdString() + '\n');
}

AsDrawnInput asDrawnFor(const Format& format)
{
    return format.writer.isLossless ? AsDrawnInput::Taken : AsDrawnInput::Unreadable;
}

Status convertToText(const Arguments& arguments, const Format& format)
{
    constexpr qsizetype mostHeldBack = qsizetype{64} * 1024;
    Destination destination(arguments);
    PuzzleWriter writer(format);
    Inputs inputs(arguments.inputs, asDrawnFor(format));
    ProgressBar progress;
    QByteArray bytes;
    Status status = Status::Fine;
    std::uint64_t count = 0;
    for (Inputs::Item item; inputs.next(item);) {
        if (!item.entry) {
            complainAbout(item);
            status = Status::Trouble;
            bytes.append(format.writer.placeholder);
        } else if (const std::optional<WriteError> error = writer.add(*item.entry, bytes)) {
            return refuse(item.origin.with(error->message));
        } else {
            warnAbout(item);
            ++count;
        }
        if (format.holdsMany && (bytes.size() > mostHeldBack || inputs.mayWait())) {
            if (!destination.write(bytes))
                return Status::Trouble;
            progress.show(count, inputs.share());
        }
    }
    if (count == 0 && destination.isFile())
        return Status::Trouble;
    writer.finish(bytes);
    status = destination.finish(std::move(bytes), status);
    for (const QString& loss : writer.losses())
        warnOfLoss(loss);
    return status;
}

/// Each puzzle is converted on its own, into the field `text`.
Status convertToJsonLines(const Arguments& arguments, const Format& format)
{
    const auto answer = [&](const Record& record, Reply& reply) {
        const Result<Written, WriteError> written = writePuzzles(format, {&record, 1});
        if (written) {
            reply.json(record.puzzle,
                       {{"text", QString::fromUtf8(written->bytes)},
                        {"losses", QJsonArray::fromStringList(written->losses)}});
        } else {
            reply.json(record.puzzle, {{"error", written.error().message}});
            reply.raise(Status::Trouble);
        }
    };
    return forEachPuzzle(arguments, answer, asDrawnFor(format));
}

Status convertToRendition(const Arguments& arguments, Rendition rendition)
{
    Inputs inputs(arguments.inputs, AsDrawnInput::Taken);
    std::vector<Record> records;
    Status status = Status::Fine;
    for (Inputs::Item item; std::ssize(records) <= capacityOf(rendition) && inputs.next(item);) {
        if (item.entry) {
            warnAbout(item);
            records.push_back(*item.entry);
        } else {
            complainAbout(item);
            status = Status::Trouble;
        }
    }
    if (records.empty())
        return Status::Trouble;
    bool droppedControls = false;
    for (Record& record : records) {
        if (std::optional<Details> details = withoutControls(record.details)) {
            record.details = *std::move(details);
            droppedControls = true;
        }
    }
    if (droppedControls)
        warnOfLoss(controlsDropped());
    const RenditionOptions options{
        .perPage = std::stoi(arguments.text("--per-page").value_or("1")),
        .paper = arguments.text("--paper") == "letter" ? Paper::Letter : Paper::A4,
        .solutions = arguments.has("--solutions"),
        .progress = arguments.has("--progress"),
        .title = QString::fromStdString(arguments.text("--title").value_or("")),
        .cover = arguments.has("--cover"),
        .nameLine = arguments.has("--name-line"),
        .lesson = techniqueFromId(arguments.text("--lesson").value_or("")),
    };
    Result<QByteArray, WriteError> bytes = render(rendition, records, options);
    if (!bytes)
        return refuse(bytes.error().message);
    return Destination(arguments).finish(*std::move(bytes), status);
}

Status runConvert(const Arguments& arguments)
{
    const std::string id = *arguments.text("--to");
    const std::optional<Rendition> rendition = renditionFromId(id);
    if (arguments.json && (rendition || arguments.has("--output"))) {
        return refuse(QCoreApplication::translate(
            "cli", "--json prints text formats only, and cannot be used with --output."));
    }
    if (rendition)
        return convertToRendition(arguments, *rendition);
    const Format& format = *findFormat(id);
    return arguments.json ? convertToJsonLines(arguments, format)
                          : convertToText(arguments, format);
}

Command convertCommand()
{
    std::vector<std::string> ids;
    for (const Format& format : textFormats())
        ids.emplace_back(format.id);
    for (const Rendition rendition : allRenditions)
        ids.emplace_back(idOf(rendition));
    return {
        .name = "convert",
        .summary = "Write the puzzles in another format, and say what that loses",
        .options =
            {
                {.names = "--to",
                 .value = "FORMAT",
                 .help = "The format to write",
                 .choices = ids,
                 .required = true},
                {.names = "-o,--output",
                 .value = "FILE",
                 .help = "Write to FILE, whole or not at all",
                 .mayNameFile = true},
                {.names = "--per-page",
                 .value = "N",
                 .help = "pdf: puzzles on a page; default 1",
                 .choices = {"1", "2", "4", "6"}},
                {.names = "--paper",
                 .value = "PAPER",
                 .help = "pdf: the paper; default a4",
                 .choices = {"a4", "letter"}},
                {.names = "--solutions", .help = "pdf: add the solutions at the back"},
                {.names = "--cover", .help = "pdf: begin with a cover"},
                {.names = "--name-line",
                 .help = "pdf: a line for a name, on the cover or else on each page of puzzles"},
                takingTechnique(
                    {.names = "--lesson",
                     .value = "TECHNIQUE",
                     .help = "pdf: put the lesson on this technique before the puzzles"}),
                {.names = "--progress",
                 .help = "Pages and pictures: show the entries and notes so far"},
                {.names = "--title",
                 .value = "TEXT",
                 .help = "pdf, html: a title for the whole list"},
            },
        .examples =
            {"nonet-cli convert --to line forum-post.txt",
             "nonet-cli convert --to grid 1..4.4.22.4..3.1",
             "nonet-cli convert --to pdf --per-page 4 --solutions -o booklet.pdf puzzles.txt",
             "nonet-cli convert --to html -o puzzles.html puzzles.txt"},
        .run = runConvert,
    };
}

[[maybe_unused]] const bool convertEnrolled = enrol(convertCommand);

} // namespace
} // namespace nonet::cli
