#include "core/explain/explanation.h"
#include "core/logic/finders.h"
#include "core/logic/technique_logic.h"
#include "tests/core/logic/sketches.h"
#include "tests/support/test.h"

using namespace nonet;

class TestSumWords : public QObject {
    Q_OBJECT

private slots:
    void tells_data()
    {
        QTest::addColumn<QString>("cages");
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QString>("ending");
        const auto row = [](const char* name, const char* cages, const char* sketch,
                            const char* ending) {
            QTest::newRow(name) << cages << sketch << ending;
        };
        row("cage-combination one way", "4:0,1", "r9c9:12",
            "The cells of the 4 cage must make 4 without a repeat. The sum can only be 1+3. So "
            "those cells are 1 and 3, in some order.");
        row("cage-combination names only the limits that matter", "10:0,1", "r1c1:12 r1c2:1345689",
            "without a repeat. r1c1 can only be 1 or 2. To make 10, the cells can only be "
            "1+9 or 2+8, in reading order. So neither cell can be 3, 4, 5 or 6. r1c2 can only be 8 "
            "or 9.");
        row("cage-value tells all that the cage holds", "17:0,1", "r1c1:89 r1c2:89",
            "The sum can only be 8+9. These cells lie in box 1 and row 1, so no other cell there "
            "can be 8 or 9.");
        row("innie-outie-sum gives the repeat as its reason", "41:0,1,2,3,4,5,6",
            "r1c8:123 r1c9:123",
            "These cells share row 1, so they cannot repeat a digit. The sum can only be 1+3. So "
            "those "
            "cells are 1 and 3, in some order. These cells lie in box 3 and row 1, so no other "
            "cell there can be 1 or 3.");
        row("innie-outie shows what is filled", "33:0,1,2,3,4,5", "r1c7=3 r1c8=4",
            "They have 3+4 so far, which leaves 5 for r1c9. So that cell must be a 5.");
        row("cage-bounds", "9:0,1,2", "r9c9:12",
            "the others make at least 1+2 = 3, which leaves at most 6 for it. So none of them can "
            "be 7, 8 or 9.");
        row("innie-outie-difference", "20:0,1,2,3 32:4,5,6,7,16", "r9c9:12",
            "So there is 7 more at r2c8 than at r1c9. Taking r1c9 from r2c8 must leave 7, which "
            "can only be done as 8−1 or 9−2. So r2c8 can only be 8 or 9. r1c9 can only be 1 or 2.");
    }

    void aBoundGivesItsReasonForTheDigitThatItPlaces()
    {
        const Position position = test::sketched(test::withCages("6:0,1,2"), "r1c2:2456789");
        Step step = firstStep(position, Technique::CageBounds).value();
        // As a hint tells it when it needs only the digit.
        step.removed.clear();
        step.placed = {{toCell(1), 2}};
        QString text;
        for (const Page& page : explain(step, position, Notation::Expert).pages) {
            for (const Paragraph& paragraph : page.paragraphs)
                text += textOf(paragraph);
        }
        QVERIFY2(text.contains("The others make at least 1+2 = 3."), qPrintable(text));
        QVERIFY2(text.endsWith("So r1c2 must be a 2."), qPrintable(text));
    }

    void tells()
    {
        QFETCH(QString, cages);
        QFETCH(QString, sketch);
        QFETCH(QString, ending);
        const Position position = test::sketched(test::withCages(cages), sketch);
        const QString id = QString(QTest::currentDataTag()).section(u' ', 0, 0);
        const Technique technique = techniqueFromId(id.toStdString()).value();
        const Step step = logicOf(technique)
                              .sums.work(firstStep(position, technique).value().evidence, position)
                              .value();
        QStringList text;
        for (const Page& page : explain(step, position, Notation::Expert).pages)
            std::ranges::transform(page.paragraphs, std::back_inserter(text), textOf);
        QCOMPARE(text.join(u' ').right(ending.size()), ending);
    }
};

NONET_TEST(TestSumWords)
#include "sum_words_test.moc"
