#include "ui/window/appearance.h"

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/desk/settings.h"
#include "ui/paint/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QScroller>

namespace nonet {
namespace {

/// Fusion, without icons on buttons, with menu letters underlined only while Alt is down, and with
/// lists and long texts that a finger can scroll.
class QuietStyle : public QProxyStyle {
public:
    QuietStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (auto* area = qobject_cast<QAbstractScrollArea*>(widget))
            QScroller::grabGesture(area->viewport(), QScroller::TouchGesture);
    }

    /// Every menu bar asks for this one, and Qt's own would load all its picture plugins.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        return icon == SP_ToolBarHorizontalExtensionButton
            ? makeIcon(Icon::Forward)
            : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_UnderlineShortcut)
            return QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier) ? 1 : 0;
        // A list, since the style sheet does not reach the items of a drop-down drawn as a menu.
        if (hint == SH_ComboBox_Popup)
            return 0;
        if (hint == SH_ItemView_ScrollMode)
            return QAbstractItemView::ScrollPerPixel;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
            ? 0
            : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QString styleSheetOf(const Theme& theme, double points)
{
    const auto mix = [](const QColor& ground, QColor tint, float amount) {
        tint.setAlphaF(amount);
        return blend(ground, tint).name();
    };
    const auto wash = [&](Tone tone) { return blend(theme.surface, theme.tone(tone).tint).name(); };
    const auto edge = [&](Tone tone) { return mix(theme.surface, theme.tone(tone).ink, 0.3F); };
    const QHash<QString, QString> values{
        {"window", theme.window.name()},
        {"surface", theme.surface.name()},
        {"control", theme.control.name()},
        {"controlHover", theme.controlHover.name()},
        {"controlEdge", theme.controlEdge.name(QColor::HexArgb)},
        {"pressed", mix(theme.controlHover, theme.text, 0.1F)},
        {"outline", theme.outline.name()},
        {"text", theme.text.name()},
        {"quietText", theme.quietText.name()},
        {"disabledText", theme.disabledText.name()},
        {"accent", theme.accent.name()},
        {"accentHover", mix(theme.accent, theme.text, 0.18F)},
        {"onAccent", theme.onAccent.name()},
        {"chosen", blend(theme.surface, theme.selectionTint).name()},
        {"success", wash(Tone::Pattern)},
        {"successEdge", edge(Tone::Pattern)},
        {"warning", wash(Tone::Context)},
        {"warningEdge", edge(Tone::Context)},
        {"conflict", wash(Tone::Wrong)},
        {"conflictEdge", edge(Tone::Wrong)},
        // A style sheet cannot colour a picture, so each mark comes in two shades.
        {"textShade", theme.isDark ? "light" : "dark"},
        {"onAccentShade", theme.isDark ? "dark" : "light"},
        {"markSize", QString("%1px").arg(scaled(14))},
        {"arrowRoom", QString("%1px").arg(scaled(26))},
        {"titleSize", QString("%1pt").arg(points * 1.14)},
        {"headingSize", QString("%1pt").arg(points * 1.4)},
    };

    QFile file(":/nonet/nonet.qss");
    const QString source =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QString sheet;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression("@(\\w+)").globalMatch(source)) {
        sheet += source.mid(done, match.capturedStart() - done) + values.value(match.captured(1));
        done = match.capturedEnd();
    }
    return sheet + source.mid(done);
}

} // namespace

Appearance::Appearance(const Settings& settings) : settings_(settings)
{
    // The system's size is kept when it is the larger: that is a choice, and often a need.
    constexpr double smallestPoints = 10.5;
    QFont font = QApplication::font();
    font.setFamilies(boardFont(1, QFont::Normal).families());
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPoints));
    QApplication::setStyle(new QuietStyle);
    QApplication::setFont(font);

    connect(&settings, &Settings::preferencesChanged, this, &Appearance::apply);
    connect(&system_, &SystemScheme::changed, this, &Appearance::apply);
    apply();
}

void Appearance::apply()
{
    const ThemeChoice choice = settings_.preferences().theme;
    const bool isDark =
        choice == ThemeChoice::System ? system_.isDark() : choice == ThemeChoice::Dark;
    const Theme& usual = isDark ? darkTheme() : lightTheme();
    const Theme& theme = choice == ThemeChoice::HighContrast ? highContrastTheme() : usual;
    if (std::exchange(applied_, &theme) == &theme)
        return;
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme, QApplication::font().pointSizeF()));
}

} // namespace nonet
