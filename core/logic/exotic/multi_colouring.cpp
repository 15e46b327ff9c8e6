#include "core/logic/exotic/colour_tree.h"
#include "core/logic/exotic/techniques.h"

namespace nonet::exotic {
namespace {

/// More pairs than this would not be read.
constexpr int mostColouredPairs = 8;

/// The two roots see each other, so one of them is false, and the other colour of its tree true.
void joinColourings(Hunt& hunt, const ColourTree& first, const ColourTree& second)
{
    const Digit digit = first.members().front().candidate.digit;
    for (int one = 1; one < std::ssize(first.members()); ++one) {
        for (int other = 1; other < std::ssize(second.members()); ++other) {
            const ColourTree::Member& left = first.members()[one];
            const ColourTree::Member& right = second.members()[other];
            const int pairs = left.depth + right.depth;
            // Two pairs alone are a turbot fish.
            if (left.isLikeRoot() || right.isLikeRoot() || pairs == 2 || pairs > mostColouredPairs
                || second.has(left.candidate) || !hunt.isWorthwhile(pairs))
                continue;
            const std::vector ends{left.candidate.cell, right.candidate.cell};
            CellSet victims = chains::placesSeeing(hunt.position(), CellSet(ends), digit);
            if (victims.empty())
                continue;
            const std::array colourings{first.linksOf(first.branchesTo(std::array{one})),
                                        second.linksOf(second.branchesTo(std::array{other}))};
            for (const std::vector<Link>& links : colourings) {
                for (const Link& link : links)
                    victims.remove(candidateOf(link).cell);
            }
            Conclusion conclusion;
            conclusion.remove(victims, digit);
            hunt.add(std::move(conclusion), pairs, [=, &hunt](Step& step) {
                step.evidence = {.digits = {digit}, .groups = {{ends, {digit}}}};
                for (const std::vector<Link>& links : colourings)
                    addColouring(step, hunt.shape(), links);
            });
        }
    }
}

} // namespace

void findMultiColourings(Hunt& hunt)
{
    for (const Digit digit : hunt.shape().digits()) {
        std::vector<ColourTree> trees;
        for (const Cell cell : hunt.position().places(digit)) {
            if (hunt.isOver())
                return;
            // Deep enough to tell nearly always whether two roots are of one colouring.
            ColourTree tree(hunt.position(), {cell, digit}, ColourTree::Pairs::InHouses,
                            2 * mostColouredPairs);
            if (tree.members().size() < 2)
                continue;
            for (const ColourTree& earlier : trees) {
                const Candidate root = earlier.members().front().candidate;
                if (hunt.shape().sees(cell, root.cell) && !tree.has(root))
                    joinColourings(hunt, earlier, tree);
            }
            trees.push_back(std::move(tree));
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::MultiColouring>)
{
    return chains::hunting<exotic::findMultiColourings, Technique::MultiColouring>();
}

} // namespace nonet
