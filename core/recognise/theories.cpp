#include "core/recognise/theories.h"

#include "core/rules/rule.h"

namespace nonet::recognition {
namespace {

constexpr std::size_t mostTheories = 32;

/// For one topic, each as a theory of its own.
using Options = std::vector<Theory>;

class Theorist {
public:
    Theorist(const Dossier& dossier, const Facts& facts)
        : dossier_(dossier), text_(dossier.text), facts_(facts), hasAnswer_(!facts.answer.empty())
    {}

    std::vector<Theory> run()
    {
        for (const Topic& topic : dossier_.topics)
            combineWith(optionsFor(topic));
        for (const Meaning& meaning : allMeanings()) {
            if (const Theory hunch{{{&findRule(meaning.rule)->kind}}, 3};
                isWorthAHunch(meaning, hunch))
                combineWith({{}, hunch});
        }
        return std::move(theories_);
    }

private:
    /// A negative constraint can be judged only together with its marks.
    bool mayAgree(const std::vector<Clue>& clues) const
    {
        return !hasAnswer_ || clues.front().kind->yieldsToOthers || facts_.agreesWith(clues);
    }

    bool isPlausible(const Reading& reading, const Topic& topic) const
    {
        const Ground best = topic.readings.front().ground;
        if (reading.ground >= Ground::Hint)
            return hasAnswer_ || reading.ground == best || best != Ground::Statement
                || reading.isClaimed;
        // A rule that the answer merely happens to keep is not the one that the text tells of.
        if (hasAnswer_)
            return reading.isCustom
                || (topic.grasp == Grasp::Whole && best < Ground::Hint && text_.isUnderstood());
        return reading.isCustom && best == Ground::Custom && topic.grasp == Grasp::Whole
            && text_.isUnderstood();
    }

    bool mayBeDecoration(const Topic& topic) const
    {
        if (topic.kind.isClaimed() || !topic.sources.empty() || topic.grasp != Grasp::Whole)
            return false;
        if (topic.kind.form == Form::Shade)
            return true;
        // A passage may speak of it by a name of its own.
        return dossier_.strayGrasp == Grasp::Whole
            && (hasAnswer_ || (text_.isUnderstood() && !text_.isSilent));
    }

    /// The text may give one line several rules.
    std::optional<Theory> allStatedFor(const Topic& topic) const
    {
        Theory all;
        std::vector<const ClueKind*> rules;
        for (const Reading& reading : topic.readings) {
            const ClueKind* rule = reading.clues.front().kind;
            if (reading.ground == Ground::Statement && std::ranges::count(rules, rule) == 0) {
                rules.push_back(rule);
                std::ranges::copy(reading.clues, std::back_inserter(all.clues));
            }
        }
        const bool isSeveral = topic.kind.form == Form::Line && rules.size() > 1;
        return isSeveral && mayAgree(all.clues) ? std::optional(all) : std::nullopt;
    }

    Options optionsFor(const Topic& topic) const
    {
        Options options;
        if (std::optional<Theory> all = allStatedFor(topic))
            options.push_back(*std::move(all));
        for (const Reading& reading : topic.readings) {
            if (!isPlausible(reading, topic) || !mayAgree(reading.clues))
                continue;
            const bool isGuess = reading.ground == Ground::Form
                || (reading.ground == Ground::Custom && topic.kind.form == Form::Shade);
            options.push_back({reading.clues, int{!options.empty()} + (isGuess ? 3 : 0)});
        }
        const bool isUnsure = topic.kind.form == Form::Board && topic.grasp > Grasp::Loose
            && !topic.kind.isClaimed() && hasAnswer_;
        if (topic.isOptional || isUnsure)
            options.push_back({.cost = 1});
        else if (mayBeDecoration(topic))
            options.push_back({.cost = options.empty() ? 0 : 2, .dropsDrawings = true});
        return options;
    }

    /// A rule for the whole board that nothing names, where the text has not told all.
    bool isWorthAHunch(const Meaning& meaning, const Theory& hunch) const
    {
        const auto hasItsMarks = [&](const Topic& topic) {
            return topic.kind.form == meaning.exceptions && meaning.hues.has(topic.kind.hue);
        };
        const auto hasIt = [&](const Topic& topic) {
            return !topic.readings.empty() && topic.readings.front().clues == hunch.clues;
        };
        if (meaning.form != Form::Board || std::ranges::any_of(dossier_.topics, hasIt))
            return false;
        if (meaning.exceptions)
            return std::ranges::any_of(dossier_.topics, hasItsMarks)
                && (text_.isSilent || hasAnswer_);
        return hasAnswer_ && (text_.isSilent || !text_.isUnderstood())
            && facts_.agreesWith(hunch.clues);
    }

    void combineWith(const Options& options)
    {
        std::vector<Theory> combined;
        for (const Theory& theory : theories_) {
            for (const Theory& option : options) {
                Theory& both = combined.emplace_back(theory);
                both.clues.insert(both.clues.end(), option.clues.begin(), option.clues.end());
                both.cost += option.cost;
                both.dropsDrawings |= option.dropsDrawings;
            }
        }
        std::ranges::stable_sort(combined, {}, &Theory::cost);
        combined.resize(std::min(combined.size(), mostTheories));
        theories_ = std::move(combined);
    }

    const Dossier& dossier_;
    const RulesText& text_;
    const Facts& facts_;
    bool hasAnswer_;
    std::vector<Theory> theories_{1};
};

} // namespace

std::vector<Theory> theoriesOf(const Dossier& dossier, const Facts& facts)
{
    return Theorist(dossier, facts).run();
}

} // namespace nonet::recognition
