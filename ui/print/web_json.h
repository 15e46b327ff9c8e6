#pragma once

#include "core/model/digits.h"

#include <QColor>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace nonet {

template <class Range, class Convert>
QJsonArray jsonArrayOf(const Range& range, Convert convert)
{
    QJsonArray array;
    for (const auto& item : range)
        array.append(convert(item));
    return array;
}

inline int webBitsOf(Digits digits) { return static_cast<int>(digits.bits()); }

/// Finer than any screen, and the same wherever a figure lies.
inline double toThousandths(double length) { return std::round(length * 1000 + 1e-6) / 1000; }

/// An undefined value leaves its member out.
inline QJsonValue flagData(bool holds) { return holds ? QJsonValue(true) : QJsonValue::Undefined; }

inline QString cssColourOf(const QColor& colour)
{
    return colour.name() + colour.name(QColor::HexArgb).mid(1, 2);
}

/// Holds once what many puzzles share.
class JsonPool {
public:
    /// The item's index, which is the same for equal items.
    int add(const QJsonValue& item)
    {
        const QByteArray key = QJsonDocument(QJsonArray{item}).toJson(QJsonDocument::Compact);
        if (!indices_.contains(key)) {
            indices_.insert(key, static_cast<int>(items_.size()));
            items_.append(item);
        }
        return indices_.value(key);
    }

    const QJsonArray& items() const { return items_; }

private:
    QHash<QByteArray, int> indices_;
    QJsonArray items_;
};

} // namespace nonet
