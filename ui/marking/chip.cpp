#include "ui/marking/chip.h"

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"

#include <QAction>
#include <QPushButton>

namespace nonet {

int chipSide() { return scaled(30); }

QPushButton* makeChip(QWidget& bar, const QString& name)
{
    QPushButton* chip = makeButton({});
    chip->setParent(&bar);
    setRole(*chip, "chip");
    chip->setIconSize(QSize(1, 1) * scaled(16));
    chip->setAccessibleName(name);
    chip->setToolTip(name);
    return chip;
}

QPushButton* makeChip(QWidget& bar, QAction& action)
{
    QPushButton* chip = makeChip(bar, QString());
    bindButton(*chip, action);
    chip->setCheckable(true);
    const auto follow = [chip, &action] {
        chip->setAccessibleName(plainTextOf(action));
        chip->setChecked(action.isChecked());
    };
    QObject::connect(&action, &QAction::changed, chip, follow);
    // A click checks or unchecks a button, whatever has become of its action.
    QObject::connect(chip, &QPushButton::clicked, chip, follow);
    follow();
    return chip;
}

QPushButton* makeClosingChip(QWidget& bar, const QString& name, Settings& settings,
                             bool Preferences::*isShown)
{
    QPushButton* chip = makeIconButton(Icon::Close, name);
    chip->setParent(&bar);
    QObject::connect(chip, &QPushButton::clicked, chip, [chip, &settings, isShown] {
        chip->window()->setFocus();
        settings.prefer(isShown, false);
    });
    return chip;
}

} // namespace nonet
