#pragma once

#include "core/formats/read.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nonet::fpuzzles {

/// From a diagonal direction such as "DR".
std::optional<Location> stepNamed(const QJsonValue& name);
QString nameOf(Location place);
QString nameOf(const Shape& shape, Cell cell);
QJsonArray namesOf(const Shape& shape, std::span<const Cell> cells);
/// The place in the margin where an outside clue stands.
Location marginOf(const Shape& shape, const Clue& clue);

/// One entry in the list under a rule's key, as it is read into clues.
class Item {
public:
    Item(QJsonObject object, const ClueKind& kind, int side);

    QJsonValue operator[](const char* member) const { return object_[QLatin1String(member)]; }
    const QJsonObject& object() const { return object_; }

    /// From a list of names, or from one.
    std::vector<Cell> cells(const QJsonValue& names);
    /// The cells from the item's place in the margin to the far side. Without a step, it runs
    /// straight across.
    std::vector<Cell> cellsFromMargin(std::optional<Location> step = {});
    /// Nothing for a value that is absent or empty.
    std::optional<int> number(const QJsonValue& value);

    /// A clue without cells is one that its setter never drew, and is left out.
    void add(std::vector<Cell> cells, std::vector<int> numbers = {});
    /// The entry is no clue of its rule: the setter has borrowed the key for another.
    void reject() { isSound_ = false; }

    bool isSound() const { return isSound_; }
    const std::vector<Clue>& clues() const { return clues_; }

private:
    QJsonObject object_;
    const ClueKind& kind_;
    int side_;
    std::vector<Clue> clues_;
    bool isSound_ = true;
};

} // namespace nonet::fpuzzles
