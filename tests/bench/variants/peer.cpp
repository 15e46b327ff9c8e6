#include "tests/bench/variants/peer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace nonet::bench {
namespace {

template <class Range, class Convert>
QJsonArray arrayOf(const Range& range, Convert convert)
{
    QJsonArray array;
    for (const auto& each : range)
        array.append(convert(each));
    return array;
}

QJsonObject clueFor(std::string_view rule, const std::vector<Cell>& cells,
                    const std::vector<int>& numbers)
{
    return {{"rule", QString::fromUtf8(rule)},
            {"cells", arrayOf(cells, indexOf)},
            {"numbers", arrayOf(numbers, std::identity())}};
}

QByteArray forPeer(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    QJsonArray clues = arrayOf(shape.clues(), [](const Clue& clue) {
        return clueFor(clue.kind->id, clue.cells, clue.numbers);
    });
    QJsonArray regions;
    QJsonArray diagonals;
    for (const House& house : shape.houses()) {
        if (house.kind == HouseKind::Region)
            regions.append(arrayOf(house.cells, indexOf));
        else if (house.kind == HouseKind::Extra)
            clues.append(clueFor("extra-region", house.cells, {}));
        else if (house.kind == HouseKind::FallingDiagonal
                 || house.kind == HouseKind::RisingDiagonal)
            diagonals.append(house.kind == HouseKind::RisingDiagonal ? 1 : -1);
    }
    const auto optionsOf = [&](Cell cell) {
        const Digit given = puzzle.givens[cell];
        return arrayOf(given == noDigit ? puzzle.allowedIn(cell) : Digits{given},
                       [](int digit) { return digit; });
    };
    const QJsonObject root{{"size", shape.size()},
                           {"regions", regions},
                           {"diagonals", diagonals},
                           {"options", arrayOf(shape.cells(), optionsOf)},
                           {"clues", clues}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

Peer::Peer(const QStringList& arguments)
{
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start("node", QStringList(NONET_PEER_DRIVER) + arguments);
}

Peer::~Peer()
{
    process_.closeWriteChannel();
    process_.waitForFinished();
}

QJsonObject Peer::ask(const Puzzle& puzzle)
{
    process_.write(forPeer(puzzle));
    while (!process_.canReadLine()) {
        if (!process_.waitForReadyRead(-1))
            qFatal("The peer has stopped.");
    }
    return QJsonDocument::fromJson(process_.readLine()).object();
}

} // namespace nonet::bench
