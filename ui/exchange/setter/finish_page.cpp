#include "ui/exchange/setter/finish_page.h"

#include "core/explain/names.h"
#include "core/setting/setting_words.h"
#include "ui/desk/card_view.h"
#include "ui/exchange/entry/draft_document.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHideEvent>

namespace nonet {

FinishPage::FinishPage(DraftDocument& document)
    : document_(document), level_(new QComboBox), symmetry_(new QComboBox), rule_(new QComboBox),
      card_(new CardView)
{
    card_->setObjectName("finish");
    level_->addItem(tr("Any level"));
    for (const Level level : allLevels)
        level_->addItem(nameOf(level));
    symmetry_->addItems({tr("None", "symmetry"), tr("Half turn"), tr("Quarter turn"), tr("Mirror"),
                         tr("Diagonal", "symmetry")});
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    for (const auto& [name, box] :
         {std::pair{tr("Add"), rule_}, {tr("Level"), level_}, {tr("Symmetry"), symmetry_}}) {
        box->setAccessibleName(name);
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form->addRow(name, box);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form);
    layout->addWidget(card_, 1);
    connect(&document, &DraftDocument::redrawn, this, &FinishPage::invite);
    invite();
}

void FinishPage::hideEvent(QHideEvent* event)
{
    // A finish must not land in a draft that nobody is looking at.
    if (!event->spontaneous() && job_.isRunning())
        invite();
    QWidget::hideEvent(event);
}

void FinishPage::offerRules()
{
    std::vector<const ClueKind*> rules = finishingRules(*document_.puzzle().shape);
    rules.insert(rules.begin(), nullptr);
    if (rules == rules_)
        return;
    rules_ = std::move(rules);
    const QString chosen = rule_->currentText();
    rule_->clear();
    for (const ClueKind* kind : rules_)
        rule_->addItem(kind ? nameOf(*findRule(kind->id)) : tr("Givens"));
    rule_->setCurrentText(chosen);
}

void FinishPage::invite()
{
    job_.cancel();
    added_ = {};
    offerRules();
    Card card = Card::saying(Card::Kind::Plain, {},
                             {tr("Nonet adds as little as it can, and takes nothing away.")});
    if (!document_.sketch().lacksRegions())
        card.primary = {tr("Finish it for me"), [this] { start(); }};
    card_->setCard(std::move(card));
}

void FinishPage::start()
{
    const int level = level_->currentIndex();
    const FinishRequest request{level == 0 ? std::nullopt : std::optional(allLevels.at(level - 1)),
                                allSymmetries.at(symmetry_->currentIndex()),
                                rules_.at(rule_->currentIndex()), seed_++};
    Card busy = Card::saying(Card::Kind::Busy, tr("Finishing it…"), {});
    busy.primary = {tr("Stop"), [this] { invite(); }};
    card_->setCard(std::move(busy));
    job_.start(
        [puzzle = document_.puzzle(), request](const Job::Context& context) {
            return finishPuzzle(puzzle, request, context.stop());
        },
        [this, request](const Result<Completion, FinishFault>& finish) {
            if (finish) {
                take(request, *finish);
                return;
            }
            Card card =
                Card::saying(Card::Kind::Warning, {}, {SettingWords::fault(finish.error())});
            card.primary = {tr("Try again"), [this] { start(); }};
            card_->setCard(std::move(card));
        });
}

void FinishPage::take(const FinishRequest& request, const Completion& finish)
{
    const Puzzle before = document_.puzzle();
    document_.replace(finish.puzzle);
    added_.lit = finish.clues;
    // An outline alone is also what the clue under the selection has.
    for (const Clue& clue : finish.clues) {
        if (clue.kind->anchor != Anchor::Outside)
            added_.marks.tints.push_back({clue.cells, Tone::Pattern});
    }
    for (const Candidate given : finish.givens)
        added_.marks.frames.push_back({given.cell, Tone::Pattern});
    Card card = Card::saying(Card::Kind::Success, {}, {SettingWords::finish(request, finish)});
    card.primary = {tr("Try another"), [this, before] {
                        document_.replace(before);
                        start();
                    }};
    card_->setCard(std::move(card));
    emit finished();
}

} // namespace nonet
