#pragma once

#include <QByteArray>
#include <QFile>

#include <map>
#include <set>

namespace nonet {

/// The pages of a SQLite file, with what its write-ahead log has committed. It needs no header, and
/// trusts nothing that it reads. See https://sqlite.org/fileformat.html.
class PageFile {
public:
    explicit PageFile(const QString& path);

    bool isOpen() const { return file_.isOpen(); }
    int pageSize() const { return pageSize_; }
    quint32 pageCount() const { return pageCount_; }
    /// Pages count from 1. One that is free, cut off or unreadable is empty.
    QByteArray page(quint32 number);

private:
    void readLog();
    void readFreeList();

    QFile file_;
    QFile log_;
    int pageSize_ = 4096;
    quint32 pageCount_ = 0;
    /// Where in the log the last state of a page lies.
    std::map<quint32, qint64> logged_;
    std::set<quint32> free_;
};

/// The big-endian number in these bytes, or 0 if they are not all there.
quint64 bigEndianAt(const QByteArray& bytes, qint64 offset, int length);

} // namespace nonet
