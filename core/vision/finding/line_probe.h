#pragma once

#include "core/vision/mesh.h"

#include <vector>

namespace nonet::vision {

/// A picture in grey, and then at half the size again and again.
using Pyramid = std::vector<cv::Mat_<uchar>>;
Pyramid pyramidOf(const cv::Mat& picture);

enum class Lines : std::uint8_t { Dark, Light };

/// Looks for a grid's lines near where they are expected.
class LineProbe {
public:
    static constexpr int stepsPerCell = 40;
    static constexpr int reach = 12;
    /// Below this, what is seen is as likely to be noise or text.
    static constexpr float faintest = 0.33F;

    /// How plainly a line runs at each step to the side, from 0 to 1. A faint line scores nearly
    /// as much as a bold one, so that being unbroken counts for more than being dark.
    using Sweep = std::array<float, 2 * reach + 1>;

    LineProbe(const Pyramid& pyramid, Lines lines);

    /// Across the top side of a cell, downwards. The row below the last stands for the bottom.
    Sweep sweep(const Mesh& mesh, int row, int column) const;
    /// The best within so many steps of that side.
    float strength(const Mesh& mesh, int row, int column, int steps) const;
    /// The mean strength of each line that runs across.
    std::vector<float> strengths(const Mesh& mesh, int steps) const;
    /// Of all lines, both ways. A missing outer one counts little against it.
    float strength(const Mesh& mesh) const;

    const cv::Mat_<uchar>& grey() const { return pyramid_.front(); }
    bool isInSight(cv::Point2f point) const;
    /// By a program, so that there is no noise, and the faintest line means something.
    bool isDrawnAround(cv::Point2f point, float radius) const;

private:
    const Pyramid& pyramid_;
    Lines lines_;
    /// The running totals of sampled pixels that equal their neighbours.
    cv::Mat_<int> evenness_;
};

} // namespace nonet::vision
