// The words for renban lines, quadruples and groups that hold every digit.

#include "core/explain/clues/teller.h"

namespace nonet::reasons {

void Teller::tellReach(const Finding& finding)
{
    const Cell source = finding.from.front();
    const Digits allowed = finding.limits.front().allowed;
    Digits lost;
    for (const Limit& limit : finding.limits)
        lost |= limit.lost;
    QString fact = factOf(source);
    if (lost.first() > allowed.last() || lost.last() < allowed.first())
        fact = boundOf(source, lost.first() > allowed.last() ? Extreme::Greatest : Extreme::Least);
    sayOf(source, fact,
          tr("A run of %1 digits reaches no more than %2 away from that.")
              .arg(finding.first)
              .arg(finding.first - 1));
    close(finding, true);
}

void Teller::tellRuns()
{
    const std::vector<Cell>& cells = account_.cells;
    const auto length = static_cast<int>(cells.size());
    Digits missing = shape_.digits();
    for (const Cell cell : cells)
        missing -= known_[cell];
    QStringList runs;
    Digits gaps;
    CellSet choosy;
    for (const Digit start : digitsFrom(1, shape_.size() + 1 - length)) {
        const Digits run = digitsFrom(start, start + length - 1);
        const auto unfit =
            std::ranges::find_if(cells, [&](Cell cell) { return !run.intersects(known_[cell]); });
        if (unfit != cells.end())
            choosy.add(*unfit);
        else if (run.intersects(missing))
            gaps |= run.intersects(gaps) ? Digits() : Digits{(run & missing).last()};
        else
            runs << QStringLiteral("%1–%2").arg(Names::digit(start), Names::digit(run.last()));
    }
    for (const Cell cell : choosy)
        know(cell);
    if (!gaps.empty()) {
        read_ |= CellSet(cells);
        say(tr("No cell of the line can still be <b>%1</b>.").arg(oneOrAnyOf(gaps)));
    }
    if (!runs.empty())
        say(tr("The run can only be <g>%1</g>.").arg(Names::alternatives(runs)));
}

void Teller::tellRunNeeds(const Finding& finding)
{
    const Limit& limit = finding.limits.front();
    const auto length = static_cast<int>(account_.cells.size());
    Digits needed;
    for (const Digit digit : limit.lost) {
        const Digits below = finding.digits & digitsFrom(digit + 1 - length, digit - 1);
        const Digits above = finding.digits & digitsFrom(digit + 1, digit + length - 1);
        needed |= below.empty() ? Digits() : Digits{below.last()};
        needed |= above.empty() ? Digits() : Digits{above.first()};
    }
    read_ |= CellSet(finding.from);
    close(limit,
          {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: the run would also need %3, which no other cell "
                        "of the line can be."),
           {oneOrAnyOf(limit.lost), oneOrAnyOf(needed)}});
}

void Teller::tellOnlyPlace(const Finding& finding)
{
    const Limit& limit = finding.limits.front();
    const QString digit = oneOrAnyOf(limit.allowed);
    if (!finding.ways.empty())
        tellRuns();
    read_ |= CellSet(finding.from);
    if (voice_.needs)
        say(Voices::tr(voice_.needs).arg(digit));
    say(tr("Only one of those cells can still be %1.").arg(digit));
    close(finding);
}

void Teller::tellNeeded(const Finding& finding)
{
    QStringList digits;
    std::ranges::transform(finding.ways.front(), std::back_inserter(digits), Names::aDigit);
    read_ |= CellSet(finding.from);
    say((digits.size() == 1 ? tr("This quadruple still needs <b>%1</b>, and its only place is %2.")
                            : tr("This quadruple still needs <b>%1</b>, and has only just enough "
                                 "places for them: %2."))
            .arg(Names::list(digits), names_.cells(finding.cells)));
    close(finding);
}

void Teller::tellTwice(const Finding& finding)
{
    read_ |= CellSet(finding.from);
    for (const Limit& limit : finding.limits) {
        close(limit,
              {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: the quadruple needs two of them, and that "
                            "would block every place for the second."),
               {oneOrAnyOf(finding.digits)}});
    }
}

} // namespace nonet::reasons
