#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::exotic {
namespace {

/// The fish of one digit, whose bases are lines of one kind or regions.
class FrankenSearch {
public:
    /// Bit i stands for the digit's place number i.
    using Places = std::uint64_t;
    static constexpr int mostPlaces = 64;

    FrankenSearch(Hunt& hunt, Digit digit, HouseKind baseKind)
        : hunt_(hunt), shape_(hunt.shape()), digit_(digit),
          cells_(hunt.position().places(digit).toVector()), inHouse_(shape_.houseCount()),
          coversOf_(cells_.size())
    {
        const HouseKind coverKind = baseKind == HouseKind::Row ? HouseKind::Column : HouseKind::Row;
        for (std::size_t place = 0; place < cells_.size(); ++place) {
            seen_.push_back(placesAmong(shape_.peers(cells_[place])));
            for (const HouseId id : shape_.housesOf(cells_[place])) {
                inHouse_[id] |= Places{1} << place;
                if (isRegion(id) || shape_.house(id).kind == coverKind)
                    coversOf_[place].push_back(id);
            }
        }
        for (const std::vector<HouseId>& covers : coversOf_) {
            coveredWith_.push_back(0);
            for (const HouseId id : covers)
                coveredWith_.back() |= inHouse_[id];
        }
        for (HouseId id = 0; id < shape_.houseCount(); ++id) {
            if ((isRegion(id) || shape_.house(id).kind == baseKind)
                && std::popcount(inHouse_[id]) > 1)
                possibleBases_.push_back(id);
        }
    }

    void run()
    {
        for (target_ = 0; target_ < std::ssize(cells_); ++target_)
            chooseBases(possibleBases_, 0);
    }

private:
    static int costOf(int size, int fins) { return 3 * size + fins; }

    bool isRegion(HouseId id) const
    {
        return shape_.house(id).kind == HouseKind::Box
            || shape_.house(id).kind == HouseKind::Region;
    }

    Places placesAmong(const CellSet& cells) const
    {
        Places places = 0;
        for (std::size_t place = 0; place < cells_.size(); ++place)
            places |= Places{cells.has(cells_[place])} << place;
        return places;
    }

    CellSet cellsOf(Places places) const
    {
        CellSet cells;
        for (; places != 0; places &= places - 1)
            cells.add(cells_[std::countr_zero(places)]);
        return cells;
    }

    /// Places that share no cover need one each.
    int fewestCoversOf(Places open) const
    {
        int count = 0;
        for (; open != 0; ++count)
            open &= ~coveredWith_[std::countr_zero(open)];
        return count;
    }

    /// A place that sees the target may be a fin. The rest must do with all the covers but one,
    /// which passes through the target.
    void chooseBases(std::span<const HouseId> open, Places taken)
    {
        const int size = static_cast<int>(bases_.size()) + 1;
        if (size > largest_ || !hunt_.isWorthwhile(costOf(size, 0)))
            return;
        for (std::size_t index = 0; index < open.size() && triesLeft_ > 0; ++index) {
            const Places own = inHouse_[open[index]];
            if ((own & (taken | Places{1} << target_)) != 0)
                continue;
            --triesLeft_;
            const Places unseen = (taken | own) & ~seen_[target_];
            const int needed = fewestCoversOf(unseen);
            if (needed >= largest_)
                continue;
            bases_.push_back(open[index]);
            if (size > 1 && needed < size)
                chooseCovers(taken | own, 0);
            chooseBases(open.subspan(index + 1), taken | own);
            bases_.pop_back();
        }
    }

    void chooseCovers(Places taken, Places covered)
    {
        const Places open = taken & ~covered & ~seen_[target_];
        const bool isLast = covers_.size() + 1 == bases_.size();
        if (isLast != (open == 0))
            return;
        for (const HouseId id : coversOf_[isLast ? target_ : std::countr_zero(open)]) {
            if (std::ranges::count(bases_, id) > 0 || (inHouse_[id] & taken & ~covered) == 0)
                continue;
            covers_.push_back(id);
            if (isLast)
                add(taken, covered | inHouse_[id]);
            else
                chooseCovers(taken, covered | inHouse_[id]);
            covers_.pop_back();
        }
    }

    void add(Places taken, Places covered)
    {
        constexpr int mostFins = 3;
        const Places fins = taken & ~covered;
        Places targets = covered & ~taken;
        for (Places rest = fins; rest != 0; rest &= rest - 1)
            targets &= seen_[std::countr_zero(rest)];
        const auto regionsAmong = [&](const std::vector<HouseId>& houses) {
            return std::ranges::count_if(houses, [&](HouseId id) { return isRegion(id); });
        };
        const int cost = costOf(static_cast<int>(bases_.size()), std::popcount(fins));
        if (std::popcount(fins) > mostFins || regionsAmong(bases_) + regionsAmong(covers_) == 0
            || !hunt_.isWorthwhile(cost))
            return;
        Conclusion conclusion;
        conclusion.remove(cellsOf(targets), digit_);
        Evidence evidence{.digits = {digit_},
                          .baseHouses = bases_,
                          .coverHouses = covers_,
                          .groups = {{cellsOf(fins).toVector(), {digit_}}}};
        std::ranges::sort(evidence.coverHouses);
        hunt_.add(
            std::move(conclusion), cost, [evidence, &position = hunt_.position()](Step& step) {
                const Digit digit = evidence.digits.first();
                step.evidence = evidence;
                for (const HouseId id : evidence.baseHouses)
                    relyOnPlaces(step, position.shape().house(id), digit, position.places(digit));
            });
    }

    Hunt& hunt_;
    const Shape& shape_;
    Digit digit_;
    std::vector<Cell> cells_;
    std::vector<Places> inHouse_;
    std::vector<Places> seen_;
    std::vector<std::vector<HouseId>> coversOf_;
    std::vector<Places> coveredWith_;
    std::vector<HouseId> possibleBases_;
    std::vector<HouseId> bases_;
    std::vector<HouseId> covers_;
    int largest_ = shape_.cellCount() <= 81 ? 4 : 3;
    /// The place that the fish is to rule out.
    int target_ = 0;
    int triesLeft_ = 60'000;
};

} // namespace

void findFrankenFish(Hunt& hunt)
{
    for (const Digit digit : hunt.shape().digits()) {
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            if (!hunt.isOver()
                && hunt.position().places(digit).count() <= FrankenSearch::mostPlaces)
                FrankenSearch(hunt, digit, kind).run();
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::FrankenFish>)
{
    return chains::hunting<exotic::findFrankenFish, Technique::FrankenFish>();
}

} // namespace nonet
