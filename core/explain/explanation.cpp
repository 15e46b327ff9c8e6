#include "core/explain/explanation.h"

#include "core/explain/chains/explain_chains.h"
#include "core/explain/patterns/explain_patterns.h"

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

Explanation explainPattern(const Step& step, const Position& position, Notation notation)
{
    if (!step.twins.empty())
        return TwinWords::tell(step, position, notation);
    switch (step.technique) {
    case Technique::FullHouse:
    case Technique::HiddenSingle:
    case Technique::NakedSingle:
        return explainSingle(step, position, notation);
    case Technique::Pointing:
    case Technique::Claiming:
        return explainIntersection(step, position, notation);
    case Technique::NakedPair:
    case Technique::NakedTriple:
    case Technique::NakedQuad:
        return explainNakedSubset(step, position, notation);
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
    case Technique::HiddenQuad:
        return explainHiddenSubset(step, position, notation);
    case Technique::XWing:
    case Technique::Swordfish:
    case Technique::Jellyfish:
    case Technique::FinnedXWing:
    case Technique::FinnedSwordfish:
    case Technique::FinnedJellyfish:
        return explainFish(step, position, notation);
    case Technique::Skyscraper:
    case Technique::TwoStringKite:
    case Technique::TurbotFish:
        return explainTurbot(step, position, notation);
    case Technique::EmptyRectangle:
        return explainEmptyRectangle(step, position, notation);
    case Technique::XyWing:
    case Technique::XyzWing:
        return explainWing(step, position, notation);
    case Technique::WWing:
        return explainWWing(step, position, notation);
    case Technique::UniqueRectangle:
    case Technique::HiddenRectangle:
    case Technique::AvoidableRectangle:
    case Technique::UniqueLoop:
        return explainSwap(step, position, notation);
    case Technique::Bug:
        return explainBug(step, position, notation);
    case Technique::CageCombination:
    case Technique::CageValue:
        return explainCage(step, position, notation);
    case Technique::InnieOutie:
    case Technique::InnieOutieSum:
        return explainInnies(step, position, notation);
    case Technique::LawOfLeftovers:
        return explainLeftovers(step, position, notation);
    default:
        return {};
    }
}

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
    if (levelOf(step.technique) == Level::Grandmaster)
        return explainChain(step, position, notation);
    Explanation explanation = explainPattern(step, position, notation);
    explanation.pages = fittedToPanel(std::move(explanation.pages));
    return explanation;
}

} // namespace nonet
