#include "app/cli/support/console.h"
#include "app/cli/support/parse.h"
#include "translations/language.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    nonet::cli::useBinaryStreams();
    try {
        const auto invocation = nonet::cli::parseCommandLine(argc, argv);
        if (!invocation)
            return static_cast<int>(invocation.error());

        const QCoreApplication application(argc, argv);
        nonet::useLanguage();
        return static_cast<int>(invocation->run(invocation->arguments));
    } catch (const std::exception& error) {
        return static_cast<int>(nonet::cli::refuse(QString::fromUtf8(error.what())));
    }
}
