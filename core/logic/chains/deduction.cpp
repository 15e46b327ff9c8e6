#include "core/logic/chains/deduction.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace nonet::chains {
namespace {

class ProofWriter {
public:
    Reasoning writeProof(const Deduction& supposition, const Deduction& deadEnd)
    {
        writeBranch(supposition, deadEnd);
        return {Argument::DeadEnd, std::move(links_)};
    }

private:
    static bool rulesOut(const Deduction& deduction)
    {
        return deduction.rule == LinkReason::Sees || deduction.rule == LinkReason::SameCell
            || deduction.rule == LinkReason::CageSum || deduction.rule == LinkReason::HouseSum
            || deduction.rule == LinkReason::Clue;
    }

    void writeBranch(const Deduction& supposition, const Deduction& deadEnd)
    {
        append(supposition);
        ++depth_;
        write(deadEnd);
        --depth_;
    }

    void write(const Deduction& deduction)
    {
        if (indices_.contains(&deduction))
            return;
        if (deduction.rule == LinkReason::Refuted) {
            std::unordered_set<const Deduction*> visited;
            writeOutside(*deduction.causes[0], *deduction.causes[1], visited);
            writeBranch(*deduction.causes[0], *deduction.causes[1]);
        } else {
            writeCauses(deduction);
        }
        append(deduction);
    }

    /// What rules candidates out comes last, next to the link that needs them gone.
    void writeCauses(const Deduction& deduction)
    {
        for (const DeductionPtr& cause : deduction.causes) {
            if (!rulesOut(*cause))
                write(*cause);
            else if (!indices_.contains(cause.get()))
                writeCauses(*cause);
        }
        const auto firstNew = static_cast<int>(links_.size());
        for (const DeductionPtr& cause : deduction.causes) {
            if (!indices_.contains(cause.get()) && !merge(*cause, firstNew))
                append(*cause);
        }
    }

    /// Writes what a branch takes from the branches round it.
    void writeOutside(const Deduction& supposition, const Deduction& deduction,
                      std::unordered_set<const Deduction*>& visited)
    {
        if (indices_.contains(&deduction) || !visited.insert(&deduction).second)
            return;
        if (deduction.suppositions < supposition.suppositions) {
            write(deduction);
            return;
        }
        for (const DeductionPtr& cause : deduction.causes)
            writeOutside(supposition, *cause, visited);
    }

    Link linkOf(const Deduction& deduction) const
    {
        Link link{.rule = deduction.rule,
                  .claim = deduction.claim,
                  .house = deduction.house,
                  .set = deduction.set,
                  .depth = depth_};
        for (const DeductionPtr& cause : deduction.causes) {
            if (const int index = indices_.at(cause.get()); !std::ranges::count(link.causes, index))
                link.causes.push_back(index);
        }
        return link;
    }

    void append(const Deduction& deduction)
    {
        links_.push_back(linkOf(deduction));
        indices_[&deduction] = static_cast<int>(links_.size()) - 1;
    }

    /// Candidates that fall for the same reason share a link.
    bool merge(const Deduction& deduction, int firstNew)
    {
        const Link link = linkOf(deduction);
        for (int index = firstNew; index < std::ssize(links_); ++index) {
            if (links_[index].rule != link.rule || links_[index].set != link.set
                || links_[index].causes != link.causes)
                continue;
            Claim& claim = links_[index].claim;
            if (claim.cells == link.claim.cells)
                claim.digits |= link.claim.digits;
            else if (link.rule == LinkReason::Sees && claim.digits == link.claim.digits)
                claim.cells.insert(std::ranges::lower_bound(claim.cells, link.claim.cells[0]),
                                   link.claim.cells[0]);
            else
                continue;
            indices_[&deduction] = index;
            return true;
        }
        return false;
    }

    std::vector<Link> links_;
    std::unordered_map<const Deduction*, int> indices_;
    int depth_ = 0;
};

} // namespace

Reasoning layOut(const Deduction& supposition, const Deduction& deadEnd)
{
    return ProofWriter().writeProof(supposition, deadEnd);
}

} // namespace nonet::chains
