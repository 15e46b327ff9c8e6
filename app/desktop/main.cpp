#include "app/desktop/font_warm_up.h"
#include "app/desktop/termination.h"
#include "translations/language.h"
#include "ui/window/desktop.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QStandardPaths>

#include <csignal>
#include <cstdio>

namespace {

struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// The file, puzzle or link to open. Ends the program for --help, --version or wrong usage.
    static QString argumentOf(const QStringList& arguments)
    {
        QCommandLineParser parser;
        parser.setApplicationDescription(
            tr("A Sudoku game that explains. With no argument it resumes the last game."));
        parser.addPositionalArgument("puzzle", tr("A file, a one-line puzzle or a link."),
                                     "[FILE | PUZZLE | LINK]");
        parser.addHelpOption();
        parser.addVersionOption();
        // A one-line puzzle may write its empty cells as dashes, and so look like an option.
        constexpr int fewestCells = 16;
        if (arguments.size() == 2 && arguments[1].startsWith(u'-')
            && arguments[1].size() >= fewestCells)
            return arguments[1];
        if (!parser.parse(arguments) || parser.positionalArguments().size() > 1) {
            const QString cause = parser.errorText().isEmpty()
                ? tr("Name one file, puzzle or link.")
                : parser.errorText();
            std::fprintf(stderr, "nonet: %s\n", qUtf8Printable(cause));
            std::exit(2);
        }
        parser.process(arguments);
        return parser.positionalArguments().value(0);
    }
};

} // namespace

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    // A limit on file size is then an error to report, like a full disk, and not the end.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setApplicationName("nonet");
    QCoreApplication::setApplicationVersion(NONET_VERSION);
    // These two must work without a display.
    if (argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1])) {
        const QCoreApplication console(argc, argv);
        nonet::useLanguage();
        Launch::argumentOf(QCoreApplication::arguments());
    }

    const std::jthread fonts = nonet::warmUpFonts();
    const QApplication application(argc, argv);
    nonet::useLanguage();
    QApplication::setApplicationDisplayName("Nonet");
    QApplication::setDesktopFileName("nonet");
    QApplication::setWindowIcon(QIcon(":/nonet/nonet.svg"));
    const QString argument = Launch::argumentOf(QApplication::arguments());

    nonet::Desktop desktop(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                           QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                               + "/settings.json");
    nonet::beforeTermination(*desktop.window, [&] {
        for (const QString& path : desktop.window->farewell().rescue())
            std::fprintf(
                stderr, "nonet: %s\n",
                qUtf8Printable(
                    Launch::tr("Moves that could not be stored were saved in %1.").arg(path)));
    });
    desktop.window->showWith(argument);
    return QApplication::exec();
}
