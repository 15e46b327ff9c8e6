#include "core/logic/chains/lay_out.h"

#include <algorithm>
#include <utility>

namespace nonet::chains {
namespace {

class ProofWriter {
public:
    ProofWriter(const Deductions& deductions, const std::function<bool()>& isOver)
        : deductions_(deductions), isOver_(isOver), indices_(deductions.size(), unwritten),
          searchedFor_(deductions.size(), noDeduction)
    {}

    std::optional<Reasoning> writeProof(DeductionId supposition, DeductionId deadEnd)
    {
        writeBranch(supposition, deadEnd);
        if (isOver())
            return std::nullopt;
        return Reasoning{Argument::DeadEnd, std::move(links_)};
    }

private:
    static constexpr int unwritten = -1;

    bool isOver() const { return isOver_ && isOver_(); }
    bool isWritten(DeductionId id) const { return indices_[id] != unwritten; }

    bool rulesOut(DeductionId id) const
    {
        const LinkReason rule = deductions_.headOf(id).rule;
        return rule == LinkReason::Sees || rule == LinkReason::SameCell
            || rule == LinkReason::CageSum || rule == LinkReason::HouseSum
            || rule == LinkReason::Clue;
    }

    void writeBranch(DeductionId supposition, DeductionId deadEnd)
    {
        indices_[supposition] = append(linkOf(supposition));
        ++depth_;
        write(deadEnd);
        --depth_;
    }

    void write(DeductionId id)
    {
        if (isWritten(id) || isOver())
            return;
        if (deductions_.headOf(id).rule == LinkReason::Refuted) {
            const std::span causes = deductions_.causesOf(id);
            writeOutside(causes[0], causes[1]);
            writeBranch(causes[0], causes[1]);
        } else {
            writeCauses(id);
        }
        indices_[id] = append(linkOf(id));
    }

    /// What rules candidates out comes last, next to the link that needs them gone.
    void writeCauses(DeductionId id)
    {
        for (const DeductionId cause : deductions_.causesOf(id)) {
            if (!rulesOut(cause))
                write(cause);
            else if (!isWritten(cause))
                writeCauses(cause);
        }
        const auto firstNew = static_cast<int>(links_.size());
        for (const DeductionId cause : deductions_.causesOf(id)) {
            if (!isWritten(cause))
                indices_[cause] = merge(linkOf(cause), firstNew);
        }
    }

    /// Writes what a branch takes from the branches round it.
    void writeOutside(DeductionId supposition, DeductionId id)
    {
        if (isWritten(id) || std::exchange(searchedFor_[id], supposition) == supposition)
            return;
        if (deductions_.suppositionsOf(id) < deductions_.suppositionsOf(supposition)) {
            write(id);
            return;
        }
        for (const DeductionId cause : deductions_.causesOf(id))
            writeOutside(supposition, cause);
    }

    Link linkOf(DeductionId id) const
    {
        const auto [rule, holds, digits, subject] = deductions_.headOf(id);
        const std::span cells = deductions_.cellsOf(id);
        Link link{
            .rule = rule, .claim = {{cells.begin(), cells.end()}, digits, holds}, .depth = depth_};
        if (rule == LinkReason::LastPlace || rule == LinkReason::NoPlace)
            link.house = subject;
        else if (rule != LinkReason::Supposed)
            link.set = subject;
        link.causes.reserve(deductions_.causesOf(id).size());
        for (const DeductionId cause : deductions_.causesOf(id)) {
            if (std::ranges::count(link.causes, indices_[cause]) == 0)
                link.causes.push_back(indices_[cause]);
        }
        return link;
    }

    int append(Link link)
    {
        links_.push_back(std::move(link));
        return static_cast<int>(links_.size()) - 1;
    }

    /// As append(), but candidates that fall for the same reason share a link.
    int merge(Link link, int firstNew)
    {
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
            return index;
        }
        return append(std::move(link));
    }

    const Deductions& deductions_;
    const std::function<bool()>& isOver_;
    std::vector<Link> links_;
    /// For each deduction, its link, and the latest branch for which writeOutside() came by.
    std::vector<int> indices_;
    std::vector<DeductionId> searchedFor_;
    int depth_ = 0;
};

} // namespace

std::optional<Reasoning> layOut(const Deductions& deductions, DeductionId supposition,
                                DeductionId deadEnd, const std::function<bool()>& isOver)
{
    return ProofWriter(deductions, isOver).writeProof(supposition, deadEnd);
}

} // namespace nonet::chains
