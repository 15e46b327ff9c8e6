#include "core/generate/clues/clue_search.h"

#include "core/generate/clues/clue_filler.h"
#include "core/generate/clues/clue_gauge.h"
#include "core/generate/clues/clue_setter.h"
#include "core/generate/standards.h"

namespace nonet {
namespace {

/// One way down from a full board: givens go first, and then, if it is still too easy, some clues.
class ClueDig {
public:
    ClueDig(GenerationContext& context, ClueBoard board)
        : context_(context), request_(context.request), board_(std::move(board)),
          draft_(board_.shape, board_.solution)
    {}

    std::optional<Draft> run()
    {
        if (!withholdValues())
            return std::nullopt;
        if (allowsPlainNarrowing(request_))
            removePlainGivens();
        hardness_ = hardnessOf(draft_.puzzle(), context_);
        if (hardness_ != Hardness::TooHard)
            removeGivens();
        if (hardness_ == Hardness::TooEasy)
            removeClues();
        return hardness_ == Hardness::Exact ? std::optional(draft_) : std::nullopt;
    }

private:
    bool withholdValues()
    {
        const Shape& shape = draft_.shape();
        if (request_.maxDistinct.value_or(shape.size()) >= shape.size())
            return true;
        std::vector<Digit> digits(shape.digits().begin(), shape.digits().end());
        context_.random.shuffle(digits);
        digits.resize(shape.size() - *request_.maxDistinct);
        const auto isWithheld = [&](Cell cell) {
            return std::ranges::count(digits, board_.solution[cell]) != 0;
        };
        for (const Orbit& orbit : orbitsOf(shape, request_.symmetry)) {
            if (std::ranges::any_of(orbit, isWithheld))
                draft_.remove(orbit);
        }
        return hardnessOf(draft_.puzzle(), context_) != Hardness::TooHard;
    }

    void removePlainGivens()
    {
        ClueFiller filler(draft_.shape(), context_.effort);
        context_.removeWhere(draft_, 0, [&](const Orbit& orbit) {
            if (draft_.isObvious(orbit))
                return true;
            const ClueFiller::Options options = filler.narrowed(draft_.puzzle().givens).value();
            return std::ranges::all_of(orbit, [&](Cell cell) { return options[cell].isSingle(); });
        });
    }

    void removeGivens()
    {
        // The clues do the work of half the givens that a gentle level promises.
        const int fewest = fewestGivens(draft_.shape(), targetLevel(request_)) / 2;
        // After plain narrowing few are left, and to take more would only make the level's worst.
        const bool stopsOnArrival = request_.asksForDifficulty() && allowsPlainNarrowing(request_);
        context_.removeWhere(draft_, fewest, [&](const Orbit&) {
            const bool isDone = stopsOnArrival && hardness_ == Hardness::Exact;
            return !isDone && accepts(draft_.puzzle());
        });
    }

    /// Each rule keeps two thirds of its clues, so that they still cover the board, or half where
    /// they alone make it too easy.
    void removeClues()
    {
        const int sixths = draft_.givenCount() == 0 ? 3 : 2;
        std::map<const ClueKind*, std::int64_t> sixthsToSpare;
        for (const ClueOrbit& orbit : board_.orbits)
            sixthsToSpare[orbit.front().kind] += sixths * std::ssize(orbit);
        context_.random.shuffle(board_.orbits);
        for (auto index = std::ssize(board_.orbits) - 1; index >= 0; --index) {
            std::int64_t& spare = sixthsToSpare[board_.orbits[index].front().kind];
            const std::int64_t cost = 6 * std::ssize(board_.orbits[index]);
            if (hardness_ == Hardness::TooEasy && spare >= cost && removeOrbit(index))
                spare -= cost;
        }
    }

    bool removeOrbit(std::int64_t index)
    {
        std::vector<ClueOrbit> fewer = board_.orbits;
        fewer.erase(fewer.begin() + index);
        context_.effort.spend(100 * std::ssize(fewer));
        Draft draft(withClues(*board_.ground, fewer), board_.solution);
        for (const Cell cell : draft.shape().cells()) {
            if (!draft_.isGiven(cell))
                draft.remove(cell);
        }
        if (!accepts(draft.puzzle()))
            return false;
        board_.orbits = std::move(fewer);
        draft_ = std::move(draft);
        return true;
    }

    bool accepts(const Puzzle& puzzle)
    {
        if (context_.effort.isOver())
            return false;
        const Hardness hardness = hardnessOf(puzzle, context_);
        if (hardness == Hardness::TooHard)
            return false;
        hardness_ = hardness;
        return true;
    }

    GenerationContext& context_;
    const Request& request_;
    ClueBoard board_;
    Draft draft_;
    Hardness hardness_ = Hardness::TooEasy;
};

/// Symmetry can leave a given that only its partner makes necessary.
bool needsEveryGiven(Puzzle puzzle, GenerationContext& context)
{
    return std::ranges::none_of(puzzle.shape->cells(), [&](Cell cell) {
        const Digit given = std::exchange(puzzle.givens[cell], noDigit);
        const bool isSpare = given != noDigit && hardnessOf(puzzle, context) == Hardness::Exact;
        puzzle.givens[cell] = given;
        return isSpare;
    });
}

bool keepsPromiseOfMinimal(const Draft& draft, GenerationContext& context)
{
    if (context.request.asksForDifficulty() || context.request.symmetry == Symmetry::None
        || needsEveryGiven(draft.puzzle(), context))
        return true;
    context.noteAlternative(Refusal::Cause::MinimalOutOfReach, 0,
                            [](Request& other) { other.symmetry = Symmetry::None; });
    return false;
}

/// The best of the drafts so far: one in which every rule matters, and then with the fewest givens.
class Shortlist {
public:
    explicit Shortlist(GenerationContext& context)
        : context_(context), start_(context.effort.spent())
    {}

    void offer(Draft draft)
    {
        ++offers_;
        const std::pair flaws{!eachRuleMatters(draft.puzzle(), context_), draft.givenCount()};
        if (!best_ || flaws < flaws_) {
            best_ = std::move(draft);
            flaws_ = flaws;
        }
    }

    /// It goes on for about as long as nobody would notice, and longer for an idle rule. Among many
    /// rules, or tight ones, some always follow from the rest.
    bool isSettled() const
    {
        constexpr int mostOffers = 12;
        constexpr std::int64_t unnoticed = 100'000;
        const std::int64_t patience = flaws_.first ? 20 * unnoticed : unnoticed;
        return best_ && (offers_ >= mostOffers || context_.effort.spent() - start_ > patience);
    }

    std::optional<Draft> take() { return std::move(best_); }

private:
    GenerationContext& context_;
    std::int64_t start_;
    int offers_ = 0;
    std::optional<Draft> best_;
    std::pair<bool, int> flaws_;
};

Refusal::Cause causeOfFailure(const Request& request)
{
    using enum Refusal::Cause;
    if (request.maxDistinct.value_or(maxSize) < request.shape->size() - 1)
        return TooFewValues;
    if (request.technique)
        return TechniqueOutOfReach;
    return request.level ? LevelOutOfReach : MinimalOutOfReach;
}

} // namespace

Result<Draft, Refusal> searchWithClueRules(GenerationContext& context)
{
    constexpr int digsPerBoard = 3;
    Shortlist shortlist(context);
    ClueSetter setter(context.request, context.random, context.effort);
    while (!shortlist.isSettled()) {
        const std::optional<ClueBoard> board = setter.nextBoard();
        if (!board)
            break;
        context.noteBoard();
        for (int dig = 0; dig < digsPerBoard && !shortlist.isSettled(); ++dig) {
            std::optional<Draft> draft = ClueDig(context, *board).run();
            // A dig that was cut short has left givens untried.
            if (draft && cluesMatter(draft->puzzle(), context)
                && keepsPromiseOfMinimal(*draft, context) && !context.effort.isOver())
                shortlist.offer(std::move(*draft));
        }
    }
    if (std::optional<Draft> best = shortlist.take())
        return std::move(*best);
    return context.refusal(causeOfFailure(context.request));
}

} // namespace nonet
