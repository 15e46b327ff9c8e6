#include "core/vision/mesh.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nonet::vision {

Mesh::Mesh(const Corners& corners, int rows, int columns) : nodes_(rows + 1, columns + 1)
{
    const cv::Point2f far(cv::Point(columns, rows));
    const Corners even{{{0, 0}, {far.x, 0}, far, {0, far.y}}};
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            nodes_(row, column) = cv::Point(column, row);
    }
    cv::perspectiveTransform(nodes_, nodes_,
                             cv::getPerspectiveTransform(even.data(), corners.data()));
}

cv::Point2f Mesh::at(float row, float column) const
{
    const int top = std::clamp(cvFloor(row), 0, rows() - 1);
    const int left = std::clamp(cvFloor(column), 0, columns() - 1);
    const auto along = [&](int line) {
        return node(line, left) + (node(line, left + 1) - node(line, left)) * (column - left);
    };
    return along(top) + (along(top + 1) - along(top)) * (row - top);
}

Corners Mesh::corners() const
{
    return {node(0, 0), node(0, columns()), node(rows(), columns()), node(rows(), 0)};
}

cv::Point2f Mesh::centre() const { return at(rows() / 2.F, columns() / 2.F); }

float Mesh::pitch() const { return std::sqrt(cv::contourArea(corners()) / (rows() * columns())); }

bool Mesh::contains(cv::Point2f point) const
{
    return cv::pointPolygonTest(corners(), point, false) > 0;
}

Mesh Mesh::turned(int quarters) const
{
    if (quarters % 4 == 0)
        return *this;
    Nodes nodes;
    cv::rotate(nodes_, nodes, cv::ROTATE_90_CLOCKWISE + quarters % 4 - 1);
    return Mesh(nodes);
}

Mesh Mesh::part(cv::Rect cells) const
{
    Nodes nodes(cells.height + 1, cells.width + 1);
    for (int row = 0; row < nodes.rows; ++row) {
        for (int column = 0; column < nodes.cols; ++column)
            nodes(row, column) = at(cells.y + row, cells.x + column);
    }
    return Mesh(nodes);
}

Mesh Mesh::smoothed() const
{
    const int count = static_cast<int>(nodes_.total());
    const cv::Mat_<float> places = nodes_.clone().reshape(1, count);
    cv::Mat_<float> terms(0, 6);
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, nodes_.cols);
        const float y = float(row) / rows() - 0.5F;
        const float x = float(column) / columns() - 0.5F;
        terms.push_back(cv::Mat(cv::Matx16f(1, x, y, x * x, x * y, y * y)));
    }
    // Least squares, a few times over, each time with less trust in the nodes that lay far off.
    cv::Mat_<float> trust(count, 1, 1);
    cv::Mat_<float> fitted;
    const float near = 0.06F * pitch();
    for (int round = 0; round < 4; ++round) {
        cv::Mat factors;
        cv::solve(terms.mul(cv::repeat(trust, 1, terms.cols)), places.mul(cv::repeat(trust, 1, 2)),
                  factors, cv::DECOMP_NORMAL | cv::DECOMP_CHOLESKY);
        fitted = terms * factors;
        for (int index = 0; index < count; ++index)
            trust(index) = near / (near + cv::norm(fitted.row(index), places.row(index)));
    }
    return Mesh(fitted.reshape(2, nodes_.rows));
}

Mesh Mesh::withLine(int row, const std::vector<cv::Point2f>& nodes) const
{
    Nodes changed = nodes_.clone();
    std::ranges::copy(nodes, changed[row]);
    return Mesh(changed);
}

} // namespace nonet::vision
