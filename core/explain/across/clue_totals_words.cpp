#include "core/explain/across/across_narrator.h"
#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/clue_totals.h"
#include "core/logic/patterns/drafting.h"

#include <map>

namespace nonet {
namespace {

class ClueTotalsWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(ClueTotalsWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        nudgeNear(tr("Add up several clues at once near <g>%1</g>, and ask how low and how high "
                     "their total can be."),
                  weighing_.bunches.front().cells.front());
        for (const KnownSum& sum : weighing_.sums)
            scales_.add(sum);
        if (evidence().baseHouses.empty() == evidence().coverHouses.empty()) {
            tellSums(false);
            tellSums(true);
        } else {
            tellTrades();
        }
        const int total = tellBalance();
        const int least = tellBound(1);
        const int most = tellBound(-1);
        tellResult(total, least, most);
        return finish();
    }

private:
    std::vector<Cell> cellsOfSide(int sign) const
    {
        CellSet cells;
        for (const Bunch& bunch : weighing_.bunches)
            cells |= bunch.sign == sign ? CellSet(bunch.cells) : CellSet();
        return cells.toVector();
    }

    void showSides()
    {
        startPage();
        for (const int sign : {1, -1})
            tintCells(cellsOfSide(sign), sign > 0 ? Tone::Pattern : Tone::Other);
    }

    void tellHouses(std::span<const HouseId> houses)
    {
        if (houses.empty())
            return;
        tint(houses, Tone::Pattern);
        tell(SumNarrator::totalOfHouses(names(), houses, shape().size()));
    }

    /// Where all the houses are on one side, it does not matter which.
    void tellTrades()
    {
        tellHouses(evidence().baseHouses);
        tellHouses(evidence().coverHouses);
        tell(tr("In that total, trade the cells of some clues for what they make."));
        for (const KnownSum& sum : weighing_.sums) {
            if (!sum.house)
                tellEquality(equalities_[sum.equality]);
        }
    }

    void tellSums(bool areNegated)
    {
        if (std::ranges::count(weighing_.sums, areNegated, &KnownSum::isNegated) == 0)
            return;
        startPage();
        tell(areNegated ? tr("Take away these sums.") : tr("Add up these sums."));
        tellHouses(areNegated ? evidence().coverHouses : evidence().baseHouses);
        for (const KnownSum& sum : weighing_.sums) {
            if (sum.isNegated == areNegated && !sum.house)
                tellEquality(equalities_[sum.equality]);
        }
    }

    void tellEquality(const Equality& equality)
    {
        const QStringList terms = markTerms(equality.worth);
        tintCells(equality.cells, Tone::Context);
        const QString clue = names().clue(equality.clue);
        const QString cells = names().cells(equality.cells);
        tell(terms.empty() ? tr("Because of %1, the sum of <a>%2</a> is %3.")
                                 .arg(clue, cells, QString::number(equality.worth.constant))
                           : tr("Because of %1, the sum of <a>%2</a> is that of <b>%3</b>.")
                                 .arg(clue, cells, Names::list(terms)));
    }

    /// Returns by how much the green side is greater than the blue.
    int tellBalance()
    {
        const CellSet counted = CellSet(cellsOfSide(1)) | CellSet(cellsOfSide(-1));
        int total = scales_.total();
        for (const Cell cell : scales_.cells() - counted)
            total -= scales_.weightOf(cell) * position().values()[cell];
        showSides();
        tell(scales_.cells() == counted
                 ? tr("Put it all together, and leave out any cell that cancels.")
                 : tr("Put it all together, leave out any cell that cancels, and take off the "
                      "digits that are filled in."));
        tell(total == 0 ? tr("Then the <g>green cells</g> make as much as the <b>blue cells</b>.")
                        : balanceInWords(total).arg(std::abs(total)));
        std::map<int, std::vector<Cell>> cellsByTimes;
        for (const Cell cell : counted) {
            if (const int times = std::abs(scales_.weightOf(cell)); times > 1)
                cellsByTimes[times].push_back(cell);
        }
        for (const auto& [times, cells] : cellsByTimes)
            tell(tr("Count %1 %2 times in that.").arg(names().cells(cells), spelt(times)));
        return total;
    }

    QString balanceInWords(int total) const
    {
        if (cellsOfSide(-1).empty())
            return tr("Then the <g>green cells</g> make %1.");
        if (cellsOfSide(1).empty())
            return tr("Then the <b>blue cells</b> make %1.");
        return total > 0
            ? tr("Then the <g>green cells</g> make %1 more than the <b>blue cells</b>.")
            : tr("Then the <g>green cells</g> make %1 less than the <b>blue cells</b>.");
    }

    void tellBunch(const Bunch& bunch, const QString& terms, bool isAgain)
    {
        const bool isLow = bunch.sign > 0;
        const QString cells = names().cells(bunch.cells);
        if (isAgain) {
            tell((isLow ? tr("Counting %1 once more adds at least %2.")
                        : tr("Counting %1 once more adds at most %2."))
                     .arg(cells, terms));
            return;
        }
        //: %2 is a row, a column, a box or a clue.
        tell((isLow ? tr("%2 allows no repeat at %1, so those make at least %3.")
                    : tr("%2 allows no repeat at %1, so those make at most %3."))
                 .arg(cells, bunch.house ? names().house(*bunch.house) : names().clue(bunch.clue),
                      terms));
    }

    /// Returns the least that the green side makes, or the most that the blue side does.
    int tellBound(int sign)
    {
        if (cellsOfSide(sign).empty())
            return 0;
        showSides();
        showCandidates(cellsOfSide(sign));
        int bound = 0;
        CellSet told;
        CellSet loose;
        QStringList looseTerms;
        for (const Bunch& bunch : weighing_.bunches) {
            if (bunch.sign != sign)
                continue;
            const Digits digits = extremeDigitsOf(bunch, position());
            bound += totalOf(digits);
            const bool isAgain = told.hasAll(CellSet(bunch.cells));
            told |= CellSet(bunch.cells);
            if (bunch.cells.size() > 1 || isAgain) {
                tellBunch(bunch, Names::sum(digits), isAgain);
            } else {
                loose.add(bunch.cells.front());
                looseTerms << Names::sum(digits);
            }
        }
        if (!loose.empty()) {
            tell((sign > 0 ? tr("%1 can add no less than %2.") : tr("%1 can add no more than %2."))
                     .arg(names().cells(loose.toVector()), looseTerms.join(u'+')));
        }
        tell((sign > 0 ? tr("So the green cells make <g>at least %1</g>.")
                       : tr("So the blue cells make <b>at most %1</b>."))
                 .arg(bound));
        return bound;
    }

    /// How near the bunch comes to its limit when these digits are all that its cells may hold.
    Digits extremeWith(const Bunch& bunch, const auto& optionsOfCell) const
    {
        std::vector<Digits> options(bunch.cells.size());
        std::ranges::transform(bunch.cells, options.begin(), optionsOfCell);
        return extremeDigitsOf(options, bunch.sign);
    }

    /// Ends a sentence with the digits that a bunch is left with, those of its limit, and the gap.
    void tellShortfall(const QString& sentence, const Bunch& bunch, Digits left)
    {
        const Digits best = extremeDigitsOf(bunch, position());
        tell(sentence.arg(Names::sum(left), Names::sum(best))
                 .arg(std::abs(totalOf(left) - totalOf(best))));
    }

    /// Works out the loss that is hardest to see: in a bunch of several cells, and by the least.
    void tellNarrowestMiss(int spare)
    {
        std::optional<std::tuple<int, Candidate, const Bunch*, Digits>> narrowest;
        for (const Candidate lost : step().removed) {
            for (const Bunch& bunch : weighing_.bunches) {
                const Digits left = extremeWith(bunch, [&](Cell cell) {
                    return cell == lost.cell ? Digits{lost.digit} : position().options(cell);
                });
                const int gap =
                    bunch.sign * (totalOf(left) - totalOf(extremeDigitsOf(bunch, position())));
                if (bunch.cells.size() > 1 && !left.empty() && gap > spare
                    && (!narrowest || gap < std::get<0>(*narrowest)))
                    narrowest = {gap, lost, &bunch, left};
            }
        }
        if (!narrowest)
            return;
        const auto [gap, lost, bunch, left] = *narrowest;
        tellShortfall(tr("For example, with %1 at %2, the best that its group can do is %3 in "
                         "place of %4, which is %5 off.")
                          .arg(Names::aDigit(lost.digit), names().cell(lost.cell)),
                      *bunch, left);
    }

    void tellResult(int total, int least, int most)
    {
        const int spare = total + most - least;
        const CellSet losers(victims());
        showSides();
        showCandidates(((scales_.cells() & position().emptyCells()) | losers).toVector());
        tell(cellsOfSide(1).empty()
                 ? tr("So the blue cells must make %1, against their most of %2.")
                       .arg(-total)
                       .arg(most)
                 : tr("So the green cells can make no more than %1, against their least of %2.")
                       .arg(total + most)
                       .arg(least));
        tell(spare <= 0 ? tr("That only just works, so every one of those limits is met exactly.")
                        : tr("That leaves <g>only %1 to spare</g>: all together, the cells may "
                             "miss the limits just found by no more than that.")
                              .arg(spare));
        tellNarrowestMiss(spare);
        tellLosses(scales_.cells());
        const CellSet outside = losers - scales_.cells();
        for (const Bunch& bunch : weighing_.bunches) {
            if (bunch.cells.size() > 1)
                tellNeeds(bunch, spare, outside & commonPeers(shape(), CellSet(bunch.cells)));
        }
        tellLosses(outside);
        markResult();
    }

    void tellNeeds(const Bunch& bunch, int spare, const CellSet& losers)
    {
        Digits needed;
        for (const Cell cell : losers)
            needed |= lostIn(cell);
        needed &= digitsNeededBy(bunch, spare, position());
        if (!needed.empty()) {
            tell(tr("To stay that close, %1 <g>must use %2</g>, which leaves none for a cell that "
                    "sees them all.")
                     .arg(names().cells(bunch.cells), Names::allOf(needed)));
            const Digits left = extremeWith(
                bunch, [&](Cell cell) { return position().options(cell).without(needed.first()); });
            if (!left.empty())
                tellShortfall(tr("Without %1, the best that they can do is %2 in place of %3, "
                                 "which is %4 off.")
                                  .arg(Names::aDigit(needed.first())),
                              bunch, left);
        }
    }

    std::vector<Equality> equalities_ = equalitiesOf(shape());
    Weighing weighing_ = weighingOf(evidence(), shape());
    Scales scales_{shape()};
};

} // namespace

TechniqueWords wordsOf(For<Technique::ClueTotals>)
{
    return {
        .name = Catalogue::tr("Adding clues together"),
        .summary =
            Catalogue::tr("Several sums are added into one, which leaves little room between "
                          "the least and the most that it can be."),
        .idea = Catalogue::tr(
            "An arrow with two cells makes at least 3. But three such arrows in one box have six "
            "different digits, which make <g>at least 21</g>, and three circles in one row make "
            "<b>at most 24</b>. Only 3 is to spare, so high digits <r>leave the arrows</r> and low "
            "ones the circles.\nAny clues that add can be put together in this way, and so can "
            "whole rows, columns and boxes, which make 45 each."),
        .howToSpot = Catalogue::tr(
            "Look for several arrows or other sums that crowd into one box or line, or for rows "
            "full of low cages that cross columns full of high ones."),
        .explain = explainWith<ClueTotalsWords>,
        .example = {.cells = "......36....................4.3.............."
                             "7...9...............................",
                    .clues =
                        [] {
                            return std::vector{lessonClue("arrow", {10, 18, 27, 36}, {1}),
                                               lessonClue("arrow", {20, 11, 1, 0}, {1}),
                                               lessonClue("arrow", {29, 28, 37}, {1}),
                                               lessonClue("arrow", {32, 23, 24}, {1}),
                                               lessonClue("arrow", {42, 34, 26, 17}, {1}),
                                               lessonClue("arrow", {48, 58, 67}, {1}),
                                               lessonClue("arrow", {49, 39, 38}, {1}),
                                               lessonClue("arrow", {53, 44, 35}, {1}),
                                               lessonClue("arrow", {68, 76, 75, 74}, {1}),
                                               lessonClue("arrow", {73, 64, 55}, {1}),
                                               lessonClue("arrow", {78, 79, 80, 71}, {1})};
                        }},
    };
}

} // namespace nonet
