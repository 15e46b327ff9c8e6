#pragma once

#include "core/formats/atomic_write.h"
#include "core/logic/technique.h"
#include "core/play/record.h"

#include <span>
#include <stop_token>

namespace nonet {

/// The formats that are made for people to look at, and are never read back.
enum class Rendition : std::uint8_t { Pdf, Svg, Png, Html };

inline constexpr std::array allRenditions{Rendition::Pdf, Rendition::Svg, Rendition::Png,
                                          Rendition::Html};

/// The name on the command line, which is also the file's suffix.
constexpr std::string_view idOf(Rendition rendition)
{
    constexpr std::array ids{"pdf", "svg", "png", "html"};
    return ids[static_cast<int>(rendition)];
}

constexpr std::optional<Rendition> renditionFromId(std::string_view id)
{
    for (const Rendition rendition : allRenditions) {
        if (idOf(rendition) == id)
            return rendition;
    }
    return std::nullopt;
}

/// Painting needs a QGuiApplication, for its fonts. The offscreen platform will do.
constexpr bool isPainted(Rendition rendition) { return rendition != Rendition::Html; }

/// How many puzzles it holds. More would be too small to read, or too large to open.
constexpr int capacityOf(Rendition rendition)
{
    return rendition == Rendition::Svg || rendition == Rendition::Png ? 36 : 10'000;
}

/// Why so many puzzles make no such document, if they do not.
std::optional<WriteError> refusalOf(Rendition rendition, std::size_t puzzles);

enum class Paper : std::uint8_t { A4, Letter };

inline constexpr std::array perPageChoices{1, 2, 4, 6};

struct RenditionOptions {
    /// One of perPageChoices. This and the next two are for pages only.
    int perPage = 1;
    Paper paper = Paper::A4;
    /// Add the solutions at the back.
    bool solutions = false;
    /// Show the entries and notes made so far.
    bool progress = false;
    /// Of the whole list, in plain text. It may be empty.
    QString title;
    /// These three are for pages only, too.
    bool cover = false;
    /// On the cover, or without one on each page of puzzles.
    bool nameLine = false;
    /// Its lesson comes before the puzzles.
    std::optional<Technique> lesson;
};

/// A picture of several puzzles shows them side by side. It may run on any thread.
Result<QByteArray, WriteError> writeRendition(Rendition rendition, std::span<const Record> records,
                                              const RenditionOptions& options = {},
                                              const std::stop_token& stop = {});

} // namespace nonet
