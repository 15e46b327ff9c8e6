// Each run says which totals it can make, and each side adds those up. Only the totals that all
// sides share are then handed back down to the runs, which drop the digits that make none of them.

#include "core/model/constraints/narrowing.h"
#include "core/model/constraints/run_narrowing.h"

#include <limits>

namespace nonet {
namespace {

class SumNarrowing {
public:
    SumNarrowing(const Sum& sum, std::span<Digits> options, std::vector<Need>* needs)
        : sum_(sum), options_(options), needs_(needs)
    {}

    bool run()
    {
        for (std::size_t side = 0; side < sum_.sides.size(); ++side) {
            if (!surveySide(sum_.sides[side], bounds_[side]))
                return false;
        }
        Totals shared = totalsUpTo(high_ - low_);
        for (std::size_t side = 0; side < sum_.sides.size(); ++side) {
            if (fitsInTotals(bounds_[side]))
                shared &= totalsOf(sum_.sides[side]) >> (low_ - bounds_[side].least);
        }
        if (shared == 0)
            return false;
        for (std::size_t side = 0; side < sum_.sides.size(); ++side) {
            const Bounds bounds = bounds_[side];
            if (!(fitsInTotals(bounds)
                      ? narrowSide(sum_.sides[side], shared << (low_ - bounds.least))
                      : boundSide(sum_.sides[side], bounds)))
                return false;
        }
        return true;
    }

private:
    struct Bounds {
        int least;
        int most;
    };

    std::span<Digits> optionsOf(int run) const
    {
        return options_.subspan(sum_.runs[run].begin, sum_.runs[run].end - sum_.runs[run].begin);
    }

    bool fitsInTotals(Bounds side) const { return high_ - side.least < totalsWidth; }

    bool surveySide(const Sum::Side& side, Bounds& bounds)
    {
        bounds = {side.constant, side.constant};
        for (int run = side.firstRun; run < side.endRun; ++run) {
            RunSurvey& survey = surveys_[run];
            if (!surveyRun(optionsOf(run), survey))
                return false;
            bounds.least += (survey.fixed + survey.least) * sum_.runs[run].weight;
            bounds.most += (survey.fixed + survey.most) * sum_.runs[run].weight;
        }
        low_ = std::max(low_, bounds.least);
        high_ = std::min(high_, bounds.most);
        return low_ <= high_;
    }

    /// Those of the run's totals that, with its weight, stay within a Totals.
    Totals usableTotals(int run) const
    {
        const int weight = sum_.runs[run].weight;
        return surveys_[run].totals
            & (weight == 1 ? ~Totals() : totalsUpTo((totalsWidth - 1) / weight));
    }

    Totals totalsOf(const Sum::Side& side)
    {
        Totals made = 1;
        for (int run = side.firstRun; run < side.endRun; ++run) {
            const int weight = sum_.runs[run].weight;
            const Totals before = madeBefore_[run] = made;
            if (before == 1 && weight == 1) {
                made = surveys_[run].totals;
                continue;
            }
            made = 0;
            for (Totals rest = usableTotals(run); rest != 0; rest &= rest - 1)
                made |= before << (std::countr_zero(rest) * weight);
        }
        return made;
    }

    bool narrowSide(const Sum::Side& side, Totals wanted)
    {
        for (int run = side.endRun - 1; run >= side.firstRun; --run) {
            const RunSurvey& survey = surveys_[run];
            if (survey.count == 0)
                continue;
            const int weight = sum_.runs[run].weight;
            Totals kept = survey.totals & wanted;
            if (madeBefore_[run] == 1 && weight == 1) {
                wanted = 1;
            } else {
                Totals wantedBefore = 0;
                kept = 0;
                for (Totals rest = usableTotals(run); rest != 0; rest &= rest - 1) {
                    const Totals met =
                        wanted >> (std::countr_zero(rest) * weight) & madeBefore_[run];
                    kept |= met != 0 ? rest & -rest : 0;
                    wantedBefore |= met;
                }
                wanted = wantedBefore;
            }
            const bool isWhole = kept == survey.totals && survey.most - survey.least < totalsWidth;
            if (!isWhole && !note(run, narrowRun(optionsOf(run), survey, kept)))
                return false;
        }
        return true;
    }

    bool boundSide(const Sum::Side& side, Bounds bounds)
    {
        for (int run = side.firstRun; run < side.endRun; ++run) {
            const RunSurvey& survey = surveys_[run];
            const int weight = sum_.runs[run].weight;
            const int low = std::max(survey.least, survey.most - (bounds.most - low_) / weight);
            const int high = std::min(survey.most, survey.least + (high_ - bounds.least) / weight);
            if (low > high)
                return false;
            if ((low > survey.least || high < survey.most)
                && !note(run, narrowRun(optionsOf(run), survey, low, high)))
                return false;
        }
        return true;
    }

    bool note(int run, std::optional<Digits> needed)
    {
        if (needs_ && needed && !needed->empty())
            needs_->push_back({sum_.runs[run].begin, sum_.runs[run].end, *needed});
        return needed.has_value();
    }

    const Sum& sum_;
    std::span<Digits> options_;
    std::vector<Need>* needs_;
    /// The bounds of the total that the sides share.
    int low_ = std::numeric_limits<int>::min();
    int high_ = std::numeric_limits<int>::max();
    std::array<Bounds, maxClueCells + 1> bounds_;
    std::array<RunSurvey, maxClueCells> surveys_;
    /// What the side's runs before this one can make.
    std::array<Totals, maxClueCells> madeBefore_;
};

} // namespace

bool narrowForm(const Sum& sum, std::span<Digits> options, std::vector<Need>* needs)
{
    return SumNarrowing(sum, options, needs).run();
}

} // namespace nonet
