#include "ui/dialogs/shortcuts_dialog.h"

#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>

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
    return {ShortcutsDialog::tr("On the board"),
            {{ShortcutsDialog::tr("Move"), "← ↑ ↓ →"},
             {ShortcutsDialog::tr("Select more"),
              keyName(Qt::SHIFT | Qt::Key_A).chopped(1) + "← ↑ ↓ →"},
             {ShortcutsDialog::tr("Enter a value"), digitKeys() + ", A–P"},
             {ShortcutsDialog::tr("Note"), digitKeys(Qt::CTRL)},
             {ShortcutsDialog::tr("Corner note"), digitKeys(Qt::SHIFT)},
             {ShortcutsDialog::tr("Colour"), digitKeys(Qt::CTRL | Qt::SHIFT)},
             {ShortcutsDialog::tr("Show one value's notes"), digitKeys(Qt::ALT)},
             {ShortcutsDialog::tr("Change the mode"), keyName(Qt::Key_Space)},
             {ShortcutsDialog::tr("Write the chosen digit"), keyName(Qt::Key_Return)},
             {ShortcutsDialog::tr("Go on with a hint"), keyName(Qt::Key_Return)},
             {ShortcutsDialog::tr("Go back in a hint"), keyName(Qt::SHIFT | Qt::Key_Return)},
             {ShortcutsDialog::tr("Close a hint"), keyName(Qt::Key_Escape)}}};
}

KeySection keysOf(const QMenu& menu)
{
    KeySection section{plainTextOf(*menu.menuAction())};
    for (const QAction* action : menu.actions()) {
        if (!action->shortcut().isEmpty())
            section.rows.append({plainTextOf(*action), keyName(action->shortcut())});
        if (!action->menu())
            continue;
        // A submenu's numbered keys are one row among the board's.
        for (const QAction* inner : action->menu()->actions()) {
            if (const QKeySequence keys = inner->shortcut();
                !keys.isEmpty() && (keys[0].key() < Qt::Key_1 || keys[0].key() > Qt::Key_9)) {
                section.rows.append({ShortcutsDialog::tr("%1: %2", "a submenu and its entry")
                                         .arg(plainTextOf(*action), plainTextOf(*inner)),
                                     keyName(keys)});
            }
        }
    }
    return section;
}

void addSection(QGridLayout& grid, const KeySection& section)
{
    QLabel* title = makeLabel(section.title, LabelStyle::Title);
    title->setContentsMargins(0, grid.count() == 0 ? 0 : 12, 0, 2);
    grid.addWidget(title, grid.rowCount(), 0, 1, 2);
    for (const auto& [deed, keys] : section.rows) {
        const int row = grid.rowCount();
        QLabel* words = makeLabel(deed);
        words->setWordWrap(true);
        QLabel* cap = makeLabel(keys);
        setRole(*cap, "keycap");
        grid.addWidget(words, row, 0);
        grid.addWidget(cap, row, 1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Shortcuts"));
    QList<KeySection> sections{boardKeys()};
    for (const QAction* title : menus.actions())
        sections.append(keysOf(*title->menu()));

    auto* columns = new QHBoxLayout;
    columns->setContentsMargins(24, 18, 24, 0);
    columns->setSpacing(scaled(36));
    std::array<QGridLayout*, 3> grids{};
    for (QGridLayout*& grid : grids) {
        grid = new QGridLayout;
        grid->setSpacing(5);
        grid->setColumnStretch(0, 1);
        grid->setAlignment(Qt::AlignTop);
        columns->addLayout(grid, 1);
    }
    for (const KeySection& section : sections)
        addSection(*std::ranges::min(grids, {}, &QGridLayout::rowCount), section);

    QPushButton* close = makeButton(tr("Close"));
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(24, 4, 24, 16);
    foot->addWidget(close, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScroller(columns, windowTitle()));
    layout->addLayout(foot);
    fitToScreen(*this, {1080, 700});
}

} // namespace nonet
