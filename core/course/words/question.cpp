#include "core/course/words/question.h"

#include "core/course/almost_step.h"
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
                ? tr("The board shows an example. Choose a cell where it rules out a note, and "
                     "press that digit to take the note off.")
                : tr("The board shows an example. Enter the digit that belongs in the selected "
                     "cell.");
        }
        return step.placed.empty()
            ? tr("Find an example on this board, and take off a note that it rules out.")
            : tr("Find an example on this board, and enter the digit that it gives.");
    }

    /// For those who cannot see the marks. Empty if it would be a long list, or the answer.
    static QString whereabouts(const Step& step, const Position& position, Notation notation)
    {
        constexpr int mostCells = 6;
        CellSet cells;
        for (const Candidate part : patternOf(step, position))
            cells.add(part.cell);
        if (!step.placed.empty() || cells.empty() || cells.count() > mostCells)
            return {};
        return tr("It rests on <g>%1</g>.")
            .arg(Names::pointing(position.shape(), notation).cells(cells.toVector()));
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
        const QString cells = QuestionWords::whereabouts(step, task.position, notation);
        if (aid == Aid::Pattern && !cells.isEmpty())
            page.paragraphs.back().push_back(Sentence::fromMarkup(cells));
        page.marks = aid == Aid::Place ? std::move(explanation.nudgeMarks)
                                       : marksWithoutResult(step, task.position);
    }
    if (Paragraph rules = extraRulesBeside(page, task.position.puzzle()); !rules.empty())
        page.paragraphs.push_back(std::move(rules));
    return page;
}

Marks marksWithoutResult(const Step& step, const Position& position)
{
    // The last of the fullest: a conclusion often has the board to itself.
    Marks marks;
    const auto fullness = [](const Marks& each) {
        return each.tints.size() + each.badges.size() + each.unknowns.size();
    };
    for (Page& page : explain(step, position).pages) {
        if (page.depth == 0 && fullness(page.marks) >= fullness(marks))
            marks = std::move(page.marks);
    }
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

Paragraph extraRulesBeside(const Page& page, const Puzzle& puzzle)
{
    Paragraph rules;
    for (const StatedRule& rule : statedRulesOf(puzzle)) {
        const auto statesIt = [&](const Paragraph& each) {
            return textOf(each).contains(rule.text);
        };
        if (!rule.name.isEmpty() && std::ranges::none_of(page.paragraphs, statesIt))
            rules.push_back(Sentence::plain(rule.text));
    }
    return rules;
}

} // namespace nonet
