#include "core/solve/clauses/formula.h"
#include "tests/support/test.h"

#include <future>

using namespace nonet;

class TestLargeFormula : public QObject {
    Q_OBJECT

    /// Each implies the next, in enough clauses to be solved on a thread of their own.
    static std::vector<Literal> addChain(Formula& formula)
    {
        std::vector<Literal> chain{formula.newVariable()};
        for (int link = 0; link <= Formula::mostClausesInPlace; ++link) {
            chain.push_back(formula.newVariable());
            formula.require({-chain[link], chain.back()});
        }
        return chain;
    }

    /// One pigeon too many: clause learning would take years to see it.
    static void addPigeons(Formula& formula)
    {
        constexpr int holes = 25;
        std::array<std::vector<Literal>, holes> pigeonsIn;
        for (int pigeon = 0; pigeon <= holes; ++pigeon) {
            std::vector<Literal> somewhere;
            somewhere.reserve(holes);
            for (std::vector<Literal>& hole : pigeonsIn)
                somewhere.push_back(hole.emplace_back(formula.newVariable()));
            formula.require(somewhere);
        }
        for (const std::vector<Literal>& hole : pigeonsIn)
            formula.requireAtMostOne(hole);
    }

private slots:
    void isAnsweredAnewAfterEachClause()
    {
        const SolveOptions options;
        Search search(options, 0);
        Formula formula(search);
        const std::vector<Literal> chain = addChain(formula);
        formula.require({chain.front()});
        QVERIFY(formula.findModel());
        QVERIFY(formula.holds(chain.back()));
        formula.require({-chain.back()});
        QVERIFY(!formula.findModel());
        QVERIFY(!search.takeResult().stopped);
    }

    void endsWithItsWork()
    {
        const SolveOptions options;
        Search search(options, 0, 500);
        Formula formula(search);
        addChain(formula);
        addPigeons(formula);
        QVERIFY(!formula.findModel());
        QVERIFY(search.takeResult().stopped);
    }

    void aStoppedSearchMayEndBeforeItsSolver()
    {
        const std::stop_source source;
        std::promise<void> written;
        std::future<bool> wasStopped = std::async(std::launch::async, [&] {
            const SolveOptions options{.stop = source.get_token()};
            Search search(options, 0);
            Formula formula(search);
            addChain(formula);
            addPigeons(formula);
            written.set_value();
            return !formula.findModel() && search.takeResult().stopped;
        });
        written.get_future().wait();
        QTest::qSleep(20);
        source.request_stop();
        QVERIFY(wasStopped.get());
        // So that a sanitizer sees the solver's next question.
        QTest::qSleep(100);
    }
};

NONET_TEST(TestLargeFormula)
#include "large_test.moc"
