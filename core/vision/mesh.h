#pragma once

#include <opencv2/core/mat.hpp>

#include <array>

namespace nonet::vision {

/// A grid's corners in pixels, clockwise.
using Corners = std::array<cv::Point2f, 4>;

/// Where the lines of a grid cross in a picture. Each crossing has a place of its own, so a mesh
/// follows a page that is bent. The middle of the first pixel is (0, 0).
class Mesh {
public:
    /// Even cells, seen in perspective.
    Mesh(const Corners& corners, int rows, int columns);

    int rows() const { return nodes_.rows - 1; }
    int columns() const { return nodes_.cols - 1; }
    cv::Point2f node(int row, int column) const { return nodes_(row, column); }
    /// Between the nodes, and beyond them.
    cv::Point2f at(float row, float column) const;
    Corners corners() const;
    cv::Point2f centre() const;
    /// The side of a typical cell, in pixels.
    float pitch() const;
    bool contains(cv::Point2f point) const;

    /// With the left side on top, as when a page is turned a quarter clockwise.
    Mesh turned(int quarters = 1) const;
    /// Some of its cells. Those that lie beyond it are guessed.
    Mesh part(cv::Rect cells) const;
    /// The gentle curve that most of its nodes lie on, with the others put back on it.
    Mesh smoothed() const;
    Mesh withLine(int row, const std::vector<cv::Point2f>& nodes) const;

private:
    using Nodes = cv::Mat_<cv::Point2f>;
    explicit Mesh(Nodes nodes) : nodes_(std::move(nodes)) {}

    /// Shared between copies, and never written to.
    Nodes nodes_;
};

} // namespace nonet::vision
