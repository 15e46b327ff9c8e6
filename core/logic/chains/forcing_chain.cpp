#include "core/logic/chains/chain_search.h"
#include "core/logic/chains/links.h"
#include "core/logic/chains/techniques.h"

namespace nonet::chains {
namespace {

/// Two cases make an alternating inference chain.
constexpr int minCases = 3;

/// Works backwards: if a candidate rules out every case of a cell or a house, then each of those
/// chains, read from its other end, rules out the candidate.
class ForcingChainFinder {
public:
    explicit ForcingChainFinder(Hunt& hunt)
        : hunt_(hunt), graph_(hunt.position(),
                              {.cells = true,
                               .houses = true,
                               .groups = true,
                               .withinCells = true,
                               .withinClues = true},
                              hunt.stop()),
          search_(hunt, graph_)
    {}

    void find()
    {
        for (target_ = 0; target_ < graph_.candidateCount() && !search_.isSpent(); ++target_) {
            search_.supposeTrue(target_);
            lostDigits_ = CellMap<int>(hunt_.shape().cellCount());
            lostPlaces_.assign(hunt_.shape().houseCount() * maxSize, 0);
            for (const NodeId node : search_.falseNodes()) {
                if (node < graph_.candidateCount() && node != target_)
                    countLoss(graph_.node(node).candidate());
            }
        }
        hunt_.offer();
    }

private:
    struct Case {
        NodeId node;
        Chain chain;
    };

    void countLoss(Candidate lost)
    {
        const Position& position = hunt_.position();
        std::vector<NodeId> cases;
        if (++lostDigits_[lost.cell] == position.candidates(lost.cell).count()) {
            for (const Digit digit : position.candidates(lost.cell))
                cases.push_back(graph_.idOf({lost.cell, digit}));
            consider(cases, std::nullopt);
        }
        for (const auto [house, place] : hunt_.shape().membershipsOf(lost.cell)) {
            std::uint32_t& places = lostPlaces_[house * maxSize + lost.digit - 1];
            places |= 1U << place;
            if (places != position.placesIn(house, lost.digit))
                continue;
            cases.clear();
            for (const Cell cell : position.places(lost.digit) & hunt_.shape().house(house).set)
                cases.push_back(graph_.idOf({cell, lost.digit}));
            consider(cases, house);
        }
    }

    void consider(std::span<const NodeId> nodes, std::optional<HouseId> house)
    {
        int links = 0;
        for (const NodeId node : nodes)
            links += 2 * search_.distanceOf(node);
        if (std::ssize(nodes) < minCases || links == 0 || !hunt_.isWorthwhile(links))
            return;

        std::vector<Case> cases;
        int cost = 0;
        for (const NodeId node : nodes) {
            Chain chain = reversed(search_.chainAgainst(node));
            if (std::ranges::count(chain, target_, &StrongLink::to) > 0)
                return;
            cost += graph_.costOf(chain) + 2;
            cases.push_back({node, std::move(chain)});
        }
        hunt_.add({{graph_.node(target_).candidate()}}, cost,
                  [this, cases = std::move(cases), house, target = target_](Step& step) {
                      step.reasoning.argument = Argument::Cases;
                      for (const auto& [node, chain] : cases) {
                          suppose(step.reasoning, graph_.claim(node, true), house);
                          if (!chain.empty())
                              graph_.writeExcluded(chain.front().from, step);
                          graph_.writeLinks(chain, step);
                          graph_.writeExcluded(target, step);
                      }
                  });
    }

    Hunt& hunt_;
    LinkGraph graph_;
    ChainSearch search_;
    NodeId target_ = 0;
    CellMap<int> lostDigits_;
    std::vector<std::uint32_t> lostPlaces_;
};

} // namespace

void findForcingChains(Hunt& hunt) { ForcingChainFinder(hunt).find(); }

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::ForcingChain>)
{
    return chains::hunting<chains::findForcingChains, Technique::ForcingChain>();
}

} // namespace nonet
