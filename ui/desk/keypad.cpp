#include "ui/desk/keypad.h"

#include "core/play/input.h"
#include "ui/desk/digit_button.h"
#include "ui/desk/document.h"
#include "ui/desk/pen.h"
#include "ui/desk/segments.h"
#include "ui/desk/settings.h"

#include <QBoxLayout>

#include <cmath>

namespace nonet {

Keypad::Keypad(Document& document, Pen& pen, const Settings& settings, QWidget* parent)
    : QWidget(parent), document_(document), pen_(pen), settings_(settings),
      modes_(new Segments(tr("Mode"), this)), grid_(new QGridLayout)
{
    setAccessibleName(tr("Keypad"));
    const std::array<std::pair<QString, QString>, 4> modes{{
        {tr("Digit"), tr("Enter digits. Space changes the mode.")},
        {tr("Note"), tr("Note what a cell can hold (Ctrl + digit).")},
        {tr("Corner"), tr("Note where a digit can go (Shift + digit).")},
        {tr("Colour"), tr("Colour cells (Ctrl + Shift + digit).")},
    }};
    for (int layer = 0; layer < std::ssize(modes); ++layer)
        modes_->add(layer, modes[layer].first).setToolTip(modes[layer].second);
    for (Digit digit = 1; digit <= maxSize; ++digit) {
        DigitButton* key = keys_.emplace_back(new DigitButton(digit));
        key->setParent(this);
        connect(key, &QPushButton::clicked, this, [&pen, digit] { pen.press(digit); });
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(modes_);
    layout->addLayout(grid_, 1);

    connect(modes_, &Segments::chosen, this,
            [this](int id) { document_.setLayer(static_cast<Layer>(id)); });
    for (const auto signal :
         {&Document::boardChanged, &Document::layerChanged, &Document::pausedChanged})
        connect(&document, signal, this, &Keypad::refresh);
    connect(&pen, &Pen::heldChanged, this, &Keypad::refresh);
    connect(&settings, &Settings::preferencesChanged, this, &Keypad::refresh);
    refresh();
}

void Keypad::setWide(bool wide)
{
    if (std::exchange(wide_, wide) != wide)
        arrange(shownKeys_);
}

int Keypad::rowCount() const
{
    const int size = document_.game().shape().size();
    return (size + columnsFor(size) - 1) / columnsFor(size);
}

int Keypad::heightForKeys(int keyHeight) const
{
    return modes_->sizeHint().height() + layout()->spacing() + rowCount() * keyHeight
        + (rowCount() - 1) * grid_->spacing();
}

int Keypad::columnsFor(int keyCount) const
{
    constexpr int mostInAWideRow = 13;
    // Upright, the keys lie as the cells of a box do.
    const int rows = wide_ ? (keyCount + mostInAWideRow - 1) / mostInAWideRow
                           : static_cast<int>(std::sqrt(keyCount));
    return (keyCount + rows - 1) / rows;
}

void Keypad::arrange(int keyCount)
{
    shownKeys_ = keyCount;
    const int columns = columnsFor(keyCount);
    for (int index = 0; index < maxSize; ++index) {
        grid_->removeWidget(keys_[index]);
        if (index < keyCount)
            grid_->addWidget(keys_[index], index / columns, index % columns);
        keys_[index]->setVisible(index < keyCount);
    }
    grid_->setSpacing(columns > 4 ? 5 : 8);
}

void Keypad::refresh()
{
    const Layer layer = document_.layer();
    const int keyCount = highestOn(layer, document_.game().shape());
    if (keyCount != shownKeys_)
        arrange(keyCount);
    modes_->setCurrent(static_cast<int>(layer));
    const bool showsCounts = layer != Layer::Colour && !document_.isPaused();
    for (Digit digit = 1; digit <= keyCount; ++digit) {
        DigitButton& key = *keys_[digit - 1];
        key.present(layer,
                    showsCounts ? std::optional(remainingCount(document_.game(), digit))
                                : std::nullopt);
        key.setCheckable(settings_.preferences().input == InputOrder::DigitFirst);
        key.setChecked(digit == pen_.held());
        key.setEnabled(!document_.isPaused());
    }
}

} // namespace nonet
