#include "core/course/words/question.h"

#include "core/course/words/paragraphs.h"
#include "core/explain/rule_sentences.h"

namespace nonet {
namespace {

struct QuestionWords {
    Q_DECLARE_TR_FUNCTIONS(QuestionWords)

public:
    static QString request(const Step& step, Aid aid)
    {
        if (aid == Aid::Pattern) {
            return step.placed.empty()
                ? tr("The board shows one. Choose a cell, and press the digit of a note that it "
                     "rules out there.")
                : tr("The board shows one. Choose the cell, and enter the digit that it gives.");
        }
        return step.placed.empty()
            ? tr("Find an example on this board, and take off a note that it rules out.")
            : tr("Find an example on this board, and enter the digit that it gives.");
    }

    static QString digit(const Step& step)
    {
        return step.placed.empty() ? tr("There is one that rules out <g>%1</g>.")
                                         .arg(Names::aDigit(step.removed.front().digit))
                                   : tr("There is one that gives <g>%1</g>.")
                                         .arg(Names::aDigit(step.placed.front().digit));
    }
};

} // namespace

Page questionOf(const Task& task, Aid aid, Notation notation)
{
    const Step& step = task.steps.front();
    Page page{paragraphsFrom({summaryOf(task.technique), QuestionWords::request(step, aid)})};
    if (aid == Aid::Number) {
        page.paragraphs.push_back({Sentence::fromMarkup(QuestionWords::digit(step))});
    } else if (aid > Aid::Number) {
        Explanation explanation = explain(step, task.position, notation);
        page.paragraphs.push_back({std::move(explanation.nudge)});
        page.marks = aid == Aid::Place ? std::move(explanation.nudgeMarks)
                                       : marksWithoutResult(step, task.position);
    }
    std::ranges::move(extraRulesOf(task.position.puzzle()), std::back_inserter(page.paragraphs));
    return page;
}

Marks marksWithoutResult(const Step& step, const Position& position)
{
    Marks marks = explain(step, position).pages.back().marks;
    const auto isResult = [&](Candidate candidate) {
        return isResultOf(step, {Attempt::Kind::Places, candidate})
            || isResultOf(step, {Attempt::Kind::RulesOut, candidate});
    };
    std::erase_if(marks.badges, [&](const Marks::Badge& each) { return isResult(each.candidate); });
    std::erase_if(marks.arrows, [&](const Marks::Arrow& each) {
        return isResult(each.from) || isResult(each.to);
    });
    std::erase_if(marks.frames, [](const Marks::Frame& each) { return each.tone == Tone::Wrong; });
    return marks;
}

std::vector<Paragraph> extraRulesOf(const Puzzle& puzzle)
{
    std::vector<Paragraph> paragraphs;
    for (const StatedRule& rule : statedRulesOf(puzzle)) {
        if (!rule.name.isEmpty())
            paragraphs.push_back({Sentence::plain(rule.text)});
    }
    return paragraphs;
}

} // namespace nonet
