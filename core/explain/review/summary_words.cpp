#include "core/explain/review/summary_words.h"

#include "core/explain/review/paragraphs.h"
#include "core/explain/review/turn_words.h"

namespace nonet {
namespace {

class SummaryWriter {
    Q_DECLARE_TR_FUNCTIONS(Review)

public:
    explicit SummaryWriter(const Review& review) : review_(review) {}

    std::vector<Paragraph> overview() const
    {
        const auto moments = static_cast<int>(review_.moments.size());
        return paragraphsOf(
            {{length(),
              moments == 0 ? tr("None of them needs a second look.")
                           : tr("%n moment(s) are worth a second look.", nullptr, moments)},
             {review_.history.isTimed()
                  ? tr("The line below climbs as you fill the board. Where it runs flat, you were "
                       "thinking.")
                  : tr("This game was saved without times, so the line below shows its moves "
                       "evenly spaced."),
              tr("Drag along it, or use the arrow keys, to see each move.")}});
    }

    std::vector<Paragraph> summary() const
    {
        if (!review_.advice)
            return paragraphsOf({tally(), reasonForNoAdvice()});
        const Technique technique = review_.advice->technique;
        return paragraphsOf(
            {tally(),
             {tr("The technique that would have helped most: <g>%1</g>.").arg(nameOf(technique)),
              summaryOf(technique)},
             savings(*review_.advice)});
    }

private:
    template <class Test>
    int count(Test test) const
    {
        return static_cast<int>(std::ranges::count_if(review_.moments, test));
    }

    int count(Moment::Kind kind) const
    {
        return count([kind](const Moment& moment) { return moment.kind == kind; });
    }

    QString length() const
    {
        const History& history = review_.history;
        if (!history.isTimed())
            return tr("This game has %n move(s).", nullptr, history.size());
        return tr("This game took %1 and %n move(s).", nullptr, history.size())
            .arg(timeSpan(history.duration()));
    }

    QStringList tally() const
    {
        QStringList sentences{length()};
        Milliseconds stalled{};
        for (const Moment& moment : review_.moments)
            stalled += moment.stall;
        if (const int stalls = count(&Moment::hasStall)) {
            sentences.append(tr("You spent %1 on <a>%n long think(s)</a>.", nullptr, stalls)
                                 .arg(timeSpan(stalled)));
        }
        if (const int mistakes = count(&Moment::isMistake))
            sentences.append(tr("You made <r>%n mistake(s)</r>.", nullptr, mistakes));
        if (const int trials = count(Moment::Kind::Trial))
            sentences.append(tr("You ruled out <v>%n idea(s)</v> by trial.", nullptr, trials));
        if (const int hints = count(Moment::Kind::Hint))
            sentences.append(tr("You took <b>%n hint(s)</b>.", nullptr, hints));
        else if (!endsWithSolve() && review_.assists + count(Moment::Kind::Solve) > 0)
            sentences.append(tr("You looked at some help, but made the moves yourself."));
        if (endsWithSolve())
            sentences.append(tr("Nonet finished the puzzle for you."));
        return sentences;
    }

    static QStringList savings(const Advice& advice)
    {
        QStringList sentences{
            tr("It was the key at %n of the marked moment(s).", nullptr, advice.moments)};
        if (advice.time >= std::chrono::seconds(10)) {
            const auto rounded = (advice.time + roundTo / 2) / roundTo * roundTo;
            sentences.append(
                tr("Seeing it at once would have saved you about %1.").arg(timeSpan(rounded)));
        }
        if (advice.mistakes > 0)
            sentences.append(
                tr("It could have spared you %n mistake(s).", nullptr, advice.mistakes));
        if (advice.assists > 0) {
            sentences.append(
                tr("It could have saved you %n request(s) for help.", nullptr, advice.assists));
        }
        return sentences;
    }

    QStringList reasonForNoAdvice() const
    {
        if (review_.solvability == Solvability::None)
            return {tr("This puzzle has no solution, so there is nothing to judge the moves by.")};
        if (review_.solvability == Solvability::Unknown)
            return {tr(
                "No solution came with this puzzle, so there is nothing to judge the moves by.")};
        if (count(&Moment::heldPlayerUp) > 0) {
            if (review_.solvability == Solvability::BySetter)
                return {tr("Where you were held up, no simple step followed from the rules that "
                           "Nonet checks.")};
            if (review_.solvability != Solvability::One) {
                return {tr("This puzzle has more than one solution. Where you were held up, no "
                           "simple step led on, and you may have had to choose.")};
            }
            return {tr("Where you were held up, there was no simple step to find. Those spots "
                       "would be hard for anyone.")};
        }
        if (endsWithSolve()) {
            return {tr("That leaves little of your own to review."),
                    tr("Next time you might try a hint, which shows one step and leaves the rest "
                       "to you.")};
        }
        if (!hasOwnEntries())
            return {tr("The digits were already there when this game was opened, so there is "
                       "nothing to review.")};
        if (count([](const Moment& moment) { return moment.isSlip; }) > 0)
            return {tr("You caught each slip at once, and <g>nothing held you up</g>.")};
        if (!review_.history.isTimed()) {
            return {tr("You made <g>no mistakes</g>."),
                    tr("Without times, there is no telling where you had to think.")};
        }
        return {tr("You made no mistakes, and <g>nothing held you up</g>. Well played!")};
    }

    bool endsWithSolve() const
    {
        const Moment* last = review_.momentAt(review_.history.size());
        return last && last->kind == Moment::Kind::Solve;
    }

    bool hasOwnEntries() const
    {
        for (int number = 1; number <= review_.history.size(); ++number) {
            if (review_.history.turn(number).isEntry())
                return true;
        }
        return false;
    }

    /// What would have been saved is an estimate, and should not look exact.
    static constexpr std::chrono::seconds roundTo{10};

    const Review& review_;
};

} // namespace

std::vector<Paragraph> overviewOf(const Review& review) { return SummaryWriter(review).overview(); }

std::vector<Paragraph> summaryOf(const Review& review) { return SummaryWriter(review).summary(); }

} // namespace nonet
