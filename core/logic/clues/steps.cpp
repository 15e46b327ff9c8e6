// The techniques that work one clue by itself. Each is the ideas that table.cpp files under it.

#include "core/logic/clues/account.h"
#include "core/logic/clues/reasoners.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/technique_logic.h"

namespace nonet::reasons {
namespace {

/// Clue fit takes in every idea, and what none of them reaches.
bool worksOn(const RuleIdeas& row, Technique technique)
{
    return technique == Technique::ClueFit
        ? !row.ideas.empty() || !row.areComplete
        : std::ranges::count(row.ideas, technique, &Idea::technique) > 0;
}

/// Whether the piece in hand is worth working. A group is taken up at its first cell alone.
bool isOpenPiece(const Workings& work, const Position& position)
{
    const std::optional<Cell> focus = work.piece().focus;
    return !work.constraints().empty()
        && (!focus || std::holds_alternative<Pair>(work.constraints().front()->form)
            || focus == work.cells().front())
        && std::ranges::any_of(work.cells(),
                               [&](Cell cell) { return position.emptyCells().has(cell); });
}

/// Calls `visit(work, row)` on each piece, for as long as it returns true.
template <class Visit>
void forEachPiece(const Position& position, Technique technique, Visit visit)
{
    const Shape& shape = position.shape();
    std::optional<Workings> work;
    const RuleIdeas* row = nullptr;
    const auto take = [&](Piece piece) {
        if (!work)
            work.emplace(shape);
        work->turnTo(piece);
        return !isOpenPiece(*work, position) || visit(*work, *row);
    };
    for (auto clue = static_cast<int>(shape.cages().size()); clue < std::ssize(shape.clues());
         ++clue) {
        const ClueKind& kind = *shape.clues()[clue].kind;
        if (!row || &kind != shape.clues()[clue - 1].kind)
            row = &ideasFor(kind);
        if (!worksOn(*row, technique))
            continue;
        const auto takeAround = [&](Cell cell) { return take({clue, cell}); };
        if (kind.anchor == Anchor::Nowhere ? !std::ranges::all_of(shape.cells(), takeAround)
                                           : !take({clue}))
            return;
    }
}

void reasonAbout(Workings& work, const RuleIdeas& row, Technique technique)
{
    for (const Idea& idea : row.ideas) {
        if (idea.technique == technique)
            idea.reason(work);
    }
    if (technique != Technique::ClueFit)
        return;
    for (const Idea& idea : row.ideas) {
        if (idea.technique != technique && work.findings().empty())
            idea.reason(work);
    }
    for (const Reasoner lastResort : {fewFills, anyFit}) {
        if (!row.areComplete && work.findings().empty())
            lastResort(work);
    }
}

/// The digit that filled cells alone give, if the findings are no more than that.
std::optional<Candidate> plainDigitOf(std::span<const Finding> findings, const Position& position)
{
    const Cell cell = findings.front().limits.front().cell;
    Digits allowed = position.shape().digits();
    for (const Finding& finding : findings) {
        if (finding.limits.size() > 1 || finding.limits.front().cell != cell
            || position.emptyCells().intersects(CellSet(finding.from)))
            return std::nullopt;
        allowed &= finding.limits.front().allowed;
    }
    return allowed.isSingle() ? std::optional(Candidate{cell, allowed.first()}) : std::nullopt;
}

std::optional<Step> stepOn(Workings& work, const RuleIdeas& row, Technique technique,
                           const Position& position)
{
    const auto optionsOf = [&](Cell cell) { return position.options(cell); };
    work.start(optionsOf);
    if (!work.isBroken())
        reasonAbout(work, row, technique);
    if (work.isBroken() || work.findings().empty())
        return std::nullopt;

    // A clue outside the grid must first be pointed out, and its rule takes longer to state.
    constexpr int wordsForOutside = 25;
    const bool isOutside = work.clue().kind->anchor == Anchor::Outside;
    Step step{.technique = technique,
              .evidence = evidenceOf(work),
              .extraWords = wordsFor(work.findings(), work.shape(), optionsOf)
                  + (isOutside ? wordsForOutside : 0)};
    CellSet read;
    for (const Finding& finding : work.findings())
        read |= CellSet(finding.from);
    if (const std::optional<Candidate> digit = plainDigitOf(work.findings(), position))
        step.placed = {*digit};
    for (const Cell cell : work.cells()) {
        const Digits lost = step.placed.empty() ? position.candidates(cell) - work[cell] : Digits();
        for (const Digit digit : lost)
            step.removed.push_back({cell, digit});
        // A cell's own candidates count too, since a hint may place the last of them.
        if (position.emptyCells().has(cell) && (read.has(cell) || !lost.empty()))
            relyOnCandidates(step, work.shape(), cell, position.candidates(cell));
        else if (read.has(cell))
            relyOnValue(step, position, cell);
    }
    return step;
}

template <Technique Which>
TechniqueLogic workingClues()
{
    const auto find = [](const Position& position, const StepSink& sink, const std::stop_token&) {
        forEachPiece(position, Which, [&](Workings& work, const RuleIdeas& row) {
            std::optional<Step> step = stepOn(work, row, Which, position);
            return !step || sink(std::move(*step));
        });
    };
    const auto list = [](const Position& position, const SumSink& sink) {
        forEachPiece(position, Which,
                     [&](Workings& work, const RuleIdeas&) { return sink(evidenceOf(work)); });
    };
    const auto workOne = [](const Evidence& evidence, const Position& position) {
        Workings work(position.shape());
        work.turnTo(pieceOf(evidence));
        return stepOn(work, ideasFor(*work.clue().kind), Which, position);
    };
    return {.find = find, .sums = {list, workOne}};
}

} // namespace
} // namespace nonet::reasons

namespace nonet {

TechniqueLogic logicOf(For<Technique::ClueLimit>)
{
    return reasons::workingClues<Technique::ClueLimit>();
}

TechniqueLogic logicOf(For<Technique::ClueBounds>)
{
    return reasons::workingClues<Technique::ClueBounds>();
}

TechniqueLogic logicOf(For<Technique::HighLow>)
{
    return reasons::workingClues<Technique::HighLow>();
}

TechniqueLogic logicOf(For<Technique::Parity>)
{
    return reasons::workingClues<Technique::Parity>();
}

TechniqueLogic logicOf(For<Technique::Bands>) { return reasons::workingClues<Technique::Bands>(); }

TechniqueLogic logicOf(For<Technique::EqualCells>)
{
    return reasons::workingClues<Technique::EqualCells>();
}

TechniqueLogic logicOf(For<Technique::SandwichEnds>)
{
    return reasons::workingClues<Technique::SandwichEnds>();
}

TechniqueLogic logicOf(For<Technique::ClueFit>)
{
    return reasons::workingClues<Technique::ClueFit>();
}

} // namespace nonet
