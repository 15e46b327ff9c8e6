#include "core/logic/planning/sum_stock.h"

#include "core/logic/planning/thrift.h"
#include "core/logic/sums/yield.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

std::uint64_t keyOf(const Evidence& sum, const Position& position)
{
    std::uint64_t key = sum.digits.bits();
    const auto mix = [&](std::uint64_t value) {
        key = (std::rotl(key, 23) ^ value) * 0x9E3779B97F4A7C15;
    };
    mix(sum.clue);
    mix(sum.form);
    for (const HouseId house : sum.baseHouses)
        mix(house + 1);
    for (const Group& group : sum.groups) {
        mix(group.cells.size());
        for (const Cell cell : group.cells)
            mix(std::uint64_t{position.candidates(cell).bits()} * maxCells + indexOf(cell));
    }
    return key;
}

} // namespace

void SumStock::refresh(Technique technique, const Position& now, std::vector<Offer>& offers,
                       const std::function<void(Step)>& consider)
{
    const SumLogic& sums = logicOf(technique).sums;
    std::erase_if(offers, [&](const Offer& offer) {
        return offer.sumKey != keyOf(offer.step.evidence, now);
    });
    sums.list(now, [&](const Evidence& sum) {
        const std::uint64_t key = keyOf(sum, now);
        std::optional<Step> step = worked_.insert(key).second ? sums.work(sum, now) : std::nullopt;
        if (!step || step->technique != technique)
            return true;
        const std::size_t before = offers.size();
        consider(std::move(*step));
        if (offers.size() > before)
            offers.back().sumKey = key;
        return true;
    });
}

std::optional<Step> lastStepOfSum(const Step& sum, const Goal& goal, const Trail& trail,
                                  Position& scratch)
{
    const auto lastStepFrom = [&](const Step& worked, const Position& position) {
        std::optional<Step> last =
            goal.isReachedBy(worked, position) ? worked : settled(worked, position);
        return last && goal.isReachedBy(*last, position) ? last : std::nullopt;
    };
    std::optional<Step> last = lastStepFrom(sum, trail.position());
    if (!last)
        return last;
    leaningOnLeast(sum, trail, scratch, [&](const Step& worked, const Position& position) {
        std::optional<Step> leaner = lastStepFrom(worked, position);
        const bool isOfUse = leaner && goal.isReachedBy(*leaner, trail.position());
        if (isOfUse)
            last = std::move(leaner);
        return isOfUse;
    });
    return last;
}

Step nextStepOfSum(Step sum, const Trail& trail, Position& scratch)
{
    const auto isNews = [&now = trail.position()](const Step& worked, const Position&) {
        return std::ranges::any_of(worked.removed, [&](Candidate each) { return now.has(each); });
    };
    return leaningOnLeast(std::move(sum), trail, scratch, isNews);
}

} // namespace nonet
