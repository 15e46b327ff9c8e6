#include "ui/desk/menu_switch.h"

#include <QMenu>

namespace nonet {

QAction* addSwitch(QMenu& menu, const QString& text, Settings& settings, bool Preferences::*member)
{
    QAction* action = menu.addAction(
        text, &settings, [&settings, member](bool isOn) { settings.prefer(member, isOn); });
    action->setCheckable(true);
    const auto follow = [action, &settings, member] {
        action->setChecked(settings.preferences().*member);
    };
    QObject::connect(&settings, &Settings::preferencesChanged, action, follow);
    follow();
    return action;
}

} // namespace nonet
