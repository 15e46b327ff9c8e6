#include "core/explain/board_words.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/rule_set_words.h"
#include "core/explain/rules_lesson.h"
#include "tests/support/test.h"

#include <QTranslator>

using namespace nonet;

class TestRuleSetWords : public QObject {
    Q_OBJECT

private slots:
    void eachRuleSetIsWhole_data()
    {
        QTest::addColumn<Variant>("variant");
        for (const Variant variant : plainVariants())
            QTest::newRow(idOf(variant).c_str()) << variant;
    }

    void eachRuleSetIsWhole()
    {
        QFETCH(Variant, variant);
        QCOMPARE(variantFromId(QTest::currentDataTag()), variant);
        QVERIFY(summaryOf(variant).endsWith(u'.'));
        const ShapePtr sample = sampleOf(variant);
        QCOMPARE(variantOf(*sample), variant);
        QCOMPARE(BoardWords::rules(*sample),
                 QString("%1 %2×%2").arg(nameOf(variant)).arg(sample->size()));
        QCOMPARE(statedRulesOf(emptyPuzzle(sample)).back().name,
                 variant == Variant() ? QString() : nameOf(variant));
        QVERIFY(!rulesLessonFor(variant).value().slides.empty());
    }

    void aSummaryHasNoSpaceAfterAFullWidthStop()
    {
        struct FullWidth : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char*, const char* text, const char*, int) const override
            {
                return QString(text).replace(u'.', u'。');
            }
        } translator;
        QCoreApplication::installTranslator(&translator);
        const Variant variant = variantFromId("xv").value();
        for (const QString& summary : {summaryOf(variant), summaryOf(*clueRuleOf(variant))}) {
            QVERIFY(summary.count(u'。') > 1);
            QVERIFY2(!summary.contains(u"。 "), qPrintable(summary));
        }
    }
};

NONET_TEST(TestRuleSetWords)
#include "rule_set_words_test.moc"
