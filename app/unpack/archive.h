#pragma once

#include "core/formats/documents/unpacking.h"

#include <QXmlStreamReader>

#include <exception>
#include <functional>
#include <memory>

struct zip;

namespace nonet::unpacking {

/// Thrown at the first fault in a workbook.
struct Refusal : std::exception {
    explicit Refusal(Outcome why) : outcome(why) {}
    Outcome outcome;
};

/// A ZIP file of XML parts, which are unpacked within the limit for a workbook.
class Archive {
public:
    /// The bytes must outlive the archive.
    explicit Archive(const QByteArray& file);

    bool has(const QString& part) const;
    /// Calls `take` at each start of an element. It may read on.
    void read(const QString& part, const std::function<void(QXmlStreamReader&)>& take);

private:
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::size_t room_ = workbookBytes;
};

/// By its local name, whatever the namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

} // namespace nonet::unpacking
