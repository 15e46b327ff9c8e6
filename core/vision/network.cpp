#include "core/vision/network.h"

#include <QResource>

#include <opencv2/dnn/dnn.hpp>

namespace nonet::vision {
namespace {

/// A row of scores for each tile.
cv::Mat_<float> run(cv::dnn::Net& net, const char* name, const std::vector<Tile>& tiles)
{
    if (tiles.empty())
        return {};
    if (net.empty()) {
        const QByteArray weights =
            QResource(QString(":/nonet/weights/%1.onnx").arg(name)).uncompressedData();
        net = cv::dnn::readNetFromONNX(weights.data(), weights.size());
    }
    net.setInput(cv::dnn::blobFromImages(std::vector<cv::Mat>(tiles.begin(), tiles.end())));
    return net.forward().reshape(1, static_cast<int>(tiles.size()));
}

/// Takes one head's scores off the front of a row.
template <std::size_t count>
Costs<count> takeHead(const float*& scores)
{
    Costs<count> costs{};
    for (float& cost : costs)
        cost = -*scores++;
    normalise(costs);
    return costs;
}

} // namespace

struct Networks::Loaded {
    cv::dnn::Net cells;
    cv::dnn::Net corners;
};

Networks::Networks() : loaded_(std::make_unique<Loaded>()) {}

Networks::~Networks() = default;

std::vector<CellScores> Networks::readCells(const std::vector<Tile>& tiles)
{
    const cv::Mat_<float> rows = run(loaded_->cells, "cells", tiles);
    std::vector<CellScores> result;
    for (int row = 0; row < rows.rows; ++row) {
        const float* scores = rows[row];
        const auto symbol = takeHead<symbols.size()>(scores);
        const auto [print, pen] = takeHead<2>(scores);
        result.push_back({symbol, pen - print, takeHead<4>(scores)});
    }
    return result;
}

std::vector<SumScores> Networks::readCorners(const std::vector<Tile>& tiles)
{
    const cv::Mat_<float> rows = run(loaded_->corners, "corners", tiles);
    std::vector<SumScores> result(rows.rows);
    for (int row = 0; row < rows.rows; ++row) {
        const float* scores = rows[row];
        const auto tens = takeHead<10>(scores);
        const auto units = takeHead<11>(scores);
        result[row][0] = units.back();
        for (int sum = 1; sum < 100; ++sum)
            result[row][sum] = tens[sum / 10] + units[sum % 10];
    }
    return result;
}

} // namespace nonet::vision
