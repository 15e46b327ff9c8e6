#include "ui/window/app_dialogs.h"

#include "ui/desk/bring_up.h"
#include "ui/desk/card_host.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/shortcuts_dialog.h"

namespace nonet {

AppDialogs::~AppDialogs()
{
    for (const QPointer<QDialog>& dialog : {settings_, rules_, shortcuts_})
        delete dialog;
}

void AppDialogs::showSettings(std::optional<QPoint> place)
{
    auto& dialog = bringUp<SettingsDialog>(settings_, app_.settings, &app_.window);
    if (place)
        dialog.move(*place);
}

std::optional<QPoint> AppDialogs::settingsPlace() const
{
    return settings_ && settings_->isVisible() ? std::optional(settings_->pos()) : std::nullopt;
}

void AppDialogs::showRules() { bringUp<RulesDialog>(rules_, &app_.window); }

void AppDialogs::showShortcuts(const QMenuBar& menus)
{
    bringUp<ShortcutsDialog>(shortcuts_, menus, &app_.window);
}

void AppDialogs::showAbout() const
{
    app_.cards.show(
        Card::saying(Card::Kind::Plain, tr("Nonet %1").arg(QCoreApplication::applicationVersion()),
                     {tr("A Sudoku game that explains every step."),
                      tr("It is free software under the MIT licence, and uses no network."),
                      tr("Its German, Spanish, French and Japanese are model-translated.")}));
}

} // namespace nonet
