#include "tests/support/test.h"

#include "core/model/symbols.h"

#include <QDir>

namespace nonet::test {

bool isFaultless(const QStringList& faults)
{
    for (const QString& fault : faults)
        qWarning().noquote() << fault;
    return faults.isEmpty();
}

QString fixturePath(const QString& name)
{
    return QStringLiteral(NONET_SOURCE_DIR "/tests/fixtures/") + name;
}

QString programPath(const QString& name) { return QStringLiteral(NONET_BIN_DIR "/") + name; }

QString sharedPath(const QString& name)
{
    return QStringLiteral(NONET_SOURCE_DIR "/../shared/") + name;
}

bool hasSharedFolder() { return QDir(sharedPath("data")).exists(); }
bool readsPdf() { return NONET_READS_PDF; }

Puzzle puzzleOf(std::string_view line)
{
    std::optional<Puzzle> puzzle = classicFromLine(line);
    if (!puzzle)
        qFatal("Not a one-line puzzle: %s", std::string(line).c_str());
    return std::move(*puzzle);
}

Cell cellAt(const Shape& shape, int row, int column)
{
    return shape.cellAt({row - 1, column - 1}).value();
}

} // namespace nonet::test
