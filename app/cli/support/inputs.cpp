#include "app/cli/support/inputs.h"

#include "app/cli/support/console.h"
#include "core/explain/as_drawn_words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nonet::cli {
namespace {

/// Hands over what has arrived. QFile would wait until its buffer is full.
class StandardInput : public QIODevice {
public:
    bool isSequential() const override { return true; }
    bool atEnd() const override { return ended_ && QIODevice::atEnd(); }

protected:
    qint64 readData(char* data, qint64 most) override
    {
        while (!ended_ && most > 0) {
            const qint64 count = ::read(0, data, most);
            if (count < 0 && errno == EINTR)
                continue;
            if (count < 0)
                setErrorString(qt_error_string());
            ended_ = count <= 0;
            return count;
        }
        return 0;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    bool ended_ = false;
};

/// Decides only which complaint is the more helpful, once an argument is no file and no puzzle.
bool looksLikeFileName(const QString& argument)
{
    static const QRegularExpression puzzleLike(R"(://|\n|^[0-9A-P.]{10,}$|[0-9.]{16})");
    return !argument.contains(puzzleLike);
}

} // namespace

Inputs::Inputs(const std::vector<std::string>& arguments, AsDrawnInput asDrawn) : asDrawn_(asDrawn)
{
    for (const std::string& argument : arguments)
        sources_.push_back({QFile::decodeName(argument.c_str())});
    if (sources_.empty())
        sources_.push_back({QStringLiteral("-")});
    for (const Source& source : sources_) {
        if (source.argument == u'-')
            totalBytes_.reset();
        else if (totalBytes_ && !source.argument.isEmpty())
            *totalBytes_ += QFileInfo(source.argument).size();
    }
}

Inputs::~Inputs() = default;

std::optional<Inputs::Item> Inputs::next()
{
    Item item;
    return next(item) ? std::optional(std::move(item)) : std::nullopt;
}

bool Inputs::next(Item& item)
{
    while (!reader_ || !reader_->next(item.entry)) {
        if (reader_)
            finishedBytes_ += device_->size();
        reader_.reset();
        if (opened_ == sources_.size())
            return false;
        if (std::optional<ReadError> failure = open(sources_[opened_++])) {
            item.entry = *std::move(failure);
            break;
        }
    }
    if (item.entry && item.entry->puzzle.shape->asDrawn() && asDrawn_ == AsDrawnInput::Unreadable)
        item.entry = ReadError{AsDrawnWords::refusal(*item.entry), reader_->line()};
    item.origin = {&sources_[opened_ - 1].name,
                   item.entry ? reader_->line() : item.entry.error().line};
    if (item.entry && !reader_->leftovers().empty())
        item.leftovers = reader_->leftovers();
    else
        item.leftovers.clear();
    return true;
}

std::optional<ReadError> Inputs::open(Source& source)
{
    source.name = source.argument;
    if (source.argument == u'-') {
        source.name = QStringLiteral("<stdin>");
        device_ = std::make_unique<StandardInput>();
    } else if (QFileInfo::exists(source.argument)) {
        if (QFileInfo(source.argument).isDir())
            return ReadError{QCoreApplication::translate("cli", "This is a folder, not a file.")};
        device_ = std::make_unique<QFile>(source.argument);
    } else {
        const QByteArray text = source.argument.toUtf8();
        if (!text.isEmpty() && looksLikeFileName(source.argument) && !readFirst(text)) {
            return ReadError{QCoreApplication::translate(
                "cli", "There is no such file, and this is not a puzzle or a link.")};
        }
        source.name = QStringLiteral("<argument %1>").arg(opened_);
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(text);
        device_ = std::move(buffer);
    }
    if (!device_->open(QIODevice::ReadOnly))
        return ReadError{device_->errorString()};
    if (!device_->isSequential()) {
        const QByteArray head = device_->peek(1 << 14);
        bytesPerLine_ = static_cast<double>(head.size()) / std::max<qsizetype>(head.count('\n'), 1);
    }
    reader_.emplace(*device_);
    return std::nullopt;
}

bool Inputs::mayWait() const
{
    return !reader_ || (device_->isSequential() && !reader_->hasEntryReady());
}

bool Inputs::readsKeyboard() const
{
    const auto isStandardInput = [](const Source& source) { return source.argument == u'-'; };
    return std::ranges::any_of(sources_, isStandardInput) && isTerminal(stdin);
}

std::optional<double> Inputs::share() const
{
    if (totalBytes_.value_or(0) == 0)
        return std::nullopt;
    // The device is read far ahead, so its position says little.
    const double current =
        reader_ ? std::min<double>(reader_->line() * bytesPerLine_, device_->pos()) : 0;
    return (finishedBytes_ + current) / static_cast<double>(*totalBytes_);
}

std::optional<QString> warningAbout(const Inputs::Item& item, const std::stop_token& stop)
{
    const std::optional<QString> doubt = doubtAbout(item.entry->puzzle, item.leftovers, stop);
    if (!doubt)
        return std::nullopt;
    return item.origin.with(QCoreApplication::translate("cli", "Warning: %1").arg(*doubt));
}

QString complaintAbout(const Inputs::Item& item)
{
    return item.origin.with(item.entry.error().cause);
}

} // namespace nonet::cli
