#include "tests/core/chains/auditor.h"

#include "core/logic/patterns/innies.h"
#include "tests/core/exotic/examiner.h"

#include <set>

namespace nonet::test {
namespace {

using Candidates = std::set<Candidate>;

class Auditor {
public:
    Auditor(const Step& step, const Position& position)
        : step_(step), links_(step.reasoning.links), position_(position), shape_(position.shape()),
          possible_(shape_.cellCount(), shape_.digits())
    {
        for (const auto [cell, digit] : step.premises)
            possible_[cell].remove(digit);
    }

    QString firstGap() const
    {
        if (std::ranges::any_of(step_.premises, [&](Candidate one) { return position_.has(one); }))
            return "a premise is false";
        std::vector<int> scopeEnds(links_.size(), linkCount());
        std::vector<int> open;
        for (int index = 0; index < linkCount(); ++index) {
            const Link& link = links_[index];
            for (; !open.empty() && scopeOf(links_[open.back()]) > link.depth; open.pop_back())
                scopeEnds[open.back()] = index;
            if (link.depth != (open.empty() ? 0 : scopeOf(links_[open.back()])))
                return QString("link %1 is at the wrong depth").arg(index);
            // A refutation alone may look into the branch that has just closed.
            const int needed = link.rule == LinkReason::Refuted ? index : index + 1;
            for (const int cause : link.causes) {
                if (cause >= index || scopeEnds[cause] < needed)
                    return QString("link %1 has a cause out of its reach").arg(index);
            }
            if (!follows(link))
                return QString("link %1 does not follow").arg(index);
            open.push_back(index);
        }
        return concludes() ? QString() : "the conclusion does not follow";
    }

private:
    int linkCount() const { return static_cast<int>(links_.size()); }
    static int scopeOf(const Link& link)
    {
        return link.depth + (link.rule == LinkReason::Supposed);
    }
    static bool isDeadEnd(const Link& link)
    {
        return link.rule == LinkReason::NoDigit || link.rule == LinkReason::NoPlace;
    }

    Candidates possibleIn(std::span<const Cell> cells, Digits digits) const
    {
        Candidates candidates;
        for (const Cell cell : cells) {
            for (const Digit digit : digits& possible_[cell])
                candidates.insert({cell, digit});
        }
        return candidates;
    }
    Candidates named(const Claim& claim) const { return possibleIn(claim.cells, claim.digits); }

    bool clash(Candidate one, Candidate other) const
    {
        return one.cell == other.cell
            ? one.digit != other.digit
            : one.digit == other.digit && shape_.sees(one.cell, other.cell);
    }

    /// Whether the candidate is false if the claim's cells hold each of its digits.
    bool excludes(const Claim& claim, Candidate candidate) const
    {
        return std::ranges::any_of(claim.digits, [&](Digit digit) {
            return std::ranges::all_of(possibleIn(claim.cells, {digit}),
                                       [&](Candidate one) { return clash(one, candidate); });
        });
    }

    Candidates leftAfterCauses(const Link& link, Candidates candidates) const
    {
        for (const int cause : link.causes) {
            if (const Claim& claim = links_[cause].claim; !claim.holds) {
                for (const Candidate gone : named(claim))
                    candidates.erase(gone);
            }
        }
        return candidates;
    }

    bool follows(const Link& link) const
    {
        const Claim& claim = link.claim;
        const Candidates outcome = claim.holds ? named(claim) : Candidates();
        switch (link.rule) {
        case LinkReason::Supposed:
            return link.causes.empty() && claim.digits.isSingle();
        case LinkReason::SameCell:
        case LinkReason::Sees: {
            const Claim& cause = links_[link.causes.at(0)].claim;
            return cause.holds && !claim.holds
                && (link.rule == LinkReason::Sees) == (cause.digits == claim.digits)
                && std::ranges::all_of(named(claim),
                                       [&](Candidate one) { return excludes(cause, one); });
        }
        case LinkReason::LastDigit:
        case LinkReason::NoDigit:
            return claim.holds != isDeadEnd(link) && claim.cells.size() == 1 && outcome.size() < 2
                && leftAfterCauses(link, possibleIn(claim.cells, shape_.digits())) == outcome;
        case LinkReason::LastPlace:
        case LinkReason::NoPlace:
            return claim.holds != isDeadEnd(link) && claim.digits.isSingle()
                && leftAfterCauses(link, possibleIn(shape_.house(*link.house).cells, claim.digits))
                == outcome;
        case LinkReason::LockedSet:
            return followsFromSet(link);
        case LinkReason::CageSum:
        case LinkReason::CageNeeds:
        case LinkReason::HouseSum:
            return followsFromSum(link);
        case LinkReason::Clue:
            return followsFromClue(link);
        case LinkReason::Refuted:
            return link.causes.size() == 2
                && refutes(links_[link.causes[0]], links_[link.causes[1]])
                && links_[link.causes[0]].depth == link.depth && !claim.holds
                && named(claim) == named(links_[link.causes[0]].claim);
        }
        return false;
    }

    static bool refutes(const Link& supposed, const Link& end)
    {
        return supposed.rule == LinkReason::Supposed && supposed.claim.holds && isDeadEnd(end)
            && end.depth == supposed.depth + 1;
    }

    /// Whether the cells can take candidates that clash with none chosen, and that
    /// make the sum if there is one.
    bool canFill(std::span<const Cell> cells, const Candidates& choices,
                 std::vector<Candidate> chosen = {}, std::optional<int> sum = {}) const
    {
        if (cells.empty())
            return sum.value_or(0) == 0;
        for (const Digit digit : shape_.digits()) {
            const Candidate choice{cells.front(), digit};
            if (!choices.contains(choice)
                || std::ranges::any_of(chosen, [&](Candidate one) { return clash(one, choice); }))
                continue;
            chosen.push_back(choice);
            if (canFill(cells.subspan(1), choices, chosen, sum ? std::optional(*sum - digit) : sum))
                return true;
            chosen.pop_back();
        }
        return false;
    }

    bool followsFromSet(const Link& link) const
    {
        const std::vector<Cell>& cells = step_.evidence.groups.at(link.set).cells;
        return link.claim.holds && std::ranges::none_of(link.claim.digits, [&](Digit digit) {
                   Candidates left = leftAfterCauses(link, possibleIn(cells, shape_.digits()));
                   for (const Cell cell : link.claim.cells)
                       left.erase({cell, digit});
                   return canFill(cells, left);
               });
    }

    /// What the cells can hold, going by the premises and the link's causes.
    Candidates leftIn(std::span<const Cell> cells, const Link& link) const
    {
        Candidates left = leftAfterCauses(link, possibleIn(cells, shape_.digits()));
        for (const Cell cell : cells) {
            if (position_.values()[cell] != noDigit)
                left.insert({cell, position_.values()[cell]});
        }
        for (const int cause : link.causes) {
            if (const Claim& claim = links_[cause].claim; claim.holds)
                std::erase_if(left, [&](Candidate one) { return excludes(claim, one); });
        }
        return left;
    }

    bool followsFromClue(const Link& link) const
    {
        const Constraint& constraint = shape_.constraints()[link.set];
        CellMap<Digits> options(shape_.cellCount());
        for (const auto [cell, digit] : leftIn(constraint.cells, link))
            options[cell].add(digit);
        return !link.claim.holds && std::ranges::none_of(named(link.claim), [&](Candidate one) {
            CellMap<Digits> with = options;
            with[one.cell] = {one.digit};
            return canKeep({&constraint, 1}, with);
        });
    }

    bool followsFromSum(const Link& link) const
    {
        const Cage cage = link.rule == LinkReason::HouseSum
            ? Cage{tallies_.at(link.set).sum, tallies_.at(link.set).cells}
            : shape_.cages()[*shape_.cageOf(link.claim.cells.front())];
        Candidates left = leftIn(cage.cells, link);
        if (link.rule == LinkReason::CageNeeds) {
            std::erase_if(left, [&](Candidate one) { return named(link.claim).contains(one); });
            return link.claim.holds && !canFill(cage.cells, left, {}, cage.sum);
        }
        return !link.claim.holds && std::ranges::none_of(named(link.claim), [&](Candidate one) {
            return canFill(cage.cells, left, {one}, cage.sum);
        });
    }

    /// Whether the step's result holds in a case in which all these claims are true.
    bool resultHoldsGiven(const std::vector<Claim>& claims) const
    {
        const auto isRuledOut = [&](Candidate removed) {
            return std::ranges::any_of(claims, [&](const Claim& claim) {
                return claim.holds ? excludes(claim, removed) : named(claim).contains(removed);
            });
        };
        const auto isShown = [&](Candidate placed) {
            return std::ranges::any_of(claims, [&](const Claim& claim) {
                return claim.holds && named(claim) == Candidates{placed};
            });
        };
        return std::ranges::all_of(step_.removed, isRuledOut)
            && std::ranges::all_of(step_.placed, isShown);
    }

    static Claim opposite(Claim claim)
    {
        claim.holds = !claim.holds;
        return claim;
    }

    /// Every claim of a loop or a colouring, as written or each reversed, and what its sets hold.
    std::vector<Claim> allClaims(bool reversed) const
    {
        std::vector<Claim> claims;
        for (const Link& link : links_) {
            claims.push_back(reversed ? opposite(link.claim) : link.claim);
            if (link.rule != LinkReason::LockedSet)
                continue;
            const Group& group = step_.evidence.groups[link.set];
            const Claim& lost = reversed ? link.claim : links_[link.causes[0]].claim;
            claims.push_back({group.cells, group.digits - lost.digits, true});
        }
        return claims;
    }

    /// Each link of a colouring must also hold with both its ends reversed.
    bool isTwoWay(const Link& link) const
    {
        if (link.rule != LinkReason::Sees)
            return true;
        const Claim& cause = links_[link.causes[0]].claim;
        if (link.house)
            return possibleIn(shape_.house(*link.house).cells, cause.digits).size() == 2;
        const Digits pair = possible_[cause.cells[0]];
        return pair.count() == 2 && possible_[link.claim.cells[0]] == pair;
    }

    bool coloursConclude() const
    {
        std::vector<Claim> written = allClaims(false);
        std::vector<Claim> reversed = allClaims(true);
        const Claim root = written.front();
        if (step_.technique == Technique::RemotePair)
            reversed.push_back({root.cells, possible_[root.cells[0]] - root.digits, true});
        const bool rootFails = std::ranges::any_of(written, [&](const Claim& claim) {
            return claim.holds && excludes(claim, *named(root).begin());
        });
        return std::ranges::all_of(links_, [&](const Link& link) { return isTwoWay(link); })
            && resultHoldsGiven(reversed) && (rootFails || resultHoldsGiven(written));
    }

    bool casesConclude() const
    {
        Candidates supposed;
        for (int index = 0; index < linkCount(); ++index) {
            if (links_[index].rule == LinkReason::Supposed)
                supposed.merge(named(links_[index].claim));
            const bool endsCase = index + 1 == linkCount() || links_[index + 1].depth == 0;
            if (endsCase && !resultHoldsGiven({links_[index].claim}))
                return false;
        }
        const Link& first = links_.front();
        if (!first.claim.holds)
            return std::ranges::count(links_, opposite(first.claim), &Link::claim) > 0;
        if (first.house)
            return supposed == possibleIn(shape_.house(*first.house).cells, first.claim.digits);
        return supposed == possibleIn(first.claim.cells, shape_.digits());
    }

    /// With any removed candidate in place, the pattern's cells cannot all be filled.
    bool groupsConclude() const
    {
        CellSet cells;
        for (const Group& group : step_.evidence.groups)
            cells |= CellSet(group.cells);
        const std::vector<Cell> list = cells.toVector();
        return step_.placed.empty() && std::ranges::none_of(step_.removed, [&](Candidate removed) {
                   return canFill(list, possibleIn(list, shape_.digits()), {removed});
               });
    }

    bool concludes() const
    {
        if (links_.empty())
            return groupsConclude();
        const Claim& first = links_.front().claim;
        const Claim& last = links_.back().claim;
        if (step_.reasoning.argument == Argument::Cases)
            return casesConclude();
        if (std::ranges::count(links_, 0, &Link::depth) != 1)
            return false;
        switch (step_.reasoning.argument) {
        case Argument::EitherEnd:
            return resultHoldsGiven({opposite(first)}) && resultHoldsGiven({last});
        case Argument::Reversal:
            return last == opposite(first) && resultHoldsGiven({last});
        case Argument::Loop:
            return last.holds
                && std::ranges::all_of(named(first),
                                       [&](Candidate one) { return excludes(last, one); })
                && resultHoldsGiven(allClaims(false)) && resultHoldsGiven(allClaims(true));
        case Argument::TwoColours:
            return coloursConclude();
        case Argument::DeadEnd:
            return refutes(links_.front(), links_.back()) && resultHoldsGiven({opposite(first)});
        default:
            return false;
        }
    }

    const Step& step_;
    const std::vector<Link>& links_;
    const Position& position_;
    const Shape& shape_;
    CellMap<Digits> possible_;
    std::vector<Tally> tallies_ = talliesOf(shape_);
};

} // namespace

bool canKeep(std::span<const Constraint> constraints, CellMap<Digits> options)
{
    // Narrowing only cuts the search short here: the solvers' tests hold it to a plain checker.
    for (const Constraint& constraint : constraints) {
        if (const Narrowing result = narrowOnBoard(constraint, options);
            result != Narrowing::Unchanged)
            return result == Narrowing::Narrowed && canKeep(constraints, options);
    }
    for (const Constraint& constraint : constraints) {
        for (const Cell cell : constraint.cells) {
            if (const Digits digits = options[cell]; !digits.isSingle()) {
                return std::ranges::any_of(digits, [&](Digit digit) {
                    options[cell] = {digit};
                    return canKeep(constraints, options);
                });
            }
        }
    }
    return true;
}

QString firstGapIn(const Step& step, const Position& position)
{
    if (std::ranges::count(exoticTechniques(), step.technique) > 0)
        return firstFaultOf(step, position);
    return Auditor(step, position).firstGap();
}

} // namespace nonet::test
