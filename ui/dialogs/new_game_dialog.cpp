#include "ui/dialogs/new_game_dialog.h"

#include "core/generate/offers.h"
#include "ui/desk/controls.h"
#include "ui/desk/segments.h"
#include "ui/dialogs/difficulty_picker.h"
#include "ui/dialogs/rules_picker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet {

NewGameDialog::NewGameDialog(const GameChoice& choice, QWidget* parent)
    : QDialog(parent), wish_(choice), rules_(new RulesPicker(choice.variant)),
      sizes_(new Segments(tr("Size"))), difficulty_(new DifficultyPicker(choice)),
      symmetries_(new Segments(tr("Symmetry of the givens")))
{
    setWindowTitle(tr("New Game"));
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(22, 16, 22, 0);
    layout->setSpacing(10);
    layout->addWidget(rules_);
    QPushButton* teach = makeButton(tr("Teach me"), ButtonStyle::Link);
    rules_->addAside(teach);

    for (const int size : classicSizes)
        sizes_->add(size, QStringLiteral("%1×%1").arg(size));
    layout->addWidget(sizes_);

    layout->addWidget(difficulty_);

    const std::array names{tr("None", "symmetry"), tr("Half turn"), tr("Quarter turn"),
                           tr("Mirror"), tr("Diagonal", "symmetry")};
    for (const Symmetry symmetry : allSymmetries)
        symmetries_->add(static_cast<int>(symmetry), names[static_cast<int>(symmetry)]);
    auto* symmetryRow = new QHBoxLayout;
    symmetryRow->addWidget(makeLabel(symmetries_->accessibleName(), LabelStyle::Quiet));
    symmetryRow->addWidget(symmetries_, 1);
    layout->addLayout(symmetryRow);

    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* start = makeButton(tr("Start"), ButtonStyle::Primary);
    start->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch(1);
    buttons->addWidget(cancel);
    buttons->addWidget(start);
    layout->addStretch(1);
    layOutSheet(*this, layout, buttons);

    const auto change = [this]<class Value>(Value& part, Value value) {
        part = value;
        refresh();
        emit choiceChanged();
    };
    connect(rules_, &RulesPicker::chosen, this,
            [=, this](Variant variant) { change(wish_.variant, variant); });
    connect(sizes_, &Segments::chosen, this, [=, this](int size) { change(wish_.size, size); });
    connect(difficulty_, &DifficultyPicker::changed, this, [=, this] {
        GameChoice wish = wish_;
        difficulty_->applyTo(wish);
        change(wish_, wish);
    });
    connect(symmetries_, &Segments::chosen, this,
            [=, this](int id) { change(wish_.symmetry, static_cast<Symmetry>(id)); });
    connect(teach, &QPushButton::clicked, this, [this] {
        reject();
        emit lessonRequested(wish_.variant);
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
    refresh();
    difficulty_->focusChoice();
}

void NewGameDialog::refresh()
{
    const GameChoice shown = choice();
    rules_->setBoardSize(shown.size);
    sizes_->setCurrent(shown.size);
    symmetries_->setCurrent(static_cast<int>(shown.symmetry));
    symmetries_->setEnabled(!shown.technique || allowsSymmetry(*shown.technique));
    difficulty_->present(shown);
    for (const int size : classicSizes)
        sizes_->button(size).setEnabled(std::ranges::count(sizesFor(shown.variant), size) > 0);
}

} // namespace nonet
