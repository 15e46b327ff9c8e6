#pragma once

#include "app/unpack/text.h"

#include <QByteArray>

namespace nonet::unpacking {

/// The sheets of an .xlsx or .ods file. libzip and Qt do the parsing, and only the placing of cells
/// is ours: Orcus 0.17 drops inline strings and repeated rows, and shifts what follows a merged
/// cell, all without a word.
Text textOfWorkbook(const QByteArray& file);

} // namespace nonet::unpacking
