// The words for cells that a clue pairs, and for kinds of digit that take turns.

#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::reasons {

void Teller::tellMark(const Finding& finding)
{
    if (!voice_.mark)
        return close(finding);
    const Limit& limit = finding.limits.front();
    say(voice_.mark(clue_, names_.cell(limit.cell)));
    close(limit,
          isDenying_ ? cannotBe(oneOrAnyOf(limit.lost))
                     : mustBe(voice_.kind(limit.allowed, shape_.size())));
}

void Teller::sayLonely(Digits digits)
{
    if (!saidLonely_.hasAll(digits))
        say(voice_.lonely(clue_, digits));
    saidLonely_ |= digits;
}

void Teller::tellNoPartner(const Finding& finding)
{
    if (!voice_.lonely)
        return tellNoFit(finding);
    const Limit& limit = finding.limits.front();
    const Digits lonely = shape_.digits() - limit.allowed;
    sayLonely(lonely);
    close(limit, clauseFor(limit.allowed, lonely, false));
}

/// Goes through the lost digits, if that is shorter than to go through those of the other cell.
bool Teller::tellNeededPartners(const Finding& finding)
{
    const Cell source = finding.from.front();
    const Limit& limit = finding.limits.front();
    Digits lonely;
    Digits needed;
    for (const std::vector<Digit>& way : finding.ways) {
        if (!limit.lost.has(way.front()))
            continue;
        lonely |= way.size() == 1 && voice_.lonely ? Digits{way.front()} : Digits();
        for (const Digit digit : std::span(way).subspan(1))
            needed.add(digit);
    }
    if ((needed | lonely).empty() || needed.count() > known_[source].count())
        return false;
    sayLonely(lonely);
    if (!needed.empty()) {
        read_.add(source);
        //: Both %1 and %3 are digits, such as "a 4" or "4 or 6", and %2 and %4 are cells.
        say(tr("With %1 at %2, %4 would have to be %3, which <b>it can no longer be</b>.")
                .arg(oneOrAnyOf(limit.lost - lonely), names_.cell(limit.cell), oneOrAnyOf(needed),
                     names_.cell(source)));
    }
    close(limit, cannotBe(oneOrAnyOf(limit.lost)));
    return true;
}

void Teller::tellPartner(const Finding& finding)
{
    if (tellNeededPartners(finding))
        return;
    const Cell source = finding.from.front();
    const Limit& limit = finding.limits.front();
    if (limit.allowed.empty())
        return tellNoFit(finding);
    sayOf(source, factOf(source),
          voice_.partner({shape_, clue_, known_[source], limit.allowed, names_.cell(limit.cell)}));
    close(finding);
}

void Teller::tellEqual(const Finding& finding)
{
    const Digits shared = finding.limits.front().allowed;
    if (shared.empty())
        return tellNoFit(finding);
    say(Voices::tr(voice_.equal).arg(names_.cells(finding.from)));
    knowAll(finding.from);
    // The digits that both share say more than those that one of them lacks, if both lack some.
    if (std::ranges::none_of(finding.from,
                             [&](Cell cell) { return known_[cell] == shape_.digits(); })) {
        const QString reason = tr("Only <b>%1</b> would fit both.").arg(oneOrAnyOf(shared));
        said_.removeAll(reason);
        say(reason);
    }
    close(finding);
}

void Teller::tellCrowded(const Finding& finding)
{
    knowAll(finding.from);
    const Limit& limit = finding.limits.front();
    const QString lost = oneOrAnyOf(limit.lost);
    const bool isInLine =
        finding.first == 1 && clue_.kind->anchor == Anchor::Path && finding.cells.size() == 2;
    const std::vector<HouseId> shared = commonHouses(shape_, CellSet(finding.cells));
    close(limit,
          isInLine && !shared.empty()
              ? Clause{QT_TR_N_NOOP("%1 <r>cannot be %2</r>: the neighbours on either side would "
                                    "both have to be %3, but they share %4."),
                       {lost, oneOrAnyOf(finding.digits), names_.house(shared.back())}}
              : Clause{QT_TR_N_NOOP("%1 <r>cannot be %2</r>: the neighbours at %4 must differ, and "
                                    "would have only %3 to share."),
                       {lost, Names::allOf(finding.digits), names_.cells(finding.cells)}});
}

void Teller::tellTurn(const Finding& finding)
{
    const auto kind = [&](Digits digits) { return voice_.kind(digits, shape_.size()); };
    const bool isSettled = finding.second == 1;
    const Digits named = isSettled ? finding.digits : shape_.digits() - finding.digits;
    const Cell source = finding.from.front();
    sayInVoice(voice_.turns);
    read_.add(source);
    QString fact = tr("%1 can no longer be <b>%2</b>.", nullptr, 1);
    if (isSettled)
        fact = filled_.has(source) ? tr("%1 is <b>%2</b>.")
                                   : tr("%1 can only be <b>%2</b>.", nullptr, 1);
    say(fact.arg(names_.cell(source), kind(named)));
    QStringList distances;
    for (const Limit& limit : finding.limits) {
        const auto steps = std::abs(std::ranges::find(clue_.cells, limit.cell)
                                    - std::ranges::find(clue_.cells, source));
        distances << (steps == 1
                          ? tr("%1 is 1 step away").arg(names_.cell(limit.cell))
                          : tr("%1 is %2 steps away").arg(names_.cell(limit.cell)).arg(steps));
    }
    if (clue_.kind->anchor == Anchor::Path)
        say(tr("Along the line from there, %1.").arg(Names::list(distances)));
    for (const Limit& limit : finding.limits) {
        const bool isOneKind = isSettled && (finding.first == 2 || limit.allowed == named);
        close(limit, isOneKind ? mustBe(kind(limit.allowed)) : cannotBe(kind(named)));
    }
}

void Teller::tellLastTurn(const Finding& finding)
{
    const QString kind = voice_.kind(finding.digits, shape_.size());
    sayInVoice(voice_.turns);
    read_ |= CellSet(finding.from);
    say(tr("Of three successive cells one is %2, but <b>%1 cannot be</b>.")
            .arg(names_.cells(finding.from), kind));
    for (const Limit& limit : finding.limits)
        close(limit, mustBe(kind));
}

void Teller::tellDotParity(const Finding& finding)
{
    const Limit& limit = finding.limits.front();
    const QString own = voice_.kind(finding.digits, shape_.size());
    const QString other = voice_.kind(limit.allowed, shape_.size());
    const Cell source = finding.from.front();
    //: %1 and %2 are each "an odd digit" or "an even digit".
    sayOf(source, factOf(source),
          tr("That is %1, which can only be paired with %2 here.").arg(own, other));
    close(limit, mustBe(other));
}

void Teller::tellIndex(const Finding& finding)
{
    const Digit digit = finding.digits.first();
    //: %3 is a row, a column or a box.
    say(tr("%1 says where the %2 of %3 goes.")
            .arg(names_.cell(clue_.cells.front()), Names::digit(digit), names_.house(house())));
    if (finding.why == Why::Pointed || known_[finding.from.front()] == finding.digits) {
        know(finding.from.front());
        return close(finding);
    }
    read_ |= CellSet(finding.from);
    say(tr("%1 can no longer be <b>%2</b>.", nullptr, static_cast<int>(finding.from.size()))
            .arg(names_.cells(finding.from), Names::aDigit(digit)));
    const Limit& limit = finding.limits.front();
    close(limit, cannotBe(oneOrAnyOf(shape_.digits() - limit.allowed)));
}

} // namespace nonet::reasons
