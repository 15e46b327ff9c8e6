#include "core/store/salvage/page_file.h"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace nonet {
namespace {

QByteArray bytesAt(QFile& file, qint64 offset, int length)
{
    const QByteArray bytes = file.seek(offset) ? file.read(length) : QByteArray();
    return bytes.size() == length ? bytes : QByteArray();
}

/// The running sum by which a frame of the log vouches for itself and for all before it.
struct LogSum {
    bool isBigEndian = false;
    quint32 first = 0;
    quint32 second = 0;

    void add(const QByteArray& bytes)
    {
        const auto word = [&](qsizetype at) {
            return isBigEndian ? qFromBigEndian<quint32>(bytes.constData() + at)
                               : qFromLittleEndian<quint32>(bytes.constData() + at);
        };
        for (qsizetype at = 0; at + 8 <= bytes.size(); at += 8) {
            first += word(at) + second;
            second += word(at + 4) + first;
        }
    }
    quint64 value() const { return quint64(first) << 32 | second; }
};

} // namespace

quint64 bigEndianAt(const QByteArray& bytes, qint64 offset, int length)
{
    if (offset < 0 || offset + length > bytes.size())
        return 0;
    quint64 number = 0;
    for (int index = 0; index < length; ++index)
        number = number << 8 | static_cast<quint8>(bytes[offset + index]);
    return number;
}

PageFile::PageFile(const QString& path) : file_(path), log_(path + "-wal")
{
    // Unbuffered, so that a bad sector costs only its own page.
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return;
    // Nonet uses SQLite's default. Another size is believed if a table begins where it says.
    const quint64 stated = bigEndianAt(bytesAt(file_, 0, 18), 16, 2);
    const int size = stated == 1 ? 65536 : static_cast<int>(stated);
    const auto beginsTable = [&](int offset) {
        const quint64 kind = bigEndianAt(bytesAt(file_, offset, 1), 0, 1);
        return kind == 5 || kind == 13;
    };
    if (size >= 512 && std::has_single_bit(unsigned(size)) && beginsTable(size))
        pageSize_ = size;
    pageCount_ = static_cast<quint32>(std::min<qint64>(file_.size() / pageSize_, 1 << 30));
    if (QFileInfo(log_).isFile() && log_.open(QIODevice::ReadOnly))
        readLog();
    readFreeList();
}

QByteArray PageFile::page(quint32 number)
{
    if (number == 0 || number > pageCount_ || free_.contains(number))
        return {};
    const auto logged = logged_.find(number);
    return logged == logged_.end() ? bytesAt(file_, qint64(number - 1) * pageSize_, pageSize_)
                                   : bytesAt(log_, logged->second, pageSize_);
}

void PageFile::readLog()
{
    constexpr int headerSize = 32;
    constexpr int frameHeaderSize = 24;
    const QByteArray header = bytesAt(log_, 0, headerSize);
    LogSum sum{.isBigEndian = bigEndianAt(header, 0, 4) % 2 == 1};
    sum.add(header.left(24));
    std::map<quint32, qint64> uncommitted;
    for (qint64 at = headerSize;; at += frameHeaderSize + pageSize_) {
        const QByteArray frame = bytesAt(log_, at, frameHeaderSize + pageSize_);
        sum.add(frame.left(8) + frame.mid(frameHeaderSize));
        if (frame.isEmpty() || frame.mid(8, 8) != header.mid(16, 8)
            || sum.value() != bigEndianAt(frame, 16, 8))
            return;
        uncommitted[bigEndianAt(frame, 0, 4)] = at + frameHeaderSize;
        if (const quint64 pagesAtCommit = bigEndianAt(frame, 4, 4)) {
            for (const auto& [number, offset] : uncommitted)
                logged_[number] = offset;
            uncommitted.clear();
            pageCount_ =
                std::min<quint64>(pagesAtCommit, file_.size() / pageSize_ + logged_.size());
        }
    }
}

void PageFile::readFreeList()
{
    const QByteArray header = page(1);
    std::set<quint32> found;
    for (quint32 trunk = bigEndianAt(header, 32, 4); trunk != 0 && found.insert(trunk).second;) {
        const QByteArray list = page(trunk);
        const auto leaves = std::min<qint64>(bigEndianAt(list, 4, 4), pageSize_ / 4);
        for (qint64 leaf = 0; leaf < leaves; ++leaf)
            found.insert(bigEndianAt(list, 8 + 4 * leaf, 4));
        trunk = bigEndianAt(list, 0, 4);
    }
    // A list that does not add up may name pages that are in use.
    if (found.size() == bigEndianAt(header, 36, 4))
        free_ = std::move(found);
}

} // namespace nonet
