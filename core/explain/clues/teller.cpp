#include "core/explain/clues/teller.h"

namespace nonet::reasons {
namespace {

/// So that no paragraph outgrows the panel, in any language.
constexpr qsizetype lettersInParagraph = 200;
/// A range with more digits than this is told by its bound.
constexpr int mostDigitsSpelt = 3;

} // namespace

Teller::Teller(const Shape& shape, const Names& names, const Account& account,
               const CellSet& filled)
    : shape_(shape), names_(names), account_(account), clue_(shape.clues()[account.piece.clue]),
      voice_(voiceOf(clue_)), filled_(filled), known_(account.known), stated_(shape.cellCount()),
      concluded_(shape.cellCount(), shape.digits()), written_(concluded_), paragraphs_(1)
{}

std::vector<QStringList> Teller::tell(Ending ending)
{
    if (clue_.kind->anchor == Anchor::Outside)
        say(pointingOutside(shape_, names_, account_.piece.clue));
    say(statementOn(shape_, clue_));
    for (const Finding& finding : account_.findings) {
        isDenying_ = ending == Ending::Denial && &finding == &account_.findings.back();
        tellFinding(finding);
        for (const Limit& limit : finding.limits)
            known_[limit.cell] &= limit.allowed;
    }
    flush();
    if (aim_ && !concluded_[aim_->placed.cell].isSingle())
        tellPlaced();
    return std::move(paragraphs_);
}

void Teller::tellFinding(const Finding& finding)
{
    switch (finding.why) {
    case Why::Mark:
        return tellMark(finding);
    case Why::NoPartner:
        return tellNoPartner(finding);
    case Why::Partner:
        return tellPartner(finding);
    case Why::Equal:
        return tellEqual(finding);
    case Why::Crowded:
        return tellCrowded(finding);
    case Why::Above:
    case Why::Below:
        return tellOrder(finding);
    case Why::Place:
        return tellPlace(finding);
    case Why::Reach:
        return tellReach(finding);
    case Why::Inside:
        return tellInside(finding);
    case Why::Circle:
        return tellCircle(finding);
    case Why::CircleGap:
        return tellCircleGap(finding);
    case Why::LockedOut:
        return tellLockedOut(finding);
    case Why::WouldLockOut:
        return tellWouldLockOut(finding);
    case Why::SumRest:
    case Why::SumAtMost:
    case Why::SumAtLeast:
        return tellSumBound(finding);
    case Why::SumWays:
        return tellSumWays(finding);
    case Why::Turn:
        return tellTurn(finding);
    case Why::LastTurn:
        return tellLastTurn(finding);
    case Why::DotParity:
        return tellDotParity(finding);
    case Why::RunGap:
    case Why::Runs:
        tellRuns();
        return close(finding);
    case Why::RunNeeds:
        return tellRunNeeds(finding);
    case Why::OnlyPlace:
        return tellOnlyPlace(finding);
    case Why::Needed:
        return tellNeeded(finding);
    case Why::Twice:
        return tellTwice(finding);
    case Why::Pointer:
    case Why::Pointed:
        return tellIndex(finding);
    case Why::CrustReach:
    case Why::CrustFilling:
        return tellCrusts(finding);
    case Why::Filling:
        return tellFilling(finding);
    case Why::XCount:
        return tellXCount(finding);
    case Why::XWays:
        return tellXWays(finding);
    case Why::Skyline:
        return tellSkyline(finding);
    case Why::Tallest:
        return tellTallest(finding);
    case Why::TooFew:
    case Why::TooMany:
        return tellSkylineCount(finding);
    case Why::Fills:
        return tellFills(finding);
    case Why::NoFit:
        return tellNoFit(finding);
    }
}

void Teller::write(const QString& sentence)
{
    const QStringList& last = paragraphs_.back();
    if (!last.empty() && last.join(u' ').size() + sentence.size() > lettersInParagraph)
        paragraphs_.emplace_back();
    paragraphs_.back() << sentence;
    progress_.resize(paragraphs_.size());
    progress_.back() = {read_, written_};
}

void Teller::say(const QString& sentence)
{
    if (said_.contains(sentence))
        return;
    said_ << sentence;
    if (!conclusions_.empty()) {
        flush();
        paragraphs_.emplace_back();
    }
    write(sentence);
}

void Teller::sayInVoice(const char* text)
{
    if (text)
        say(Voices::tr(text));
}

void Teller::join(std::vector<Clause>& clauses, Clause clause, Cell cell)
{
    auto same = std::ranges::find_if(clauses, [&](const Clause& other) {
        return std::string_view(other.form) == clause.form && other.details == clause.details;
    });
    if (same == clauses.end())
        same = clauses.insert(clauses.end(), std::move(clause));
    if (std::ranges::count(same->cells, cell) == 0)
        same->cells.push_back(cell);
}

QString Teller::sentenceOf(const Clause& clause, bool leads) const
{
    QString sentence = tr(leads && clause.leading ? clause.leading : clause.form, nullptr,
                          static_cast<int>(clause.cells.size()))
                           .arg(names_.cells(clause.cells));
    for (const QString& detail : clause.details)
        sentence = sentence.arg(detail);
    return sentence;
}

Teller::Clause Teller::mustBe(const QString& what)
{
    //: %2 is "a 4", "an odd digit" or "at least 3".
    return {
        QT_TR_N_NOOP("%1 <g>must be %2</g>."), {what}, QT_TR_N_NOOP("So %1 <g>must be %2</g>.")};
}

Teller::Clause Teller::cannotBe(const QString& what)
{
    return {QT_TR_N_NOOP("%1 <r>cannot be %2</r>."),
            {what},
            QT_TR_N_NOOP("So %1 <r>cannot be %2</r>.")};
}

Teller::Clause Teller::clauseFor(Digits allowed, Digits lost, bool isBound) const
{
    if (isDenying_ || allowed.empty())
        return cannotBe(oneOrAnyOf(lost));
    if (isBound && allowed.count() > mostDigitsSpelt) {
        if (allowed == digitsFrom(allowed.first(), shape_.size()))
            return mustBe(tr("at least %1").arg(Names::digit(allowed.first())));
        if (allowed == digitsFrom(1, allowed.last()))
            return mustBe(tr("at most %1").arg(Names::digit(allowed.last())));
        if (allowed == digitsFrom(allowed.first(), allowed.last())) {
            return mustBe(tr("from %1 to %2")
                              .arg(Names::digit(allowed.first()), Names::digit(allowed.last())));
        }
    }
    const bool isShort =
        2 * allowed.count() <= shape_.size() + 1 || allowed.count() <= lost.count();
    return isShort ? mustBe(oneOrAnyOf(allowed)) : cannotBe(oneOrAnyOf(lost));
}

void Teller::close(const Limit& limit, Clause clause)
{
    // What is ruled out is always said in red.
    const bool denies = std::string_view(clause.form).find("<r>") != std::string_view::npos;
    if (!denies)
        stated_[limit.cell] = limit.allowed;
    concluded_[limit.cell] &= denies ? shape_.digits() - limit.lost : limit.allowed;
    join(conclusions_, std::move(clause), limit.cell);
}

void Teller::close(const Finding& finding, bool isBound)
{
    for (Limit limit : finding.limits) {
        limit.allowed &= concluded_[limit.cell];
        close(limit, clauseFor(limit.allowed, limit.lost, isBound));
    }
}

void Teller::flush()
{
    bool leads = true;
    for (const Clause& clause : std::exchange(conclusions_, {})) {
        for (const Cell cell : clause.cells)
            written_[cell] = concluded_[cell];
        write(sentenceOf(clause, std::exchange(leads, false)));
    }
}

void Teller::tellFills(const Finding& finding)
{
    knowAll(finding.from);
    tellNoRepeats(finding.cells);
    QStringList fills;
    for (const std::vector<Digit>& way : finding.ways)
        fills << Names::digits(way).join(u'–');
    if (finding.cells.size() < 2 || fills.empty())
        return tellNoFit(finding);
    //: %1 is some cells, and %2 a list such as "1–2–5 or 2–1–5".
    say((fills.size() == 1 ? tr("In reading order, the only way to fill %1 is <g>%2</g>.")
                           : tr("In reading order, the only ways to fill %1 are <g>%2</g>."))
            .arg(names_.cells(finding.cells), Names::alternatives(fills)));
    close(finding);
}

void Teller::tellNoFit(const Finding& finding)
{
    knowAll(finding.from);
    for (const Limit& limit : finding.limits) {
        //: %3 is a clue, such as "the arrow".
        close(limit,
              {QT_TR_N_NOOP("%1 <r>cannot be %2</r>: there would be no way to complete %3."),
               {oneOrAnyOf(limit.lost), names_.clue(account_.piece.clue)}});
    }
}

} // namespace nonet::reasons
