#pragma once

#include "ui/print/rendition.h"

#include <QDataStream>
#include <QIODevice>

namespace nonet {

/// What nonet-cli sends to nonet-render's standard input. The answer on standard output is the
/// document, or with the exit status `refused` a sentence that says why there is none.
struct RenderOrder {
    static constexpr int refused = 2;

    Rendition rendition{};
    RenditionOptions options;
    /// Each puzzle as a .nonet file.
    QList<QByteArray> files;

    QByteArray encode() const
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << QByteArray(NONET_VERSION) << rendition << options.perPage << options.paper
               << options.solutions << options.progress << options.title << options.cover
               << options.nameLine << (options.lesson ? static_cast<int>(*options.lesson) : -1)
               << files;
        return bytes;
    }

    static std::optional<RenderOrder> decode(const QByteArray& bytes)
    {
        QDataStream stream(bytes);
        QByteArray version;
        stream >> version;
        if (version != NONET_VERSION)
            return std::nullopt;
        RenderOrder order;
        RenditionOptions& options = order.options;
        int lesson = -1;
        stream >> order.rendition >> options.perPage >> options.paper >> options.solutions
            >> options.progress >> options.title >> options.cover >> options.nameLine >> lesson
            >> order.files;
        if (lesson >= 0)
            options.lesson = static_cast<Technique>(lesson);
        return stream.status() == QDataStream::Ok ? std::optional(order) : std::nullopt;
    }
};

} // namespace nonet
