#include "ui/print/web_page.h"

#include "ui/paint/theme.h"
#include "ui/print/web_data.h"
#include "ui/print/web_text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace nonet {
namespace {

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

/// The modules, each after those that it imports, as one that has no need to.
QString pageScript()
{
    static const QRegularExpression importLine("^import .*\n", QRegularExpression::MultilineOption);
    return joinedResources({"page.js", "digits.js", "shape.js", "progress.js", "game.js",
                            "storage.js", "drawing.js", "board.js", "keys.js", "panel.js",
                            "play.js", "list.js", "main.js"})
        .remove(importLine);
}

QString cssColoursOf(const Theme& theme)
{
    const auto solid = [&](Tone tone) { return blend(theme.surface, theme.tone(tone).tint); };
    const std::initializer_list<std::pair<QString, QColor>> colours{
        {"window", theme.window},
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
        {"good", theme.tone(Tone::Pattern).ink},
        {"good-tint", solid(Tone::Pattern)}};
    QString css;
    for (const auto& [name, colour] : colours) {
        const QString alpha = colour.name(QColor::HexArgb).mid(1, 2);
        css += QString(" --%1: %2%3;").arg(name, colour.name(), alpha);
    }
    return ":root {" + css + " }";
}

QString pageStyle()
{
    return cssColoursOf(lightTheme()) + "\n@media screen and (prefers-color-scheme: dark) { "
        + cssColoursOf(darkTheme()) + " }\n" + joinedResources({"page.css", "board.css"});
}

/// With no `<` left in it, no title can end the element that holds it.
QString inertJson(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))
        .replace(u'<', "\\u003c");
}

} // namespace

QByteArray webPageOf(std::span<const Exhibit> exhibits, const QString& title)
{
    QJsonObject data = webDataOf(exhibits);
    data["text"] = WebText::all();
    const QString script = pageScript();
    const QByteArray scriptHash =
        QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    // One pass, so that a %1 in a title stays what it is.
    return joinedResources({"page.html"})
        .arg(WebText::language().toHtmlEscaped(), QString::fromLatin1(scriptHash),
             titleOfAll(exhibits, title).toHtmlEscaped(), pageStyle(),
             WebText::needsScript().toHtmlEscaped(), inertJson(data), script)
        .toUtf8();
}

} // namespace nonet
