#include "ui/exchange/entry/proof_card.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/model/cage_totals.h"

namespace nonet {
namespace {

constexpr std::size_t mostSuggestions = 3;

} // namespace

Card ProofCard::welcome()
{
    return Card::saying(Card::Kind::Plain, tr("Type the givens"),
                        {tr("Go row by row. Each digit moves on to the next cell."),
                         tr("Space or 0 leaves a blank, Enter starts the next row, and Backspace "
                            "goes back.")});
}

Card ProofCard::unfinished()
{
    return Card::saying(Card::Kind::Plain, tr("Some regions are missing"),
                        {tr("Draw the rest of them, or remove them all to keep the boxes.")});
}

Card ProofCard::cluesGone(const std::function<void()>& undo)
{
    Card card = Card::saying(Card::Kind::Warning, tr("The clues are gone"),
                             {tr("Another board starts empty.")});
    card.primary = Card::Action{tr("Bring them back"), undo};
    return card;
}

Card ProofCard::checking() { return Card::saying(Card::Kind::Busy, tr("Checking…"), {}); }

Card ProofCard::tooHard()
{
    return Card::saying(Card::Kind::Plain, tr("Not checked"),
                        {tr("This puzzle is so hard that Nonet has yet to count its solutions.")});
}

Card ProofCard::of(const Puzzle& puzzle, const Proof& proof, const Remedies& remedies)
{
    ProofCard maker(puzzle, remedies);
    Card& card = maker.card_;
    switch (proof.count) {
    case Proof::Count::None:
        card.kind = Card::Kind::Warning;
        card.title = tr("No solution");
        maker.tellOfBrokenRules();
        if (!proof.typos)
            maker.say(tr("Looking for the typo…"));
        break;
    case Proof::Count::One:
        card.kind = Card::Kind::Success;
        card.title = tr("One solution");
        card.corner = proof.level ? nameOf(*proof.level) : QString();
        maker.say(tr("When every given is in, press Play, or Enter after the last row."));
        break;
    case Proof::Count::Several:
        card.title = tr("Several solutions");
        break;
    }
    if (proof.typos)
        maker.tell(*proof.typos);
    if (proof.ambiguity)
        maker.tell(*proof.ambiguity);
    return card;
}

void ProofCard::say(const QString& markup)
{
    card_.paragraphs.push_back({Sentence::fromMarkup(markup)});
}

void ProofCard::tellOfBrokenRules()
{
    const Shape& shape = *puzzle_.shape;
    if (const QString clash = BoardWords::conflict(shape, puzzle_.givens, Cell{}); !clash.isEmpty())
        say(clash);
    const int needed = shape.size() * shape.size() * (shape.size() + 1) / 2;
    const std::optional<int> sum = knownSum(shape, Grid(shape.cellCount()), CellSet(shape.cells()));
    if (sum && *sum != needed && shape.layout().grids.size() == 1)
        say(tr("The cages add up to %1, and a full board to %2.").arg(*sum).arg(needed));
}

void ProofCard::tell(const Typos& typos)
{
    if (typos.suspects.empty() && !puzzle_.shape->cluesBesideCages().empty()) {
        say(tr("The mistake may be in a clue. Compare each clue, its cells and its number with the "
               "original."));
        return;
    }
    if (typos.suspects.empty() && !puzzle_.shape->cages().empty()) {
        say(tr("Compare the cages and their sums with the original."));
        return;
    }
    if (typos.suspects.empty()) {
        say(typos.exhaustive ? tr("No change to a single given leaves exactly one solution. Some "
                                  "are still missing, or more than one is wrong.")
                             : tr("This board is too hard to search for the typo."));
        return;
    }
    say(tr("Compare the <r>framed givens</r> with the original. Each of these leaves one solution, "
           "the likeliest first:"));
    Marks::Tint others{{}, Tone::Context};
    for (const Suspect& suspect : typos.suspects) {
        if (card_.links.size() == mostSuggestions) {
            others.cells.push_back(suspect.cell);
            continue;
        }
        const Correction& correction = suspect.corrections.front();
        card_.marks.frames.push_back({suspect.cell, Tone::Wrong});
        card_.links.push_back({labelOf(correction),
                               std::bind_front(remedies_.replace, corrected(puzzle_, correction))});
    }
    if (!others.cells.empty()) {
        card_.paragraphs.insert(
            card_.paragraphs.end() - 1,
            {Sentence::fromMarkup(tr("The <a>tinted givens</a> are less likely to be at fault."))});
    }
    card_.marks.tints.push_back(std::move(others));
}

void ProofCard::tell(const Ambiguity& ambiguity)
{
    // Early on nearly every cell differs, and marking them all would tell nothing.
    const int blanks = puzzle_.givens.size() - filledCount(puzzle_.givens);
    if (ambiguity.settles || ambiguity.differing.count() < blanks * 9 / 10) {
        say(tr("They differ in the <a>%n tinted cell(s)</a>.", "", ambiguity.differing.count()));
        card_.marks.tints.push_back({ambiguity.differing.toVector(), Tone::Context});
    }
    const Candidate extra = ambiguity.extraGiven;
    if (ambiguity.settles) {
        say(tr("A given may be missing. <g>One more</g> would leave just one solution:"));
        card_.marks.frames.push_back({extra.cell, Tone::Pattern});
    } else {
        say(puzzle_.shape->cages().empty() ? tr("It needs more givens.")
                                           : tr("It needs more cages or givens."));
    }
    Puzzle narrower = puzzle_;
    narrower.givens[extra.cell] = extra.digit;
    const Location place = puzzle_.shape->locationOf(extra.cell);
    card_.links.push_back({tr("Row %1, column %2: add %3")
                               .arg(place.row + 1)
                               .arg(place.column + 1)
                               .arg(Names::digit(extra.digit)),
                           std::bind_front(remedies_.replace, narrower)});
    card_.links.push_back({tr("Look for a typo"), remedies_.seekTypos});
}

QString ProofCard::labelOf(const Correction& correction) const
{
    const auto& [typed, meant] = correction;
    const Location from = puzzle_.shape->locationOf(typed.cell);
    const auto fill = [&](const QString& label) {
        return label.arg(from.row + 1).arg(from.column + 1).arg(Names::digit(typed.digit));
    };
    if (!meant)
        return fill(tr("Row %1, column %2: remove %3"));
    const Location to = puzzle_.shape->locationOf(meant->cell);
    if (to == from)
        return fill(tr("Row %1, column %2: change %3 to %4")).arg(Names::digit(meant->digit));
    if (to.row == from.row) {
        return fill(to < from ? tr("Row %1, column %2: move %3 left")
                              : tr("Row %1, column %2: move %3 right"));
    }
    return fill(to < from ? tr("Row %1, column %2: move %3 up")
                          : tr("Row %1, column %2: move %3 down"));
}

} // namespace nonet
