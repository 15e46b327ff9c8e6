#include "core/logic/chains/links.h"
#include "core/logic/chains/techniques.h"
#include "core/logic/patterns/stranded.h"

#include <ranges>

namespace nonet::chains {
namespace {

/// The places of a digit that are tied to a first one by houses with only two places for it.
class Cluster {
public:
    Cluster(const Position& position, Candidate root) : digit_(root.digit)
    {
        join({root.cell});
        // The list grows as it is walked.
        int index = -1;
        while (++index < std::ssize(members_)) {
            const Member member = members_[index];
            for (const HouseId house : position.shape().housesOf(member.cell)) {
                if (std::popcount(position.placesIn(house, digit_)) != 2)
                    continue;
                const CellSet places = position.places(digit_) & position.shape().house(house).set;
                for (const Cell cell : places - cells())
                    join({cell, !member.likeRoot, index, house});
            }
        }
    }

    CellSet cells() const { return colours_[0] | colours_[1]; }
    const CellSet& colour(bool likeRoot) const { return colours_[likeRoot ? 0 : 1]; }

    /// The cell among these that the fewest links tie to the first.
    std::optional<Cell> nearestOf(const CellSet& cells) const
    {
        const auto nearest =
            std::ranges::find_if(members_, [&](const Member& one) { return cells.has(one.cell); });
        return nearest == members_.end() ? std::nullopt : std::optional(nearest->cell);
    }

    /// Only the links that lead to the wanted cells.
    Reasoning reasoningFor(CellSet wanted) const
    {
        for (const auto& member : members_ | std::views::reverse) {
            if (wanted.has(member.cell))
                wanted.add(members_[member.parent].cell);
        }
        Reasoning reasoning{Argument::TwoColours};
        suppose(reasoning, claimOf({members_.front().cell, digit_}, true));
        writeChildren(reasoning, 0, wanted);
        return reasoning;
    }

private:
    struct Member {
        Cell cell{};
        bool likeRoot = true;
        int parent = 0;
        HouseId house = 0;
    };

    void join(const Member& member)
    {
        members_.push_back(member);
        colours_[member.likeRoot ? 0 : 1].add(member.cell);
    }

    void writeChildren(Reasoning& reasoning, int parent, const CellSet& wanted) const
    {
        const int cause = static_cast<int>(reasoning.links.size()) - 1;
        for (int index = parent + 1; index < std::ssize(members_); ++index) {
            const Member& member = members_[index];
            if (member.parent != parent || !wanted.has(member.cell))
                continue;
            Link& link =
                follow(reasoning, member.likeRoot ? LinkReason::LastPlace : LinkReason::Sees,
                       claimOf({member.cell, digit_}, member.likeRoot));
            link.causes = {cause};
            link.house = member.house;
            writeChildren(reasoning, index, wanted);
        }
    }

    Digit digit_;
    std::vector<Member> members_;
    std::array<CellSet, 2> colours_;
};

void addColouring(Hunt& hunt, const CellSet& targets, Digit digit, Reasoning reasoning,
                  int form = 0)
{
    Conclusion conclusion;
    conclusion.remove(targets, digit);
    const auto cost = static_cast<int>(reasoning.links.size());
    hunt.add(std::move(conclusion), cost,
             [digit, form, reasoning = std::move(reasoning)](Step& step) {
                 step.evidence = {.form = form, .digits = Digits::only(digit)};
                 step.reasoning = reasoning;
             });
}

/// Two cells of one colour see each other, so that colour is false.
void findClash(Hunt& hunt, const Cluster& cluster, Digit digit)
{
    for (const Cell cell : cluster.cells()) {
        const CellSet& colour = cluster.colour(cluster.colour(true).has(cell));
        if (colour.intersects(hunt.shape().peers(cell))) {
            const Cluster rooted(hunt.position(), {cell, digit});
            addColouring(hunt, colour, digit, rooted.reasoningFor(colour), colourClashes);
            return;
        }
    }
}

/// A place that sees both colours is false.
void findTrapped(Hunt& hunt, const Cluster& cluster, Digit digit)
{
    const Shape& shape = hunt.shape();
    CellSet targets;
    CellSet roots;
    for (const Cell cell : hunt.position().places(digit) - cluster.cells()) {
        if (shape.peers(cell).intersects(cluster.colour(true))
            && shape.peers(cell).intersects(cluster.colour(false))) {
            targets.add(cell);
            roots |= shape.peers(cell) & cluster.cells();
        }
    }
    // Where the colouring starts decides how many links have to be shown.
    for (const Cell root : roots) {
        if (hunt.isOver())
            return;
        const Cluster rooted(hunt.position(), {root, digit});
        CellSet witnesses;
        for (const Cell target : targets) {
            for (const bool likeRoot : {true, false})
                witnesses.add(*rooted.nearestOf(shape.peers(target) & rooted.colour(likeRoot)));
        }
        addColouring(hunt, targets, digit, rooted.reasoningFor(witnesses));
    }
}

} // namespace

void findColourings(Hunt& hunt)
{
    for (const Digit digit : digitsMaybeStranded(hunt.position())) {
        for (CellSet left = hunt.position().places(digit); !left.empty() && !hunt.isOver();) {
            const Cluster cluster(hunt.position(), {left.first(), digit});
            left -= cluster.cells();
            // Two cells alone are a locked candidate.
            if (cluster.cells().count() > 2) {
                findClash(hunt, cluster, digit);
                findTrapped(hunt, cluster, digit);
            }
        }
    }
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::SimpleColouring>)
{
    return chains::hunting<chains::findColourings, Technique::SimpleColouring>();
}

} // namespace nonet
