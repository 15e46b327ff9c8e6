#pragma once

// Groups of cells, in the shapes that people give them in JSON.

#include <QJsonValue>

#include <optional>
#include <string>
#include <vector>

namespace nonet::json {

/// A cell as a file names it.
struct CellName {
    enum Form : std::uint8_t {
        /// Row and column from 0: a place in a map.
        Certain,
        /// Row and column, from 0 or from 1.
        RowAndColumn,
        /// The same, in either order.
        Pair,
        /// `row` is its place in reading order, from 0 or from 1.
        Index,
    };
    Form form = Certain;
    int row = 0;
    int column = 0;
    /// Names such as "r1c1" and "A1" count from 1.
    bool isNamed = false;
};

struct Group {
    enum Kind : std::uint8_t { Region, House, ExtraHouse, Cage, Given };
    Kind kind = Region;
    std::vector<CellName> spots;
    /// A cage's sum, or a given's digit.
    int number = 0;
    /// Its symbol in a map.
    std::string label;
};
using Groups = std::vector<Group>;

/// One text for each cell of a square, from a string, a flat list or a list of rows; else none.
std::vector<std::string> textsOfSquare(const QJsonValue& value);

/// From a list of cells, or an object or a pair that has one and perhaps a sum.
std::optional<Group> toGroup(const QJsonValue& value, Group::Kind kind);
/// From a list of groups, or an object that has one under each key.
std::optional<Groups> toGroups(const QJsonValue& value, Group::Kind kind);
/// From a square that has its group's symbol in each cell.
std::optional<Groups> groupsOfMap(const QJsonValue& value, Group::Kind kind);
/// Gives the cages of a map their sums: by symbol, in the order of the symbols, or from a square.
bool assignSums(Groups& cages, const QJsonValue& sums);

} // namespace nonet::json
