#include "ui/dialogs/difficulty_picker.h"

#include "core/explain/level_words.h"
#include "core/explain/names.h"
#include "core/generate/offers.h"
#include "ui/desk/controls.h"
#include "ui/desk/segments.h"
#include "ui/dialogs/choice_button.h"
#include "ui/dialogs/summary_label.h"
#include "ui/dialogs/technique_list.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QStackedLayout>

namespace nonet {
namespace {

constexpr RatingBand usualBand{{40}, {50}};

QVBoxLayout* makePageLayout()
{
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    return layout;
}

} // namespace

DifficultyPicker::DifficultyPicker(const GameChoice& wish)
    : level_(wish.level), technique_(wish.technique.value_or(Technique::XWing)),
      ways_(new Segments(tr("How to choose the difficulty"))), pages_(new QStackedLayout),
      levels_(new QButtonGroup(this)), techniques_(new TechniqueList), idea_(makeSummaryLabel()),
      scale_(ratingsOnOffer({}, 9)), lowest_(new QComboBox), highest_(new QComboBox)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(ways_);
    layout->addLayout(pages_);
    // In the order of Way.
    ways_->add(pages_->addWidget(makeLevels()), tr("Level"));
    ways_->add(pages_->addWidget(makeTechniques()), tr("Technique"));
    ways_->add(pages_->addWidget(makeRatings()), tr("Rating"));

    if (wish.technique || wish.rating)
        way_ = wish.technique ? Way::Technique : Way::Rating;
    const auto placeOf = [this](Rating rating) {
        return static_cast<int>(std::ranges::lower_bound(scale_, rating) - scale_.begin());
    };
    lowest_->setCurrentIndex(placeOf(wish.rating.value_or(usualBand).lowest));
    highest_->setCurrentIndex(placeOf(wish.rating.value_or(usualBand).highest));

    connect(ways_, &Segments::chosen, this, [this](int id) {
        way_ = static_cast<Way>(id);
        emit changed();
    });
    connect(levels_, &QButtonGroup::idClicked, this, [this](int id) {
        level_ = static_cast<Level>(id);
        emit changed();
    });
    connect(techniques_, &TechniqueList::chosen, this, [this](Technique technique) {
        technique_ = technique;
        emit changed();
    });
    connect(lowest_, &QComboBox::activated, this, [this] { chooseRating(*lowest_, *highest_); });
    connect(highest_, &QComboBox::activated, this, [this] { chooseRating(*highest_, *lowest_); });
}

void DifficultyPicker::applyTo(GameChoice& choice) const
{
    choice.level = level_;
    choice.technique = way_ == Way::Technique ? std::optional(technique_) : std::nullopt;
    choice.rating.reset();
    if (way_ == Way::Rating)
        choice.rating = {scale_[lowest_->currentIndex()], scale_[highest_->currentIndex()]};
}

void DifficultyPicker::present(const GameChoice& choice)
{
    const int way = static_cast<int>(choice.technique || choice.rating ? way_ : Way::Level);
    ways_->setCurrent(way);
    pages_->setCurrentIndex(way);
    QPushButton& byRating = ways_->button(static_cast<int>(Way::Rating));
    byRating.setEnabled(!ratingsOnOffer(choice.variant, choice.size).empty());
    byRating.setToolTip(byRating.isEnabled() ? QString()
                                             : tr("Only classic 9×9 puzzles have a rating."));
    presentLevels(choice);
    if (choice.technique)
        presentTechniques(choice);
}

void DifficultyPicker::focusChoice()
{
    const std::array<QWidget*, 3> firsts{levels_->checkedButton(), techniques_, lowest_};
    firsts[pages_->currentIndex()]->setFocus();
}

QWidget* DifficultyPicker::makeLevels()
{
    QVBoxLayout* layout = makePageLayout();
    QList<ChoiceButton*> buttons;
    for (const Level level : allLevels) {
        auto* button = new ChoiceButton(nameOf(level), summaryOf(level));
        levels_->addButton(button, static_cast<int>(level));
        layout->addWidget(button);
        buttons << button;
    }
    ChoiceButton::align(buttons);
    return layout->parentWidget();
}

QWidget* DifficultyPicker::makeTechniques()
{
    techniques_->setAccessibleName(tr("The technique that the puzzle needs"));
    techniques_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* layout = makePageLayout();
    layout->addWidget(techniques_, 1);
    layout->addWidget(idea_);
    return layout->parentWidget();
}

QWidget* DifficultyPicker::makeRatings()
{
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    for (const auto& [box, name] :
         {std::pair{lowest_, tr("Lowest rating")}, {highest_, tr("Highest rating")}}) {
        for (const Rating rating : scale_)
            box->addItem(QString::fromStdString(toText(rating)));
        box->setAccessibleName(name);
        box->setMinimumWidth(scaled(96));
        form->addRow(makeLabel(name), box);
    }
    QVBoxLayout* layout = makePageLayout();
    layout->setSpacing(12);
    layout->addSpacing(6);
    layout->addLayout(form);
    layout->addWidget(makeWrappingLabel(
        tr("The rating is that of a puzzle’s hardest step, on the scale of Sudoku Explainer. "
           "Singles go up to 2.3, pairs, fish and wings lie between 3 and 5.4, and chains begin at "
           "6.5. A narrow band of high ratings can take some seconds."),
        LabelStyle::Quiet));
    layout->addStretch(1);
    return layout->parentWidget();
}

void DifficultyPicker::presentLevels(const GameChoice& choice)
{
    QAbstractButton* chosen = levels_->button(static_cast<int>(choice.level));
    chosen->setEnabled(true);
    chosen->setChecked(true);
    // Before the level that has the focus is disabled, which would pass it on to a symmetry.
    if (levels_->buttons().contains(window()->focusWidget()))
        chosen->setFocus();
    const std::vector<Level> levels = levelsFor(choice.variant, choice.size);
    for (const Level level : allLevels) {
        auto* button = static_cast<ChoiceButton*>(levels_->button(static_cast<int>(level)));
        button->setEnabled(std::ranges::count(levels, level) > 0);
        if (level < levels.front())
            button->setSummary(tr("At this level these rules would play no part."));
        else if (level > levels.back())
            button->setSummary(tr("This level is offered only on larger boards."));
        else
            button->setSummary(summaryOf(level, choice.variant));
    }
}

void DifficultyPicker::presentTechniques(const GameChoice& choice)
{
    techniques_->present(techniquesOnOffer(choice.variant, choice.size), *choice.technique);
    //: %1 is a level, and %2 the sentence that says what a technique of that level does.
    idea_->setText(
        tr("%1. %2").arg(nameOf(levelOf(*choice.technique)), summaryOf(*choice.technique)));
}

/// One end of the band pushes the other along.
void DifficultyPicker::chooseRating(const QComboBox& moved, QComboBox& other)
{
    if (lowest_->currentIndex() > highest_->currentIndex())
        other.setCurrentIndex(moved.currentIndex());
    emit changed();
}

} // namespace nonet
