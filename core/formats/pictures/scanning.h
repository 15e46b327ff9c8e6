#pragma once

// What the readers and nonet-scan agree on. That program takes one Order on its standard input, and
// prints Reports as it goes.

#include "core/formats/pictures/picture_kind.h"

#include <QByteArray>
#include <QDataStream>
#include <QList>
#include <QPointF>

#include <optional>
#include <tuple>

namespace nonet::scanning {

/// The processor time for one page, after which the system ends the program.
inline constexpr int pageSeconds = 60;

struct Order {
    enum class Task : std::uint8_t {
        Grids,
        /// Each with its straightened picture.
        GridsToCompare,
        /// The same for the one grid that has `corners` on `page`.
        MarkedGrid,
        PictureOfPage,
    };

    Task task{};
    QByteArray file;
    /// From 0.
    int page = 0;
    /// Clockwise, in shares of the page's width and height.
    QList<QPointF> corners;

    /// What is no picture at all then fails to decode.
    PictureKind fileKind() const
    {
        return pictureKindOf(file.left(pictureHeadBytes).toStdString()).value_or(PictureKind::Png);
    }
    auto fields() { return std::tie(task, file, page, corners); }
};

enum class Fault : std::uint8_t {
    Damaged,
    CutShort,
    Encrypted,
    TooManyPixels,
    TooManyPages,
    NoDecoder,
    NoHeifDecoder,
    NoPdfReader,
};

struct Report {
    enum class Kind : std::uint8_t { Progress, Grid, Picture, Fault };

    Kind kind{};
    int page = 0;
    /// 0 until the file has been opened.
    int pageCount = 0;
    /// How much of the page is done, from 0 to 1.
    double share = 0;
    Fault fault{};
    /// The puzzle and the player's progress, as a .nonet file.
    QByteArray game;
    QList<int> doubts;
    bool hasUnreadMarkings = false;
    QList<QPointF> corners;
    /// JPEG.
    QByteArray picture;

    auto fields()
    {
        return std::tie(kind, page, pageCount, share, fault, game, doubts, hasUnreadMarkings,
                        corners, picture);
    }
};

template <class Message>
void send(QIODevice& device, Message message)
{
    QDataStream stream(&device);
    std::apply([&](const auto&... field) { (stream << ... << field); }, message.fields());
}

/// Takes nothing from the device until a whole message has arrived.
template <class Message>
std::optional<Message> receive(QIODevice& device)
{
    Message message;
    QDataStream stream(&device);
    stream.startTransaction();
    std::apply([&](auto&... field) { (stream >> ... >> field); }, message.fields());
    return stream.commitTransaction() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace nonet::scanning
