#include "core/recognise/dossier.h"

#include "core/recognise/builders.h"
#include "core/recognise/survey/survey.h"
#include "core/rules/rule.h"

#include <functional>

namespace nonet::recognition {
namespace {

/// Gives the clues one spelling and one order. Empty unless the board admits them all.
std::vector<Clue> admitted(std::vector<Clue> clues, const Shape& shape)
{
    for (Clue& clue : clues) {
        if (admit(clue, shape))
            return {};
    }
    std::ranges::sort(clues, {},
                      [](const Clue& clue) { return std::tie(clue.cells, clue.numbers); });
    clues.erase(std::unique(clues.begin(), clues.end()), clues.end());
    return clues;
}

class Clerk {
public:
    Clerk(const Shape& shape, RulesText text, std::vector<Kind> kinds) : shape_(shape)
    {
        dossier_.text = std::move(text);
        for (Kind& kind : kinds)
            dossier_.topics.push_back({std::move(kind)});
        mentions_.resize(dossier_.topics.size());
    }

    Dossier run() &&
    {
        for (int index = 0; index < std::ssize(dossier_.text.passages); ++index)
            file(index);
        for (int topic = 0; topic < std::ssize(dossier_.topics); ++topic) {
            if (shape_.hasHouses())
                addReadings(topic);
        }
        return std::move(dossier_);
    }

private:
    /// A passage gives a topic a meaning.
    struct Mention {
        Said said;
        int passage = 0;
        bool isWhole = false;
        /// It names the colour, so that it means these drawings and not all of their form.
        bool isPointed = false;
    };

    const Kind& kindOf(int topic) const { return dossier_.topics[topic].kind; }

    const Meaning* claimOf(int topic) const
    {
        const Kind& kind = kindOf(topic);
        return kind.isClaimed() ? &meaningOf(*kind.marks.front().claim, shape_) : nullptr;
    }

    bool isClaimedAs(int topic, const Meaning& meaning) const
    {
        return claimOf(topic) && claimOf(topic)->isVarietyOf(meaning);
    }

    template <class Predicate>
    std::vector<int> topicsWhere(Predicate holds) const
    {
        std::vector<int> found;
        for (int topic = 0; topic < std::ssize(dossier_.topics); ++topic) {
            if (holds(topic))
                found.push_back(topic);
        }
        return found;
    }

    /// Those of the topics whose colour a passage names, or comes nearest to naming.
    std::vector<int> ofItsColour(const Passage& passage, std::vector<int> topics) const
    {
        if (passage.hues.empty())
            return topics;
        for (const Hues hues : {passage.hues, passage.nearHues}) {
            std::vector<int> found = topics;
            std::erase_if(found, [&](int topic) { return !hues.has(kindOf(topic).hue); });
            if (!found.empty())
                return found;
        }
        std::erase_if(topics, [&](int topic) { return colouredForms.has(kindOf(topic).form); });
        return topics;
    }

    std::vector<int> subjectsOf(const Passage& passage, const Meaning& meaning) const
    {
        const auto suits = [&](int topic) {
            return kindOf(topic).form != Form::Board && meaning.suits(kindOf(topic).form);
        };
        const auto isNamed = [&](int topic) {
            return suits(topic) && passage.forms.has(kindOf(topic).form);
        };
        const auto isUsual = [&](int topic) {
            return suits(topic) && kindOf(topic).form == meaning.form;
        };
        std::vector<int> subjects;
        const auto isBoth = [&](int topic) { return isNamed(topic) && isUsual(topic); };
        const auto isAmongNamed = [&](int topic) {
            return meaning.form == Form::Line ? isNamed(topic) : isBoth(topic);
        };
        for (const auto& topics : {topicsWhere(isAmongNamed), topicsWhere(isNamed),
                                   topicsWhere(isUsual), topicsWhere(suits)}) {
            if (subjects.empty())
                subjects = ofItsColour(passage, topics);
        }
        return subjects.empty()
            ? topicsWhere([&](int topic) { return isClaimedAs(topic, meaning); })
            : subjects;
    }

    /// Whether the marks that would make the exceptions to a negative constraint are drawn.
    bool hasExceptions(const Meaning& meaning) const
    {
        const auto isBare = [](const Mark& mark) {
            return mark.form != Form::Dot || mark.numbers.empty();
        };
        return std::ranges::any_of(dossier_.topics, [&](const Topic& topic) {
            return topic.kind.form == meaning.exceptions && meaning.hues.has(topic.kind.hue)
                && std::ranges::all_of(topic.kind.marks, isBare);
        });
    }

    int boardTopicOf(const Meaning& meaning)
    {
        const bool isFirm =
            meaning.form == Form::Board && (!meaning.exceptions || hasExceptions(meaning));
        for (const int topic :
             topicsWhere([&](int each) { return kindOf(each).form == Form::Board; })) {
            const Meaning* own =
                claimOf(topic) ? claimOf(topic) : mentions_[topic].front().said.meaning;
            if (own->isVarietyOf(meaning)) {
                dossier_.topics[topic].isOptional &= !isFirm;
                return topic;
            }
        }
        dossier_.topics.push_back({.kind = {Form::Board}, .isOptional = !isFirm});
        mentions_.emplace_back();
        return static_cast<int>(mentions_.size()) - 1;
    }

    void file(int index)
    {
        const Passage& passage = dossier_.text.passages[index];
        const bool isWhole = passage.grasp <= Grasp::Loose;
        bool isPlaced = passage.said.empty();
        for (const Said& said : passage.said) {
            std::vector<int> subjects;
            if (said.meaning->form != Form::Board)
                subjects = subjectsOf(passage, *said.meaning);
            if (subjects.empty() && said.meaning->suits(Form::Board))
                subjects = {boardTopicOf(*said.meaning)};
            // The setter may see a colour otherwise.
            if (subjects.empty() && said.meaning->form == Form::Line) {
                for (const int topic :
                     topicsWhere([&](int each) { return kindOf(each).form == Form::Line; }))
                    mentions_[topic].push_back({said, index});
            }
            for (const int topic : subjects) {
                const bool isPointed =
                    !passage.hues.empty() && colouredForms.has(kindOf(topic).form);
                mentions_[topic].push_back({said, index, isWhole, isPointed});
                dossier_.topics[topic].grasp =
                    std::max(dossier_.topics[topic].grasp, passage.grasp);
                isPlaced = true;
            }
        }
        dossier_.lacksDrawings |= !isPlaced;
        const auto isSpokenOf = [&](int topic) { return passage.forms.has(kindOf(topic).form); };
        const std::vector<int> spokenOf = ofItsColour(passage, topicsWhere(isSpokenOf));
        for (const int topic : spokenOf)
            dossier_.topics[topic].grasp = std::max(dossier_.topics[topic].grasp, passage.grasp);
        if (passage.said.empty() && spokenOf.empty())
            dossier_.strayGrasp = std::max(dossier_.strayGrasp, passage.grasp);
    }

    /// Whether drawings other than these have the better right to a meaning.
    bool isTakenElsewhere(int topic, const Meaning& meaning) const
    {
        const auto pointsAtIt = [&](const Mention& each) {
            return each.isPointed && each.said.meaning == &meaning;
        };
        const auto owns = [&](int other) {
            return isClaimedAs(other, meaning) || meaning.isCustomFor(kindOf(other))
                || std::ranges::any_of(mentions_[other], pointsAtIt);
        };
        return !owns(topic) && !topicsWhere(owns).empty();
    }

    /// The mentions that say most about a topic.
    std::vector<Mention> siftedMentions(int topic) const
    {
        std::vector<Mention> mentions = mentions_[topic];
        const auto preferring = [&](auto isBetter) {
            if (std::ranges::any_of(mentions, isBetter))
                std::erase_if(mentions, std::not_fn(isBetter));
        };
        const bool isSpokenFor =
            claimOf(topic) || std::ranges::any_of(allMeanings(), [&](const Meaning& each) {
                return each.isCustomFor(kindOf(topic));
            });
        for (Mention& mention : mentions)
            mention.isWhole &= !isSpokenFor || !isTakenElsewhere(topic, *mention.said.meaning);
        preferring([](const Mention& each) { return each.isPointed; });
        preferring([&](const Mention& each) { return isClaimedAs(topic, *each.said.meaning); });
        preferring([](const Mention& each) { return each.isWhole; });
        preferring(
            [&](const Mention& each) { return !isTakenElsewhere(topic, *each.said.meaning); });
        // A heading may name the rule, and the sentence under it give its number.
        for (Mention& mention : mentions) {
            for (const Mention& other : mentions) {
                if (!mention.said.number && other.said.meaning->isVarietyOf(*mention.said.meaning))
                    mention.said.number = other.said.number;
            }
        }
        return mentions;
    }

    void add(int topic, Reading reading)
    {
        reading.isCustom = reading.said.meaning->isCustomFor(kindOf(topic));
        reading.clues = admitted(std::move(reading.clues), shape_);
        std::vector<Reading>& readings = dossier_.topics[topic].readings;
        const auto same = std::ranges::find(readings, reading.clues, &Reading::clues);
        if (same != readings.end()) {
            same->ground = std::max(same->ground, reading.ground);
            same->isCustom |= reading.isCustom;
        } else if (!reading.clues.empty()) {
            readings.push_back(std::move(reading));
        }
    }

    void build(int topic, const Said& said, Ground ground)
    {
        const Kind& kind = kindOf(topic);
        const ClueKind& rule = findRule(said.meaning->rule)->kind;
        if (kind.form == Form::Line && !kind.isClaimed()) {
            const std::vector<Mark> joined = builders::joinedLines(kind.marks);
            add(topic, {said, said.meaning->build({rule, shape_, joined, said.number}), ground});
        }
        add(topic, {said, said.meaning->build({rule, shape_, kind.marks, said.number}), ground});
    }

    void addReadings(int topic)
    {
        const Kind& kind = kindOf(topic);
        Reading claim{.said = {claimOf(topic)}, .ground = Ground::Claim, .isClaimed = true};
        if (kind.isClaimed()) {
            for (const Mark& mark : kind.marks)
                claim.clues.push_back(*mark.claim);
            add(topic, claim);
        }
        for (const Mention& mention : siftedMentions(topic)) {
            const Ground ground = mention.isWhole ? Ground::Statement : Ground::Hint;
            claim.ground = ground;
            if (claimOf(topic) == mention.said.meaning && !mention.said.number)
                add(topic, claim);
            else
                build(topic, mention.said, ground);
            dossier_.topics[topic].sources.push_back(mention.passage);
        }
        for (const Meaning& meaning : allMeanings()) {
            if (kind.form != Form::Board && meaning.suits(kind.form) && &meaning != claimOf(topic))
                build(topic, {&meaning}, meaning.isCustomFor(kind) ? Ground::Custom : Ground::Form);
        }
        std::ranges::stable_sort(dossier_.topics[topic].readings, std::greater(),
                                 [](const Reading& each) {
                                     return std::tuple(each.ground, each.isClaimed, each.isCustom);
                                 });
    }

    const Shape& shape_;
    Dossier dossier_;
    /// For each topic.
    std::vector<std::vector<Mention>> mentions_;
};

} // namespace

Dossier dossierOf(const Shape& shape, const AsDrawn& drawn, const std::string& rulesText)
{
    RulesText text = readRulesText(QString::fromStdString(rulesText), shape.size());
    std::vector<Kind> kinds = survey(shape, drawn, text.speaksOfBulbs || text.passages.empty());
    return Clerk(shape, std::move(text), std::move(kinds)).run();
}

} // namespace nonet::recognition
