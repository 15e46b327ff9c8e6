#pragma once

#include <QCoreApplication>
#include <QJsonValue>

#include <span>
#include <vector>

namespace nonet::nonetFile {

/// Thrown by a Field, and caught before it leaves the reader.
struct Fault {
    QString cause;
    /// The keys and indices that lead to the field.
    QStringList path;
};

/// A value in the file that knows where it lies, and insists on its type: QJsonValue alone turns a
/// wrong one into 0 or "" without a word.
class Field {
    Q_DECLARE_TR_FUNCTIONS(NonetFile)

public:
    explicit Field(QJsonValue value, QString key = {}, QStringList path = {})
        : value_(std::move(value)), key_(std::move(key)), path_(std::move(path))
    {}

    bool exists() const { return !value_.isUndefined(); }
    Field operator[](const char* key) const;
    /// Refuses any other member.
    void allowOnly(const QStringList& keys, const QString& refusal) const;

    // A list, a text or a flag that is absent is empty or false.
    std::vector<Field> items() const;
    QString text() const;
    bool flag() const;
    qint64 number(qint64 least, qint64 most) const;
    /// One that is absent is 0.
    double measure() const;
    /// The index of its text in `words`.
    int oneOf(std::span<const char* const> words) const;

    [[noreturn]] void refuse(const QString& cause) const { throw Fault{cause, path_}; }
    const QString& key() const { return key_; }

private:
    QJsonValue value_;
    QString key_;
    QStringList path_;
};

/// The line on which a path's value starts in well-formed JSON, or that of its nearest ancestor.
qint64 lineOf(const QByteArray& text, const QStringList& path);

} // namespace nonet::nonetFile
