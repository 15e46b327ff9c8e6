#include "core/recognise/verdict.h"

#include "core/recognise/houses.h"

namespace nonet::recognition {
namespace {

/// The rules of a puzzle that shows nothing but what its link states by name, and cages and
/// diagonals.
std::optional<std::vector<Clue>> rulesAtFaceValue(const Dossier& dossier)
{
    std::vector<Clue> clues;
    for (const Topic& topic : dossier.topics) {
        if (topic.readings.empty())
            return std::nullopt;
        const Reading& best = topic.readings.front();
        const bool isPlain =
            best.isCustom && Forms{Form::Cage, Form::Diagonal}.has(topic.kind.form);
        if (!best.isClaimed && !isPlain)
            return std::nullopt;
        clues.insert(clues.end(), best.clues.begin(), best.clues.end());
    }
    return clues;
}

class Trial {
public:
    Trial(const Facts& facts, std::vector<Theory> theories, const std::stop_token& stop)
        : facts_(facts), theories_(std::move(theories)), stop_(stop)
    {}

    std::optional<Trusted> run()
    {
        std::vector<const Theory*> undecided;
        for (const Theory& theory : theories_) {
            if (stop_.stop_requested() || (winner_ && !facts_.answer.empty()))
                break;
            if (!decide(theory, Patience::Glance))
                undecided.push_back(&theory);
        }
        // Only the likeliest are worth a long search.
        int searches = 2;
        for (const Theory* theory : undecided) {
            if (winner_ && (!facts_.answer.empty() || theory->cost > winner_->cost))
                break;
            isInDoubt_ = searches-- <= 0 || !decide(*theory, Patience::Full);
            if (isInDoubt_)
                break;
        }
        if (!winner_ || isInDoubt_ || isAmbiguous_ || stop_.stop_requested())
            return std::nullopt;
        return Trusted{proved_.puzzle, proved_.solution, winner_->dropsDrawings};
    }

    /// Whether the search gave out on the likeliest theory.
    bool isUndecided() const { return isInDoubt_ && !winner_ && !hasDecidedFirst_; }

private:
    bool decide(const Theory& theory, Patience patience)
    {
        Result<Proved, Disproof> proof = prove(facts_, theory.clues, patience, stop_);
        if (!proof && proof.error() == Disproof::Undecided)
            return false;
        hasDecidedFirst_ |= &theory == &theories_.front();
        if (!proof)
            return true;
        isAmbiguous_ |= winner_ && proof->solution != proved_.solution;
        if (!winner_ || &theory < winner_) {
            winner_ = &theory;
            proved_ = *std::move(proof);
        }
        return true;
    }

    const Facts& facts_;
    std::vector<Theory> theories_;
    const std::stop_token& stop_;
    const Theory* winner_ = nullptr;
    Proved proved_;
    bool hasDecidedFirst_ = false;
    bool isInDoubt_ = false;
    bool isAmbiguous_ = false;
};

std::optional<Trusted> atItsWord(const Facts& facts, const std::vector<Clue>& clues)
{
    std::optional<Puzzle> puzzle = facts.agreesWith(clues) ? facts.under(clues) : std::nullopt;
    return puzzle ? std::optional(Trusted{*std::move(puzzle)}) : std::nullopt;
}

/// Setters sometimes change a puzzle and leave its old solution in the link. That can be told only
/// where the text states every rule.
std::optional<Trusted> despiteAnswer(const Dossier& dossier, Facts facts,
                                     const std::stop_token& stop)
{
    std::vector<Clue> clues;
    for (const Topic& topic : dossier.topics) {
        if (topic.readings.empty() || topic.readings.front().ground != Ground::Statement)
            return std::nullopt;
        std::ranges::copy(topic.readings.front().clues, std::back_inserter(clues));
    }
    if (facts.agreesWith(clues))
        return std::nullopt;
    facts.answer = {};
    const Result<Proved, Disproof> proof = prove(facts, clues, Patience::Full, stop);
    if (!proof)
        return std::nullopt;
    return Trusted{.puzzle = proof->puzzle, .solution = proof->solution, .dropsAnswer = true};
}

} // namespace

std::optional<Trusted> trustedRules(const Dossier& dossier, const Facts& facts, bool hasLooseEnds,
                                    const std::stop_token& stop)
{
    const RulesText& text = dossier.text;
    const bool hasAnswer = !facts.answer.empty();
    const std::optional<std::vector<Clue>> stated = rulesAtFaceValue(dossier);
    // The rules that are known might prove out, and the puzzle still lose one that is not.
    const auto isUnread = [](const Passage& each) {
        return each.said.empty() && each.grasp > Grasp::Loose;
    };
    const bool hasUnread = hasAnswer ? dossier.strayGrasp > Grasp::Loose
                                     : std::ranges::any_of(text.passages, isUnread);
    const bool hasOtherRule = text.worstGrasp() == Grasp::Alien || (!stated && hasUnread);
    if (hasAnswer ? hasOtherRule && !stated : hasOtherRule || hasLooseEnds)
        return std::nullopt;

    const bool hasNoSign =
        text.worstGrasp() == Grasp::Whole && !dossier.lacksDrawings && !hasLooseEnds;
    const auto isHouseClue = [&](const Clue& clue) { return isHouse(clue, facts.houses.size); };
    // Keys with no word beside them are taken as a file's are. A cage that is only drawn is not.
    const bool isAllKeys = text.isSilent && !hasAnswer
        && std::ranges::all_of(dossier.topics, &Kind::isClaimed, &Topic::kind);
    const bool isPlain =
        stated && hasNoSign && (isAllKeys || std::ranges::all_of(*stated, isHouseClue));
    if (auto trusted = isPlain ? atItsWord(facts, *stated) : std::nullopt)
        return trusted;

    Trial trial(facts, theoriesOf(dossier, facts), stop);
    if (auto trusted = trial.run()) {
        const auto alien = std::ranges::find(text.passages, Grasp::Alien, &Passage::grasp);
        trusted->droppedSentence = alien == text.passages.end() ? QString() : alien->sentence;
        return trusted;
    }
    if (stated && text.isUnderstood() && !hasLooseEnds && trial.isUndecided())
        return atItsWord(facts, *stated);
    const bool isAllTold = text.isUnderstood() && dossier.strayGrasp == Grasp::Whole
        && !dossier.lacksDrawings && !hasLooseEnds;
    return hasAnswer && isAllTold ? despiteAnswer(dossier, facts, stop) : std::nullopt;
}

std::optional<Trusted> trustedKeys(const Dossier& dossier, const Facts& facts,
                                   std::span<const Clue> claimed, const std::stop_token& stop)
{
    const auto isShade = [](const Topic& topic) { return topic.kind.form == Form::Shade; };
    const auto isCovered = [&](const Topic& topic) {
        return topic.kind.isClaimed() || topic.kind.form == Form::Board
            || (isShade(topic) && !facts.houses.regions.empty());
    };
    const RulesText& text = dossier.text;
    if ((claimed.empty() && facts.houses.regions.empty()) || text.worstGrasp() == Grasp::Alien
        || !std::ranges::all_of(dossier.topics, isCovered))
        return std::nullopt;
    const Result<Proved, Disproof> proof = prove(facts, claimed, Patience::Full, stop);
    if (!proof)
        return std::nullopt;
    const auto unread = std::ranges::find(text.passages, text.worstGrasp(), &Passage::grasp);
    return Trusted{.puzzle = proof->puzzle,
                   .solution = proof->solution,
                   .dropsDrawings = std::ranges::any_of(dossier.topics, isShade),
                   .droppedSentence =
                       text.worstGrasp() == Grasp::Whole ? QString() : unread->sentence};
}

} // namespace nonet::recognition
