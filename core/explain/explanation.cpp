#include "core/explain/explanation.h"

#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class TwinWords {
    Q_DECLARE_TR_FUNCTIONS(TwinWords)

public:
    static Explanation tell(const Step& step, const Position& position, Notation notation,
                            const std::stop_token& stop)
    {
        Explanation both = explain(step.twins.front(), position, notation, stop);
        Explanation second = explain(step.twins.back(), position, notation, stop);
        both.title = tr("%1, two ways").arg(nameOf(step.technique));
        std::vector<Paragraph>& opening = second.pages.front().paragraphs;
        opening.insert(opening.begin(),
                       {Sentence::fromMarkup(tr("The pattern also works a second way."))});
        std::ranges::move(second.pages, std::back_inserter(both.pages));
        return both;
    }
};

/// The marks of a page whose words have not yet come to the step's result.
Marks withoutResult(Marks marks, const Step& step)
{
    std::erase_if(marks.badges, [&](const Marks::Badge& badge) {
        using Style = Marks::Badge::Style;
        return (badge.style == Style::Struck
                && std::ranges::count(step.removed, badge.candidate) > 0)
            || (badge.style == Style::Placed
                && std::ranges::count(step.placed, badge.candidate) > 0);
    });
    return marks;
}

/// Large boards and other languages have longer names, so a page may need to run on to a second.
std::vector<Page> fittedToPanel(std::vector<Page> pages, const Step& step)
{
    std::vector<Page> fitted;
    for (Page& page : pages) {
        int used = linesInPanel;
        for (Paragraph& paragraph : page.paragraphs) {
            const int lines = panelLinesOf(paragraph);
            if (used + lines > linesInPanel) {
                if (&paragraph != &page.paragraphs.front())
                    fitted.back().marks = withoutResult(page.marks, step);
                fitted.push_back({.marks = page.marks});
                used = 0;
            }
            used += lines;
            fitted.back().paragraphs.push_back(std::move(paragraph));
        }
    }
    return fitted;
}

/// Says what the digits crossed out in the colour of text are, on the first such page with room.
void explainOldStrikes(std::vector<Page>& pages)
{
    const Sentence legend = Sentence::fromMarkup(QCoreApplication::translate(
        "Hint", "Digits crossed out without colour were ruled out earlier."));
    const auto isOld = [](const Marks::Badge& badge) {
        return badge.style == Marks::Badge::Style::Struck && badge.tone == Tone::Plain;
    };
    for (Page& page : pages) {
        if (std::ranges::none_of(page.marks.badges, isOld))
            continue;
        Paragraph reminder = page.reminder;
        reminder.push_back(legend);
        int lines = panelLinesOf(reminder);
        for (const Paragraph& paragraph : page.paragraphs)
            lines += panelLinesOf(paragraph);
        if (lines <= linesInPanel) {
            page.reminder = std::move(reminder);
            return;
        }
    }
}

} // namespace

Explanation explain(const Step& step, const Position& position, Notation notation,
                    const std::stop_token& stop)
{
    const auto tell = step.twins.empty() ? wordsOf(step.technique).explain : TwinWords::tell;
    Explanation explanation = tell(step, position, notation, stop);
    // Chains and nets break their own pages, which have depths.
    if (levelOf(step.technique) != Level::Grandmaster)
        explanation.pages = fittedToPanel(std::move(explanation.pages), step);
    // A single names such cells in its own words.
    if (step.placed.empty() || levelOf(step.technique) > Level::Easy)
        explainOldStrikes(explanation.pages);
    return explanation;
}

} // namespace nonet
