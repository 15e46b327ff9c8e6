#include "app/cli/support/console.h"

#include "core/formats/controls.h"

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <system_error>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nonet::cli {
namespace {

bool writeAll(std::FILE* stream, std::string_view text)
{
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size()
        && std::fflush(stream) == 0;
}

/// File names and quoted input could otherwise command the terminal that shows them.
std::string harmless(std::string_view text)
{
    if (std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }))
        return std::string(text);
    QString shown = QString::fromUtf8(text);
    std::replace_if(shown.begin(), shown.end(), isControl, QChar(u'?'));
    return shown.toStdString();
}

std::mutex consoleMutex;
std::size_t statusWidth = 0;
bool outputFailed = false;

void wipeStatus()
{
    if (statusWidth != 0)
        writeAll(stderr, '\r' + std::string(statusWidth, ' ') + '\r');
    statusWidth = 0;
}

} // namespace

void useBinaryStreams()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool print(std::string_view text)
{
    static const bool sharesTerminal = isTerminal(stdout);
    const std::scoped_lock lock(consoleMutex);
    std::string shown;
    if (sharesTerminal) {
        wipeStatus();
        shown = harmless(text);
        text = shown;
    }
    if (!outputFailed && !text.empty() && !writeAll(stdout, text)) {
        const std::string cause = std::generic_category().message(errno);
        outputFailed = true;
        wipeStatus();
        writeAll(stderr, "nonet-cli: cannot write the output: " + cause + '\n');
    }
    return !outputFailed;
}

void printMessages(std::string_view lines)
{
    if (lines.empty())
        return;
    const std::scoped_lock lock(consoleMutex);
    wipeStatus();
    writeAll(stderr, harmless(lines));
}

Status refuse(const QString& reason)
{
    printMessages("nonet-cli: " + reason.toStdString() + '\n');
    return Status::Trouble;
}

void showStatus(std::string line)
{
    const std::scoped_lock lock(consoleMutex);
    if (line.empty()) {
        wipeStatus();
        return;
    }
    statusWidth = std::max(line.size(), statusWidth);
    line.resize(statusWidth, ' ');
    writeAll(stderr, '\r' + line);
}

} // namespace nonet::cli
