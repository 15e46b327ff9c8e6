#include "core/rate/linear_survey.h"

namespace nonet::scale {

using chains::Wavefront;

LinearSurvey::LinearSurvey(const LinearLinks& links, const Pass& pass, const BestChains& bestChains)
    : links_(links), pass_(pass), bestChains_(bestChains),
      limit_(std::min(nodeCount, bestChains.largestWanted(pass.cycleRating, pass.kind)))
{
    leastSizes_.fill(nodeCount + 1);
    std::array<std::uint16_t, markCount> indices{};
    linked_.reserve(links.marks().size());
    for (const Mark mark : links.marks()) {
        indices[mark] = linked_.size();
        if (links.leadsOn(mark))
            linked_.push_back(mark);
    }
    Wavefront front(static_cast<int>(linked_.size()));
    for (const Mark mark : linked_) {
        for (const LinearLinks::Link& link : links.from(off(mark)))
            front.addStrongLink(indices[mark], indices[markOf(link.to)]);
        for (const LinearLinks::Link& link : links.from(on(mark)))
            front.addWeakLink(indices[mark], indices[markOf(link.to)]);
    }

    const int count = static_cast<int>(links.marks().size());
    for (int first = 0; first < count; first += Wavefront::width) {
        if (first > 0)
            front.restart();
        const std::span some =
            links.marks().subspan(first, std::min(Wavefront::width, count - first));
        for (int index = 0; index < std::ssize(some); ++index) {
            for (const LinearLinks::Link& link : links.from(on(some[index])))
                front.oppose(index, indices[markOf(link.to)]);
        }
        follow(some, front);
    }
}

/// What a cycle removes denies itself by going round it, and on the way makes each of its marks
/// both on and off.
void LinearSurvey::follow(std::span<const Mark> assumed, Wavefront& front)
{
    Wavefront::Suppositions known;
    for (int cycleSize = 2; cycleSize <= limit_ && front.advance(); cycleSize += 2) {
        if (front.denied().none())
            continue;
        const Wavefront::Suppositions fresh = front.denied() & ~known;
        known = front.denied();
        if (pass_.forcingRating && fresh.any()) {
            for (int index = 0; index < std::ssize(assumed); ++index) {
                if (fresh[index])
                    expectDenial(assumed[index], cycleSize + 2);
            }
        }
        for (int index = 0; index < std::ssize(linked_); ++index) {
            if (front.isContested(index))
                expect(on(linked_[index]), cycleSize);
        }
    }
}

void LinearSurvey::expect(Node assumption, int size)
{
    leastSizes_[assumption] = std::min<int>(leastSizes_[assumption], size);
}

/// A chain from a mark being off to its being on also denies the first mark that it turns on.
void LinearSurvey::expectDenial(Mark mark, int size)
{
    expect(on(mark), size);
    for (const LinearLinks::Link& link : links_.from(off(mark)))
        expect(opposite(link.to), size);
    const Rank rank = rankOf(*pass_.forcingRating, size, pass_.kind);
    limit_ = std::min(limit_, bestChains_.largestAsGoodAs(rank, pass_.cycleRating));
}

} // namespace nonet::scale
