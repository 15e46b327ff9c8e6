#include "core/explain/clues/teller.h"
#include "core/formats/read.h"
#include "core/logic/finders.h"
#include "core/logic/hint.h"
#include "core/model/random.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/clues/told_reasons.h"

#include <QFile>

using namespace nonet;

class TestClueReasons : public QObject {
    Q_OBJECT

private slots:

    void aHintPlacesTheLastDigitAndNamesOnlyTheLimitsThatMatter()
    {
        const Position position = test::positionWith("thermo=0.1.2", "r1c1=267 r1c2=345 r1c3=678");
        const std::vector<Step> steps = stepsToNextDigit(position);
        QCOMPARE(steps.size(), 1U);
        QCOMPARE(
            test::reasonsFor(steps.front(), position),
            "The highest digit left for r1c2 is 5. Each step back towards the bulb takes off "
            "at least 1. So r1c1 must be at most 4. But r1c1 can no longer be 1, 3 or 4, which "
            "leaves only a 2.");
    }

    void aHintNamesTheDigitsThatBlockTheRest()
    {
        const Position position = test::positionWith("kropki=1.1:0.1", "r1c1=5 r9c2=4");
        QVERIFY(test::reasonsFor(stepsToNextDigit(position).at(0), position)
                    .endsWith("But the 4 is already in column 2, which leaves only a 6 for r1c2."));
    }

    void aPageStrikesOnlyWhatItsWordsHaveComeTo()
    {
        const Position position = test::positionWith("thermo=0.1.2.3.4.5", "r1c3=56 r1c5=678");
        const Step step = firstStep(position, Technique::ClueBounds).value();
        std::vector<std::ptrdiff_t> struck;
        for (const Page& page : explain(step, position).pages)
            struck.push_back(std::ranges::count(page.marks.badges, Marks::Badge::Style::Struck,
                                                &Marks::Badge::style));
        QVERIFY(struck.size() > 1);
        QVERIFY(struck.front() < struck.back());
        QCOMPARE(struck.back(), std::ssize(step.removed));
    }

    void theSkyscrapersThatArePointedAtBoundTheCount()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            std::vector<Digit> heights{1, 2, 3, 4, 5, 6, 7, 8, 9};
            random.shuffle(heights);
            std::vector<Digits> line;
            std::size_t seen = 0;
            Digit tallest = 0;
            for (const Digit height : heights) {
                seen += height > tallest ? 1 : 0;
                tallest = std::max(tallest, height);
                Digits& open = line.emplace_back(Digits{height});
                for (auto more = random.below(round % 8 + 1); more > 0; --more)
                    open.add(random.pick(heights));
            }
            const std::size_t least = reasons::sureSightsOf(line).size();
            const std::size_t most = reasons::possibleSightsOf(line).size();
            QVERIFY(least <= seen && seen <= most);
            QVERIFY(least == most || !std::ranges::all_of(line, &Digits::isSingle));
        }
    }

    void aHintWorksBothOfTwoCluesOnTheSameCells()
    {
        const std::vector<Step> steps =
            stepsToNextDigit(test::positionWith("kropki=1.1:0.1+xv=5:0.1", "r1c1=2 r1c2=13"));
        QCOMPARE(steps.size(), 1U);
        QCOMPARE(steps.front().placed, (std::vector<Candidate>{{toCell(1), 3}}));
    }

    void aLinkThroughAClueGivesTheRulesReason()
    {
        const Position position = test::positionWith("arrow=1:0.1.2", "");
        const Shape& shape = position.shape();
        const reasons::Account account =
            reasons::accountOf(shape, shape.constraints().front(), toCell(0), {5}, [&](Cell cell) {
                return cell == toCell(1) ? Digits{6} : shape.digits();
            });
        const Names names(shape, Notation::Expert);
        QStringList sentences;
        for (const QStringList& paragraph :
             reasons::Teller(shape, names, account, {}).tell(reasons::Teller::Ending::Denial))
            std::ranges::transform(paragraph, std::back_inserter(sentences), polished);
        QCOMPARE(sentences.mid(1).join(u' '),
                 "r1c2 is a 6. The shaft comes to at least 7 (6+1). So r1c1 cannot be a 5.");
    }

    void aReasonNamesItsPlace_data()
    {
        QTest::addColumn<QByteArray>("clues");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* clues, const char* words) {
            QTest::newRow(clues) << QByteArray(clues) << words;
        };
        row("skyscraper=4:0.1.2.3.4.5.6.7.8", "of 4, to the left of row 1.");
        row("skyscraper=4:8.7.6.5.4.3.2.1.0", "of 4, to the right of row 1.");
        row("skyscraper=4:0.9.18.27.36.45.54.63.72", "of 4, above column 1.");
        row("skyscraper=4:72.63.54.45.36.27.18.9.0", "of 4, below column 1.");
        row("little-killer=7:2.10.18", "of 7, which starts at r1c3.");
        row("arrow=1:1.2.3.13", "No digit can repeat within row 1 or box 2.");
    }

    void aReasonNamesItsPlace()
    {
        QFETCH(QByteArray, clues);
        QFETCH(QString, words);
        const Position position = test::positionWith(clues, "");
        const std::optional<Step> step = firstStep(position, Technique::ClueBounds);
        QVERIFY(step);

        const QString told = test::allWordsFor(*step, position);
        QVERIFY2(told.contains(words), qPrintable(told));
    }

    void publishedPuzzlesSeldomNeedALastResort()
    {
        NONET_NEEDS_SHARED();
        QFile table(test::sharedPath("data/variants/puzzles.tsv"));
        QVERIFY(table.open(QIODevice::ReadOnly));
        int told = 0;
        int vague = 0;
        for (const QByteArray& line : table.readAll().trimmed().split('\n').mid(1)) {
            const Entry entry = readFirst(line.split('\t').last());
            if (!entry)
                continue;
            Position position(entry->puzzle);
            while (const std::optional<Step> step = nextStep(position, {Technique::ClueFit})) {
                if (step->technique >= Technique::ClueLimit) {
                    QCOMPARE(test::firstBlemishIn(*step, position), QString());
                    const reasons::Account account = reasons::accountOf(*step, position);
                    QVERIFY(!account.findings.empty());
                    ++told;
                    vague += account.findings.back().why == reasons::Why::NoFit ? 1 : 0;
                }
                apply(*step, position);
            }
        }
        QVERIFY(told > 1000);
        QVERIFY2(200 * vague < told, qPrintable(QString::number(vague)));
    }
};

NONET_TEST(TestClueReasons)
#include "clue_reasons_test.moc"
