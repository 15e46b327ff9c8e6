// nonet-unpack turns a web page or a workbook into plain text. As a program of its own, it keeps
// its libraries out of every launch, and can be stopped if a file is too much for them.

#include "app/unpack/web_page.h"
#include "app/unpack/workbook.h"

#include <QFile>

#include <cstdio>
#include <exception>
#include <string_view>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

namespace {

void prepareProcess([[maybe_unused]] unsigned processorSeconds)
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    const rlimit limit{processorSeconds, processorSeconds};
    setrlimit(RLIMIT_CPU, &limit);
#endif
}

} // namespace

int main(int argc, char** argv)
try {
    using namespace nonet::unpacking;
    const std::string_view kind = argc == 2 ? argv[1] : "";
    QFile input;
    if ((kind != webPage && kind != workbook) || !input.open(stdin, QIODevice::ReadOnly)) {
        std::fputs("nonet-unpack is a part of Nonet, which starts it when it is needed.\n", stderr);
        return 1;
    }
    // The time that HTML takes grows with the square of its depth.
    prepareProcess(kind == webPage ? 2 : 30);
    const QByteArray bytes = input.readAll();
    const Text text = kind == webPage ? textOfPage(bytes) : textOfWorkbook(bytes);
    if (!text)
        return text.error();
    return std::fwrite(text->data(), 1, text->size(), stdout) == text->size() ? Done : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
