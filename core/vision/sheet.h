#pragma once

#include "core/model/cell.h"
#include "core/vision/mesh.h"
#include "core/vision/statistics.h"

namespace nonet::vision {

/// How far each pixel stands out from the paper, in the direction of the writing.
using Ink = cv::Mat_<float>;

/// What the networks are shown. tools/train/examples.py prepares its examples in the same way.
using Tile = cv::Mat_<float>;
inline constexpr int tileSide = 32;

/// A grid, cut out of its picture and pressed flat. Each cell has its own paper, and its own
/// direction of ink, so shade, highlights and dark themes all look alike.
class Sheet {
public:
    static constexpr int cellSide = 84;
    static constexpr int margin = 6;

    Sheet(const cv::Mat& picture, const Mesh& mesh);

    int size() const { return size_; }
    const std::vector<Cell>& cells() const { return cells_; }
    Location locationOf(Cell cell) const { return {indexOf(cell) / size_, indexOf(cell) % size_}; }
    Cell cellAt(int row, int column) const { return toCell(row * size_ + column); }

    /// The whole grid, without the margin.
    cv::Mat picture() const;
    /// A part of a cell, measured from its top left. It may reach into the margin or a neighbour.
    cv::Mat_<cv::Vec3b> pixels(Cell cell, cv::Rect part) const;
    Ink ink(Cell cell, cv::Rect part) const;
    Colour paper(Cell cell) const { return paper_[cell]; }
    /// Whether it is light on dark in a grid that is dark on light, or the reverse.
    bool isInverted(Cell cell) const { return sign_[cell] != usualSign_; }
    /// Of a colour on this cell's paper, in the grid's usual direction.
    float lineInk(Cell cell, Colour colour) const;
    /// That of the grid's digits.
    float usualInk() const { return usualInk_; }

    Tile cellTile(Cell cell) const;
    /// The top left of a cell, where the sum of a cage stands.
    Tile cornerTile(Cell cell) const;

private:
    cv::Mat_<cv::Vec3b> shrunk(Cell cell) const;
    void findPaperAndInk();

    int size_;
    std::vector<Cell> cells_;
    cv::Mat pixels_;
    CellMap<Colour> paper_;
    /// 1 for dark on light, and -1 for light on dark.
    CellMap<float> sign_;
    float usualSign_ = 1;
    float usualInk_ = 0;
};

float peakOf(const Ink& ink);

} // namespace nonet::vision
