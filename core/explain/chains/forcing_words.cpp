#include "core/explain/chains/link_walker.h"
#include "core/explain/technique_words.h"

#include <map>

namespace nonet {
namespace {

class ForcingChainWords : LinkWalker {
    Q_DECLARE_TR_FUNCTIONS(ForcingChainWords)

public:
    using LinkWalker::LinkWalker;

    Explanation tellAll()
    {
        std::vector<int> cases;
        for (int index = 0; index < linkCount(); index = endOfBranch(index) + 1)
            cases.push_back(index);
        const auto count = static_cast<int>(cases.size());

        nudgeAtChoice();
        tellChoice();
        tell(tr("Try all %1 in turn. We will see that each rules out <r>%2</r> at %3.")
                 .arg(spelt(count), lostDigits(), names().cells(victims())));
        badge(victims(), links().back().claim.digits, Tone::Wrong, Style::Ring);

        for (int number = 0; number < count; ++number) {
            const int supposition = cases[number];
            showLink(supposition, 0);
            tell(tr("Case %1 of %2.").arg(number + 1).arg(count));
            say(supposing(links()[supposition].claim));
            walkBranch(supposition, outcomeOf(links()[endOfBranch(supposition)]));
        }

        showOverview(0, linkCount() - 1);
        for (Marks::Arrow& arrow : page().marks.arrows)
            arrow.faint = !lostIn(arrow.to.cell).has(arrow.to.digit);
        tell(tr("One of the %1 cases must be right, and they all agree.").arg(spelt(count)));
        conclude();
        return finish();
    }

private:
    void nudgeAtChoice()
    {
        const Link& first = links().front();
        if (first.house) {
            nudge(
                tr("Try each place for %2 in <g>%1</g>, and look for something that they all rule "
                   "out.")
                    .arg(names().house(*first.house), anyDigitOf(first.claim)),
                std::array{*first.house});
            return;
        }
        const Cell cell = first.claim.cells.front();
        nudgeNear(
            tr("A cell in <g>%2</g> can only be %1. Try each, and look for something that they "
               "all rule out.")
                .arg(Names::anyOf(position().candidates(cell))),
            cell);
    }

    void tellChoice()
    {
        const Link& first = links().front();
        if (first.house) {
            const std::vector<Cell> places = placesIn(*first.house, first.claim.digits.first());
            tint(std::array{*first.house}, Tone::Pattern);
            markWhyOnly(std::array{*first.house}, first.claim.digits.first());
            badge(places, first.claim.digits, Tone::Pattern);
            tell(tr("%1 needs <g>%2</g>, and it fits only at %3.")
                     .arg(names().house(*first.house), anyDigitOf(first.claim),
                          names().cells(places)));
            return;
        }
        const Digits digits = position().candidates(first.claim.cells.front());
        frame(first.claim.cells.front(), Tone::Pattern);
        showCandidates(first.claim.cells);
        badge(first.claim.cells, digits, Tone::Pattern);
        tell(tr("%1 can only be <g>%2</g>.").arg(cellsOf(first.claim), Names::anyOf(digits)));
    }
};

class ForcingNetWords : LinkWalker {
    Q_DECLARE_TR_FUNCTIONS(ForcingNetWords)

public:
    using LinkWalker::LinkWalker;

    Explanation tellAll(const std::stop_token& stop)
    {
        const bool isShort = !isLongBranch(0);
        introduce(isShort);
        // The last link of each stage that is open.
        std::vector<int> openStages;
        for (int index = 1; index < linkCount() && !stop.stop_requested(); ++index) {
            const Link& link = links()[index];
            std::erase_if(openStages, [&](int last) { return last < index; });
            if (const auto stage = stages_.find(index); stage != stages_.end()) {
                announceStage(stage->second, link.depth + static_cast<int>(openStages.size()));
                openStages.push_back(stage->second.last);
            }
            const int depth = link.depth + static_cast<int>(openStages.size()) - (isShort ? 1 : 0);
            if (link.rule != LinkReason::Supposed)
                walkLink(index, depth);
            else if (!openBranch(index, depth))
                index = endOfBranch(index);
        }

        startPage();
        frame(links().front().claim.cells.front(), Tone::Third);
        tell(tr("That dead end came from supposing %1 at %2, so that cell <r>cannot be %1</r>.")
                 .arg(lostDigits(), names().cells(victims())));
        if (!isShort)
            tell(tr("The pencilled digits were only a test, so rub them out."));
        markResult();
        return finish();
    }

private:
    /// Links that lead to a digit which takes one of the dead end's last options.
    struct Stage {
        int last = 0;
        /// The link in which it takes that.
        int block = 0;
        int deadEnd = 0;
    };

    /// A longer branch is told in stages, each of which can be folded away.
    static constexpr int maxLinksWithoutStages = 24;
    static constexpr std::size_t maxDigitsForeseen = 100;
    static constexpr int minLinksInStage = 8;
    /// A net on a 25x25 board may have ten times as many. Its innermost branches then get a page
    /// each, rather than one for every link.
    static constexpr int maxLinksWalked = 30'000;

    int deepestWalked() const
    {
        std::map<int, int> linksByDepth;
        for (const Link& link : links())
            ++linksByDepth[link.depth];
        int total = 0;
        for (const auto& [depth, count] : linksByDepth) {
            total += count;
            if (total > maxLinksWalked)
                return std::max(1, depth - 1);
        }
        return linksByDepth.rbegin()->first;
    }

    void introduce(bool isShort)
    {
        const Claim& supposed = links().front().claim;
        nudgeNear(tr("One of the places for %1 in <g>%2</g> leads to a dead end. Try them.")
                      .arg(anyDigitOf(supposed)),
                  supposed.cells.front());
        showLink(0, 0);
        badge(supposed.cells, supposed.digits, Tone::Third, Style::Placed);
        tell(tr("Suppose %2 <v>is %1</v>, and pencil in what that forces.")
                 .arg(anyDigitOf(supposed), cellsOf(supposed)));
        if (isShort)
            return;
        tell(outcomeOf(links().back()));
        if (const std::size_t count = foresee(0); count > 1)
            tell(tr("It takes <g>%1 digits</g> to get there, each forced in turn.")
                     .arg(spelt(count)));
        if (std::ranges::count(links(), LinkReason::Refuted, &Link::rule) > 0) {
            setTitle(tr("Nested forcing net"));
            tell(tr("On the way, other digits have to be tested too."));
        }
        if (linkCount() > maxLinksWithoutStages)
            planStages(0, linkCount() - 1);
    }

    /// Draws the board as it stands at the end of the branch. Returns how many digits that adds.
    std::size_t foresee(int supposition)
    {
        const int end = endOfBranch(supposition);
        const Link& deadEnd = links()[end];
        std::size_t count = 0;
        for (int index = end; index > supposition; --index) {
            const Link& link = links()[index];
            const bool isForced = link.depth == deadEnd.depth && link.rule != LinkReason::Supposed
                && link.claim.holds && link.claim.cells.size() == 1;
            if (isForced && ++count <= maxDigitsForeseen)
                badge(link.claim.cells, link.claim.digits, Tone::Pattern, Style::Placed);
        }
        markGoal(deadEnd);
        if (deadEnd.house)
            markWhyOnly(std::array{*deadEnd.house}, deadEnd.claim.digits.first());
        strike(deadEnd.claim.cells, deadEnd.claim.digits);
        return count;
    }

    void markGoal(const Link& deadEnd)
    {
        tintCells(deadEnd.house ? shape().house(*deadEnd.house).cells : deadEnd.claim.cells,
                  Tone::Wrong);
    }

    /// Returns whether its links are to be walked.
    bool openBranch(int supposition, int depth)
    {
        const Claim& claim = links()[supposition].claim;
        const int deadEnd = endOfBranch(supposition);
        showLink(supposition, depth);
        badge(claim.cells, claim.digits, Tone::Third, Style::Placed);
        foresee(supposition);
        tell(tr("To get further, make a test within the test: also pencil in <v>%1</v> at %2.")
                 .arg(anyDigitOf(claim), cellsOf(claim)));
        tell(outcomeOf(links()[deadEnd]));
        if (links()[deadEnd].depth > deepestWalked_) {
            say(tr("Its %1 links lie too deep in the net to show.").arg(deadEnd - supposition));
            return false;
        }
        if (deadEnd - supposition > maxLinksWithoutStages)
            planStages(supposition, deadEnd);
        return true;
    }

    /// A stage ends with each of the digits that bring the dead end about.
    void planStages(int supposition, int deadEnd)
    {
        std::vector<Stage> stages;
        for (const int cause : links()[deadEnd].causes) {
            const Link& link = links()[cause];
            if (link.rule == LinkReason::Sees || link.rule == LinkReason::SameCell)
                stages.push_back({link.causes.front(), cause, deadEnd});
        }
        std::ranges::stable_sort(stages, {}, &Stage::last);
        int first = supposition + 1;
        for (const Stage& stage : stages) {
            if (stage.last - first + 1 >= minLinksInStage)
                stages_[first] = stage;
            first = std::max(first, stage.last + 1);
        }
    }

    void announceStage(const Stage& stage, int depth)
    {
        const Claim& aim = links()[stage.last].claim;
        const Claim& lost = links()[stage.block].claim;
        const Link& deadEnd = links()[stage.deadEnd];
        startPage(depth);
        remind();
        markGoal(deadEnd);
        markTrial();
        badge(deadEnd.claim.cells, deadEnd.claim.digits, Tone::Wrong, Style::Ring);
        markClaim(aim);
        for (const Cell cell : aim.cells)
            frame(cell, Tone::Pattern);
        tell(outcomeOf(links()[stage.last]));
        tell(deadEnd.house
                 ? tr("That matters because %1 has few places for <r>%2</r>, and the one at %3 "
                      "will go.")
                       .arg(names().house(*deadEnd.house), anyDigitOf(deadEnd.claim), cellsOf(lost))
                 : tr("That matters because %1 has few digits left, and its <r>%2</r> will go.")
                       .arg(cellsOf(deadEnd.claim),
                            Names::allOf(lost.digits & deadEnd.claim.digits)));
    }

    int deepestWalked_ = deepestWalked();
    /// By the first link of each.
    std::map<int, Stage> stages_;
};

} // namespace

TechniqueWords wordsOf(For<Technique::ForcingChain>)
{
    return {
        .name = Catalogue::tr("Forcing chain"),
        .summary = Catalogue::tr(
            "Every choice for a cell or a digit leads, link by link, to the same result."),
        .idea = Catalogue::tr("One of a cell’s digits must be right, and so must one of a digit’s "
                              "places in a row, column or box. Try each of these <g>cases</g> in "
                              "turn, and follow what it forces.\nWhatever every case rules out "
                              "<r>is wrong</r>, though you still do not know which case is right."),
        .howToSpot = Catalogue::tr(
            "Choose a cell with three notes whose neighbours have only two. Follow the first case "
            "a few links and note what it rules out, then aim the others at the same notes."),
        .explain = explainWith<ForcingChainWords>,
        .example = {.cells = ".4a3bf..5....9.d61.f...42..4..26.a5..1.....2..5..31..7..87.....67..8."
                             "...1..f.2g8.",
                    .ruledOut = "313 333 337 893 899"},
    };
}

TechniqueWords wordsOf(For<Technique::ForcingNet>)
{
    return {
        .name = Catalogue::tr("Forcing net"),
        .summary = Catalogue::tr("An assumption is followed through all that it implies, until it "
                                 "proves or refutes something."),
        .idea = Catalogue::tr(
            "<g>Suppose</g> a digit, and play on from it. Unlike in a chain, each move may use "
            "several earlier ones. If a cell runs out of digits, or a digit out of places, the "
            "supposition <r>was wrong</r>.\nIn the hardest puzzles even this stalls, and further "
            "digits have to be tested inside the first test."),
        .howToSpot = Catalogue::tr(
            "Keep this for when nothing else works. Choose between two possibilities that both "
            "force many cells, and mark what follows in colour so that you can take it back."),
        .explain = explainWith<ForcingNetWords>,
        .example = {.cells = "...91584696....153..53.627932.5.19.........12...4......9715.........."
                             ".91481639725"},
    };
}

} // namespace nonet
