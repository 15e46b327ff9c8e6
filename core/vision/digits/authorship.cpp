#include "core/vision/digits/authorship.h"

#include "core/vision/digits/blots.h"
#include "core/vision/digits/styles.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {
namespace {

/// What differs between print and pen within one photograph, whatever the light.
using Traits = cv::Vec6f;

Traits traitsOf(const Sheet& sheet, Cell cell, const Look& look)
{
    Colour absorbed;
    for (int channel = 0; channel < 3; ++channel)
        absorbed[channel] = 1 - (look.colour[channel] + 8) / (sheet.paper(cell)[channel] + 8);
    const float depth = std::max(std::abs(brightness(absorbed)), 0.05F);
    return {(absorbed[0] - absorbed[2]) / depth,
            (absorbed[1] - brightness(absorbed)) / depth,
            std::log(depth),
            std::log(look.height),
            std::log(look.strokeWidth),
            look.drop * 2};
}

/// How the traits of one writer spread, trait by trait.
class Writer {
public:
    explicit Writer(const std::vector<Traits>& samples)
    {
        for (int trait = 0; trait < Traits::channels; ++trait) {
            std::vector<float> values(samples.size());
            std::ranges::transform(samples, values.begin(), [&](Traits t) { return t[trait]; });
            usual_[trait] = median(values);
            spread_[trait] = (quantile(values, 0.9F) - quantile(values, 0.1F)) / 2.5F + 0.04F;
        }
    }

    /// With long tails, as a shadow or a line may spoil any one trait.
    float costOf(Traits traits) const
    {
        float cost = 0;
        for (int trait = 0; trait < Traits::channels; ++trait) {
            const float off = (traits[trait] - usual_[trait]) / spread_[trait];
            cost += std::log(spread_[trait]) + 2.5F * std::log1p(off * off / 4);
        }
        return cost;
    }

private:
    Traits usual_;
    Traits spread_;
};

/// Two prints of one digit are the same shape, as no handwriting is. Gives odds, or 0 if the digit
/// is printed nowhere else.
GivenOdds byLikeness(const CellMap<Glance>& glances, const Looks& looks)
{
    std::map<Cell, float> differences;
    std::vector<float> ofPrint;
    for (const auto& [cell, look] : looks) {
        for (const auto& [other, otherLook] : looks) {
            if (other == cell || glances[other].value() != glances[cell].value()
                || glances[other].printOdds < 2 || look.closeUp.empty()
                || otherLook.closeUp.empty())
                continue;
            cv::Mat_<float> likeness;
            cv::matchTemplate(look.closeUp, otherLook.closeUp({1, 1, tileSide - 2, tileSide - 2}),
                              likeness, cv::TM_CCOEFF_NORMED);
            float& least = differences.try_emplace(cell, 1).first->second;
            least = std::min(least, 1.01F - peakOf(likeness));
        }
        if (glances[cell].printOdds > 2 && differences.contains(cell))
            ofPrint.push_back(differences[cell]);
    }
    GivenOdds odds(glances.size());
    const float usual = ofPrint.empty() ? 0.1F : quantile(ofPrint, 0.75F);
    for (const auto& [cell, difference] : differences)
        odds[cell] = std::clamp(3.5F * std::log(2 * usual / difference), -6.F, 3.F);
    return odds;
}

/// Most setters place their givens symmetrically. If this one has, a cell goes by its opposite.
GivenOdds withSymmetry(GivenOdds odds, const CellMap<Glance>& glances)
{
    const auto opposite = [&](int index) { return toCell(odds.size() - 1 - index); };
    std::vector<bool> isGiven;
    for (int index = 0; index < odds.size(); ++index)
        isGiven.push_back(glances[toCell(index)].value() != noDigit && odds[toCell(index)] > 0);
    int unmatched = 0;
    for (int index = 0; index < odds.size(); ++index)
        unmatched += isGiven[index] && !isGiven[indexOf(opposite(index))];
    for (int index = 0; index < odds.size() && unmatched <= odds.size() / 30; ++index)
        odds[toCell(index)] += isGiven[indexOf(opposite(index))] ? 2 : -2;
    return odds;
}

/// The network judges each digit alone. But all print in a grid is alike, and so is one pen.
GivenOdds byPen(const Sheet& sheet, const CellMap<Glance>& glances, const Looks& looks)
{
    GivenOdds odds(glances.size());
    std::vector<Traits> printed;
    std::vector<Traits> penned;
    for (const Cell cell : sheet.cells())
        odds[cell] = glances[cell].printOdds;
    for (const auto& [cell, look] : looks)
        (odds[cell] > 0 ? printed : penned).push_back(traitsOf(sheet, cell, look));
    constexpr std::size_t fewest = 4;
    if (printed.size() < fewest)
        return odds;
    const GivenOdds likeness = byLikeness(glances, looks);
    const Writer press(printed);
    const Writer pen(penned.size() < fewest ? printed : penned);
    for (const auto& [cell, look] : looks) {
        const Traits traits = traitsOf(sheet, cell, look);
        // With hardly any handwriting, what is like the rest is print.
        const float penCost = penned.size() < fewest ? -2 : pen.costOf(traits);
        odds[cell] += std::clamp(penCost - press.costOf(traits), -8.F, 8.F) + likeness[cell];
    }
    return withSymmetry(odds, glances);
}

/// For a photograph of a screen. Light and shade change colours too, so entries stay in doubt.
std::vector<GivenOdds> byPhotographedColour(const Sheet& sheet, const CellMap<Glance>& glances,
                                            Looks looks)
{
    for (auto& [cell, look] : looks)
        look.colour = tint(look.colour)
            - tint(sheet.paper(cell))
                * std::min(brightness(look.colour) / (brightness(sheet.paper(cell)) + 1), 1.F);
    std::vector<GivenOdds> ways = splitsByColour(sheet, glances, looks, photographedColourGap);
    for (GivenOdds& way : ways) {
        for (float& odds : way)
            odds = std::max(odds, -4.F);
    }
    return ways;
}

} // namespace

bool isFilledByHand(const CellMap<Glance>& glances, bool isFlat)
{
    int filled = 0;
    int penned = 0;
    for (const Glance& glance : glances) {
        filled += glance.value() != noDigit;
        penned += glance.value() != noDigit && glance.printOdds < -3;
    }
    // A few thin digits of an app may pass for pen.
    return penned > (isFlat ? filled / 6 : 0);
}

std::vector<GivenOdds> waysToTellGivens(const Sheet& sheet, const CellMap<Glance>& glances,
                                        bool isFlat)
{
    Looks looks;
    for (const Cell cell : sheet.cells()) {
        if (glances[cell].value() != noDigit)
            looks.emplace(cell, lookOf(sheet, cell));
    }
    std::vector<GivenOdds> ways;
    const bool isByHand = isFilledByHand(glances, isFlat);
    if (!isByHand && isFlat)
        ways = splitsByStyle(sheet, glances, looks);
    else if (!isByHand)
        ways = byPhotographedColour(sheet, glances, looks);
    ways.push_back(byPen(sheet, glances, looks));
    // An app's typeface may imitate handwriting.
    if (isByHand && isFlat) {
        for (GivenOdds& way : splitsByStyle(sheet, glances, looks))
            ways.push_back(std::move(way));
    }
    ways.emplace_back(glances.size(), 3.F);
    return ways;
}

} // namespace nonet::vision
