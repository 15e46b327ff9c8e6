#pragma once

#include "core/rate/consequences.h"

#include <memory>

namespace nonet::scale {

/// The chains that branch, in the order of the scale.
enum class Forcing {
    Nishio,
    Multiple,
    Dynamic,
    /// Dynamic, with simple patterns along the way. The nested kinds add inner chains to those.
    DynamicPlus,
    NestedLinear,
    NestedMultiple,
    NestedDynamic,
    NestedTwice,
};

/// The rating of the shortest chains of a kind.
constexpr double baseRatingOf(Forcing kind) { return 7.5 + 0.5 * static_cast<int>(kind); }

/// Follows every assumption once, and joins the results into chains. It is a class so that its
/// tables serve for a whole puzzle.
class ForcingChains {
public:
    explicit ForcingChains(std::stop_token stop) : stop_(std::move(stop)) {}

    void find(const Sheet& sheet, Forcing kind, BestChains& bestChains);

private:
    /// Among chains of one size, the scale prefers them in this order.
    enum Form { BothWays, AllDigits, AllPlaces, Contradiction };
    struct Branch {
        const Consequences* consequences;
        Node end;
    };

    const Consequences& consequencesOf(Node assumption);
    void findNishios();
    void tryMark(Mark mark);
    void tryContradiction(Node assumption);
    void tryUnit(Unit unit, Form form);
    void tryAgreement(std::span<const Node> assumptions, Form form, std::optional<Unit> unit);
    void offer(std::span<const Branch> branches, Node conclusion, Form form,
               std::optional<Unit> unit);
    std::vector<Inference> infer(const Sheet& working);
    std::vector<Inference> inferByChains(const Sheet& working, std::optional<Forcing> kind);

    std::stop_token stop_;
    /// Searches the working sheet, for the nested kinds.
    std::unique_ptr<ForcingChains> inner_;
    std::vector<std::unique_ptr<Consequences>> pool_;

    // The search in hand.
    const Sheet* sheet_ = nullptr;
    BestChains* bestChains_ = nullptr;
    Forcing kind_{};
    Reach reach_;
    std::array<const Consequences*, nodeCount> followed_{};
    std::size_t followedCount_ = 0;
    Chain scratch_;
    std::vector<std::uint64_t> innerChains_;
};

} // namespace nonet::scale
