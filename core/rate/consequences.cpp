#include "core/rate/consequences.h"

namespace nonet::scale {
namespace {

std::uint8_t deeper(int depth) { return std::min(depth + 1, 255); }

} // namespace

void Consequences::follow(const Sheet& sheet, Node assumption, const Reach& reach)
{
    nodes_.reset();
    foundCounts_ = {};
    inferences_.clear();
    clashing_.reset();
    note(assumption, {.depth = 1, .kind = Reason::Kind::Assumed});

    Sheet working = sheet;
    Sheet notOff = sheet;
    if (!isOn(assumption))
        notOff.erase(markOf(assumption));
    std::size_t nextOn = 0;
    std::size_t nextOff = 0;
    for (bool going = true; going;) {
        if (nextOn < onNodes().size()) {
            going = turnRivalsOff(notOff, onNodes()[nextOn++], reach.through);
        } else if (nextOff < offNodes().size()) {
            const Node node = offNodes()[nextOff++];
            going = reasons_[node].depth < reach.deepest
                && turnLastOptionsOn(sheet, working, node, reach.through);
            if (reach.dynamic)
                working.erase(markOf(node));
        } else {
            if (reach.infer)
                addInferences(notOff, reach.infer(working));
            going = nextOff < offNodes().size();
        }
    }
}

std::optional<Mark> Consequences::clash() const
{
    return clashing_ ? std::optional(markOf(*clashing_)) : std::nullopt;
}

int Consequences::depthOf(Node node) const { return reasonFor(node).depth; }

const Consequences::Reason& Consequences::reasonFor(Node node) const
{
    return node == clashing_ ? clashReason_ : reasons_[node];
}

inline void Consequences::note(Node node, Reason reason)
{
    nodes_[node] = true;
    reasons_[node] = reason;
    found_[isOn(node)][foundCounts_[isOn(node)]++] = node;
}

/// The node must be new.
inline bool Consequences::add(Node node, Reason reason)
{
    if (nodes_[opposite(node)]) {
        clashing_ = node;
        clashReason_ = reason;
        return false;
    }
    note(node, reason);
    return true;
}

inline bool Consequences::turnRivalsOff(Sheet& notOff, Node node, Slots through)
{
    const Reason reason{node, deeper(reasons_[node].depth), Reason::Kind::Rival};
    for (const Rival rival : notOff.rivals(markOf(node), through)) {
        if (!add(off(rival.mark), reason))
            return false;
        notOff.erase(rival.mark);
    }
    return true;
}

inline bool Consequences::turnLastOptionsOn(const Sheet& source, const Sheet& working, Node node,
                                            Slots through)
{
    for (const auto [last, unit] : working.loneRivals(markOf(node), through)) {
        if (nodes_[on(last)])
            continue;
        int depth = 0;
        for (const Mark mark : source.marks(unit))
            depth = std::max<int>(depth, reasons_[mark == last ? node : off(mark)].depth);
        if (!add(on(last), {unit, deeper(depth), Reason::Kind::LastOption}))
            return false;
    }
    return true;
}

void Consequences::addInferences(Sheet& notOff, std::vector<Inference> inferences)
{
    for (Inference& inference : inferences) {
        int depth = 0;
        for (const Mark premise : inference.premises)
            depth = std::max<int>(depth, reasons_[off(premise)].depth);
        const Reason reason{static_cast<std::uint16_t>(inferences_.size()), deeper(depth),
                            Reason::Kind::Inferred};
        for (const Mark mark : inference.removed) {
            if (notOff.has(mark))
                note(off(mark), reason);
            notOff.erase(mark);
        }
        inferences_.push_back(std::move(inference));
    }
}

void Consequences::addBranch(const Sheet& sheet, Node end, int branch, Chain& chain,
                             std::vector<std::uint64_t>& inner) const
{
    NodeSet reached;
    std::array<Node, nodeCount> waiting; // NOLINT: only what has been written is read
    std::size_t waitingCount = 0;
    const auto need = [&](Node node) {
        if (!reached[node])
            waiting[waitingCount++] = node;
        reached[node] = true;
    };

    for (need(end); waitingCount > 0;) {
        const Node node = waiting[--waitingCount];
        ++chain.rank.size;
        chain.sign(node, branch);
        const Reason& reason = reasonFor(node);
        if (reason.kind == Reason::Kind::Rival) {
            need(reason.source);
        } else if (reason.kind == Reason::Kind::LastOption) {
            chain.units.push_back(reason.source);
            for (const Mark rival : sheet.marks(reason.source)) {
                if (rival != markOf(node))
                    need(off(rival));
            }
        } else if (reason.kind == Reason::Kind::Inferred) {
            const Inference& inference = inferences_[reason.source];
            for (const Mark premise : inference.premises)
                need(off(premise));
            if (std::ranges::find(inner, inference.signature) == inner.end()) {
                inner.push_back(inference.signature);
                chain.rank.size += inference.size;
            }
        }
    }
}

} // namespace nonet::scale
