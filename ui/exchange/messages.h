#pragma once

#include "core/formats/read.h"
#include "ui/desk/card_host.h"

namespace nonet {

/// "Line 12: Row 5 has 8 cells."
QString faultText(const ReadError& error);

/// News that all went well, which does not push aside a hint that the player is reading.
void tellInPassing(CardHost& cards, const QObject* owner, const QString& news);

} // namespace nonet
