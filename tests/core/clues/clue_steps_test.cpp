#include "core/logic/clues/account.h"
#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/logic/patterns/clue_fit.h"
#include "tests/core/chains/auditor.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/clues/clued_puzzles.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <set>

using namespace nonet;

namespace {

/// Whether the clue rules out what the step removes, with all possible but the premises.
bool fitFollowsFromPremises(const Step& step, const Position& position)
{
    const Shape& shape = position.shape();
    CellMap<Digits> options(shape.cellCount(), shape.digits());
    for (const auto [cell, digit] : step.premises)
        options[cell] =
            position.values()[cell] == digit ? Digits{digit} : options[cell].without(digit);
    const std::vector<Cell>& cells = step.evidence.groups.front().cells;
    std::vector<Constraint> constraints;
    std::ranges::copy_if(
        shape.constraints(), std::back_inserter(constraints), [&](const Constraint& each) {
            return each.clue == step.evidence.clue && CellSet(cells).hasAll(CellSet(each.cells));
        });
    for (const Cell cell : cells) {
        for (const Cell peer : shape.peers(cell) & CellSet(cells)) {
            if (cell < peer)
                constraints.push_back({.cells = {cell, peer}, .form = Distinct{}});
        }
    }
    std::vector<Candidate> denied = step.removed;
    for (const auto [cell, digit] : step.placed) {
        for (const Digit other : options[cell].without(digit))
            denied.push_back({cell, other});
    }
    return std::ranges::none_of(denied, [&](Candidate each) {
        CellMap<Digits> with = options;
        with[each.cell] = {each.digit};
        return test::canKeep(constraints, with);
    });
}

/// Whether the constraints alone still rule something out.
bool isLeftUnfitted(const Position& position)
{
    const Shape& shape = position.shape();
    CellMap<Digits> options(shape.cellCount());
    for (const Cell cell : shape.cells())
        options[cell] = position.options(cell);
    return std::ranges::any_of(shape.constraints(), [&](const Constraint& constraint) {
        return needsFitting(constraint, shape)
            && fitOptions(constraint, options) != Narrowing::Unchanged;
    });
}

bool worksOneClue(Technique technique)
{
    return technique >= Technique::ClueLimit && technique <= Technique::ClueFit;
}

/// Words that speak of a cage that is not there, or take a rule for a place.
QString untruthIn(const QString& text, const Shape& shape)
{
    if (shape.cages().empty() && text.contains("cage"))
        return "it speaks of a cage";
    for (const Clue& clue : shape.clues()) {
        const QString asPlace = R"(\b(in|shares?|or|then) %1 has|\b(in|shares?) %1)";
        if (clue.cells.empty() && text.contains(QRegularExpression(asPlace.arg(ruleOf(clue).noun))))
            return "it takes a rule for a place";
    }
    return {};
}

} // namespace

class TestClueSteps : public QObject {
    Q_OBJECT

private slots:
    void everyRuleAlone_data() { test::addRowForEachRule(); }

    void everyRuleAlone()
    {
        auto [rule, random] = test::ruleOfRow();
        const Layout jigsaw{.size = 5, .regions = {0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2,
                                                   2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4}};
        for (const Layout& frame : {jigsaw, Layout{.size = 6}, Layout{.size = 9}})
            QCOMPARE(firstFlawOn(frame, {&rule}, random), QString());
    }

    void everyRuleWithOthers_data() { test::addRowForEachRule(); }

    void everyRuleWithOthers()
    {
        auto [rule, random] = test::ruleOfRow();
        for (int round = 0; round < 3; ++round)
            QCOMPARE(firstFlawOn({.size = 6}, {&rule, random.pick(allRules())}, random), QString());
    }

    void everyRuleOnOtherSizes_data() { test::addRowForEachRule(); }

    void everyRuleOnOtherSizes()
    {
        auto [rule, random] = test::ruleOfRow();
        for (const int size : {4, 12}) {
            const std::optional<test::CluedBoard> board =
                test::randomCluedBoard({.size = size}, {&rule}, 2, random);
            if (!board)
                continue;
            Puzzle puzzle{board->shape, board->solution};
            for (const Cell cell : puzzle.shape->cells())
                puzzle.givens[cell] = random.below(5) < 2 ? puzzle.givens[cell] : noDigit;
            Position position(puzzle);
            while (const std::optional<Step> step = nextStep(position, {Technique::ClueFit})) {
                const bool isOfClue = worksOneClue(step->technique);
                QCOMPARE(isOfClue ? test::firstBlemishIn(*step, position) : QString(), QString());
                apply(*step, position);
            }
            for (const Cell cell : puzzle.shape->cells())
                QVERIFY(position.options(cell).has(board->solution[cell]));
            QVERIFY(!isLeftUnfitted(position));
        }
    }

    void theSamplesShowedWhatCluesCanUpset()
    {
        for (const Technique technique : allTechniques()) {
            if (prerequisiteOf(technique) == Prerequisite::Clues)
                QVERIFY2(seen_.contains(technique), idOf(technique).data());
        }
        QVERIFY(seen_.contains(Technique::UniqueRectangle));
        QVERIFY(followedClue_.contains(Technique::ForcingChain));
        QVERIFY(followedClue_.contains(Technique::ForcingNet));
    }

private:
    /// Checks the solve path, and at some of its stalls the first instances of every technique.
    QString firstFlawOn(const Layout& frame, const std::vector<const Rule*>& rules, Random& random)
    {
        const std::optional<test::CluedPuzzle> sample =
            test::randomCluedPuzzle(frame, rules, random);
        if (!sample)
            return {};
        Position position(sample->puzzle);
        position.setUnique(true);
        Level level = Level::Easy;
        QString flaw;
        int stalls = 0;
        while (const std::optional<Step> step = nextStep(position)) {
            flaw = flawOf(*step, position, sample->solution);
            if (step->technique > Technique::ClueFit && isLeftUnfitted(position))
                return "a clue still rules something out";
            if (flaw.isEmpty() && step->placed.empty() && stalls++ % 8 == 1)
                flaw = firstFlawOfAnyTechnique(position, sample->solution);
            if (!flaw.isEmpty())
                return flaw;
            level = std::max(level, levelOf(step->technique));
            apply(*step, position);
        }
        if (!position.isFull())
            return "logic stalls";
        return std::max(Level::Easy, levelOf(sample->puzzle)) == level
            ? ""
            : "the level is not that of the path";
    }

    QString firstFlawOfAnyTechnique(const Position& position, const Grid& solution)
    {
        const bool isSmall = position.emptyCells().count() < 40;
        QString flaw;
        for (const Technique technique : allTechniques()) {
            if (!flaw.isEmpty() || (levelOf(technique) == Level::Grandmaster && !isSmall))
                break;
            int wanted = 2;
            findSteps(position, technique, [&](Step&& step) {
                flaw = flawOf(step, position, solution);
                return flaw.isEmpty() && --wanted > 0;
            });
        }
        return flaw;
    }

    QString flawOf(const Step& step, const Position& position, const Grid& solution)
    {
        seen_.insert(step.technique);
        if (std::ranges::count(step.reasoning.links, LinkReason::Clue, &Link::rule) > 0)
            followedClue_.insert(step.technique);

        const auto isTrue = [&](Candidate each) { return solution[each.cell] == each.digit; };
        const auto isOpen = [&](Candidate each) { return position.has(each); };
        const QString text = test::transcriptOf(explain(step, position));
        QString flaw = untruthIn(text, position.shape());
        if (std::ranges::any_of(step.removed, isTrue) || !std::ranges::all_of(step.placed, isTrue))
            flaw = "it contradicts the solution";
        else if (std::ranges::any_of(step.premises, isOpen))
            flaw = "a premise is false";
        else if (worksOneClue(step.technique) && !fitFollowsFromPremises(step, position))
            flaw = "it does not follow from its premises";
        else if (worksOneClue(step.technique)
                 && reasons::accountOf(step, position).findings.empty())
            flaw = "its reasons cannot be found again";
        if (flaw.isEmpty() && levelOf(step.technique) == Level::Grandmaster)
            flaw = test::firstGapIn(step, position);
        if (flaw.isEmpty() && (worksOneClue(step.technique) || !step.reasoning.links.empty()))
            flaw = test::firstBlemishIn(step, position);
        if (!flaw.isEmpty())
            qInfo().noquote() << text.left(3000);
        return flaw;
    }

    std::set<Technique> seen_;
    std::set<Technique> followedClue_;
};

NONET_TEST(TestClueSteps)
#include "clue_steps_test.moc"
