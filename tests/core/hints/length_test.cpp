#include "core/explain/hints/length.h"
#include "core/explain/hints/short_hints.h"
#include "core/logic/hint.h"
#include "tests/support/test.h"

using namespace nonet;

namespace {

Request requestFor(const char* variant, Level level, std::uint64_t seed)
{
    return {.level = level,
            .symmetry = Symmetry::Rotate,
            .seed = seed,
            .variant = variantFromId(variant).value()};
}

} // namespace

class TestLength : public QObject {
    Q_OBJECT

private slots:
    void aMediumKillerOpensWithItsInnie()
    {
        Position position(
            generate(requestFor("killer", Level::Medium, 12067522352411794685U))->puzzle);
        position.setUnique(true);
        const std::vector<Step> hint = stepsToNextDigit(position);
        QCOMPARE(hint.size(), 1U);
        QCOMPARE(hint.front().technique, Technique::InnieOutie);
        QVERIFY(wordCountOf(explain(hint.front(), position)) <= 52);
    }

    void countsTheWordsOfEveryPage()
    {
        const Page page{.paragraphs = {{Sentence::fromMarkup("Row 4 <g>needs a 2</g>."),
                                        Sentence::fromMarkup("It is 1+3.")}},
                        .depth = 1};
        QCOMPARE(wordCountOf({.pages = {page, page}}), 16);
    }

    void longestHintsStayShort_data()
    {
        QTest::addColumn<QByteArray>("variant");
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("median");
        QTest::addColumn<int>("worst");
        QTest::newRow("medium killer") << QByteArray("killer") << Level::Medium << 250 << 700;
        QTest::newRow("advanced killer") << QByteArray("killer") << Level::Advanced << 400 << 1200;
        QTest::newRow("grandmaster") << QByteArray("classic") << Level::Grandmaster << 350 << 1200;
    }

    void longestHintsStayShort()
    {
        QFETCH(QByteArray, variant);
        QFETCH(Level, level);
        QFETCH(int, median);
        QFETCH(int, worst);
        Result<Series, Refusal> series = Series::start(requestFor(variant, level, 1));
        std::array<int, 5> lengths{};
        for (std::size_t index = 0; index < lengths.size(); ++index)
            lengths[index] = longestHintOf(series->at(index)->generated.puzzle).value();
        std::ranges::sort(lengths);
        QVERIFY2(lengths[2] <= median, QByteArray::number(lengths[2]));
        QVERIFY2(lengths.back() <= worst, QByteArray::number(lengths.back()));
    }

    void aLimitOnHintsChoosesAmongSeeds()
    {
        constexpr int limit = 100;
        Request request = requestFor("killer", Level::Medium, 1);
        Result<Series, Refusal> series = Series::start(request, {}, makerOfShortHints(limit));
        int passedOver = 0;
        for (int index = 0; index < 4; ++index) {
            const Series::Member member = *series->at(index);
            QVERIFY(longestHintOf(member.generated.puzzle) <= limit);
            passedOver += member.seed == seedInSeries(1, index) ? 0 : 1;
            request.seed = member.seed;
            QCOMPARE(generate(request)->solution, member.generated.solution);
        }
        QVERIFY(passedOver > 0);
    }

    void aLimitThatNoPuzzleKeepsIsRefused()
    {
        const auto made = makerOfShortHints(5)(requestFor("classic", Level::Easy, 1), {}, {});
        QVERIFY(!made);
        QCOMPARE(made.error().cause, Refusal::Cause::HintsTooLong);
    }

    void thePlayerIsDealtAPuzzleThatReadsAsItsLevel()
    {
        int replaced = 0;
        for (const std::uint64_t seed : {1ULL, 8581286081765471666ULL}) {
            const Request request = requestFor("killer", Level::Advanced, seed);
            const Generated dealt = *dealReadably(request);
            QVERIFY(longestHintOf(dealt.puzzle) <= mostHintWordsAt(Level::Advanced));
            QCOMPARE(levelOf(dealt.puzzle), Level::Advanced);
            replaced += dealt.solution == generate(request)->solution ? 0 : 1;
        }
        QCOMPARE(replaced, 1);
    }
};

NONET_TEST(TestLength)
#include "length_test.moc"
