#include "core/store/statistics.h"

#include <algorithm>
#include <map>

namespace nonet {
namespace {

Milliseconds medianOf(std::span<const Finish> finishes)
{
    std::vector<Milliseconds> times(finishes.size());
    std::ranges::transform(finishes, times.begin(), &Finish::time);
    std::ranges::sort(times);
    const Milliseconds lower = times[(times.size() - 1) / 2];
    return lower + (times[times.size() / 2] - lower) / 2;
}

std::vector<TrendPoint> trendOf(std::span<const Finish> finishes, const QDateTime& now)
{
    std::vector<TrendPoint> trend;
    const std::size_t points = std::min<std::size_t>(finishes.size(), mostTrendPoints);
    for (std::size_t point = 0; point < points; ++point) {
        const std::size_t first = point * finishes.size() / points;
        const auto run = finishes.subspan(first, (point + 1) * finishes.size() / points - first);
        trend.push_back({medianOf(run), static_cast<int>(run.size()), dayOf(run.front(), now),
                         dayOf(run.back(), now)});
    }
    return trend;
}

LevelTally tallyOf(const std::vector<Finish>& finishes, const QDateTime& now)
{
    LevelTally tally{.level = finishes.front().level};
    std::vector<Finish> unaided;
    for (const Finish& finish : finishes) {
        if (finish.outcome == GameOutcome::Unaided)
            unaided.push_back(finish);
        else
            ++(finish.outcome == GameOutcome::HeadStart ? tally.withHeadStart : tally.helped);
    }
    if (!unaided.empty()) {
        tally.unaided = static_cast<int>(unaided.size());
        tally.best = std::ranges::min(unaided, {}, &Finish::time).time;
        tally.median = medianOf(unaided);
        tally.trend = trendOf(unaided, now);
    }
    return tally;
}

} // namespace

Statistics statisticsOf(std::vector<Finish> finishes, std::span<const ListedRules> ruleSets,
                        const QDateTime& now)
{
    std::ranges::stable_sort(finishes, {}, &Finish::at);
    Statistics statistics{.streak = streakOf(finishes, now),
                          .finished = static_cast<int>(finishes.size())};
    if (!finishes.empty())
        statistics.latest = finishes.back();

    std::map<QString, std::map<std::size_t, std::vector<Finish>>> byRulesAndLevel;
    for (const Finish& finish : finishes) {
        const auto rank = finish.level ? static_cast<std::size_t>(*finish.level) : allLevels.size();
        byRulesAndLevel[finish.rules][rank].push_back(finish);
    }
    for (const ListedRules& rules : ruleSets) {
        Statistics::Sheet sheet{rules};
        for (const auto& [rank, ofLevel] : byRulesAndLevel[rules.key])
            sheet.tallies.push_back(tallyOf(ofLevel, now));
        if (!sheet.tallies.empty())
            statistics.sheets.push_back(std::move(sheet));
    }
    return statistics;
}

} // namespace nonet
