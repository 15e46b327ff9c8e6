#include "core/logic/across/clue_combinations.h"

#include "core/logic/across/step_sieve.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

constexpr std::size_t mostPortionsLinedUp = 3;
constexpr std::size_t mostLineups = 16;
constexpr int mostLineupsSpoilt = 6;

void extendLineup(Lineup& lineup, std::span<const Portion* const> rest,
                  std::vector<Lineup>& lineups)
{
    if (rest.empty())
        return lineups.push_back(lineup);
    for (const Portion::Combination& combination : rest.front()->combinations) {
        if (lineup.digits.intersects(combination.digits) || lineups.size() > mostLineups)
            continue;
        lineup.chosen.push_back(&combination);
        lineup.digits |= combination.digits;
        extendLineup(lineup, rest.subspan(1), lineups);
        lineup.digits -= combination.digits;
        lineup.chosen.pop_back();
    }
}

class CombinationSearch {
public:
    CombinationSearch(const Position& position, HouseId house, StepSieve& sieve)
        : position_(position), house_(house), sieve_(sieve), portions_(portionsIn(house, position))
    {
        std::erase_if(portions_, [](const PortionPtr& portion) { return !portion->isListed(); });
    }

    void extend(std::size_t from = 0, const CellSet& taken = {})
    {
        for (std::size_t index = from; index < portions_.size(); ++index) {
            const Portion& portion = *portions_[index];
            if (portion.set.intersects(taken))
                continue;
            chosen_.push_back(&portion);
            examine(taken | portion.set);
            if (chosen_.size() < mostPortionsLinedUp)
                extend(index + 1, taken | portion.set);
            chosen_.pop_back();
        }
    }

private:
    void examine(const CellSet& taken)
    {
        std::vector<Lineup> lineups = lineupsOf(chosen_);
        if (lineups.empty() || lineups.size() > mostLineups)
            return;
        draft(lineups, taken, CombinationsForm::AmongClues);
        tryInHouse(lineups, chosen_, house_, position_);
        const auto spoilt = std::ranges::count_if(
            lineups, [](const Lineup& lineup) { return lineup.clash.has_value(); });
        if (spoilt > 0 && spoilt <= mostLineupsSpoilt && spoilt < std::ssize(lineups))
            draft(lineups, taken, CombinationsForm::WithTheHouse);
    }

    void ruleOutUnused(std::size_t which, std::span<const Lineup> lineups, Step& step) const
    {
        const Portion& portion = *chosen_[which];
        for (std::size_t index = 0; index < portion.cells.size(); ++index) {
            Digits lost = position_.shape().digits();
            for (const Lineup& lineup : lineups)
                lost -= lineup.clash ? Digits() : lineup.chosen[which]->options[index];
            ruleOut(step, position_, {portion.cells[index]}, lost);
        }
    }

    void draft(std::span<const Lineup> lineups, const CellSet& taken, CombinationsForm form)
    {
        const CellSet& house = position_.shape().house(house_).set;
        Step step{.technique = Technique::ClueCombinations};
        Digits used = position_.shape().digits();
        for (const Lineup& lineup : lineups) {
            used &= lineup.clash ? used : lineup.digits;
            step.extraWords += lineup.clash ? 35 : 2 * static_cast<int>(chosen_.size());
        }
        ruleOut(step, position_, house - taken, used);
        for (std::size_t which = 0; which < chosen_.size(); ++which)
            ruleOutUnused(which, lineups, step);
        if (step.removed.empty())
            return;
        step.evidence = {.form = static_cast<int>(form), .baseHouses = {house_}};
        CellSet read = form == CombinationsForm::WithTheHouse ? house : CellSet();
        for (const Portion* portion : chosen_) {
            step.evidence.groups.push_back(groupOf(*portion));
            step.extraWords += portion->words();
            read |= portion->read;
        }
        sieve_.add(std::move(step), read);
    }

    const Position& position_;
    HouseId house_;
    StepSieve& sieve_;
    std::vector<PortionPtr> portions_;
    std::vector<const Portion*> chosen_;
};

void findClueCombinations(const Position& position, const StepSink& sink,
                          const std::stop_token& stop)
{
    const Shape& shape = position.shape();
    StepSieve sieve(position);
    for (HouseId house = 0; house < shape.houseCount() && !stop.stop_requested(); ++house)
        CombinationSearch(position, house, sieve).extend();
    sieve.offer(sink);
}

} // namespace

std::vector<Lineup> lineupsOf(std::span<const Portion* const> portions)
{
    std::vector<Lineup> lineups;
    Lineup lineup;
    extendLineup(lineup, portions, lineups);
    return lineups;
}

void tryInHouse(std::span<Lineup> lineups, std::span<const Portion* const> portions, HouseId house,
                const Position& position)
{
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    const std::vector<Cell>& cells = position.shape().house(house).cells;
    BoardOptions options(position.shape().cellCount());
    for (Lineup& lineup : lineups) {
        for (const Cell cell : cells)
            options[cell] = position.options(cell) - lineup.digits;
        for (std::size_t which = 0; which < portions.size(); ++which) {
            for (std::size_t index = 0; index < portions[which]->cells.size(); ++index)
                options[portions[which]->cells[index]] = lineup.chosen[which]->options[index];
        }
        const auto emptied =
            std::ranges::find_if(cells, [&](Cell cell) { return options[cell].empty(); });
        lineup.clash = emptied == cells.end() ? ClashFinder(position, *parts).within(house, options)
                                              : Clash{Clash::Kind::EmptyCell, {*emptied}};
    }
}

TechniqueLogic logicOf(For<Technique::ClueCombinations>)
{
    return acrossClues<findClueCombinations>();
}

} // namespace nonet
