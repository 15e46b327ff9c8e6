#include "tests/packaging/installation.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <map>

using namespace nonet;

class TestCompletion : public QObject {
    Q_OBJECT

    test::Installation installed_;

private slots:
    void tabCompletes_data()
    {
        QTest::addColumn<QString>("shell");
        for (const char* shell : {"bash", "zsh", "fish"})
            QTest::newRow(shell) << shell;
    }

    void tabCompletes()
    {
        QFETCH(QString, shell);
        // Its zpty module is the terminal for all three.
        NONET_NEEDS_PROGRAM("zsh");
        NONET_NEEDS_PROGRAM(shell);
        test::writeFile(installed_.homePath("sunday.nonet"), "");
        const std::map<QString, QString> completions{
            {"nonet --vers", "nonet --version"},
            {"nonet sun", "nonet sunday.nonet"},
            {"nonet-cli --vers", "nonet-cli --version"},
            {"nonet-cli gen", "nonet-cli generate"},
            {"nonet-cli solve --ver", "nonet-cli solve --verbose"},
            {"nonet-cli solve --thr", "nonet-cli solve --threads"},
            {"nonet-cli solve --count sun", "nonet-cli solve --count sunday.nonet"},
            {"nonet-cli solve --threads sun", "nonet-cli solve --threads sun"},
            {"nonet-cli hint --technique remo", "nonet-cli hint --technique remote-pair"},
            {"nonet-cli convert --to=pd", "nonet-cli convert --to=pdf"},
            {"nonet-cli convert -o sun", "nonet-cli convert -o sunday.nonet"},
            {"nonet-cli generate --variant kil", "nonet-cli generate --variant killer"},
            {"nonet-cli generate sun", "nonet-cli generate sun"},
        };
        const QString script = NONET_SOURCE_DIR "/tests/packaging/press_tab.zsh";
        QStringList command{"zsh", "-f", script, installed_.path(""), shell};
        QStringList expected;
        for (const auto& [typed, completed] : completions) {
            command << typed;
            expected << completed;
        }
        // zsh and fish end an option that takes a value with =.
        const QString lines = installed_.run(command).text.replace("=\n", "\n");
        QCOMPARE(lines.split(u'\n', Qt::SkipEmptyParts), expected);
    }
};

NONET_TEST(TestCompletion)
#include "completion_test.moc"
