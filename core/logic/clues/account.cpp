#include "core/logic/clues/account.h"

#include "core/logic/clues/reasoners.h"

namespace nonet::reasons {
namespace {

constexpr int wordsForAFact = 9;

struct Telling {
    int words = 0;
    /// Whether its words go through the candidates of the cells that it reads.
    bool tellsFacts = true;
};

Telling tellingOf(const Finding& finding)
{
    int listed = 0;
    for (const std::vector<Digit>& way : finding.ways)
        listed += static_cast<int>(way.size());
    switch (finding.why) {
    case Why::Mark:
        return {0};
    case Why::Equal:
    case Why::Tallest:
    case Why::RunNeeds:
    case Why::RunGap:
    case Why::Needed:
    case Why::Twice:
    case Why::Pointer:
        return {18, false};
    case Why::OnlyPlace:
        return {22 + listed, !finding.ways.empty()};
    case Why::CrustReach:
        return {35, false};
    case Why::SumRest:
    case Why::SumAtMost:
    case Why::SumAtLeast:
    case Why::Crowded:
    case Why::Circle:
        return {22};
    case Why::SumWays:
        return {30};
    case Why::CrustFilling:
    case Why::Filling:
    case Why::XWays:
    case Why::TooFew:
    case Why::TooMany:
        return {30 + listed};
    // These two are worth more words than they take, as they leave the checking to the reader.
    case Why::Fills:
        return {50 + listed};
    case Why::NoFit:
        return {300};
    default:
        return {10};
    }
}

/// What an account must show.
struct Aim {
    std::vector<Candidate> removed;
    std::optional<Candidate> placed;
};

class Accountant {
public:
    Accountant(const Shape& shape, Piece piece, Aim aim) : work_(shape), aim_(std::move(aim))
    {
        work_.turnTo(piece);
    }

    /// With the ideas of the technique. Those of a clue fit compete with all of the rule's.
    Account account(Technique technique, const std::function<Digits(Cell)>& optionsOf,
                    const CellSet& settled)
    {
        Account start{work_.piece(), work_.cells(), CellMap<Digits>(work_.shape().cellCount())};
        for (const Cell cell : start.cells)
            start.known[cell] = optionsOf(cell);
        Account own = shortestBy(technique, start, settled);
        if (!own.findings.empty() && technique != Technique::ClueFit)
            return own;
        Account any = shortestBy(std::nullopt, std::move(start), settled);
        const bool isOwnBetter =
            !own.findings.empty() && (any.findings.empty() || lengthOf(own) < lengthOf(any));
        return isOwnBetter ? own : any;
    }

private:
    Account shortestBy(std::optional<Technique> technique, Account best, const CellSet& settled)
    {
        work_.bans().clear();
        reasoners_.clear();
        for (const Idea& idea : ideasFor(*work_.clue().kind).ideas) {
            if (!technique || idea.technique == technique)
                reasoners_.push_back(idea.reason);
        }
        if (!technique)
            reasoners_.insert(reasoners_.end(), {fewFills, anyFit});
        best.findings = findingsFrom(best.known);
        if (best.findings.empty())
            return best;

        dropDetours(best);
        std::vector<Cell> open = (CellSet(best.cells) - settled).toVector();
        forget(open, best, 0);
        std::ranges::stable_sort(open, std::greater(),
                                 [&](Cell cell) { return best.known[cell].count(); });
        for (const Cell cell : open) {
            if (best.known[cell] != work_.all())
                forget({&cell, 1}, best, 1);
        }
        dropDetours(best);
        return best;
    }

    /// A finding is kept for narrowing a cell that a later one reads, which may not need that.
    void dropDetours(Account& best)
    {
        constexpr std::size_t mostBansTried = 24;
        std::vector<Workings::Ban> bans;
        for (const Finding& finding : std::span(best.findings).first(best.findings.size() - 1)) {
            bans.emplace_back(finding.why, std::nullopt);
            for (const Limit& limit : finding.limits)
                bans.emplace_back(finding.why, limit.cell);
        }
        for (const Workings::Ban& ban :
             std::span(bans).first(std::min(bans.size(), mostBansTried))) {
            work_.bans().push_back(ban);
            if (!forget({}, best, 1))
                work_.bans().pop_back();
        }
    }

    /// Does without what is known of the cells, if that saves so many words.
    bool forget(std::span<const Cell> cells, Account& best, int saving)
    {
        Account other{best.piece, best.cells, best.known};
        for (const Cell cell : cells)
            other.known[cell] = work_.all();
        other.findings = findingsFrom(other.known);
        if (other.findings.empty() || lengthOf(other) + saving > lengthOf(best))
            return false;
        best = std::move(other);
        return true;
    }

    int lengthOf(const Account& account) const
    {
        const bool tellsOwn = aim_.placed && account.known[aim_.placed->cell] != work_.all();
        return wordsFor(account.findings, work_.shape(),
                        [&](Cell cell) { return account.known[cell]; })
            + (tellsOwn ? wordsForAFact : 0);
    }

    CellMap<Digits> wantedFrom(const CellMap<Digits>& known) const
    {
        CellMap<Digits> wanted(work_.shape().cellCount());
        for (const auto [cell, digit] : aim_.removed)
            wanted[cell].add(digit);
        if (aim_.placed)
            wanted[aim_.placed->cell] = known[aim_.placed->cell].without(aim_.placed->digit);
        return wanted;
    }

    std::vector<Finding> findingsFrom(const CellMap<Digits>& known)
    {
        work_.start([&](Cell cell) { return known[cell]; });
        const CellMap<Digits> wanted = wantedFrom(known);
        CellMap<Digits> open = wanted;
        const auto isOpen = [&](Cell cell) { return !open[cell].empty(); };
        std::vector<Finding>& findings = work_.findings();
        std::size_t counted = 0;
        for (std::size_t next = 0; next < reasoners_.size() && !work_.isBroken();) {
            reasoners_[next](work_);
            next = counted < findings.size() ? 0 : next + 1;
            while (counted < findings.size()) {
                for (const Limit& limit : findings[counted++].limits)
                    open[limit.cell] &= limit.allowed;
                if (std::ranges::none_of(work_.cells(), isOpen)) {
                    findings.resize(counted);
                    return neededOf(findings, wanted, known);
                }
            }
        }
        return {};
    }

    /// Going back from the result, keeps each limit that no later one makes needless.
    static std::vector<Finding> neededOf(std::vector<Finding>& findings, CellMap<Digits> wanted,
                                         const CellMap<Digits>& known)
    {
        std::vector<Finding> needed;
        std::ranges::reverse(findings);
        for (Finding& finding : findings) {
            // What is told digit by digit speaks only for its own.
            const bool isByDigit = finding.why == Why::Partner && !finding.ways.empty();
            for (Limit& limit : finding.limits) {
                limit.lost = wanted[limit.cell]
                    & (isByDigit ? limit.lost : known[limit.cell] - limit.allowed);
                wanted[limit.cell] -= limit.lost;
            }
            std::erase_if(finding.limits, [](const Limit& limit) { return limit.lost.empty(); });
            if (finding.limits.empty())
                continue;
            for (const Cell cell : finding.from)
                wanted[cell] = known[cell];
            needed.push_back(std::move(finding));
        }
        std::ranges::reverse(needed);
        return needed;
    }

    Workings work_;
    Aim aim_;
    std::vector<Reasoner> reasoners_;
};

} // namespace

Account accountOf(const Step& step, const Position& position)
{
    Aim aim{step.removed};
    if (!step.placed.empty())
        aim.placed = step.placed.front();
    return Accountant(position.shape(), pieceOf(step.evidence), std::move(aim))
        .account(
            step.technique, [&](Cell cell) { return position.options(cell); },
            CellSet(step.evidence.groups.front().cells) - position.emptyCells());
}

Account accountOf(const Shape& shape, const Constraint& constraint, Cell cell, Digits digits,
                  const std::function<Digits(Cell)>& optionsOf)
{
    Piece piece{constraint.clue};
    if (shape.clues()[piece.clue].kind->anchor == Anchor::Nowhere)
        piece.focus = constraint.cells[constraint.cells.front() == cell ? 1 : 0];
    Aim aim;
    for (const Digit digit : digits)
        aim.removed.push_back({cell, digit});
    CellSet settled;
    for (const Cell each : constraint.cells) {
        if (each != cell && optionsOf(each).isSingle())
            settled.add(each);
    }
    const auto known = [&](Cell each) { return each == cell ? shape.digits() : optionsOf(each); };
    return Accountant(shape, piece, std::move(aim)).account(Technique::ClueFit, known, settled);
}

int wordsFor(std::span<const Finding> findings, const Shape& shape,
             const std::function<Digits(Cell)>& optionsOf)
{
    constexpr int wordsForAnotherCell = 4;
    int words = 0;
    CellSet told;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const Telling telling = tellingOf(finding);
        const bool isMoreOfTheSame = index > 0 && findings[index - 1].why == finding.why
            && findings[index - 1].from == finding.from;
        words += isMoreOfTheSame ? 0 : telling.words + wordsForAFact - wordsForAnotherCell;
        words += wordsForAnotherCell * static_cast<int>(finding.limits.size());
        for (const Cell cell : finding.from) {
            if (telling.tellsFacts && !told.has(cell) && optionsOf(cell) != shape.digits()) {
                words += optionsOf(cell).isSingle() ? wordsForAnotherCell : wordsForAFact;
                told.add(cell);
            }
        }
    }
    return words;
}

Evidence evidenceOf(const Workings& work)
{
    const Piece& piece = work.piece();
    return {.form = piece.focus ? indexOf(*piece.focus) + 1 : 0,
            .groups = {{work.cells()}},
            .clue = piece.clue};
}

Piece pieceOf(const Evidence& evidence)
{
    return {evidence.clue,
            evidence.form == 0 ? std::nullopt : std::optional(toCell(evidence.form - 1))};
}

} // namespace nonet::reasons
