#include "core/explain/clues/teller.h"

#include "core/logic/patterns/drafting.h"
#include "core/rules/rule.h"

namespace nonet::reasons {
namespace {

/// So that no paragraph outgrows the panel, in any language.
constexpr qsizetype lettersInParagraph = 200;
/// A range with more digits than this is told by its bound.
constexpr int mostDigitsSpelt = 3;
constexpr qsizetype mostHousesNamed = 3;

/// A few houses that explain every two of the cells that must differ. None if that takes a clue.
std::vector<HouseId> housesKeepingApart(const Shape& shape, const CellSet& cells)
{
    const auto countIn = [&](HouseId house) { return (shape.house(house).set & cells).count(); };
    std::vector<HouseId> houses;
    for (const Cell cell : cells) {
        for (const Cell other : shape.peers(cell) & cells) {
            const std::vector<HouseId> shared = commonHouses(shape, CellSet{cell, other});
            if (shared.empty())
                return {};
            if (std::ranges::find_first_of(houses, shared) == houses.end())
                houses.push_back(std::ranges::max(shared, {}, countIn));
        }
    }
    return houses;
}

} // namespace

Teller::Teller(const Shape& shape, const Names& names, const Account& account,
               const CellSet& filled)
    : shape_(shape), names_(names), account_(account), clue_(shape.clues()[account.piece.clue]),
      voice_(voiceOf(clue_)), filled_(filled), known_(account.known), stated_(shape.cellCount()),
      concluded_(shape.cellCount(), shape.digits()), paragraphs_(1)
{}

std::vector<QStringList> Teller::tell(Ending ending)
{
    if (clue_.kind->anchor == Anchor::Outside)
        pointOutside();
    say(ruleOf(clue_).statement(clue_, shape_.size()));
    for (const Finding& finding : account_.findings) {
        isDenying_ = ending == Ending::Denial && &finding == &account_.findings.back();
        tellFinding(finding);
        for (const Limit& limit : finding.limits)
            known_[limit.cell] &= limit.allowed;
    }
    flush();
    if (placed_ && !concluded_[placed_->cell].isSingle())
        tellPlaced();
    return std::move(paragraphs_);
}

void Teller::tellPlaced()
{
    const auto [cell, digit] = *placed_;
    const Digits had = account_.known[cell];
    const Digits others = concluded_[cell].without(digit);
    const bool isByLosses = !others.intersects(had) && others.count() <= had.count();
    read_.add(cell);
    write((isByLosses ? tr("But %1 cannot be %2, which leaves <g>only %3</g>.")
                      : tr("As %1 could only be %2, that leaves <g>%3</g>."))
              .arg(names_.cell(cell), oneOrAny(isByLosses ? others : had), Names::aDigit(digit)));
}

void Teller::tellFinding(const Finding& finding)
{
    switch (finding.why) {
    case Why::Mark:
        return close(finding);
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

void Teller::sayOf(Cell cell, const QString& fact, const QString& reason)
{
    if (known_[cell] != shape_.digits())
        read_.add(cell);
    if (std::exchange(lastFactAndReason_, {fact, reason}) != std::pair(fact, reason))
        said_.removeAll(fact);
    say(fact);
    say(reason);
}

Teller::Clause Teller::optionsClause(Digits open, Digits gone)
{
    if (open.count() <= gone.count() + 1)
        return {QT_TR_N_NOOP("%1 can only be <b>%2</b>."), {oneOrAny(open)}};
    return {QT_TR_N_NOOP("%1 cannot be <b>%2</b>."), {oneOrAny(gone)}};
}

QString Teller::factOf(Cell cell) const
{
    if (filled_.has(cell))
        return boundOf(cell, Extreme::Lowest);
    if (known_[cell] == shape_.digits())
        return tr("%1 could be any digit.").arg(names_.cell(cell));
    Clause fact = optionsClause(known_[cell], shape_.digits() - known_[cell]);
    fact.cells = {cell};
    return sentenceOf(fact, false);
}

QString Teller::boundOf(Cell cell, Extreme extreme, const QString& name) const
{
    const QString subject = name.isEmpty() ? names_.cell(cell) : name;
    const bool isLowest = extreme == Extreme::Lowest;
    const auto edgeOf = [&](Digits digits) { return isLowest ? digits.first() : digits.last(); };
    const Digits digits = known_[cell];
    const QString edge = Names::digit(edgeOf(digits));
    // Where no conclusion has shown the bound, the reader must be sent to the candidates.
    if (!digits.isSingle() && edgeOf(digits) != edgeOf(concluded_[cell] | digits)) {
        return (isLowest ? tr("The lowest digit left for %1 is <b>%2</b>.")
                         : tr("The highest digit left for %1 is <b>%2</b>."))
            .arg(subject, edge);
    }
    const QString bound = (isLowest ? tr("at least %1") : tr("at most %1")).arg(edge);
    //: %1 is a cell, and %2 "a 4" or "at least 3".
    return tr("%1 is <b>%2</b>.").arg(subject, digits.isSingle() ? oneOrAny(digits) : bound);
}

void Teller::know(Cell cell)
{
    if (filled_.has(cell))
        knowBound(cell, Extreme::Lowest);
    else
        knowAll({&cell, 1});
}

void Teller::knowAll(std::span<const Cell> cells)
{
    std::vector<Clause> facts;
    for (const Cell cell : CellSet(cells)) {
        const Digits open = known_[cell];
        if (open == shape_.digits())
            continue;
        read_.add(cell);
        if (!filled_.has(cell) && std::exchange(stated_[cell], open) != open)
            join(facts, optionsClause(open, shape_.digits() - open), cell);
    }
    for (const Clause& fact : facts)
        say(sentenceOf(fact, false));
}

void Teller::knowBound(Cell cell, Extreme extreme, const QString& name)
{
    if (known_[cell] != shape_.digits())
        read_.add(cell);
    say(boundOf(cell, extreme, name));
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
        return cannotBe(oneOrAny(lost));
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
    return isShort ? mustBe(oneOrAny(allowed)) : cannotBe(oneOrAny(lost));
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
    for (const Clause& clause : std::exchange(conclusions_, {}))
        write(sentenceOf(clause, std::exchange(leads, false)));
}

void Teller::tellNoRepeats(std::span<const Cell> cells)
{
    const CellSet all(cells);
    CellSet seeing;
    for (const Cell cell : cells)
        seeing |= shape_.peers(cell) & all;
    if (seeing.empty())
        return;
    if (const std::vector<HouseId> shared = commonHouses(shape_, seeing); !shared.empty())
        return say(tr("The cells in %1 cannot repeat a digit.").arg(names_.house(shared.back())));
    QStringList houses;
    for (const HouseId house : housesKeepingApart(shape_, seeing))
        houses << names_.house(house);
    say(houses.empty() || houses.size() > mostHousesNamed
            ? tr("Some of these cells must hold different digits.")
            //: %1 is a list such as "row 1 or the top right box".
            : tr("No digit can repeat within %1.").arg(Names::alternatives(houses)));
}

void Teller::tellFills(const Finding& finding)
{
    knowAll(finding.from);
    tellNoRepeats(finding.cells);
    QStringList fills;
    for (const std::vector<Digit>& way : finding.ways) {
        QStringList digits;
        std::ranges::transform(way, std::back_inserter(digits), Names::digit);
        fills << digits.join(u'–');
    }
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
               {oneOrAny(limit.lost), names_.clue(account_.piece.clue)}});
    }
}

QString Teller::sumsOf(std::span<const std::vector<Digit>> ways)
{
    QStringList sums;
    for (const std::vector<Digit>& way : ways) {
        QStringList terms;
        for (const Digit digit : way)
            terms << QString::number(digit);
        sums << terms.join(u'+');
    }
    return Names::alternatives(sums);
}

} // namespace nonet::reasons
