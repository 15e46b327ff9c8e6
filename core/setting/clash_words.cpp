#include "core/explain/clue_words.h"
#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/model/breach.h"
#include "core/model/constraints/sum.h"
#include "core/model/validator.h"
#include "core/setting/dead_end.h"
#include "core/setting/part_names.h"
#include "core/setting/setting_words.h"

namespace nonet {
namespace {

class ClashTeller {
    Q_DECLARE_TR_FUNCTIONS(ClashTeller)

public:
    ClashTeller(const Puzzle& puzzle, const ClashingParts& clash)
        : puzzle_(puzzle), shape_(*puzzle.shape), clash_(clash), names_(shape_)
    {}

    QString what() const
    {
        if (clash_.parts.empty()) {
            return puzzle_.allowed.empty()
                ? tr("These houses cannot be filled, whatever the givens and clues.")
                : tr("These houses cannot be filled with the digits that their cells allow.");
        }
        const QString list = PartNames::list(puzzle_, clash_.parts);
        if (clash_.parts.count() == 1)
            return polished(tr("%1 cannot be kept on this board.").arg(list));
        QStringList sentences{polished(tr("These cannot all hold: %1.").arg(list))};
        if (clash_.isSmallest && clash_.parts.count() > 2)
            sentences << tr("No fewer of the givens and clues clash.");
        else if (clash_.isMinimal && !clash_.isSmallest)
            sentences << tr("Each has a part in it, though there may be a smaller clash.");
        else if (!clash_.isMinimal)
            sentences << tr("Some of them may have no part in it.");
        return joinSentences(sentences);
    }

    QString why(const std::stop_token& stop)
    {
        if (QString plain = atAGlance(); !plain.isEmpty())
            return plain;
        refutation_ = refute(puzzle_, clash_.parts, stop);
        const std::vector<Impasse>& ends = refutation_.impasses;
        if (ends.empty())
            return tr("No short argument shows why, but a search of every way to fill the grid "
                      "finds none that works.");
        QStringList sentences = ends.front().supposed ? byCases(ends) : stepByStep(ends.front());
        for (QString& sentence : sentences)
            sentence = polished(sentence);
        return joinSentences(sentences);
    }

private:
    using enum Pinch::Reason;

    QString atAGlance() const
    {
        const Grid givens = withOnly(puzzle_, {clash_.parts.givens, partsOf(puzzle_).clues}).givens;
        if (const std::vector<Conflict> twice = findConflicts(shape_, givens); !twice.empty()) {
            return polished(
                tr("%1 has more than one %2.")
                    .arg(names_.house(twice.back().house), Names::digit(twice.back().digit)));
        }
        for (const Breach& breach : findBreaches(shape_, givens)) {
            if (std::ranges::binary_search(clash_.parts.clues, breach.clue))
                return ClueWords::breach(shape_, givens, breach);
        }
        return {};
    }

    QStringList byCases(const std::vector<Impasse>& ends) const
    {
        constexpr std::size_t mostCasesTold = 3;
        Digits digits;
        for (const Impasse& end : ends)
            digits.add(end.supposed->digit);
        QStringList sentences{
            tr("Only %1 can go in %2, and each of them fails.")
                .arg(Names::anyOf(digits), names_.cell(ends.front().supposed->cell))};
        const bool areFew = ends.size() <= mostCasesTold;
        for (const Impasse& end : std::span(ends).first(areFew ? ends.size() : 1)) {
            sentences << tr("Suppose that it is %1, and follow what that forces.")
                             .arg(Names::digit(end.supposed->digit))
                      << ending(end);
        }
        return areFew ? sentences : sentences << tr("The others end in a contradiction too.");
    }

    /// Less those that go without saying, and with those that say the same of several cells as one.
    std::vector<Pinch> worthTelling(std::span<const Pinch> steps) const
    {
        std::vector<Pinch> told;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Pinch& step = steps[index];
            const Pinch* last = told.empty() ? nullptr : &told.back();
            // Along a line, where it comes out is what matters.
            const bool isOnTheWay = index + 1 < steps.size() && leadsTo(step, steps[index + 1]);
            const bool isSaid =
                step.reason == Single && last && last->cell == step.cell && last->digits.isSingle();
            if (step.reason == Given || isOnTheWay || isSaid)
                continue;
            if (last && step.reason == ClueLimits && last->reason == ClueLimits
                && std::tie(step.source, step.digits, step.lost)
                    == std::tie(last->source, last->digits, last->lost))
                told.back().cells.push_back(step.cell);
            else
                told.push_back(step);
        }
        return told;
    }

    QStringList stepByStep(const Impasse& end) const
    {
        constexpr int mostTold = 7;
        const std::size_t beforeEnding = end.pinches.size() - (end.emptied ? 0 : 1);
        QStringList sentences;
        for (const Pinch& step : worthTelling(std::span(end.pinches).first(beforeEnding)))
            sentences << tell(step);
        if (sentences.size() > mostTold) {
            const auto skipped = static_cast<int>(sentences.size()) - mostTold + 2;
            sentences.remove(mostTold - 3, skipped);
            sentences.insert(mostTold - 3, tr("%n more such steps follow.", nullptr, skipped));
        }
        return sentences << ending(end);
    }

    bool leadsTo(const Pinch& step, const Pinch& next) const
    {
        if (step.reason != ClueLimits || next.reason != ClueLimits || step.source == next.source)
            return false;
        const Constraint& onwards = shape_.constraints()[next.source];
        return onwards.clue == shape_.constraints()[step.source].clue
            && !shape_.clues()[onwards.clue].cells.empty() && CellSet(onwards.cells).has(step.cell);
    }

    QString clueOf(const Pinch& step) const
    {
        return PartNames::clue(shape_, shape_.constraints()[step.source].clue);
    }

    QString tell(const Pinch& step) const
    {
        if (step.reason == ClueLimits)
            return limit(names_.clue(shape_.constraints()[step.source].clue), step);
        //: A sum that the sentence before has stated.
        if (step.reason == SumLimits)
            return joinSentences({sumOf(step), polished(limit(tr("that sum"), step))});
        const QString digit = Names::digit(step.digit);
        const QString cells = names_.cells(step.cells);
        if (step.reason == Single)
            return tr("Only %1 is left for %2.").arg(digit, cells);
        const QString owner = step.reason == HouseNeeds ? names_.house(step.source) : clueOf(step);
        //: %1 is a house or a clue, %2 a digit, and %3 one cell or several.
        return tr("%1 needs %2, and has room for it only in %3.")
            .arg(owner, Names::aDigit(step.digit), cells);
    }

    QString limit(const QString& owner, const Pinch& step) const
    {
        const QString cell = names_.cells(step.cells);
        if (step.digits.empty() || step.lost.count() < step.digits.count())
            return tr("%1 rules out %2 in %3.").arg(owner, Names::allOf(step.lost), cell);
        return tr("%1 leaves only %2 for %3.").arg(owner, Names::anyOf(step.digits), cell);
    }

    QString sumOf(const Pinch& step) const
    {
        const std::vector<Total> sides = sidesOf(refutation_.sums[step.source]);
        std::array<QStringList, 2> terms;
        for (const int side : {0, 1}) {
            const Total& total = sides[side];
            for (const Term term : total.terms)
                terms[side] << Names(shape_, Notation::Expert).cell(term.cell);
            if (total.constant != 0 || total.terms.empty())
                terms[side] << QString::number(total.constant);
        }
        //: %1 and %2 are sums such as r1c2 + r1c3, where r stands for row and c for column.
        return tr("Taking the clues’ sums from the totals of the houses gives %1 = %2.")
            .arg(terms[0].join(u" + "), terms[1].join(u" + ").replace("+ -", "− "));
    }

    QString ending(const Impasse& end) const
    {
        const Pinch& last = end.pinches.back();
        if (end.emptied)
            return tr("That leaves no digit for %1.").arg(names_.cell(*end.emptied));
        if (last.reason == HouseNeeds)
            return tr("That leaves no place for %1 in %2.")
                .arg(Names::aDigit(last.digit), names_.house(last.source));
        if (last.reason == SumLimits && refutation_.sums[last.source].cells.empty())
            return tr("The clues fill whole houses, but their sums miss the total of those by %1.")
                .arg(std::abs(sidesOf(refutation_.sums[last.source]).back().constant));
        if (last.reason == SumLimits)
            return joinSentences({sumOf(last), tr("No digits that are left can make that true.")});
        if (last.reason != Crowd)
            return tr("No digits that are left can complete %1.").arg(clueOf(last));
        //: %1 is a house, %2 some of its cells, and %3 their digits.
        return tr("In %1, that leaves only %3 for %2, which is one digit too few.")
            .arg(names_.house(last.source), names_.cellsIn(last.source, last.cells),
                 Names::allOf(last.digits));
    }

    const Puzzle& puzzle_;
    const Shape& shape_;
    const ClashingParts& clash_;
    Names names_;
    Refutation refutation_;
};

} // namespace

QStringList SettingWords::clash(const Puzzle& puzzle, const ClashingParts& clash,
                                const std::stop_token& stop)
{
    ClashTeller teller(puzzle, clash);
    if (clash.parts.empty())
        return {teller.what()};
    return {teller.what(), teller.why(stop)};
}

} // namespace nonet
