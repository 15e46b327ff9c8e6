#pragma once

#include "app/unpack/text.h"

#include <QByteArray>

namespace nonet::unpacking {

/// What a reader would see of HTML in UTF-8, with a tab between the cells of a table.
Text textOfPage(const QByteArray& html);

} // namespace nonet::unpacking
