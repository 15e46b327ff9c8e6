#pragma once

// The means to say in SudokuPad's JSON what an entry of f-puzzles looks like.

#include "core/model/spot.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <optional>
#include <vector>

namespace nonet::fpuzzles {

using Way = std::vector<Spot>;

/// The middles of the cells that a name or a list of names gives. A drawing may lie off the grid,
/// or between cells: "R0C2.5".
Way middlesOf(const QJsonValue& names);
std::vector<Way> waysOf(const QJsonObject& item);
std::optional<Spot> centreOf(const QJsonObject& item);
QJsonArray pairsOf(const Way& way);

/// The members of both, and where they differ those of the second.
QJsonObject operator|(QJsonObject object, const QJsonObject& more);
QJsonObject square(double side, const QJsonValue& fill);
QJsonObject disc(double side, const char* fill, const char* border);

/// SudokuPad's lists of drawings, by their keys.
class Sketch {
public:
    void add(const char* list, const QJsonObject& drawing);
    void put(const char* list, Spot centre, QJsonObject shape);
    /// Amid the item's cells, if it has any.
    void put(const char* list, const QJsonObject& item, QJsonObject shape);
    void stroke(const char* list, const Way& way, const QJsonValue& colour, double pixels,
                double head = 0);

    /// It has been given more than artwork may hold, and takes no more.
    bool isOverfull() const;
    QJsonObject lists() const;

private:
    std::map<QString, QJsonArray> lists_;
    int count_ = 0;
};

} // namespace nonet::fpuzzles
