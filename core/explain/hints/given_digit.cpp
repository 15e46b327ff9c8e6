#include "core/explain/hints/given_digit.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/logic/hint.h"
#include "core/play/fog.h"

namespace nonet {
namespace {

class DigitGiver {
    Q_DECLARE_TR_FUNCTIONS(Hint)

public:
    DigitGiver(const Position& position, const Diagnosis& diagnosis, const HintOptions& options)
        : position_(position), diagnosis_(diagnosis), options_(options),
          names_(Names::pointing(position.shape(), options.notation))
    {}

    HintStep fromSolver() const
    {
        const bool isUnique = diagnosis_.solvability == Solvability::One;
        const Sentence why = isUnique
            ? Sentence::fromMarkup(tr("This digit comes from the solver, without a reason."))
            : BoardWords::solvability(position_.puzzle(), diagnosis_.solvability);
        return give(digitToGiveAway(position_, diagnosis_.solution), tr("A digit from the solver"),
                    {why},
                    isUnique ? tr("In the solution, %1 holds <g>%2</g>.")
                             : tr("In one solution, %1 holds <g>%2</g>."));
    }

    HintStep fromSetter() const
    {
        Paragraph why;
        if (!options_.digitOnly)
            why.push_back(Sentence::plain(AsDrawnWords::noStep(position_.shape())));
        const std::optional<Cell> cell = cellToGiveAway();
        if (!cell) {
            why.push_back(Sentence::fromMarkup(
                position_.shape().canConfirmAnswer()
                    ? tr("The setter’s solution leaves out the cells that are still empty, so "
                         "Nonet has no digit to give you.")
                    : tr("No solution came with the puzzle, so Nonet has no digit to give you.")));
            return remarkStep(tr("No hint here"), why);
        }
        why.push_back(Sentence::fromMarkup(
            tr("This digit comes from the setter’s solution, without a reason.")));
        return give({*cell, diagnosis_.solution[*cell]}, tr("A digit from the setter"), why,
                    tr("In the setter’s solution, %1 holds <g>%2</g>."));
    }

    static HintStep atDeadEnd(const Position& position)
    {
        const QString conflict =
            BoardWords::conflict(position.shape(), position.values(), toCell(0));
        return remarkStep(
            tr("Something is wrong"),
            {conflict.isEmpty()
                 ? Sentence::fromMarkup(tr("The rules that Nonet checks leave no way to finish the "
                                           "board with your entries and notes."))
                 : Sentence::plain(conflict),
             Sentence::fromMarkup(tr("Without the setter’s solution, Nonet cannot tell which move "
                                     "is to blame."))});
    }

    static QString labelFor(Digit digit) { return tr("Place the %1").arg(Names::digit(digit)); }

private:
    /// One in sight if there is any, since the player would have gone on from there.
    std::optional<Cell> cellToGiveAway() const
    {
        std::vector<Cell> known = position_.emptyCells().toVector();
        std::erase_if(known, [&](Cell cell) { return diagnosis_.solution[cell] == noDigit; });
        if (known.empty())
            return std::nullopt;
        const CellSet fogged = fogOver(position_.puzzle(), position_.values());
        return std::ranges::min(known, {}, [&](Cell cell) {
            return std::pair(fogged.has(cell), position_.candidates(cell).count());
        });
    }

    HintStep give(Candidate digit, const QString& title, const Paragraph& why,
                  const QString& what) const
    {
        const QString cell = names_.cell(digit.cell);
        const Marks where{.frames = {{digit.cell, Tone::Pattern}}};
        const Sentence offer = Sentence::fromMarkup(tr("Nonet can give you <g>%1</g>.").arg(cell));
        const Sentence answer = Sentence::fromMarkup(what.arg(cell, Names::aDigit(digit.digit)));
        return {{{title, {{why, {offer}}, where}}, {title, {{{answer}}, marksOfDigit(digit)}}},
                moves::Hint{.placed = {digit}},
                labelFor(digit.digit)};
    }

    const Position& position_;
    const Diagnosis& diagnosis_;
    const HintOptions& options_;
    Names names_;
};

} // namespace

QString placeLabel(Digit digit) { return DigitGiver::labelFor(digit); }

Marks marksOfDigit(Candidate digit)
{
    return {.frames = {{digit.cell, Tone::Pattern}},
            .badges = {{digit, Tone::Pattern, Marks::Badge::Style::Placed}}};
}

HintStep remarkStep(const QString& title, const std::vector<Sentence>& paragraphs)
{
    Page page;
    for (const Sentence& sentence : paragraphs)
        page.paragraphs.push_back({sentence});
    return {.slides = {Slide{title, std::move(page)}}};
}

HintStep givenDigitHint(const Position& position, const Diagnosis& diagnosis,
                        const HintOptions& options)
{
    const DigitGiver giver(position, diagnosis, options);
    return position.shape().asDrawn() ? giver.fromSetter() : giver.fromSolver();
}

HintStep deadEndHint(const Position& position) { return DigitGiver::atDeadEnd(position); }

} // namespace nonet
