// Every test program's entry: `test_model [shape [Qt Test arguments]]` runs shape_test.cpp, or all.

#include "tests/support/test.h"
#include "translations/language.h"

#include <QLocale>

#include <filesystem>
#include <map>

namespace {

std::map<std::string, nonet::test::Runner>& runners()
{
    static std::map<std::string, nonet::test::Runner> byFile;
    return byFile;
}

void installEnglish()
{
    nonet::useLanguage();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
}

} // namespace

bool nonet::test::enrol(std::string_view sourceFile, Runner runner)
{
    return runners().emplace(std::filesystem::path(sourceFile).stem().string(), runner).second;
}

Q_COREAPP_STARTUP_FUNCTION(installEnglish)

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Also for the programs that tests start.
    qputenv("LANGUAGE", "en");
    // A debugger's dump of every thread would bury the failure.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (argc == 1) {
        int failures = 0;
        for (const auto& [file, runner] : runners())
            failures += runner(argc, argv);
        return failures == 0 ? 0 : 1;
    }
    const auto found = runners().find(std::string(argv[1]) + "_test");
    if (found == runners().end())
        qFatal("No NONET_TEST in %s_test.cpp", argv[1]);
    argv[1] = argv[0];
    return found->second(argc - 1, argv + 1);
}
