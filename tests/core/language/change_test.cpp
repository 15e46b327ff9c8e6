#include "core/explain/in_english.h"
#include "core/explain/names.h"
#include "tests/support/test.h"
#include "translations/language.h"

#include <thread>

using namespace nonet;

class TestLanguageChange : public QObject {
    Q_OBJECT

private slots:
    void anotherThreadGoesOnInEnglish()
    {
        QSet<QString> heard;
        {
            const std::jthread speaker([&](const std::stop_token& stop) {
                const InEnglish inEnglish;
                while (heard.isEmpty() || !stop.stop_requested())
                    heard << nameOf(Technique::NakedSingle);
            });
            for (int change = 1; change <= 2000; ++change)
                useLanguage(change % 2 == 0 ? "en" : "de");
        }
        QCOMPARE(heard, QSet<QString>{"Naked single"});
    }
};

NONET_TEST(TestLanguageChange)
#include "change_test.moc"
