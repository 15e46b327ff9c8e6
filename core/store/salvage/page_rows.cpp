#include "core/store/salvage/page_rows.h"

#include <algorithm>
#include <array>
#include <set>

namespace nonet {
namespace {

// The first byte of a page. The inner pages of a table hold no rows.
constexpr quint64 indexInner = 2;
constexpr quint64 indexLeaf = 10;
constexpr quint64 tableLeaf = 13;

/// Reads one of SQLite's numbers of variable length, and moves `at` past it.
quint64 varintAt(const QByteArray& bytes, qint64& at)
{
    quint64 number = 0;
    for (int index = 0; index < 8; ++index) {
        const quint64 byte = bigEndianAt(bytes, at++, 1);
        number = number << 7 | (byte & 0x7F);
        if (byte < 0x80)
            return number;
    }
    return number << 8 | bigEndianAt(bytes, at++, 1);
}

/// How much of a row of this size lies on its own page.
qint64 localSize(qint64 size, qint64 pageSize, TreeKind kind)
{
    const qint64 most = kind == TreeKind::Table ? pageSize - 35 : (pageSize - 12) * 64 / 255 - 23;
    if (size <= most)
        return size;
    const qint64 least = (pageSize - 12) * 32 / 255 - 23;
    const qint64 fitting = least + (size - least) % (pageSize - 4);
    return fitting <= most ? fitting : least;
}

/// Empty if a part is missing.
QByteArray payloadAt(PageFile& file, const QByteArray& page, qint64 at, qint64 size, TreeKind kind)
{
    const qint64 local = localSize(size, file.pageSize(), kind);
    if (at + local > page.size())
        return {};
    QByteArray payload = page.mid(at, local);
    std::set<quint32> seen;
    for (quint32 next = bigEndianAt(page, at + local, 4); payload.size() < size;) {
        const QByteArray overflow = file.page(next);
        // A wiped page would pass for the last of a chain, and its zeros for columns.
        if (overflow.count('\0') == overflow.size() || !seen.insert(next).second)
            return {};
        payload += overflow.mid(4, size - payload.size());
        next = bigEndianAt(overflow, 0, 4);
    }
    return payload;
}

qint64 signedAt(const QByteArray& bytes, qint64 at, int length)
{
    const int unused = 64 - 8 * length;
    return static_cast<qint64>(bigEndianAt(bytes, at, length) << unused) >> unused;
}

/// Empty unless the columns fill the payload exactly, and are of the types that Nonet stores.
QVariantList columnsOf(const QByteArray& payload)
{
    constexpr std::array integerLengths{1, 2, 3, 4, 6, 8};
    const auto size = static_cast<quint64>(payload.size());
    qint64 typeAt = 0;
    const auto headerEnd = static_cast<qint64>(std::min(varintAt(payload, typeAt), size));
    QVariantList columns;
    qint64 at = headerEnd;
    while (typeAt < headerEnd) {
        const quint64 type = varintAt(payload, typeAt);
        if (type == 0) {
            columns.append(QVariant());
        } else if (type <= integerLengths.size()) {
            columns.append(signedAt(payload, at, integerLengths[type - 1]));
            at += integerLengths[type - 1];
        } else if (type == 8 || type == 9) {
            columns.append(qint64(type - 8));
        } else if (type >= 13 && type % 2 == 1 && (type - 13) / 2 <= size) {
            const auto length = static_cast<qint64>((type - 13) / 2);
            // Not null, even if it is empty.
            columns.append(QString("") + QString::fromUtf8(payload.mid(at, length)));
            at += length;
        } else {
            return {};
        }
    }
    return at == payload.size() ? columns : QVariantList();
}

} // namespace

std::vector<PageRow> rowsOnPage(PageFile& file, quint32 number, TreeKind kind)
{
    const QByteArray page = file.page(number);
    const quint64 type = bigEndianAt(page, 0, 1);
    if (kind == TreeKind::Table ? type != tableLeaf : type != indexLeaf && type != indexInner)
        return {};
    // An inner page has the number of a child at the end of its header, and before each row.
    const int child = type == indexInner ? 4 : 0;
    const auto count = static_cast<qint64>(bigEndianAt(page, 3, 2));
    const qint64 pointersEnd = 8 + child + 2 * count;
    const quint64 fileSize = quint64(file.pageCount()) * file.pageSize();
    std::vector<PageRow> rows;
    for (qint64 pointer = 8 + child; pointer < pointersEnd && pointersEnd <= page.size();
         pointer += 2) {
        auto at = static_cast<qint64>(bigEndianAt(page, pointer, 2)) + child;
        if (at < pointersEnd || at >= page.size())
            continue;
        const auto size = static_cast<qint64>(std::min(varintAt(page, at), fileSize));
        const qint64 rowid = kind == TreeKind::Table ? static_cast<qint64>(varintAt(page, at)) : 0;
        rows.push_back({rowid, columnsOf(payloadAt(file, page, at, size, kind))});
    }
    return rows;
}

} // namespace nonet
