#include "core/store/sqlite.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace nonet {
namespace {

StoreError errorFrom(const QSqlError& error)
{
    // SQLite's primary result codes.
    enum Code {
        Permission = 3,
        Busy = 5,
        ReadOnly = 8,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26
    };
    const auto cause = [&] {
        switch (error.nativeErrorCode().toInt() & 0xFF) {
        case Permission:
        case ReadOnly:
        case CannotOpen:
            return StoreError::Cause::Unwritable;
        case Busy:
            return StoreError::Cause::Busy;
        case Corrupt:
        case NotADatabase:
            return StoreError::Cause::Damaged;
        case Full:
            return StoreError::Cause::Full;
        default:
            return StoreError::Cause::Other;
        }
    };
    return {cause(), error.databaseText()};
}

} // namespace

Sqlite::Sqlite(const QString& path, Access access) : connection_(QUuid::createUuid().toString())
{
    // Only an immutable database can be read without making files beside it.
    const QString immutable = QUrl::fromLocalFile(path).toEncoded() + "?immutable=1";
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
        if (access == Access::ReadOnly) {
            database.setDatabaseName(":memory:");
            database.setConnectOptions("QSQLITE_OPEN_URI");
        } else {
            database.setDatabaseName(path);
            // Short, since quitting waits for it. What is refused is tried again.
            database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=400");
        }
        if (!database.open()) {
            error = database.lastError();
        } else if (access == Access::ReadOnly) {
            QSqlQuery attach(database);
            attach.prepare("ATTACH ? AS disk");
            attach.addBindValue(immutable + "&mode=ro");
            attach.exec();
            error = attach.lastError();
        }
        if (!error.isValid())
            return;
    }
    QSqlDatabase::removeDatabase(connection_);
    throw errorFrom(error);
}

Sqlite::~Sqlite() { QSqlDatabase::removeDatabase(connection_); }

QSqlQuery Sqlite::run(const QString& statement, const QVariantList& values) const
{
    QSqlQuery query = prepare(statement);
    execute(query, values);
    return query;
}

QSqlQuery Sqlite::prepare(const QString& statement) const
{
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        throw errorFrom(query.lastError());
    return query;
}

void Sqlite::execute(QSqlQuery& query, const QVariantList& values)
{
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (!query.exec())
        throw errorFrom(query.lastError());
}

bool Sqlite::next(QSqlQuery& query)
{
    const bool hasRow = query.next();
    if (!hasRow && query.lastError().isValid())
        throw errorFrom(query.lastError());
    return hasRow;
}

QVariant Sqlite::value(const QString& statement, const QVariantList& values) const
{
    QSqlQuery query = run(statement, values);
    return next(query) ? query.value(0) : QVariant();
}

QStringList Sqlite::texts(const QString& statement, const QVariantList& values) const
{
    QStringList found;
    for (QSqlQuery rows = run(statement, values); next(rows);)
        found.append(rows.value(0).toString());
    return found;
}

void Sqlite::rollBack() const
{
    // This fails harmlessly when SQLite has already rolled back, as it does on a full disk.
    QSqlDatabase::database(connection_).rollback();
}

} // namespace nonet
