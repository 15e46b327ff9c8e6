#pragma once

#include "core/store/stored_game.h"

#include <QSqlQuery>
#include <QVariant>

namespace nonet {

/// One connection to a SQLite file, for one thread. Every failure is thrown as a StoreError.
class Sqlite {
public:
    enum class Access : std::uint8_t {
        ReadWrite,
        /// Nothing is written to the file or beside it. It is attached as `disk`, to an empty
        /// database in memory whose tables hide those of the same name.
        ReadOnly,
    };

    Sqlite(const QString& path, Access access);
    ~Sqlite();
    Q_DISABLE_COPY_MOVE(Sqlite)

    /// Values are bound to the statement's question marks, never spliced into it.
    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const;
    // The two halves of run(), for a statement that is run many times.
    QSqlQuery prepare(const QString& statement) const;
    static void execute(QSqlQuery& query, const QVariantList& values);
    /// Steps to the next row. QSqlQuery::next() alone takes a damaged page for the end.
    static bool next(QSqlQuery& query);
    /// The first column of the first row.
    QVariant value(const QString& statement, const QVariantList& values = {}) const;
    /// The first column of every row.
    QStringList texts(const QString& statement, const QVariantList& values = {}) const;

    template <class Work>
    void inTransaction(Work work) const
    {
        run(QStringLiteral("BEGIN IMMEDIATE"));
        try {
            work();
            run(QStringLiteral("COMMIT"));
        } catch (const StoreError&) {
            rollBack();
            throw;
        }
    }

private:
    void rollBack() const;

    QString connection_;
};

} // namespace nonet
