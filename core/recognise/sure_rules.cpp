#include "core/recognise/sure_rules.h"

#include "core/recognise/houses.h"

namespace nonet::recognition {
namespace {

bool hasFullAnswer(const Facts& facts) { return !facts.answer.empty() && isFull(facts.answer); }

/// Whether the answer keeps the clues or, if it cannot tell, the solver soon finds a way to.
bool canHold(const Facts& facts, std::span<const Clue> clues, const std::stop_token& stop)
{
    if (hasFullAnswer(facts))
        return facts.agreesWith(clues);
    const Result<Proved, Disproof> proof = prove(facts, clues, Patience::Glance, stop);
    return proof || proof.error() == Disproof::SeveralSolutions
        || (proof.error() == Disproof::Undecided && clues.empty());
}

/// Where lines of one look meet, the eye may not follow them as the link lists them.
bool isTangled(const Kind& kind)
{
    CellSet seen;
    for (const Mark& mark : kind.marks) {
        const bool hasEnds = kind.form != Form::Line;
        const std::span cells =
            std::span(mark.cells).subspan(int{hasEnds}, mark.cells.size() - 2 * int{hasEnds});
        if (seen.intersects(CellSet(cells)))
            return true;
        seen |= CellSet(cells);
    }
    return false;
}

/// The one reading that the text states beyond doubt, or that it and the answer both bear out.
const Reading* sureReadingOf(const Topic& topic, const Facts& facts)
{
    const bool isChecked = hasFullAnswer(facts);
    if (topic.isOptional || (topic.grasp != Grasp::Whole && !isChecked))
        return nullptr;
    if (!isChecked && !topic.kind.isClaimed()
        && Forms{Form::Line, Form::RingedLine}.has(topic.kind.form) && isTangled(topic.kind))
        return nullptr;
    const Reading* sure = nullptr;
    for (const Reading& reading : topic.readings) {
        const bool isClaimBorneOut = reading.isClaimed && isChecked && topic.grasp <= Grasp::Loose;
        if (reading.ground != Ground::Statement && (sure || !isClaimBorneOut))
            continue;
        if (isChecked && !reading.clues.front().kind->yieldsToOthers
            && !facts.agreesWith(reading.clues))
            continue;
        // One sentence may name both dots, and mean each as is the custom.
        if (sure && sure->isCustom && !reading.isCustom)
            continue;
        if (sure)
            return isChecked && sure->said == reading.said ? sure : nullptr;
        sure = &reading;
    }
    return sure;
}

std::vector<Clue> sureClues(const Dossier& dossier, const Facts& facts, const std::stop_token& stop)
{
    std::vector<Clue> clues;
    std::vector<Clue> negatives;
    bool knowsAllMarks = true;
    for (const Topic& topic : dossier.topics) {
        const Reading* sure = sureReadingOf(topic, facts);
        if (!sure) {
            knowsAllMarks &= !Forms{Form::Dot, Form::Letter, Form::Other}.has(topic.kind.form);
            continue;
        }
        std::vector<Clue>& list = sure->clues.front().kind->yieldsToOthers ? negatives : clues;
        list.insert(list.end(), sure->clues.begin(), sure->clues.end());
    }
    if (!canHold(facts, clues, stop))
        return {};
    for (const Clue& negative : negatives) {
        clues.push_back(negative);
        if (!knowsAllMarks || !canHold(facts, clues, stop))
            clues.pop_back();
    }
    return clues;
}

} // namespace

std::optional<Layout> sureRules(const Dossier& dossier, Facts facts, bool hasLooseEnds,
                                const std::stop_token& stop)
{
    const RulesText& text = dossier.text;
    const bool isChecked = hasFullAnswer(facts);
    const std::vector<int> latin = latinRegions(facts.houses.size);
    const bool mayBeOtherGenre = facts.houses.regions == latin && !text.statesHouses;
    if (!isChecked && (text.unsettlesHouses || mayBeOtherGenre))
        return std::nullopt;
    facts.allowed = {};
    if ((!isChecked && text.unsettlesRegions) || !canHold(facts, {}, stop)) {
        facts.houses.regions = latin;
        // Clues were read with the regions in mind.
        return canHold(facts, {}, stop) ? std::optional(facts.houses) : std::nullopt;
    }
    if (text.unsettlesClues || (!isChecked && (hasLooseEnds || text.mayBendClues)))
        return facts.houses;
    return withClues(facts.houses, sureClues(dossier, facts, stop));
}

} // namespace nonet::recognition
