#include "core/explain/across/across_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/empty_neighbour.h"

namespace nonet {
namespace {

class EmptyNeighbourWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(EmptyNeighbourWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        const Candidate supposed = step().removed.front();
        nudgeNear(tr("Try each place for %1 in <g>%2</g>, and see what it would leave for the "
                     "cells that it reaches.")
                      .arg(aDigit()),
                  supposed.cell);
        if (const std::optional<Squeeze> squeeze = squeezeBy(supposed, position(), parts()))
            tellSqueeze(supposed, *squeeze);
        else
            tellOvertaken();
        concludeOne();
        return finish();
    }

private:
    void tellSqueeze(Candidate supposed, const Squeeze& squeeze)
    {
        tellCandidatesAt(squeeze.clash);
        tellSupposition(supposed);
        tellClash(squeeze.clash, {squeeze.options, {supposed}, &squeeze.narrowedBy});
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::EmptyNeighbour>)
{
    return {
        .name = Catalogue::tr("Emptied neighbour"),
        .summary = Catalogue::tr("A digit would at once leave another cell with no digit, or a "
                                 "row, column or box with no place for one."),
        .idea = Catalogue::tr(
            "Clues give a digit a longer reach. It blocks cells a knight’s move away, or takes the "
            "next digits from the cells beside it, or fixes its partner on a dot.\nIf that leaves "
            "a cell with nothing, or a row, column or box without room for some digit, the digit "
            "that you tried <r>is wrong</r>."),
        .howToSpot = Catalogue::tr(
            "Start from a digit that has two or three places close together in a box. Look for one "
            "cell that reaches them all, by its lines or by its clues."),
        .explain = explainWith<EmptyNeighbourWords>,
        .example = {.cells = ".....................7........3....9....19..2"
                             "...............61.......2...........",
                    .clues = [] { return std::vector{lessonClue("non-consecutive", {})}; }},
    };
}

} // namespace nonet
