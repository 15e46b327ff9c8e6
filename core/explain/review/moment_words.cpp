#include "core/explain/review/moment_words.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/hints/given_digit.h"
#include "core/explain/hints/long_hint.h"
#include "core/explain/hints/mistake_hint.h"
#include "core/explain/review/paragraphs.h"
#include "core/explain/review/turn_words.h"
#include "core/logic/hint.h"

namespace nonet {
namespace {

class MomentWriter {
    Q_DECLARE_TR_FUNCTIONS(Review)

public:
    MomentWriter(const Review& review, const Moment& moment, Notation notation)
        : review_(review), moment_(moment), notation_(notation),
          names_(Names::pointing(*review.history.puzzle().shape, notation))
    {}

    static QString title(const Moment& moment)
    {
        switch (moment.kind) {
        case Moment::Kind::Stall:
            return tr("A long think");
        case Moment::Kind::WrongEntry:
            return moment.isSlip ? tr("A slip") : tr("A wrong digit");
        case Moment::Kind::WrongNotes:
            return moment.isSlip ? tr("A slip") : tr("A wrong note");
        case Moment::Kind::Trial:
            return tr("A trial");
        case Moment::Kind::Hint:
            return tr("A hint");
        case Moment::Kind::Solve:
            return tr("Solved for you");
        }
        return {};
    }

    std::vector<Paragraph> story() const
    {
        return paragraphsOf({stall(), deed() + aftermath(), wayOn()});
    }

    std::vector<Slide> slides(const std::stop_token& stop) const
    {
        Position position = review_.positionFaced(moment_);
        if (position.isFull())
            return {remark(tr("The puzzle was already finished."))};
        const PathOptions search{.hardest = hardestWorthTrying(review_.solvability), .stop = stop};
        const std::vector<Step> steps = review_.hasStepsIn(position, moment_, stop)
            ? stepsToNextDigit(position, search)
            : std::vector<Step>();
        if (steps.empty())
            return {remark(reasonForNoStep())};
        std::vector<Slide> slides;
        for (std::size_t index = 0; index < steps.size() && !stop.stop_requested(); ++index) {
            const auto shown = std::make_shared<const Position>(position);
            for (Slide& slide : slidesOf(steps[index], position, notation_, false, stop)) {
                slide.position = shown;
                slides.push_back(std::move(slide));
            }
            apply(steps[index], position);
        }
        if (isTooLong(sentenceCountOf(slides)))
            slides.insert(slides.begin(), outcomeOf(slides, steps.back().placed.front()));
        return slides;
    }

private:
    Slide outcomeOf(std::span<const Slide> slides, Candidate digit) const
    {
        const Sentence outcome =
            Sentence::fromMarkup(tr("It shows that %1 holds <g>%2</g>.")
                                     .arg(names_.cell(digit.cell), Names::aDigit(digit.digit)));
        return {.title = tr("A long way to the next digit"),
                .page = {{{lengthWarning(slides), outcome}}, marksOfDigit(digit)},
                .position = slides.front().position};
    }

    QString reasonForNoStep() const
    {
        if (review_.solvability == Solvability::One)
            return tr("Nonet finds no step here either. This was a very hard spot.");
        if (review_.solvability == Solvability::BySetter)
            return AsDrawnWords::noStep(*review_.history.puzzle().shape);
        return tr("Nonet finds no step here either. This puzzle has more than one solution, so at "
                  "some point you had to choose.");
    }

    static Slide remark(const QString& markup)
    {
        return {tr("No step to show"), {{{Sentence::fromMarkup(markup)}}}};
    }

    QStringList stall() const
    {
        if (!moment_.hasStall())
            return {};
        QStringList sentences{
            tr("You went <a>%1</a> without placing a digit.").arg(timeSpan(moment_.stall))};
        if (review_.pace > Milliseconds())
            sentences.append(tr("You usually needed about %1.").arg(timeSpan(review_.pace)));
        if (!review_.standings[moment_.faced].isFlawless())
            sentences.append(tr("Something on the board was wrong, which may be why."));
        return sentences;
    }

    QStringList deed() const
    {
        const auto [cell, digit] = moment_.candidate;
        switch (moment_.kind) {
        case Moment::Kind::Stall:
            return {};
        case Moment::Kind::WrongEntry:
            if (!isSettled(review_.solvability)) {
                return {tr("The <r>%1 in %2</r> left no way to finish the puzzle.")
                            .arg(Names::digit(digit), names_.cell(cell))};
            }
            return {tr("You put <r>%1 in %2</r>, where %3 belongs.")
                        .arg(Names::aDigit(digit), names_.cell(cell),
                             Names::aDigit((*review_.standings[moment_.turn].solution)[cell]))};
        case Moment::Kind::WrongNotes:
            return {tr("You took <r>the %1</r> out of the notes in %2, but it belongs there.")
                        .arg(Names::digit(digit), names_.cell(cell))};
        case Moment::Kind::Trial:
            return {tr("After a checkpoint you tried <v>%1 in %2</v>, and it did not work out.")
                        .arg(Names::aDigit(digit), names_.cell(cell)),
                    tr("That is what checkpoints are for, so it does not count as a mistake.")};
        case Moment::Kind::Hint:
            return {tr("You took <b>a hint</b> here.")};
        case Moment::Kind::Solve:
            return {tr("You let Nonet fill in <b>%n cell(s)</b>.", nullptr,
                       static_cast<int>(review_.history.turn(moment_.turn).changes.size()))};
        }
        return {};
    }

    QStringList aftermath() const
    {
        if (moment_.isSlip)
            return {tr("You put that right at once, so your finger probably slipped.")};
        QStringList sentences;
        if (moment_.kind == Moment::Kind::Trial) {
            if (moment_.stood > Milliseconds())
                sentences.append(tr("Finding out took about %1.").arg(timeSpan(moment_.stood)));
            return sentences;
        }

        if (moment_.stood > Milliseconds()) {
            sentences.append(tr("It stayed that way for about %1.").arg(timeSpan(moment_.stood)));
        } else if (moment_.mendedBy) {
            sentences.append(tr("It stayed that way for %n move(s).", nullptr,
                                *moment_.mendedBy - moment_.turn));
        }
        if (moment_.followers > 0)
            sentences.append(tr("That led to %n more wrong move(s).", nullptr, moment_.followers));
        return sentences;
    }

    QStringList wayOn() const
    {
        if (!moment_.technique)
            return {};

        return {tr("A sure digit was %n step(s) away.", nullptr, moment_.stepCount),
                tr("The technique to look for: <g>%1</g>.").arg(nameOf(*moment_.technique))};
    }

    const Review& review_;
    const Moment& moment_;
    Notation notation_;
    Names names_;
};

} // namespace

QString titleOf(const Moment& moment) { return MomentWriter::title(moment); }

std::vector<Paragraph> storyOf(const Review& review, const Moment& moment, Notation notation)
{
    return MomentWriter(review, moment, notation).story();
}

std::vector<Slide> slidesOfWayOn(const Review& review, const Moment& moment, Notation notation,
                                 const std::stop_token& stop)
{
    return MomentWriter(review, moment, notation).slides(stop);
}

std::vector<Slide> slidesOfRefutation(const Review& review, const Moment& moment, Notation notation,
                                      const std::stop_token& stop)
{
    assert(moment.isWrong());

    const bool isNote = moment.kind == Moment::Kind::WrongNotes;
    const Mistake mistake{isNote ? Mistake::Kind::Notes : Mistake::Kind::Value,
                          moment.candidate.cell};
    const Diagnosis diagnosis{
        review.solvability, *review.standings[moment.turn].solution, {mistake}, review.habit};
    const PathOptions search{.hardest = hardestWorthTrying(review.solvability), .stop = stop};
    HintStep step = mistakeHint(review.gameAfter(moment.turn), diagnosis,
                                {.notation = notation, .search = search});
    // A hint first says that there is a mistake, then where. The story has told both, but the pages
    // on notes speak of "they", and need the second. It also warns of a long reason.
    const int first = *step.namingSlide + (isNote || step.isReasonTooLong ? 0 : 1);
    step.slides.erase(step.slides.begin(), step.slides.begin() + first);
    return std::move(step.slides);
}

} // namespace nonet
