#include "ui/exchange/setter/check_page.h"

#include "core/explain/names.h"
#include "core/setting/setting_words.h"
#include "ui/desk/card_view.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/entry/proof_card.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace nonet {

CheckPage::CheckPage(DraftDocument& document)
    : document_(document), card_(new CardView),
      candidates_(new QCheckBox(tr("Show the tr&ue candidates")))
{
    card_->setObjectName("check");
    candidates_->setObjectName("candidates");
    candidates_->setChecked(true);
    candidates_->setFocusPolicy(Qt::TabFocus);
    candidates_->setToolTip(tr("The digits that a cell takes in some solution. A cell that can "
                               "take any digit stays blank."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card_, 1);
    layout->addWidget(candidates_);
    connect(candidates_, &QCheckBox::toggled, this, &CheckPage::candidatesToggled);
}

bool CheckPage::showsCandidates() const { return candidates_->isChecked(); }

void CheckPage::present(const Assessment* assessment)
{
    if (document_.sketch().lacksRegions()) {
        card_->setCard(ProofCard::unfinished());
    } else if (document_.sketch().isBlank()) {
        card_->setCard(Card::saying(Card::Kind::Plain, tr("A blank board"),
                                    {tr("Choose a tool, and draw. After each change, Nonet counts "
                                        "the solutions here.")}));
    } else if (!assessment) {
        card_->setCard(ProofCard::checking());
    } else if (assessment->count.isBroken()) {
        card_->setCard(brokenCard(*assessment));
    } else {
        card_->setCard(assessment->count.isUnique() ? uniqueCard(*assessment)
                                                    : openCard(*assessment));
    }
}

Card CheckPage::brokenCard(const Assessment& assessment) const
{
    return Card::saying(Card::Kind::Warning, tr("No solution"),
                        assessment.isFinal ? assessment.clashWords
                                           : QStringList{tr("Looking for the clash…")});
}

Card CheckPage::uniqueCard(const Assessment& assessment)
{
    const Puzzle& puzzle = document_.puzzle();
    const std::optional<Spares>& spares = assessment.spares;
    Card card = Card::saying(Card::Kind::Success, tr("One solution"),
                             {spares ? SettingWords::spares(puzzle, *spares)
                                     : tr("Looking for what it does not need…")});
    if (assessment.journey)
        card.corner = nameOf(assessment.journey->level);
    if (spares && !spares->together.empty()) {
        card.links.push_back({tr("Remove %n that can go at once", "", spares->together.count()),
                              [this, puzzle, parts = spares->together] {
                                  // The card outlives its puzzle by a moment.
                                  if (puzzle == document_.puzzle())
                                      document_.replace(without(puzzle, parts));
                              }});
    }
    return card;
}

Card CheckPage::openCard(const Assessment& assessment)
{
    const SolutionCount& count = assessment.count;
    Card card = ProofCard::tooHard();
    if (count.isExact) {
        card = {.title = tr("%Ln solution(s)", "", static_cast<int>(count.count))};
    } else if (count.count > 1) {
        card =
            Card::saying(Card::Kind::Plain, tr("Several solutions"),
                         {assessment.isFinal ? SettingWords::count(count) : tr("Counting them…")});
    }
    if (!assessment.candidates)
        return card;
    QString sentence =
        tr("The search ended early, so some candidates on the board may be in no solution.");
    if (assessment.candidates->isComplete()) {
        const auto open = std::ranges::count_if(assessment.candidates->candidates,
                                                [](Digits digits) { return digits.count() > 1; });
        sentence = tr("They differ in %n cell(s).", "", static_cast<int>(open));
    } else {
        card.aside = Card::Action{tr("Keep searching"), [this] { emit persevereRequested(); }};
    }
    card.paragraphs.push_back({Sentence::plain(sentence)});
    return card;
}

Findings CheckPage::marksOf(const Puzzle& puzzle, const Assessment& assessment)
{
    Findings findings;
    const auto mark = [&](const Parts& parts, Tone tone, std::vector<Clue>& clues) {
        for (const Cell cell : parts.givens)
            findings.marks.frames.push_back({cell, tone});
        CellSet covered;
        for (const int index : parts.clues) {
            const Clue& clue = clues.emplace_back(puzzle.shape->clues()[index]);
            // A whole row's tint would not say from which end its clue looks.
            if (clue.kind->anchor != Anchor::Outside)
                covered |= CellSet(clue.cells);
        }
        if (!covered.empty())
            findings.marks.tints.push_back({covered.toVector(), tone});
    };
    if (assessment.clash)
        mark(assessment.clash->parts, Tone::Wrong, findings.broken);
    if (assessment.spares)
        mark(assessment.spares->each, Tone::Context, findings.lit);
    return findings;
}

} // namespace nonet
