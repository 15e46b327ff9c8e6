#include "core/rate/forcing_chains.h"

#include "core/logic/patterns/stranded.h"
#include "core/rate/linear_chains.h"

namespace nonet::scale {
namespace {

/// The inner chains that a kind may use, in order. An empty entry stands for the linear ones.
std::vector<std::optional<Forcing>> innerKindsOf(Forcing kind)
{
    switch (kind) {
    case Forcing::NestedLinear:
        return {std::nullopt};
    case Forcing::NestedMultiple:
        return {std::nullopt, Forcing::Multiple};
    case Forcing::NestedDynamic:
        return {Forcing::Dynamic};
    case Forcing::NestedTwice:
        return {Forcing::Dynamic, Forcing::NestedLinear};
    default:
        return {};
    }
}

} // namespace

void ForcingChains::find(const Sheet& sheet, Forcing kind, BestChains& bestChains)
{
    sheet_ = &sheet;
    bestChains_ = &bestChains;
    kind_ = kind;
    reach_ = {.dynamic = kind != Forcing::Multiple,
              .through = kind == Forcing::Nishio ? Slots::Houses : Slots::All};
    if (kind >= Forcing::DynamicPlus)
        reach_.infer = [this](const Sheet& working) { return infer(working); };
    followed_.fill(nullptr);
    followedCount_ = 0;
    if (kind == Forcing::Nishio) {
        findNishios();
        return;
    }

    for (Unit cell = 0; cell < cellUnitCount && !stop_.stop_requested(); ++cell) {
        if (std::popcount(sheet.options(cell)) < (reach_.dynamic ? 2 : 3))
            continue;
        for (const Mark mark : sheet.marks(cell))
            tryMark(mark);
        tryUnit(cell, AllDigits);
    }
}

/// Within one digit, only a stranded mark can fail to be on, and only one among such to be off.
void ForcingChains::findNishios()
{
    Sheet unstranded = *sheet_;
    for (int digit = 0; digit < side; ++digit) {
        for (const Cell cell : strandedAmong(sheet_->places(digit)))
            unstranded.erase(indexOf(cell) * side + digit);
    }
    for (Unit cell = 0; cell < cellUnitCount; ++cell) {
        if (hasOne(sheet_->options(cell)))
            continue;
        for (const Mark mark : sheet_->marks(cell)) {
            if (!unstranded.has(mark))
                tryContradiction(on(mark));
            if (unstranded.rivals(slotsOf(mark).back()) == 0)
                tryContradiction(off(mark));
        }
    }
}

const Consequences& ForcingChains::consequencesOf(Node assumption)
{
    if (!followed_[assumption]) {
        if (followedCount_ == pool_.size())
            pool_.push_back(std::make_unique_for_overwrite<Consequences>());
        Consequences& consequences = *pool_[followedCount_++];
        consequences.follow(*sheet_, assumption, reach_);
        followed_[assumption] = &consequences;
    }
    return *followed_[assumption];
}

void ForcingChains::tryMark(Mark mark)
{
    if (reach_.dynamic) {
        tryContradiction(on(mark));
        tryContradiction(off(mark));
    }
    if (reach_.dynamic && !hasTwo(sheet_->options(mark / side)))
        tryAgreement(std::array{on(mark), off(mark)}, BothWays, std::nullopt);
    for (const Slot slot : std::span(slotsOf(mark)).subspan(1)) {
        if (*sheet_->marks(slot.unit) == mark && sheet_->rivals(slot) != 0)
            tryUnit(slot.unit, AllPlaces);
    }
}

void ForcingChains::tryContradiction(Node assumption)
{
    const Consequences& consequences = consequencesOf(assumption);
    if (const std::optional<Mark> clash = consequences.clash()) {
        const std::array<Branch, 2> branches{
            {{&consequences, on(*clash)}, {&consequences, off(*clash)}}};
        offer(branches, opposite(assumption), Contradiction, std::nullopt);
    }
}

void ForcingChains::tryUnit(Unit unit, Form form)
{
    std::array<Node, side> assumptions{};
    std::size_t count = 0;
    for (const Mark mark : sheet_->marks(unit))
        assumptions[count++] = on(mark);
    tryAgreement(std::span(assumptions).first(count), form, unit);
}

/// One of the assumptions is true, so whatever follows from all of them is.
void ForcingChains::tryAgreement(std::span<const Node> assumptions, Form form,
                                 std::optional<Unit> unit)
{
    std::array<Branch, side> storage{};
    const std::span branches = std::span(storage).first(assumptions.size());
    for (std::size_t i = 0; i < branches.size(); ++i)
        branches[i].consequences = &consequencesOf(assumptions[i]);

    const Consequences& first = *branches.front().consequences;
    NodeSet agreed = first.nodes();
    for (const Branch& other : branches.subspan(1))
        agreed &= other.consequences->nodes();
    if (agreed.none())
        return;
    for (const std::span<const Node> nodes : {first.onNodes(), first.offNodes()}) {
        for (const Node node : nodes) {
            if (!agreed[node])
                continue;
            for (Branch& branch : branches)
                branch.end = node;
            offer(branches, node, form, unit);
        }
    }
}

void ForcingChains::offer(std::span<const Branch> branches, Node conclusion, Form form,
                          std::optional<Unit> unit)
{
    int leastSize = 0;
    for (const Branch& branch : branches)
        leastSize += branch.consequences->depthOf(branch.end);
    if (!bestChains_->wants(rankOf(baseRatingOf(kind_), leastSize, form), conclusion))
        return;

    scratch_.rank.size = 0;
    scratch_.signature = 0;
    scratch_.units.clear();
    innerChains_.clear();
    for (int index = 0; const Branch& branch : branches)
        branch.consequences->addBranch(*sheet_, branch.end, index++, scratch_, innerChains_);
    scratch_.rank = rankOf(baseRatingOf(kind_), scratch_.rank.size, form);
    if (!bestChains_->wants(scratch_.rank, conclusion))
        return;

    Chain chain = scratch_;
    chain.conclude(*sheet_, conclusion);
    if (unit)
        chain.units.push_back(*unit);
    bestChains_->add(std::move(chain));
    if (!reach_.dynamic)
        reach_.deepest = bestChains_->largestWanted(baseRatingOf(kind_), BothWays);
}

std::vector<Inference> ForcingChains::infer(const Sheet& working)
{
    std::vector<Inference> inferences = findInnerPatterns(*sheet_, working);
    for (const std::optional<Forcing> kind : innerKindsOf(kind_)) {
        if (inferences.empty() && !stop_.stop_requested())
            inferences = inferByChains(working, kind);
    }
    return inferences;
}

std::vector<Inference> ForcingChains::inferByChains(const Sheet& working,
                                                    std::optional<Forcing> kind)
{
    BestChains bestChains(BestChains::Keep::BestForEachMark);
    if (kind) {
        if (!inner_)
            inner_ = std::make_unique<ForcingChains>(stop_);
        inner_->find(working, *kind, bestChains);
    } else {
        findLinearChains(working, bestChains);
    }

    std::vector<Inference> inferences;
    for (Chain& chain : bestChains.take()) {
        Inference inference{std::move(chain.removed), {}, chain.rank.size, chain.signature};
        for (const Unit unit : chain.units) {
            for (const Mark erased : Marks(unit, sheet_->options(unit) & ~working.options(unit)))
                inference.premises.push_back(erased);
        }
        if (!inference.premises.empty())
            inferences.push_back(std::move(inference));
    }
    return inferences;
}

} // namespace nonet::scale
