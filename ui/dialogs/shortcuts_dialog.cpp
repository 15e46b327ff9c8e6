#include "ui/dialogs/shortcuts_dialog.h"

#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>

namespace nonet {
namespace {

struct KeySection {
    QString title;
    /// What is done, and by which keys.
    QList<std::pair<QString, QString>> rows;
};

QString keyName(const QKeySequence& keys) { return keys.toString(QKeySequence::NativeText); }

/// "Ctrl+1–9"
QString digitKeys(Qt::Modifiers modifiers = {})
{
    return keyName(QKeyCombination(modifiers, Qt::Key_1)) + "–9";
}

KeySection boardKeys()
{
    return {
        ShortcutsDialog::tr("On the board"),
        {{ShortcutsDialog::tr("Move"), "← ↑ ↓ →"},
         {ShortcutsDialog::tr("Select more"),
          keyName(Qt::SHIFT | Qt::Key_A).chopped(1) + "← ↑ ↓ →"},
         {ShortcutsDialog::tr("Enter a digit"), digitKeys() + ", A–P"},
         {ShortcutsDialog::tr("Note"), digitKeys(Qt::CTRL)},
         {ShortcutsDialog::tr("Corner note"), digitKeys(Qt::SHIFT)},
         {ShortcutsDialog::tr("Colour"), digitKeys(Qt::CTRL | Qt::SHIFT)},
         {ShortcutsDialog::tr("Show one digit’s notes"), digitKeys(Qt::ALT)},
         {ShortcutsDialog::tr("Show one letter’s notes"),
          keyName(Qt::ALT | Qt::SHIFT | Qt::Key_A) + "–P"},
         {ShortcutsDialog::tr("Change the mode"), keyName(Qt::Key_Space)},
         {ShortcutsDialog::tr("Write the chosen digit"), keyName(Qt::Key_Enter)},
         {ShortcutsDialog::tr("Go on with a hint"), keyName(Qt::Key_Enter)},
         {ShortcutsDialog::tr("Go back in a hint"), keyName(Qt::SHIFT | Qt::Key_Enter)},
         {ShortcutsDialog::tr("Find the cells that a hint names"), keyName(Qt::Key_Tab) + ", ← →"},
         {ShortcutsDialog::tr("Close a hint"), keyName(Qt::Key_Escape)}}};
}

bool namesADigit(QKeyCombination keys)
{
    return (keys.key() >= Qt::Key_1 && keys.key() <= Qt::Key_9)
        || keys.keyboardModifiers() == (Qt::AltModifier | Qt::ShiftModifier);
}

KeySection keysOf(const QMenu& menu)
{
    KeySection section{plainTextOf(*menu.menuAction())};
    for (const QAction* action : menu.actions()) {
        if (!action->shortcut().isEmpty())
            section.rows.append({plainTextOf(*action), keyName(action->shortcut())});
        if (!action->menu())
            continue;
        // A submenu's keys for digits have their rows among the board's.
        for (const QAction* inner : action->menu()->actions()) {
            if (const QKeySequence keys = inner->shortcut();
                !keys.isEmpty() && !namesADigit(keys[0])) {
                section.rows.append({ShortcutsDialog::tr("%1: %2", "a submenu and its entry")
                                         .arg(plainTextOf(*action), plainTextOf(*inner)),
                                     keyName(keys)});
            }
        }
    }
    return section;
}

QWidget* makeTable(const KeySection& section)
{
    auto* table = new QWidget;
    auto* rows = new QVBoxLayout(table);
    rows->setContentsMargins(0, 0, 0, 10);
    rows->setSpacing(5);
    rows->addWidget(makeLabel(section.title, LabelStyle::Title));
    for (const auto& [deed, keys] : section.rows) {
        auto* row = new QHBoxLayout;
        QLabel* cap = makeLabel(keys);
        setRole(*cap, "keycap");
        row->addWidget(makeLabel(deed), 1);
        row->addSpacing(12);
        row->addWidget(cap);
        rows->addLayout(row);
    }
    table->ensurePolished();
    return table;
}

/// As many columns as fit, up to three, with each table going to the shortest.
QLayout* columnsOf(const QList<QWidget*>& tables, int room)
{
    const int gap = scaled(36);
    const auto widthOf = [](const QWidget* table) { return table->sizeHint().width(); };
    const int widest = widthOf(std::ranges::max(tables, {}, widthOf));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(24, 18, 24, 0);
    row->setSpacing(gap);
    std::vector<std::pair<int, QBoxLayout*>> columns(std::clamp(room / (widest + gap), 1, 3));
    for (auto& [height, column] : columns) {
        column = new QVBoxLayout;
        column->setSpacing(6);
        column->addStretch(1);
        row->addLayout(column, 1);
    }
    for (QWidget* table : tables) {
        auto& [height, column] =
            *std::ranges::min_element(columns, {}, [](const auto& each) { return each.first; });
        column->insertWidget(column->count() - 1, table);
        height += table->sizeHint().height();
    }
    return row;
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Shortcuts"));
    QList<QWidget*> tables{makeTable(boardKeys())};
    for (const QAction* title : menus.actions())
        tables.append(makeTable(keysOf(*title->menu())));

    QPushButton* close = makeCloseButton(*this);
    close->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(close, 0, Qt::AlignRight);
    layOutSheet(*this, columnsOf(tables, screen()->availableSize().width() * 9 / 10), buttons);
}

} // namespace nonet
