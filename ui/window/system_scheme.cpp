#include "ui/window/system_scheme.h"

#include "ui/paint/theme.h"
#include "ui/window/portal_scheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

namespace nonet {

SystemScheme::SystemScheme()
    : hasDarkPalette_(themeOf(QGuiApplication::palette()).isDark), isDark_(hasDarkPalette_)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) {
        setDark(scheme == Qt::ColorScheme::Unknown ? hasDarkPalette_
                                                   : scheme == Qt::ColorScheme::Dark);
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#elif defined(NONET_ASKS_THE_PORTAL)
    connect(new PortalScheme(this), &PortalScheme::stated, this,
            [this](uint scheme) { setDark(scheme == 0 ? hasDarkPalette_ : scheme == 1); });
#endif
}

void SystemScheme::setDark(bool isDark)
{
    if (std::exchange(isDark_, isDark) != isDark)
        emit changed();
}

} // namespace nonet
