#include "core/explain/explanation.h"

#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class TwinWords {
    Q_DECLARE_TR_FUNCTIONS(TwinWords)

public:
    static Explanation tell(const Step& step, const Position& position, Notation notation)
    {
        Explanation both = explain(step.twins.front(), position, notation);
        Explanation second = explain(step.twins.back(), position, notation);
        both.title = tr("%1, two ways").arg(nameOf(step.technique));
        std::vector<Paragraph>& opening = second.pages.front().paragraphs;
        opening.insert(opening.begin(),
                       {Sentence::fromMarkup(tr("The pattern also works a second way."))});
        std::ranges::move(second.pages, std::back_inserter(both.pages));
        return both;
    }
};

/// Large boards and other languages have longer names, so a page may need to run on to a second.
std::vector<Page> fittedToPanel(std::vector<Page> pages)
{
    std::vector<Page> fitted;
    for (Page& page : pages) {
        int used = linesInPanel;
        for (Paragraph& paragraph : page.paragraphs) {
            const int lines = panelLinesOf(paragraph);
            if (used + lines > linesInPanel) {
                fitted.push_back({.marks = page.marks});
                used = 0;
            }
            used += lines;
            fitted.back().paragraphs.push_back(std::move(paragraph));
        }
    }
    return fitted;
}

} // namespace

Explanation explain(const Step& step, const Position& position, Notation notation)
{
    const auto tell = step.twins.empty() ? wordsOf(step.technique).explain : TwinWords::tell;
    Explanation explanation = tell(step, position, notation);
    // Chains and nets break their own pages, which have depths.
    if (levelOf(step.technique) != Level::Grandmaster)
        explanation.pages = fittedToPanel(std::move(explanation.pages));
    return explanation;
}

} // namespace nonet
