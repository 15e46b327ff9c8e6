#include "core/formats/sudokupad/seal.h"

#include "core/formats/one_line.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace nonet::sudokupad {
namespace {

QString checksumOf(const QJsonObject& root)
{
    const QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().first(16);
}

} // namespace

QJsonObject sealed(QJsonObject root, const Puzzle& puzzle)
{
    root["nonet"] = QString::fromStdString(toOneLine(puzzle));
    root["id"] = "nonet" + checksumOf(root);
    return root;
}

std::optional<Puzzle> sealedPuzzleIn(QJsonObject root)
{
    const QString id = root.take("id").toString();
    const QString line = root.value("nonet").toString();
    if (line.isEmpty() || id != "nonet" + checksumOf(root))
        return std::nullopt;
    const Result<Puzzle, ReadError> puzzle = fromOneLine(line.toStdString());
    return puzzle ? std::optional(*puzzle) : std::nullopt;
}

} // namespace nonet::sudokupad
