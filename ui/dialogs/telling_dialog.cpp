#include "ui/dialogs/telling_dialog.h"

#include "core/explain/rule_set_words.h"
#include "core/recognise/sight.h"
#include "core/rules/rule.h"
#include "ui/board/board_view.h"
#include "ui/desk/close_button.h"
#include "ui/desk/controls.h"
#include "ui/desk/document.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace nonet {
namespace {

QLabel* makeSectionHead(const QString& text)
{
    QLabel* head = makeLabel(text, LabelStyle::Strong);
    head->setContentsMargins(0, scaled(10), 0, 0);
    return head;
}

} // namespace

TellingDialog::TellingDialog(const Document& document, QWidget* parent)
    : QDialog(parent), document_(document),
      questions_(
          openQuestionsOf(document.game().puzzle(), document.game().record().details.description)),
      board_(new BoardView), verdict_(makeWrappingLabel({}, LabelStyle::Strong)),
      prove_(makeButton(tr("Try these rules"), ButtonStyle::Primary))
{
    setWindowTitle(tr("What the Drawings Mean"));
    board_->setScene(Scene::of(document.puzzleInSight()));
    verdict_->setObjectName("verdict");
    verdict_->hide();
    prove_->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch(1);
    buttons->addWidget(makeCloseButton(*this));
    buttons->addWidget(prove_);
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addWidget(makeScroller(makeQuestions(), tr("Drawings and rules")), 1);
    column->addWidget(verdict_);
    column->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(20);
    layout->addWidget(board_, 1);
    layout->addLayout(column, 1);
    fitToScreen(*this, {980, 580});

    connect(prove_, &QPushButton::clicked, this, &TellingDialog::prove);
    connect(&document, &Document::replaced, this, &QDialog::close);
    connect(&document, &Document::pausedChanged, this, &QDialog::close);
    const auto first = std::ranges::find_if(choices_, std::identity());
    (first == choices_.end() ? static_cast<QWidget*>(boardRules_.front().second) : *first)
        ->setFocus();
}

QLayout* TellingDialog::makeQuestions()
{
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 0, 6, 0);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->addRow(makeWrappingLabel(
        tr("Say what each kind of drawing means. Nonet takes the rules if they give exactly one "
           "solution, and keeps your progress.")));
    for (const DrawingKind& kind : questions_.kinds) {
        const bool isAsked = isInSight(kind, *document_.puzzleInSight().shape);
        QComboBox* choice = choices_.emplace_back(isAsked ? makeChoice(kind) : nullptr);
        if (choice)
            form->addRow(makeLabel(kind.name), choice);
    }
    form->addRow(makeSectionHead(tr("On the whole board")));
    for (const Rule* rule : allRules()) {
        if (rule->kind.anchor != Anchor::Nowhere)
            continue;
        auto* box = new QCheckBox(nameOf(*rule));
        box->setToolTip(summaryOf(*rule));
        box->setChecked(std::ranges::count(questions_.boardRules, rule) > 0);
        connect(box, &QCheckBox::toggled, this, &TellingDialog::withdrawVerdict);
        form->addRow(boardRules_.emplace_back(rule, box).second);
    }
    if (const std::string& text = document_.game().record().details.description; !text.empty()) {
        form->addRow(makeSectionHead(tr("From the setter")));
        form->addRow(makeWrappingLabel(QString::fromStdString(text).left(longestLabel)));
    }
    return form;
}

QComboBox* TellingDialog::makeChoice(const DrawingKind& kind)
{
    auto* choice = new QComboBox;
    choice->setAccessibleName(kind.name);
    choice->addItem(tr("No rule"));
    for (const Sense& sense : kind.senses)
        choice->addItem(sense.name);
    choice->setCurrentIndex(kind.guess.value_or(-1) + 1);
    choice->installEventFilter(this);
    connect(choice, &QComboBox::currentIndexChanged, this, &TellingDialog::withdrawVerdict);
    return choice;
}

bool TellingDialog::eventFilter(QObject* watched, QEvent* event)
{
    const auto choice = std::ranges::find(choices_, watched);
    if (choice != choices_.end()
        && (event->type() == QEvent::FocusIn || event->type() == QEvent::Enter))
        lightUp(questions_.kinds[choice - choices_.begin()]);
    return QDialog::eventFilter(watched, event);
}

void TellingDialog::lightUp(const DrawingKind& kind)
{
    Scene scene = board_->scene();
    scene.litArtwork = kind.elements;
    board_->setScene(std::move(scene));
}

void TellingDialog::withdrawVerdict()
{
    job_.cancel();
    verdict_->hide();
}

Telling TellingDialog::telling() const
{
    Telling told;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        std::optional<int>& sense = told.senses.emplace_back();
        if (!choices_[index])
            sense = questions_.kinds[index].guess;
        else if (choices_[index]->currentIndex() > 0)
            sense = choices_[index]->currentIndex() - 1;
    }
    for (const auto& [rule, box] : boardRules_) {
        if (box->isChecked())
            told.boardRules.push_back(rule);
    }
    return told;
}

void TellingDialog::prove()
{
    report(tr("Trying these rules…"));
    const Record& record = document_.game().record();
    job_.start(
        [puzzle = record.puzzle, text = record.details.description,
         told = telling()](const Job::Context& context) {
            return proveTelling(puzzle, text, told, context.stop());
        },
        [this](const Result<Puzzle, Disproof>& outcome) {
            if (outcome)
                emit proved(*outcome);
            else
                report(verdictOn(outcome.error()));
        });
}

void TellingDialog::report(const QString& verdict)
{
    verdict_->setText(verdict);
    verdict_->show();
    announce(*verdict_, verdict);
}

QString TellingDialog::verdictOn(Disproof disproof)
{
    switch (disproof) {
    case Disproof::NoSolution:
        return tr("Under these rules the puzzle has no solution, so one of them is not right.");
    case Disproof::SeveralSolutions:
        return tr(
            "Under these rules the puzzle has several solutions, so a rule is still missing.");
    case Disproof::BreaksAnswer:
        return tr("The setter’s solution breaks one of these rules.");
    case Disproof::Undecided:
        break;
    }
    return tr("Nonet could not work out whether these rules give exactly one solution.");
}

} // namespace nonet
