#include "core/explain/across/across_narrator.h"
#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/clue_innies.h"
#include "core/logic/patterns/innies.h"

#include <map>

namespace nonet {
namespace {

QString signedNumber(int number) { return QString::number(number).replace(u'-', u'−'); }

void addTerm(QString& terms, int weight, Digit digit)
{
    terms += weight < 0 ? QStringLiteral("−") : QString(terms.isEmpty() ? 0 : 1, u'+');
    terms += std::abs(weight) == 1 ? QString() : QStringLiteral("%1×").arg(std::abs(weight));
    terms += QString::number(digit);
}

class ClueInniesWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueInniesWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const QString houses = names().houses(evidence().baseHouses);
        nudge(
            tr("Add up <g>%1</g>, and use what the clues there say of their own sums.").arg(houses),
            evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Pattern);
        tell(SumNarrator::totalOfHouses(names(), evidence().baseHouses, shape().size()));
        for (const HouseId house : evidence().baseHouses) {
            for (const Cell cell : shape().house(house).cells)
                ++weights_[cell];
        }
        for (const Trade& trade : balance_.trades) {
            tellTrade(trade);
            tellExchange(trade);
        }
        tellSum();
        const std::vector<Fill> fills = fewFillsOf(sum(), position());
        if (fills.empty())
            tellBounds();
        else if (!tellMisses())
            tellFills(fills);
        markResult();
        return finish();
    }

private:
    const WeightedSum& sum() const { return balance_.sum; }
    int indexOf(Cell cell) const
    {
        return static_cast<int>(std::ranges::find(sum().cells, cell) - sum().cells.begin());
    }

    void tellTrade(const Trade& trade)
    {
        const QString clue = names().clue(trade.clue);
        const QStringList terms = markTerms(trade.worth);
        stateRule(trade.clue);
        const QString given = names().cells(trade.given);
        tintCells(trade.given, Tone::Context);
        tintCells(trade.less, Tone::Other);
        const QString value = terms.empty() ? QString::number(trade.worth.constant)
                                            : tr("as much as %1").arg(Names::list(terms));
        tell(trade.less.empty()
                 ? tr("Because of %1, the digits at <a>%2</a> make %3.").arg(clue, given, value)
                 : tr("Because of %1, the digits at <a>%2</a> make %3, less those at <b>%4</b>.")
                       .arg(clue, given, value, names().cells(trade.less)));
    }

    /// Makes the trade in the total, and says so unless it is a plain number.
    void tellExchange(const Trade& trade)
    {
        trade.shift(weights_);
        std::map<int, std::vector<Cell>> repeated;
        for (const Term& term : trade.worth.terms) {
            if (weights_[term.cell] > term.weight)
                repeated[weights_[term.cell]].push_back(term.cell);
        }
        if (trade.worth.terms.empty() && trade.less.empty())
            return;
        tell(tr("So leave <a>%1</a> out of the total, and count what they equal in their place.")
                 .arg(names().cells(trade.given)));
        for (const auto& [times, cells] : repeated) {
            tell(tr("The total already includes <b>%1</b>, which it now counts %2.")
                     .arg(names().cells(cells),
                          times == 2 ? tr("twice") : tr("%1 times").arg(spelt(times))));
        }
    }

    /// Returns what the clues give as plain numbers.
    int tellFixedSums()
    {
        QStringList terms;
        int total = 0;
        for (const Trade& trade : balance_.trades) {
            if (trade.worth.constant != 0)
                terms << signedNumber(trade.worth.constant);
            total += trade.worth.constant;
        }
        if (terms.size() == 1)
            tell(tr("The clue with a known sum accounts for %1.").arg(terms.front()));
        else if (!terms.empty())
            tell(tr("The clues account for %1 = %2.").arg(terms.join(u'+'), signedNumber(total)));
        return total;
    }

    /// Accounts for all that is known of the houses' sum, and works out the rest: "45−10−5 = 30".
    QString tellTakenOff()
    {
        QString working =
            QString::number(houseTotal(shape().size()) * evidence().baseHouses.size());
        const auto takeOff = [&](int amount) {
            if (amount != 0)
                working += (amount > 0 ? u'−' : u'+') + QString::number(std::abs(amount));
        };
        takeOff(tellFixedSums());

        QString terms;
        int filledTotal = 0;
        CellSet filled;
        for (const Cell cell : shape().cells()) {
            if (const Digit value = position().values()[cell];
                value != noDigit && weights_[cell] != 0) {
                addTerm(terms, weights_[cell], value);
                filledTotal += weights_[cell] * value;
                filled.add(cell);
            }
        }
        if (!filled.empty()) {
            const QString made = signedNumber(filledTotal);
            tell(tr("The <b>digits that are filled in</b> count for %1.")
                     .arg(terms == made ? made : QStringLiteral("%1 = %2").arg(terms, made)));
            badge(filled.toVector(), shape().digits(), Tone::Other, Style::Ring);
        }
        takeOff(filledTotal);
        const QString rest = signedNumber(sum().total);
        return working == rest ? rest : QStringLiteral("%1 = %2").arg(working, rest);
    }

    void tellSum()
    {
        const auto addedCount =
            std::ranges::count_if(sum().weights, [](int weight) { return weight > 0; });
        const QString added = names().cells(std::span(sum().cells).first(addedCount));
        const QString subtracted = names().cells(std::span(sum().cells).subspan(addedCount));
        startPage();
        tint(evidence().baseHouses, Tone::Pattern);
        tintCells(sum().cells, Tone::Context);
        const QString total = tellTakenOff();
        tell(subtracted.isEmpty()
                 ? tr("That leaves %1 for <a>%2</a>.").arg(total, added)
                 : tr("Then the digits at <a>%2</a>, less those at <a>%3</a>, make %1.")
                       .arg(total, added, subtracted));
        for (std::size_t index = 0; index < sum().cells.size(); ++index) {
            if (const int times = std::abs(sum().weights[index]); times > 1)
                tell(tr("%1 counts %n time(s) in that.", nullptr, times)
                         .arg(names().cell(sum().cells[index])));
        }
        tellCandidates(CellSet(sum().cells));
    }

    /// "2×3+1−4"
    QString termsOf(const Fill& fill) const
    {
        QString terms;
        for (std::size_t index = 0; index < sum().cells.size(); ++index) {
            if (fill[index] != noDigit)
                addTerm(terms, sum().weights[index], fill[index]);
        }
        return terms.isEmpty() ? QStringLiteral("0") : terms;
    }

    /// Whoever tries the sum for themselves will find it, and wonder.
    void tellNearMiss()
    {
        for (const Candidate lost : step().removed) {
            if (const std::optional<NearMiss> miss = nearMissWith(lost, sum(), position())) {
                tell(
                    tr("Any other way repeats a digit in cells that must differ, as %1 does at %2.")
                        .arg(termsOf(miss->fill), names().cells(miss->twins)));
                return;
            }
        }
    }

    void tellFills(std::span<const Fill> fills)
    {
        QStringList ways;
        for (const Fill& fill : fills)
            ways << termsOf(fill);
        if (sum().cells.size() > 1) {
            tell((sum().weights.back() > 0
                      ? tr("Taken in reading order, these cells can make %2 only as <g>%1</g>.")
                      : tr("Taken in reading order, with those that are taken off last, these "
                           "cells can make %2 only as <g>%1</g>."))
                     .arg(Names::alternatives(ways), signedNumber(sum().total)));
            tellNearMiss();
        }
        tellLosses(CellSet(victims()));
    }

    /// The digits that come nearest to the total with this one, if they still miss it.
    std::optional<Fill> nearestMissWith(Candidate supposed) const
    {
        const int index = indexOf(supposed.cell);
        Position narrowed = position();
        for (const Cell peer : shape().peers(supposed.cell) & CellSet(sum().cells)
                 & position().places(supposed.digit)) {
            if (position().candidates(peer).isSingle())
                return std::nullopt;
            narrowed.remove({peer, supposed.digit});
        }
        for (const Extreme extreme : {Extreme::Least, Extreme::Greatest}) {
            std::optional<Fill> fill = extremeWithout(index, extreme, sum(), narrowed);
            if (fill && digitsBeyond(index, extreme, *fill, sum(), narrowed).has(supposed.digit)) {
                (*fill)[index] = supposed.digit;
                return fill;
            }
        }
        return std::nullopt;
    }

    /// A bound is easier to check than a list of ways. False unless bounds explain the whole step.
    bool tellMisses()
    {
        constexpr std::size_t mostMissesTold = 3;
        if (sum().cells.size() == 1)
            return false;
        std::map<Candidate, Fill> misses;
        for (const Candidate lost : step().removed) {
            if (digitsBeyondBounds(indexOf(lost.cell), sum(), position()).has(lost.digit))
                continue;
            const std::optional<Fill> miss = nearestMissWith(lost);
            if (!miss || misses.size() == mostMissesTold)
                return false;
            misses[lost] = *miss;
        }
        tellBounds();
        for (const auto& [lost, miss] : misses) {
            const int value = sum().valueOf(miss);
            tell((value > sum().total ? tr(
                      "With %2 at %1, and no repeat in cells that must differ, the cells come to "
                      "<g>at least %3 = %4</g>. That is more than %5, so it <r>cannot be %2</r>.")
                                      : tr("With %2 at %1, and no repeat in cells that must "
                                           "differ, the cells come to <g>at most %3 = %4</g>. That "
                                           "is less than %5, so it <r>cannot be %2</r>."))
                     .arg(names().cell(lost.cell), Names::aDigit(lost.digit), termsOf(miss),
                          signedNumber(value), signedNumber(sum().total)));
        }
        return true;
    }

    void tellBounds()
    {
        for (int index = 0; index < std::ssize(sum().cells); ++index) {
            for (const Extreme extreme : {Extreme::Least, Extreme::Greatest}) {
                const std::optional<Fill> others =
                    extremeWithout(index, extreme, sum(), position());
                const Digits lost = others
                    ? digitsBeyond(index, extreme, *others, sum(), position())
                        & lostIn(sum().cells[index])
                    : Digits();
                if (lost.empty())
                    continue;
                tell((extreme == Extreme::Least
                          ? tr("Without %1, the others come to <g>at least %2 = %3</g>. So it "
                               "<r>cannot be %4</r>, which would make the total too high.")
                          : tr("Without %1, the others come to <g>at most %2 = %3</g>. So it "
                               "<r>cannot be %4</r>, which would leave the total too low."))
                         .arg(names().cell(sum().cells[index]), termsOf(*others),
                              signedNumber(sum().valueOf(*others)), oneOrAnyOf(lost)));
            }
        }
    }

    Balance balance_ = balanceOf(evidence().baseHouses, position()).value();
    /// How often the total counts each cell, after the trades that have been told.
    CellMap<int> weights_ = CellMap<int>(shape().cellCount());
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueInnies>)
{
    return {
        .name = Catalogue::tr("Totals with clues"),
        .summary = Catalogue::tr("The known sum of rows, columns or boxes, with the sums that "
                                 "arrows and other clues give, limits the cells left over."),
        .idea = Catalogue::tr(
            "Every row, column and box adds up to 45 on a 9×9 board. An arrow’s shaft makes as "
            "much as its circle, so in that sum you can put the circle in place of the shaft. "
            "Little killers, region sum lines, X and V and cages do the same.\nIf few cells are "
            "left, you know what they come to, and that limits how low or how high each can be."),
        .howToSpot =
            Catalogue::tr("Look for a box or a line that is mostly covered by arrows or other "
                          "sums. Count a circle twice if it lies there together with its shaft."),
        .explain = explainWith<ClueInniesWords>,
        .example = {.cells = "...8....9.....1....78.6...2.26..8.5........4."
                             ".8.......8...1.3....4....2.7...8.5..",
                    .clues =
                        [] {
                            return std::vector{lessonClue("arrow", {21, 30, 31}, {1}),
                                               lessonClue("arrow", {38, 39, 40}, {1}),
                                               lessonClue("arrow", {57, 48, 49}, {1})};
                        }},
    };
}

} // namespace nonet
