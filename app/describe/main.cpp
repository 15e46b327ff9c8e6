// A tool of the build: fills the templates of nonet-cli's man page and completions from the
// commands themselves, so that they cannot drift apart.

#include "app/describe/dialects.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

#include <cstdio>

namespace {

int fail(const QString& message)
{
    std::fprintf(stderr, "nonet-describe: %s\n", qUtf8Printable(message));
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace nonet::cli;
    const std::map<QString, decltype(&describeForMan)> dialects{
        {"man", describeForMan},
        {"bash", describeForBash},
        {"zsh", describeForZsh},
        {"fish", describeForFish},
    };
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4 || !dialects.contains(arguments[1]))
        return fail("usage: nonet-describe man|bash|zsh|fish TEMPLATE OUTPUT");

    QFile input(arguments[2]);
    if (!input.open(QIODevice::ReadOnly))
        return fail(input.fileName() + ": " + input.errorString());
    QByteArray text = input.readAll();
    text.replace("@COMMANDS@", dialects.at(arguments[1])(allCommands()).join(u'\n').toUtf8());

    QSaveFile output(arguments[3]);
    if (!output.open(QIODevice::WriteOnly) || output.write(text) < 0 || !output.commit())
        return fail(output.fileName() + ": " + output.errorString());
    return 0;
}
