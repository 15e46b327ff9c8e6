#include "tests/core/exotic/examiner.h"

#include "tests/core/chains/proofreader.h"

#include <QRegularExpression>

namespace nonet::test {
namespace {

/// Candidates of which every solution has one.
using Need = std::vector<Candidate>;

bool canMeet(const Shape& shape, const std::vector<Need>& needs, Candidate taken)
{
    std::vector<Need> rest;
    for (Need need : needs) {
        if (std::ranges::count(need, taken) > 0)
            continue;
        std::erase_if(need, [&](Candidate each) {
            return each.cell == taken.cell
                || (each.digit == taken.digit && shape.sees(each.cell, taken.cell));
        });
        if (need.empty())
            return false;
        rest.push_back(std::move(need));
    }
    return rest.empty()
        || std::ranges::any_of(*std::ranges::min_element(rest, {}, &Need::size),
                               [&](Candidate next) { return canMeet(shape, rest, next); });
}

/// The cells and houses that the step mentions. Any others would do no harm, but slow the search.
std::vector<Need> needsOf(const Step& step, const Shape& shape)
{
    CellMap<Digits> possible(shape.cellCount(), shape.digits());
    for (const Candidate premise : step.premises)
        possible[premise.cell].remove(premise.digit);
    std::vector<Need> needs;
    const auto add = [&](std::span<const Cell> cells, Digits digits) {
        needs.emplace_back();
        for (const Cell cell : cells) {
            for (const Digit digit : possible[cell] & digits)
                needs.back().push_back({cell, digit});
        }
    };
    if (!step.evidence.groups.empty()) {
        const bool hasFourParts = step.technique == Technique::Tridagon;
        for (const Group& group : std::span(step.evidence.groups).first(hasFourParts ? 4 : 1)) {
            for (const Cell cell : group.cells)
                add(std::array{cell}, shape.digits());
        }
    }
    if (step.technique != Technique::SkLoop && step.technique != Technique::Msls) {
        for (const HouseId id : step.evidence.baseHouses) {
            for (const Digit digit : step.evidence.digits)
                add(shape.house(id).cells, {digit});
        }
    }
    for (const Link& link : step.reasoning.links) {
        if (link.house)
            add(shape.house(*link.house).cells, link.claim.digits);
        else
            add(link.claim.cells, shape.digits());
    }
    return needs;
}

/// Too long for a search, so this counts: what the houses hold, less the values among the premises.
bool followsByCounting(const Step& step, const Position& position, Candidate removed)
{
    const Shape& shape = position.shape();
    CellMap<int> weights(shape.cellCount());
    int lead = 0;
    for (const auto& [houses, weight] :
         {std::pair(step.evidence.baseHouses, 1), std::pair(step.evidence.coverHouses, -1)}) {
        for (const HouseId id : houses) {
            lead += weight;
            for (const Cell cell : shape.house(id).cells)
                weights[cell] += weight;
        }
    }
    const int side = weights[removed.cell];
    std::vector<int> due(shape.size() + 1, side * lead);
    int room = 0;
    for (const Cell cell : shape.cells()) {
        const Candidate value{cell, position.values()[cell]};
        if (std::ranges::count(step.premises, value) > 0)
            due[value.digit] -= side * weights[cell];
        else if (cell == removed.cell)
            --due[removed.digit];
        else
            room += std::max(0, side * weights[cell]);
    }
    for (const Digit digit : shape.digits())
        room -= std::max(0, due[digit]);
    return std::abs(side) == 1 && room < 0;
}

Position withOnlyPremises(const Step& step, const Position& position)
{
    Position loose(Puzzle{position.puzzle().shape, position.values()});
    for (const Candidate premise : step.premises) {
        if (loose.has(premise))
            loose.remove(premise);
    }
    return loose;
}

QString faultInExoticWords(const Step& step, const Position& position)
{
    static const QRegularExpression smallStart(R"(\. [a-z])");
    constexpr int mostWords = 500;
    const QString text = transcriptOf(explain(step, position));
    if (text.contains(smallStart))
        return "a sentence starts with a small letter";
    // The names of a samurai's houses and of regions are long.
    if (position.shape().isClassicNine() && text.simplified().count(u' ') > mostWords)
        return "it is too long";
    if (text != transcriptOf(explain(step, withOnlyPremises(step, position))))
        return "its words rest on more than its premises";
    const QString expert = transcriptOf(explain(step, position, Notation::Expert));
    for (const Candidate removed : step.removed) {
        if (!expert.contains(Names(position.shape(), Notation::Expert).cell(removed.cell)))
            return "a removal is not named";
    }
    return firstBlemishIn(step, position);
}

} // namespace

std::vector<Technique> exoticTechniques()
{
    using enum Technique;
    return {MultiColouring, WxyzWing, FrankenFish, Medusa,         Fireworks,
            SkLoop,         Exocet,   Tridagon,    SetEquivalence, Msls};
}

bool followsFromPremises(const Step& step, const Position& position, Candidate removed)
{
    if (step.technique == Technique::SetEquivalence)
        return followsByCounting(step, position, removed);
    return !canMeet(position.shape(), needsOf(step, position.shape()), removed);
}

QString firstFaultOf(const Step& step, const Position& position)
{
    const auto isOpen = [&](Candidate each) { return position.has(each); };
    const auto follows = [&](Candidate each) { return followsFromPremises(step, position, each); };
    // A search for each of a loop's many removals would take seconds.
    const bool isLarge = step.technique == Technique::SkLoop || step.technique == Technique::Msls;
    QString fault;
    if (step.removed.empty() || !std::ranges::all_of(step.removed, isOpen))
        fault = "it does nothing new";
    else if (std::ranges::any_of(step.premises, isOpen))
        fault = "a premise is false";
    else if (!std::ranges::all_of(std::span(step.removed).last(isLarge ? 1 : step.removed.size()),
                                  follows))
        fault = "it does not follow from its premises";
    else
        fault = faultInExoticWords(step, position);
    if (fault.isEmpty())
        return {};
    qInfo().noquote() << transcriptOf(explain(step, position));
    return QString("%1: %2").arg(idOf(step.technique).data(), fault);
}

} // namespace nonet::test
