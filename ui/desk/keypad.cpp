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
namespace {

int rowsOfKeys(Keypad::Form form, int keyCount)
{
    constexpr int mostInAWideRow = 13;
    if (form == Keypad::Form::Wide)
        return (keyCount + mostInAWideRow - 1) / mostInAWideRow;
    const int upright = static_cast<int>(std::sqrt(keyCount));
    return form == Keypad::Form::Low ? upright - 1 : upright;
}

int columnsOfKeys(Keypad::Form form, int keyCount)
{
    const int rows = rowsOfKeys(form, keyCount);
    return (keyCount + rows - 1) / rows;
}

int gapBetweenKeys(int columns) { return columns > 4 ? 5 : 8; }

} // namespace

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

void Keypad::setForm(Form form)
{
    if (std::exchange(form_, form) != form)
        arrange(shownKeys_);
}

void Keypad::setPlain(bool isPlain)
{
    isPlain_ = isPlain;
    modes_->setVisible(!isPlain);
    refresh();
}

int Keypad::rowCount(Form form) const { return rowsOfKeys(form, document_.game().shape().size()); }

int Keypad::heightForKeys(Form form, int keyHeight) const
{
    const int rows = rowCount(form);
    const int gap = gapBetweenKeys(columnsOfKeys(form, document_.game().shape().size()));
    return modes_->sizeHint().height() + layout()->spacing() + rows * keyHeight + (rows - 1) * gap;
}

void Keypad::addKey()
{
    const auto digit = static_cast<Digit>(keys_.size() + 1);
    auto* key = new DigitButton(digit);
    key->setParent(this);
    if (!keys_.empty())
        setTabOrder(keys_.back(), key);
    keys_.push_back(key);
    connect(key, &QPushButton::clicked, this, [this, digit] { pen_.press(digit); });
}

void Keypad::arrange(int keyCount)
{
    shownKeys_ = keyCount;
    while (std::ssize(keys_) < keyCount)
        addKey();
    const int columns = columnsOfKeys(form_, keyCount);
    for (int index = 0; index < std::ssize(keys_); ++index) {
        grid_->removeWidget(keys_[index]);
        if (index < keyCount)
            grid_->addWidget(keys_[index], index / columns, index % columns);
        keys_[index]->setVisible(index < keyCount);
    }
    grid_->setSpacing(gapBetweenKeys(columns));
}

void Keypad::refresh()
{
    const Layer layer = document_.layer();
    const int keyCount = highestOn(layer, document_.game().shape());
    if (keyCount != shownKeys_)
        arrange(keyCount);
    modes_->setCurrent(static_cast<int>(layer));
    const bool showsCounts = !isPlain_ && layer != Layer::Colour && !document_.isPaused()
        && document_.game().shape().hasHouses();
    for (Digit digit = 1; digit <= keyCount; ++digit) {
        DigitButton& key = *keys_[digit - 1];
        key.present(layer,
                    showsCounts ? std::optional(remainingCount(document_.game(), digit))
                                : std::nullopt);
        key.setShowsPattern(settings_.preferences().showsPatterns);
        key.setCheckable(settings_.preferences().input == InputOrder::DigitFirst);
        key.setChecked(digit == pen_.held());
        key.setEnabled(!document_.isPaused());
    }
}

} // namespace nonet
