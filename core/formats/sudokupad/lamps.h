#pragma once

#include "core/model/layout.h"

class QJsonObject;

namespace nonet::sudokupad {

/// Whether this cage only says where the fog is clear.
bool isLamp(const QJsonObject& cage);
/// Some converters wrote a lamp's word as a text over a cage. This puts it back into the cage.
QJsonObject withLampsMended(QJsonObject root);
/// It reads at most one trigger more than a board may have.
std::optional<Fog> fogOf(const QJsonObject& root, BoxSize grid);

} // namespace nonet::sudokupad
