#include "core/explain/sums/sum_narrator.h"
#include "core/logic/sums/bounds.h"

#include <numeric>

namespace nonet {
namespace {

Digits digitsUsedBy(std::span<const Digits> combinations)
{
    Digits used;
    for (const Digits combination : combinations)
        used |= combination;
    return used;
}

/// "9+3−4", leaving out a cell that has no digit.
QString termsOf(const Fill& fill, const Equation& equation)
{
    QString terms;
    for (int index = 0; index < equation.size(); ++index) {
        if (fill[index] == noDigit)
            continue;
        if (!terms.isEmpty())
            terms += index < equation.addedCount ? u'+' : u'−';
        terms += QString::number(fill[index]);
    }
    return terms;
}

int sumOfFill(const Fill& fill) { return std::accumulate(fill.begin(), fill.end(), 0); }

} // namespace

void SumNarrator::tellWays(const Equation& equation, Digits open, Digits required)
{
    if (tellCombinations(equation, open, required) || tellFills(equation, open, required))
        return;
    const bool isBounded = equation.size() <= mostCellsBounded && step().placed.empty()
        && followsFrom(boundsOf(shape(), equation, optionsIn(position(), equation.cells)));
    if (isBounded)
        tellBounds(equation, open);
    else
        tellEachDigit(equation, open, required);
}

/// Where it does not matter which digit goes in which cell.
bool SumNarrator::tellCombinations(const Equation& equation, Digits open, Digits required)
{
    const auto suffice = [&](const CellOptions& options) {
        const std::optional<Fillings> ways = fillingsOf(shape(), equation, options, required);
        if (!ways || ways->combinations.empty() || ways->combinations.size() > mostWaysListed)
            return false;
        Yield yield = yieldOf(equation, *ways);
        yield.digits.fill(digitsUsedBy(ways->combinations));
        return followsFrom(yield);
    };
    if (!equation.isDistinct || !suffice(optionsIn(position(), equation.cells)))
        return false;
    const Fillings ways =
        *fillingsOf(shape(), equation, tellLimits(equation.cells, open, suffice), required);
    const Digits used = digitsUsedBy(ways.combinations);
    const QString sums = Names::anyOfSums(ways.combinations);
    if (!required.empty())
        say(tr("With %1 among them, they can only be <g>%2</g>.").arg(aDigit(), sums));
    else if (hasToldLimits_)
        say(tr("The sum can then only be <g>%1</g>.").arg(sums));
    else
        say(tr("The sum can only be <g>%1</g>.").arg(sums));
    breakParagraph();
    concludeWithin(equation.cells, used);
    Yield yield = yieldOf(equation, ways);
    yield.digits.fill(used);
    concludeBeyond(yield, ways.combinations.size() == 1);
    return true;
}

/// Where there are few ways, each is told cell by cell.
bool SumNarrator::tellFills(const Equation& equation, Digits open, Digits required)
{
    const auto fillsWith = [&](const CellOptions& options) {
        return fillsUpTo(mostWaysListed, shape(), equation, options, required);
    };
    const auto yieldWith = [&](const CellOptions& options) {
        return yieldOf(equation,
                       fillingsOf(shape(), equation, options, required).value_or(Fillings()));
    };
    const auto suffice = [&](const CellOptions& options) {
        return !fillsWith(options).empty() && followsFrom(yieldWith(options));
    };
    if (!suffice(optionsIn(position(), equation.cells)))
        return false;
    const CellOptions options = tellLimits(equation.cells, open, suffice);
    QStringList sums;
    Digits used;
    for (const Fill& fill : fillsWith(options)) {
        sums << termsOf(fill, equation);
        for (const Digit digit : std::span(fill).first(equation.size()))
            used.add(digit);
    }
    breakParagraph();
    const QString ways = Names::alternatives(sums);
    const std::span cells(equation.cells);
    if (!required.empty())
        say(tr("With %1 among them, the cells can only be <g>%2</g>, in reading order.")
                .arg(aDigit(), ways));
    else if (equation.hasSubtraction() && equation.size() == 2 && equation.total == 0)
        say(tr("The two are equal, so they can only be what both can: <g>%1</g>.")
                .arg(oneOrAnyOf(used)));
    else if (equation.hasSubtraction())
        say(tr("Taking %3 from %2 must leave %4, which can only be done as <g>%1</g>.")
                .arg(ways, names().cells(cells.first(equation.addedCount)),
                     names().cells(cells.subspan(equation.addedCount)),
                     QString::number(equation.total)));
    else
        say(tr("To make %2, the cells can only be <g>%1</g>, in reading order.")
                .arg(ways, QString::number(equation.total)));
    concludeWithin(equation.cells, used, yieldWith(options).digits);
    concludeBeyond(yieldWith(options), sums.size() == 1);
    return true;
}

/// Where the ways are too many to list, what is wrong with each digit that goes.
void SumNarrator::tellEachDigit(const Equation& equation, Digits open, Digits required)
{
    const auto suffice = [&](const CellOptions& options) {
        const std::optional<Fillings> ways = fillingsOf(shape(), equation, options, required);
        return ways && followsFrom(yieldOf(equation, *ways));
    };
    const CellOptions options = tellLimits(equation.cells, open, suffice);
    const Fillings ways = fillingsOf(shape(), equation, options, required).value_or(Fillings());
    const std::size_t count = ways.combinations.size();
    const Digits used = count == 0 ? shape().digits() : digitsUsedBy(ways.combinations);
    breakParagraph();
    if (count > mostWaysListed) {
        say(tr("There are %1 ways to make the sum, with the digits %2.")
                .arg(QString::number(count), Names::allOf(used)));
    } else if (!required.empty()) {
        say(tr("With %1 among them, they can only be <g>%2</g>.")
                .arg(aDigit(), Names::anyOfSums(ways.combinations)));
    } else if (count > 0) {
        say(tr("The sum can then only be <g>%1</g>.").arg(Names::anyOfSums(ways.combinations)));
    }
    for (int index = 0; index < equation.size(); ++index) {
        const Digits lost = takenFrom(equation.cells[index]) & options[index] & used;
        if (lost.empty())
            continue;
        breakParagraph();
        if (count > 0 && count <= mostWaysListed) {
            say(tr("With %1 at %2, the rest of those digits would not fit in the other cells.")
                    .arg(oneOrAnyOf(lost), names().cell(equation.cells[index])));
        } else {
            tellWhyNot(equation, options, index, lost);
        }
    }
    breakParagraph();
    concludeWithin(equation.cells, used, ways.digits);
    concludeBeyond(yieldOf(equation, ways), count == 1);
}

void SumNarrator::tellWhyNot(const Equation& equation, const CellOptions& options, int index,
                             Digits lost)
{
    Digits byRepeat;
    for (const Digit digit : lost) {
        CellOptions supposed = options;
        supposed[index] = {digit};
        const auto note = [&](const Fill&) {
            byRepeat.add(digit);
            return false;
        };
        forEachFill(shape(), equation, supposed, note, Repeats::Anywhere);
    }
    const auto tellOf = [&](Digits digits, const QString& markup) {
        QStringList rests;
        for (const Digit digit : digits)
            rests << QString::number(equation.total - digit);
        if (!digits.empty())
            say(markup.arg(oneOrAnyOf(digits), names().cell(equation.cells[index]),
                           Names::alternatives(rests)));
    };
    const Digits tooBig = lost - Digits::upTo(std::clamp(equation.total - 1, 0, maxSize));
    if (!tooBig.empty()) {
        say(tr("With %1 at %2, nothing would be left for the other cells.")
                .arg(oneOrAnyOf(tooBig), names().cell(equation.cells[index])));
    }
    tellOf(lost - byRepeat - tooBig,
           tr("With %1 at %2, the other cells would have to make %3, which their digits cannot."));
    tellOf(byRepeat,
           tr("With %1 at %2, the other cells would have to make %3, which takes a forbidden "
              "repeat."));
}

void SumNarrator::tellBounds(const Equation& equation, Digits open)
{
    const CellOptions options = tellLimits(equation.cells, open, [&](const CellOptions& each) {
        return followsFrom(boundsOf(shape(), equation, each));
    });
    tellBound(equation, options, true);
    tellBound(equation, options, false);
    breakParagraph();
    concludePlaced(equation.cells);
}

void SumNarrator::tellBound(const Equation& equation, const CellOptions& options, bool isLeast)
{
    const auto own = std::span(options).first(equation.size());
    const bool areAlike =
        equation.isDistinct && std::ranges::count(own, own.front()) == equation.size();
    for (int index = 0; index < equation.size(); ++index) {
        const std::optional<Fill> others = extremeWithout(
            index, isLeast ? Extreme::Least : Extreme::Greatest, shape(), equation, options);
        const int room = equation.total - sumOfFill(others.value_or(Fill()));
        Digits lost = takenFrom(equation.cells[index]) & options[index];
        for (const Cell cell : areAlike ? equation.cells : std::vector<Cell>())
            lost |= takenFrom(cell) & options[index];
        lost = isLeast ? lost - Digits::upTo(std::clamp(room, 0, maxSize))
                       : lost & Digits::upTo(std::clamp(room - 1, 0, maxSize));
        if (!others || lost.empty())
            continue;
        const QString sum =
            QStringLiteral("%1 = %2").arg(termsOf(*others, equation)).arg(sumOfFill(*others));
        breakParagraph();
        if (areAlike) {
            say((isLeast ? tr("Whichever cell you pick, the others make <g>at least %1</g>, which "
                              "leaves at most %2 for it. So none of them <r>can be %3</r>.")
                         : tr("Whichever cell you pick, the others make <g>at most %1</g>, which "
                              "leaves at least %2 for it. So none of them <r>can be %3</r>."))
                    .arg(sum, QString::number(room), oneOrAnyOf(lost)));
            return;
        }
        say((isLeast ? tr("Set %1 aside. The others make <g>at least %2</g>. That leaves at most "
                          "%3 for that cell, so it <r>cannot be %4</r>.")
                     : tr("Set %1 aside. The others make <g>at most %2</g>. That cell must make up "
                          "at least %3, so it <r>cannot be %4</r>."))
                .arg(names().cell(equation.cells[index]), sum, QString::number(room),
                     oneOrAnyOf(lost)));
    }
}

} // namespace nonet
