#include "core/logic/exotic/colour_tree.h"
#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::exotic {
namespace {

/// More pairs than this would not be read.
constexpr int mostMedusaPairs = 8;

class MedusaSearch {
public:
    MedusaSearch(Hunt& hunt, Candidate root)
        : hunt_(hunt), position_(hunt.position()), root_(root),
          tree_(position_, root, ColourTree::Pairs::InHousesAndCells, mostMedusaPairs)
    {}

    void run()
    {
        for (int index = 1; index < std::ssize(tree_.members()); ++index) {
            const ColourTree::Member& member = tree_.members()[index];
            if (member.depth < 2 || member.candidate < root_ || !hunt_.isWorthwhile(member.depth))
                continue;
            if (!member.isLikeRoot())
                findTrap(index);
            else if (clashPlainly(hunt_.shape(), root_, member.candidate))
                add(MedusaForm::Clash, std::array{index});
        }
        if (tree_.members().size() > 3)
            findEmptiedCells();
    }

private:
    void findTrap(int index)
    {
        const Candidate end = tree_.members()[index].candidate;
        Conclusion conclusion;
        if (end.digit == root_.digit) {
            conclusion.remove(chains::placesSeeing(position_, {root_.cell, end.cell}, end.digit),
                              end.digit);
        } else if (end.cell == root_.cell) {
            for (const Digit digit :
                 position_.candidates(end.cell) - Digits{root_.digit, end.digit})
                conclusion.removed.push_back({end.cell, digit});
        } else if (hunt_.shape().sees(root_.cell, end.cell)) {
            conclusion.removed = {{root_.cell, end.digit}, {end.cell, root_.digit}};
        }
        // One that has a colour itself shows a clash.
        std::erase_if(conclusion.removed,
                      [&](Candidate each) { return !position_.has(each) || tree_.has(each); });
        if (!conclusion.empty())
            add(MedusaForm::Trap, std::array{index}, std::move(conclusion));
    }

    /// The nearest member of the root's colour that blocks the candidate from another cell.
    std::optional<int> blockerOf(Candidate candidate) const
    {
        for (int index = 0; index < std::ssize(tree_.members()); ++index) {
            const ColourTree::Member& member = tree_.members()[index];
            if (member.isLikeRoot() && member.candidate.cell != candidate.cell
                && clashPlainly(hunt_.shape(), member.candidate, candidate))
                return index;
        }
        return std::nullopt;
    }

    void findEmptiedCells()
    {
        for (const Cell cell : hunt_.shape().peers(root_.cell) & position_.places(root_.digit)) {
            const Digits digits = position_.candidates(cell);
            std::vector<int> blockers;
            for (const Digit digit : digits) {
                const std::optional<int> blocker =
                    tree_.has({cell, digit}) ? std::nullopt : blockerOf({cell, digit});
                if (!blocker)
                    break;
                blockers.push_back(*blocker);
            }
            if (std::ssize(blockers) == digits.count())
                add(MedusaForm::EmptyCell, blockers, {}, {{{cell}, digits}});
        }
    }

    /// Unless it is a trap, the step removes the root's colour.
    void add(MedusaForm form, std::span<const int> ends, Conclusion conclusion = {},
             const std::vector<Group>& groups = {})
    {
        const std::vector<Link> links = tree_.linksOf(tree_.branchesTo(ends));
        const auto pairs = static_cast<int>(links.size()) - 1;
        const auto inHouses =
            std::ranges::count_if(links, [](const Link& link) { return link.house.has_value(); });
        const int cost = pairs + 2 * static_cast<int>(groups.size());
        // With one digit it is simple colouring.
        if (cost > mostMedusaPairs || inHouses == pairs)
            return;
        for (const Link& link : links) {
            if (form != MedusaForm::Trap && link.claim.holds)
                conclusion.removed.push_back(candidateOf(link));
        }
        hunt_.add(std::move(conclusion), cost,
                  [form, links, groups, &shape = hunt_.shape()](Step& step) {
                      step.evidence = {.form = static_cast<int>(form), .groups = groups};
                      addColouring(step, shape, links);
                      for (const Group& group : groups)
                          relyOnCandidates(step, shape, group.cells.front(), group.digits);
                  });
    }

    Hunt& hunt_;
    const Position& position_;
    Candidate root_;
    ColourTree tree_;
};

} // namespace

void findMedusas(Hunt& hunt)
{
    for (const Cell cell : hunt.position().emptyCells()) {
        for (const Digit digit : hunt.position().candidates(cell)) {
            if (!hunt.isOver())
                MedusaSearch(hunt, {cell, digit}).run();
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::Medusa>)
{
    return chains::hunting<exotic::findMedusas, Technique::Medusa>();
}

} // namespace nonet
