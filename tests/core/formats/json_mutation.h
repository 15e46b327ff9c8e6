#pragma once

#include "core/model/random.h"

#include <QJsonValue>

namespace nonet::test {

/// The same JSON with one value dropped, doubled, or replaced by an awkward one or by another part
/// of the whole. It stays well formed, and so gets past the parser.
QJsonValue mutated(const QJsonValue& root, Random& random);

} // namespace nonet::test
