#pragma once

#include <opencv2/core/matx.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace nonet::vision {

/// Red, green and blue, from 0 to 255.
using Colour = cv::Vec3f;

/// The value that this share of the others lies below, or 0 if there is none.
inline float quantile(std::vector<float> values, float share)
{
    if (values.empty())
        return 0;
    const auto place = values.begin() + cvRound(share * (values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

inline float median(std::vector<float> values) { return quantile(std::move(values), 0.5F); }

inline Colour median(const std::vector<Colour>& colours)
{
    Colour result;
    std::vector<float> values(colours.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(colours, values.begin(), [&](Colour c) { return c[channel]; });
        result[channel] = median(values);
    }
    return result;
}

inline float mean(const std::vector<float>& values)
{
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.F) / values.size();
}

inline float brightness(Colour colour) { return (colour[0] + colour[1] + colour[2]) / 3; }

/// What is left of a colour without its grey.
inline Colour tint(Colour colour) { return colour - Colour::all(brightness(colour)); }

/// The threshold that best parts the values into a low and a high kind, by Otsu's method.
inline float divide(std::vector<float> values)
{
    std::ranges::sort(values);
    const float total = std::accumulate(values.begin(), values.end(), 0.F);
    float below = 0;
    float best = -1;
    float threshold = 0;
    for (std::size_t low = 1; low < values.size(); ++low) {
        below += values[low - 1];
        const std::size_t high = values.size() - low;
        const float gap = (total - below) / high - below / low;
        if (const float parting = gap * gap * low * high; parting > best) {
            best = parting;
            threshold = (values[low - 1] + values[low]) / 2;
        }
    }
    return threshold;
}

} // namespace nonet::vision
