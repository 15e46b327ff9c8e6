#include "core/reasoning/chain_check.h"

#include <set>

namespace nonet {
namespace {

struct Joint {
    int links = 0;
    int strongLinks = 0;
};
using Joints = std::map<Candidate, Joint>;

Joints jointsOf(std::span<const DrawnLink> links)
{
    Joints joints;
    for (const DrawnLink& link : links) {
        for (const Candidate end : {link.from, link.to}) {
            ++joints[end].links;
            joints[end].strongLinks += link.strength == LinkStrength::Strong ? 1 : 0;
        }
    }
    return joints;
}

int countPieces(const Joints& joints, std::span<const DrawnLink> links)
{
    std::set<Candidate> seen;
    int pieces = 0;
    for (const auto& [candidate, joint] : joints) {
        if (seen.contains(candidate))
            continue;
        ++pieces;
        std::ranges::copy(reachedFrom(candidate, links), std::inserter(seen, seen.end()));
    }
    return pieces;
}

/// The links must be of one piece. Empty if they fork.
std::vector<Candidate> pathThrough(const Joints& joints, std::span<const DrawnLink> links)
{
    const auto linksAt = [](const Joints::value_type& joint) { return joint.second.links; };
    if (linksAt(*std::ranges::max_element(joints, {}, linksAt)) > 2)
        return {};
    const auto start = std::ranges::min_element(joints, {}, linksAt);
    std::vector<Candidate> path = reachedFrom(start->first, links);
    if (linksAt(*start) == 2)
        path.push_back(start->first);
    return path;
}

std::vector<DrawnLink> inOrderOf(std::span<const Candidate> path, std::span<const DrawnLink> links)
{
    std::vector<DrawnLink> ordered;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const auto link = std::ranges::find_if(
            links, [&](const DrawnLink& each) { return each.joins(path[index - 1], path[index]); });
        ordered.push_back({path[index - 1], path[index], link->strength});
    }
    return ordered;
}

} // namespace

const LinkVerdict* ChainCheck::firstFault() const
{
    const auto fault = std::ranges::find(verdicts, false, &LinkVerdict::holds);
    return fault == verdicts.end() ? nullptr : &*fault;
}

ChainCheck checkChain(const Position& position, std::span<const DrawnLink> links,
                      const std::stop_token& stop)
{
    const Joints joints = jointsOf(links);
    ChainCheck check{.pieces = countPieces(joints, links)};
    if (check.pieces == 1)
        check.path = pathThrough(joints, links);
    const std::vector<DrawnLink> ordered = inOrderOf(check.path, links);
    for (const DrawnLink& link : ordered.empty() ? links : std::span(ordered))
        check.verdicts.push_back(judgeLink(position, link, links));
    if (check.firstFault())
        return check;

    Grounds grounds(position, stop);
    for (const LinkVerdict& verdict : check.verdicts) {
        if (verdict.link.strength == LinkStrength::Strong)
            grounds.needOneOf(verdict.candidates);
        if (verdict.holdsAsWeak)
            grounds.forbidBoth(verdict.link.from, verdict.link.to);
    }
    check.provesAnEnd = !check.path.empty() && check.path.front() != check.path.back()
        && grounds.provesOneOf(check.path.front(), check.path.back());
    check.upshot = grounds.upshot();
    for (const auto& [candidate, joint] : joints) {
        if (!check.weakJoint && joint.links > 1 && joint.strongLinks == 0)
            check.weakJoint = candidate;
    }
    return check;
}

} // namespace nonet
