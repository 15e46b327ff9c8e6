#include "ui/window/help_desk.h"

#include "ui/desk/bring_up.h"
#include "ui/desk/guide.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/shortcuts_dialog.h"

namespace nonet {

HelpDesk::~HelpDesk()
{
    for (const QPointer<QDialog>& dialog : {settings_, rules_, shortcuts_})
        delete dialog;
}

void HelpDesk::showSettings(std::optional<QPoint> place)
{
    auto& dialog = bringUp<SettingsDialog>(settings_, desk_.settings, &desk_.window);
    if (place)
        dialog.move(*place);
}

std::optional<QPoint> HelpDesk::settingsPlace() const
{
    return settings_ && settings_->isVisible() ? std::optional(settings_->pos()) : std::nullopt;
}

void HelpDesk::showRules() { bringUp<RulesDialog>(rules_, &desk_.window); }

void HelpDesk::showShortcuts(const QMenuBar& menus)
{
    bringUp<ShortcutsDialog>(shortcuts_, menus, &desk_.window);
}

void HelpDesk::showAbout() const
{
    desk_.guide.show(
        Card::saying(Card::Kind::Plain, tr("Nonet %1").arg(QCoreApplication::applicationVersion()),
                     {tr("A Sudoku game that explains every step."),
                      tr("It is free software under the MIT licence, and uses no network."),
                      tr("Its German, Spanish, French and Japanese are model-translated.")}));
}

void HelpDesk::welcome()
{
    if (desk_.guide.card())
        return;
    Card card = Card::saying(Card::Kind::Plain, tr("Welcome"),
                             {tr("Select a cell and enter a digit. When you are stuck, Hint "
                                 "explains the next step.")});
    // An aside, so that news such as "Saved" may take the card's place.
    card.aside = Card::Action{tr("Learn the rules"), [this] { showRules(); }};
    desk_.guide.show(std::move(card));
}

} // namespace nonet
