#pragma once

#include "core/vision/sheet.h"

namespace nonet::vision {

/// Where two cells meet.
struct Border {
    /// Above, or on the left.
    Cell before{};
    Cell after{};
    /// How much ink its line has.
    float weight = 0;
    /// The picture round it, turned so that `before` is on top and the line is the middle two rows.
    cv::Mat_<cv::Vec3b> pixels;

    static constexpr int depth = 16;
};

std::vector<Border> bordersOf(const Sheet& sheet);

/// Cells that are joined into areas, one border at a time.
class Areas {
public:
    explicit Areas(const Sheet& sheet);

    const std::vector<Cell>& of(Cell cell) const { return areas_[owner_[cell]]; }
    bool joins(const Border& border) const { return owner_[border.before] == owner_[border.after]; }
    void join(const Border& border);
    /// In reading order, as are the cells of each.
    std::vector<std::vector<Cell>> all() const;

private:
    CellMap<Cell> owner_;
    CellMap<std::vector<Cell>> areas_;
};

} // namespace nonet::vision
