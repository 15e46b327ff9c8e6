#pragma once

#include "core/store/salvage/page_file.h"

#include <QVariant>

#include <vector>

namespace nonet {

/// A table without rowids lies in a tree of the same kind as an index.
enum class TreeKind : std::uint8_t { Table, Index };

struct PageRow {
    /// Only in a table.
    qint64 rowid = 0;
    /// Each is null, a qint64 or a QString. Empty if the row cannot be read.
    QVariantList columns;
};

/// The rows on one page, if it belongs to a tree of this kind. No other page of the tree is needed.
std::vector<PageRow> rowsOnPage(PageFile& file, quint32 number, TreeKind kind);

} // namespace nonet
