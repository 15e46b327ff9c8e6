#include "core/recognise/open_questions.h"

#include "core/model/fog_cover.h"
#include "core/recognise/dossier.h"
#include "core/recognise/houses.h"
#include "core/recognise/kind_names.h"
#include "core/recognise/proof.h"
#include "core/rules/rule.h"

namespace nonet {
namespace recognition {
namespace {

Dossier dossierFor(const Puzzle& puzzle, const std::string& rulesText)
{
    const Shape& shape = *puzzle.shape;
    const ShapePtr board =
        shape.hasHouses() ? *Shape::make(bareLayout(shape.layout())) : puzzle.shape;
    return dossierOf(*board, *shape.asDrawn(), rulesText);
}

/// Rules for the whole board are asked about apart.
bool isBoardRule(const Topic& topic)
{
    return topic.kind.form == Form::Board
        && (topic.readings.empty() || topic.readings.front().said.meaning->form == Form::Board);
}

/// A sense may have several readings, since lines that meet may be one line or two.
std::vector<Said> sensesOf(const Topic& topic)
{
    std::vector<Said> senses;
    for (const Reading& reading : topic.readings) {
        if (std::ranges::count(senses, reading.said) == 0)
            senses.push_back(reading.said);
    }
    return senses;
}

DrawingKind describe(const Topic& topic)
{
    DrawingKind kind{nameOf(topic.kind)};
    for (const Mark& mark : topic.kind.marks) {
        kind.elements.insert(kind.elements.end(), mark.elements.begin(), mark.elements.end());
        kind.cells |= CellSet(mark.cells);
    }
    std::ranges::sort(kind.elements);
    kind.elements.erase(std::ranges::unique(kind.elements).begin(), kind.elements.end());
    for (const Said& said : sensesOf(topic)) {
        kind.senses.push_back({findRule(said.meaning->rule),
                               said.number ? std::vector{*said.number} : std::vector<int>(),
                               nameOf(said)});
    }
    if (!topic.readings.empty() && topic.readings.front().ground >= Ground::Hint)
        kind.guess = 0;
    return kind;
}

} // namespace
} // namespace recognition

OpenQuestions openQuestionsOf(const Puzzle& asDrawn, const std::string& rulesText)
{
    using namespace recognition;
    const Dossier dossier = dossierFor(asDrawn, rulesText);
    const std::vector<Clue> sure = rulesAsClues(withFogLifted(asDrawn.shape->layout()));
    const auto isSure = [&](const Reading& reading) {
        return std::ranges::all_of(
            reading.clues, [&](const Clue& clue) { return std::ranges::count(sure, clue) > 0; });
    };

    OpenQuestions questions;
    std::vector<bool> isChecked(dossier.text.passages.size());
    std::vector<bool> isUnchecked(dossier.text.passages.size());
    for (const Topic& topic : dossier.topics) {
        const auto checked = std::ranges::find_if(topic.readings, isSure);
        for (const int source : topic.sources) {
            if (checked != topic.readings.end() || !topic.isOptional)
                (checked != topic.readings.end() ? isChecked : isUnchecked)[source] = true;
        }
        if (!isBoardRule(topic)) {
            DrawingKind& kind = questions.kinds.emplace_back(describe(topic));
            kind.isChecked = checked != topic.readings.end();
            if (const std::vector<Said> senses = sensesOf(topic); kind.isChecked)
                kind.guess =
                    static_cast<int>(std::ranges::find(senses, checked->said) - senses.begin());
        } else if (!topic.readings.empty()
                   && (!topic.isOptional || checked != topic.readings.end())) {
            questions.boardRules.push_back(findRule(topic.readings.front().said.meaning->rule));
        }
    }
    numberNamesakes(questions.kinds);
    for (std::size_t i = 0; i < isChecked.size() && !asDrawn.shape->asDrawn()->isProved; ++i) {
        const Passage& passage = dossier.text.passages[i];
        if (passage.grasp > Grasp::Loose || isUnchecked[i] || !isChecked[i])
            questions.uncheckedSentences << passage.sentence;
    }
    questions.uncheckedSentences.removeDuplicates();
    return questions;
}

Result<Puzzle, Disproof> proveTelling(const Puzzle& asDrawn, const std::string& rulesText,
                                      const Telling& telling, const std::stop_token& stop)
{
    using namespace recognition;
    if (!asDrawn.shape->hasHouses())
        return Disproof::SeveralSolutions;
    AsDrawn drawn = *asDrawn.shape->asDrawn();
    const Facts facts{bareLayout(asDrawn.shape->layout()), asDrawn.givens, asDrawn.allowed,
                      drawn.answer};
    // With lines that meet taken as one, and then as they are listed.
    std::array<std::vector<Clue>, 2> ways;
    for (const Rule* rule : telling.boardRules)
        ways[0].push_back({&rule->kind});
    ways[1] = ways[0];
    auto told = telling.senses.begin();
    for (const Topic& topic : dossierFor(asDrawn, rulesText).topics) {
        if (isBoardRule(topic) || told == telling.senses.end())
            continue;
        const std::optional<int> sense = *told++;
        if (!sense)
            continue;
        std::vector<Reading> readings = topic.readings;
        std::erase_if(readings, [said = sensesOf(topic).at(*sense)](const Reading& each) {
            return each.said != said;
        });
        std::ranges::copy(readings.front().clues, std::back_inserter(ways[0]));
        std::ranges::copy(readings.back().clues, std::back_inserter(ways[1]));
    }

    Result<Proved, Disproof> proof = prove(facts, ways[0], Patience::Full, stop);
    if (!proof && ways[1] != ways[0]) {
        if (auto second = prove(facts, ways[1], Patience::Full, stop))
            proof = std::move(second);
    }
    if (!proof)
        return proof.error();
    if (!drawn.fog)
        return proof->puzzle;
    drawn.fog = Fog{drawn.fog->clearAtFirst, drawn.fog->triggers};
    drawn.answer = proof->solution;
    drawn.isProved = true;
    Layout layout = proof->puzzle.shape->layout();
    layout.asDrawn = std::move(drawn);
    return Puzzle{*Shape::make(std::move(layout)), asDrawn.givens, asDrawn.allowed};
}

} // namespace nonet
