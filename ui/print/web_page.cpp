#include "ui/print/web_page.h"

#include "ui/paint/inks.h"
#include "ui/paint/theme.h"
#include "ui/print/web_clues.h"
#include "ui/print/web_data.h"
#include "ui/print/web_json.h"
#include "ui/print/web_text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace nonet {
namespace {

/// What the page's puzzles need beyond the rules of houses.
struct PageParts {
    bool hasClues = false;
    bool hasArtwork = false;
};

QString joinedResources(const QStringList& names)
{
    QString joined;
    for (const QString& name : names) {
        QFile file(":/web/" + name);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            qFatal("The program was built without %s", qPrintable(name));
        joined += QString::fromUtf8(file.readAll());
    }
    return joined;
}

/// The modules as one that imports nothing. Those for a part are only ever called for a puzzle
/// that has it.
QString pageScript(PageParts parts)
{
    static const QRegularExpression importLine("^import .*\n", QRegularExpression::MultilineOption);
    QStringList names{"page.js",  "digits.js",  "svg.js",     "shape.js", "progress.js",
                      "game.js",  "storage.js", "drawing.js", "board.js", "keys.js",
                      "panel.js", "play.js",    "list.js"};
    if (parts.hasArtwork)
        names += {"artwork.js", "fog.js"};
    if (parts.hasClues)
        names += {"clues.js", "constraints.js", "breaches.js", "strokes.js", "clue_view.js"};
    return joinedResources(names << "main.js").remove(importLine);
}

QString cssColoursOf(const Theme& theme, PageParts parts)
{
    const auto solid = [&](Tone tone) { return blend(theme.surface, theme.tone(tone).tint); };
    std::vector<std::pair<QString, QColor>> colours{{"window", theme.window},
                                                    {"ground", theme.surface},
                                                    {"ink", theme.text},
                                                    {"quiet", theme.quietText},
                                                    {"accent", theme.accent},
                                                    {"on-accent", theme.onAccent},
                                                    {"entry", theme.entry},
                                                    {"key", theme.control},
                                                    {"thin", theme.thinLine},
                                                    {"thick", theme.heavyLine},
                                                    {"shade", theme.shade},
                                                    {"peer", theme.houseTint},
                                                    {"same", theme.sameValueTint},
                                                    {"bad", theme.tone(Tone::Wrong).ink},
                                                    {"bad-tint", solid(Tone::Wrong)},
                                                    {"bad-wash", theme.tone(Tone::Wrong).tint},
                                                    {"good", theme.tone(Tone::Pattern).ink},
                                                    {"good-tint", solid(Tone::Pattern)}};
    if (parts.hasArtwork)
        colours.insert(colours.end(),
                       {{"grid", gridTintOf(theme)},
                        {"fog", fogColourOf(theme)},
                        {"hatch", hatchColourOf(theme)}});
    for (int index = 1; parts.hasClues && index < inkCount; ++index) {
        const auto ink = static_cast<Ink>(index);
        colours.emplace_back("ink-" + webNameOf(ink), colourOf(ink, theme));
    }
    QString css;
    for (const auto& [name, colour] : colours)
        css += QString(" --%1: %2;").arg(name, cssColourOf(colour));
    return ":root {" + css + " }";
}

QString pageStyle(PageParts parts)
{
    QStringList names{"page.css", "board.css"};
    if (parts.hasClues)
        names << "clues.css";
    if (parts.hasArtwork)
        names << "artwork.css";
    return cssColoursOf(lightTheme(), parts) + "\n@media screen and (prefers-color-scheme: dark) { "
        + cssColoursOf(darkTheme(), parts) + " }\n" + joinedResources(names);
}

/// With no `<` left in it, no title can end the element that holds it.
QString inertJson(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))
        .replace(u'<', "\\u003c");
}

} // namespace

QByteArray webPageOf(std::span<const Exhibit> exhibits, const QString& title,
                     const std::stop_token& stop)
{
    QJsonObject data = webDataOf(exhibits, stop);
    if (stop.stop_requested())
        return {};
    data["text"] = WebText::all();
    const PageParts parts{data.contains("clueParts"),
                          std::ranges::any_of(exhibits, [](const Exhibit& exhibit) {
                              return exhibit.puzzle.shape->asDrawn() != nullptr;
                          })};
    const QString script = pageScript(parts);
    const QByteArray scriptHash =
        QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    // One pass, so that a %1 in a title stays what it is.
    return joinedResources({"page.html"})
        .arg(WebText::language().toHtmlEscaped(), QString::fromLatin1(scriptHash),
             titleOfAll(exhibits, title).toHtmlEscaped(), pageStyle(parts),
             WebText::needsScript().toHtmlEscaped(), inertJson(data), script)
        .toUtf8();
}

} // namespace nonet
