// The words for higher and lower digits, and for lines that their ends hold in or keep out.

#include "core/explain/clues/teller.h"

namespace nonet::reasons {

void Teller::tellOrder(const Finding& finding)
{
    const bool isAbove = finding.why == Why::Above;
    const Cell source = finding.from.front();
    sayOf(source, boundOf(source, isAbove ? Extreme::Least : Extreme::Greatest),
          Voices::tr(isAbove ? voice_.above : voice_.below));
    const auto isStrict = [&](const Limit& limit) {
        return !limit.allowed.has(isAbove ? known_[source].first() : known_[source].last());
    };
    if (std::ranges::any_of(finding.limits, isStrict))
        sayInVoice(voice_.rises);
    close(finding, true);
}

void Teller::tellPlace(const Finding& finding)
{
    if (voice_.place && std::ranges::count(account_.findings, Why::Place, &Finding::why) == 1)
        say(Voices::tr(voice_.place)
                .arg(names_.cell(finding.limits.front().cell))
                .arg(finding.first + 1)
                .arg(finding.first + 1 + finding.second));
    else
        sayInVoice(voice_.places);
    close(finding, true);
}

void Teller::tellInside(const Finding& finding)
{
    for (const Cell end : finding.from)
        read_ |= known_[end] == shape_.digits() ? CellSet() : CellSet{end};
    const QString sentence = finding.first == 1 && finding.second == shape_.size()
        ? tr("Nothing is lower than %1 or higher than %2, so those are never between the circles.")
        : tr("Neither circle can be below %1 or above %2, and the line stays between them.");
    say(sentence.arg(Names::digit(static_cast<Digit>(finding.first)),
                     Names::digit(static_cast<Digit>(finding.second))));
    close(finding, true);
}

void Teller::tellCircle(const Finding& finding)
{
    const Cell other = finding.from.back();
    const std::span inner = std::span(finding.from).first(finding.from.size() - 1);
    int low = shape_.size();
    int high = 1;
    for (const Cell cell : inner) {
        know(cell);
        low = std::min(low, known_[cell].last() - 1);
        high = std::max(high, known_[cell].first() + 1);
    }
    const bool isTooLow = known_[other].last() < finding.second;
    const bool isTooHigh = known_[other].first() > finding.first;
    Digits pool;
    for (const Cell cell : finding.cells)
        pool |= known_[cell];
    // A circle that is too low for one bound settles the matter without the other bound.
    if (isTooLow || !isTooHigh) {
        if (high != finding.second) {
            say(tr("The digits at %1 all differ, and the smallest that they can take are %2.")
                    .arg(names_.cells(finding.cells),
                         Names::allOf(pool & digitsFrom(1, finding.second - 1))));
        }
        say(tr("The line holds a digit of %1 or more, so one circle must be above %1.")
                .arg(finding.second - 1));
    }
    if (isTooLow)
        sayOf(other, boundOf(other, Extreme::Greatest),
              tr("That is too small, so the other circle must be that one."));
    if (isTooHigh || !isTooLow) {
        if (low != finding.first) {
            say(tr("The digits at %1 all differ, and the largest that they can take are %2.")
                    .arg(names_.cells(finding.cells),
                         Names::allOf(pool - digitsFrom(1, finding.first))));
        }
        say(tr("The line holds a digit of %1 or less, so one circle must be below %1.")
                .arg(finding.first + 1));
    }
    if (isTooHigh)
        sayOf(other, boundOf(other, Extreme::Least),
              tr("That is too large, so the other circle must be that one."));
    close(finding, true);
}

void Teller::tellCircleGap(const Finding& finding)
{
    know(finding.from.front());
    if (finding.first > 1)
        tellNoRepeats(std::span(clue_.cells).subspan(1, clue_.cells.size() - 2));
    say(tr("The circles must differ by at least %1, to leave room for the digits between them.")
            .arg(finding.first + 1));
    close(finding, true);
}

void Teller::tellLockedOut(const Finding& finding)
{
    for (const Cell end : finding.from)
        know(end);
    say(tr("The range of the diamonds is sure to take in %1.").arg(Names::allOf(finding.digits)));
    close(finding);
}

void Teller::tellWouldLockOut(const Finding& finding)
{
    for (const Cell cell : finding.from)
        know(cell);
    const Limit& limit = finding.limits.front();
    close(limit,
          {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: with the other diamond far enough away, their "
                        "range would lock out all that %3 can be."),
           {oneOrAnyOf(limit.lost), names_.cell(finding.from.back())}});
}

} // namespace nonet::reasons
