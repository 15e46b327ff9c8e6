#include "ui/desk/pen.h"

#include "ui/desk/document.h"
#include "ui/desk/settings.h"

namespace nonet {
namespace {

constexpr std::chrono::seconds timeForSecondFigure(1);

} // namespace

Pen::Pen(Document& document, const Settings& settings) : document_(document), settings_(settings)
{
    for (const auto signal : {&Document::boardChanged, &Document::selectionChanged,
                              &Document::layerChanged, &Document::checkpointsChanged})
        connect(&document, signal, this, [this] { first_.reset(); });
    for (const auto signal : {&Document::replaced, &Document::finished})
        connect(&document, signal, this, &Pen::putDown);
    const auto dropWhatDoesNotFit = [this] {
        if (!takesDigitFirst() || !fits(held_, {}))
            putDown();
    };
    connect(&document, &Document::layerChanged, this, dropWhatDoesNotFit);
    connect(&settings, &Settings::preferencesChanged, this, dropWhatDoesNotFit);
}

bool Pen::completesNumber(DigitKey key) const
{
    return first_ && !first_->deadline.hasExpired() && first_->key.layer == key.layer
        && key.digit <= 9 && fits(first_->key.digit * 10 + key.digit, key.layer);
}

void Pen::type(DigitKey key)
{
    const Preferences& preferences = settings_.preferences();
    const bool isSecond = completesNumber(key);
    const std::optional<FirstFigure> first = std::exchange(first_, std::nullopt);
    const Digit digit = isSecond ? first->key.digit * 10 + key.digit : key.digit;
    const Layer layer = key.layer.value_or(document_.layer());

    bool madeMove = false;
    if (borrower_ && key.layer.value_or(Layer::Colour) == Layer::Colour)
        borrower_({digit, key.layer}, isSecond);
    else if (takesDigitFirst() && !key.layer && digit != noDigit && fits(digit, {}))
        hold(digit);
    else if (isSecond && first->madeMove)
        document_.enterInstead(digit, layer, {preferences.automaticNotes});
    else
        madeMove = write(digit, layer);

    // It has been entered at once all the same: no key waits to see whether another follows.
    if (preferences.largeValues == LargeValues::Numbers && (digit == 1 || digit == 2))
        first_ = {key, madeMove, QDeadlineTimer(timeForSecondFigure)};
}

void Pen::press(Digit digit)
{
    if (borrower_)
        borrower_({digit}, false);
    else if (takesDigitFirst())
        hold(digit == held_ ? noDigit : digit);
    else
        write(digit, document_.layer());
}

bool Pen::tap()
{
    if (!takesDigitFirst() || borrower_)
        return false;
    const Selection& selection = document_.selection();
    const Game& game = document_.game();
    // A given cannot be written on, so a tap on one takes up its digit.
    if (selection.cells.count() == 1 && game.isGiven(selection.cursor)
        && document_.layer() != Layer::Colour) {
        hold(game.board()[selection.cursor].value);
    } else if (held_ != noDigit) {
        write(held_, document_.layer(), /*valuesToggle=*/true);
    }
    return held_ != noDigit;
}

void Pen::lendTo(Borrower borrower)
{
    borrower_ = std::move(borrower);
    first_.reset();
    if (borrower_)
        putDown();
}

bool Pen::takesDigitFirst() const
{
    return settings_.preferences().input == InputOrder::DigitFirst;
}

bool Pen::fits(Digit digit, std::optional<Layer> layer) const
{
    return digit <= highestOn(layer.value_or(document_.layer()), document_.game().shape());
}

bool Pen::write(Digit digit, Layer layer, bool valuesToggle)
{
    const InputStyle style{settings_.preferences().automaticNotes, valuesToggle};
    if (digit == noDigit ? document_.clear(layer) : document_.enter(digit, layer, style))
        return true;
    const std::optional<Obstacle> obstacle =
        obstacleTo(document_.game(), document_.selection().cells, layer, digit);
    if (obstacle && !document_.isPaused() && !document_.isSolved())
        emit refused(*obstacle);
    return false;
}

void Pen::hold(Digit digit)
{
    if (std::exchange(held_, digit) != digit)
        emit heldChanged();
}

} // namespace nonet
