#include "core/solve/clauses/formula.h"

#include <cadical.hpp>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace nonet {

/// The solver, which may outlive the search that it works for.
class Formula::Engine : private CaDiCaL::Terminator, public std::enable_shared_from_this<Engine> {
public:
    explicit Engine(Search& search) : search_(&search)
    {
        solver_.set("quiet", 1);
        // Eliminating variables costs more than it saves on these formulas.
        solver_.set("elim", 0);
        // From version 3 it would add variables of its own, and abort at ours. Older ones ignore
        // this.
        solver_.set("factor", 0);
        solver_.connect_terminator(this);
    }

    void add(Literal literal) { solver_.add(literal); }
    bool holds(Literal literal) { return solver_.val(literal) > 0; }

    bool solve()
    {
        constexpr int satisfiable = 10;
        return solver_.solve() == satisfiable;
    }

    bool solveApart()
    {
        std::unique_lock lock(mutex_);
        answer_.reset();
        std::thread([self = shared_from_this()] { self->announce(self->solve()); }).detach();
        if (!answered_.wait(lock, search_->stopToken(), [this] { return answer_.has_value(); }))
            std::exchange(search_, nullptr)->shouldStop();
        return answer_.value_or(false);
    }

private:
    /// CaDiCaL asks after about as much work as so many guesses are.
    static constexpr int workBetweenCalls = 24;

    bool terminate() override
    {
        const std::scoped_lock lock(mutex_);
        return search_ == nullptr || search_->shouldStop(workBetweenCalls);
    }

    void announce(bool answer)
    {
        const std::scoped_lock lock(mutex_);
        answer_ = answer;
        answered_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable_any answered_;
    /// Null once it has gone on without the answer.
    Search* search_;
    std::optional<bool> answer_;
    CaDiCaL::Solver solver_;
};

Formula::Formula(Search& search) : search_(search), engine_(std::make_shared<Engine>(search))
{
    require({truth});
}

Formula::~Formula()
{
    if (isLarge())
        std::thread([engine = std::move(engine_)] {}).detach();
}

void Formula::require(std::span<const Literal> anyOf) { requireIf(truth, anyOf); }

void Formula::requireIf(Literal condition, std::span<const Literal> anyOf)
{
    if (condition != truth)
        engine_->add(-condition);
    for (const Literal literal : anyOf)
        engine_->add(literal);
    engine_->add(0);
    ++clauseCount_;
}

void Formula::requireBothOrNeither(std::span<const Literal> one, std::span<const Literal> other)
{
    // Between long lists, a new variable saves clauses that grow with the square.
    if (std::min(one.size(), other.size()) > 2) {
        const std::array between{newVariable()};
        requireBothOrNeither(one, between);
        requireBothOrNeither(between, other);
        return;
    }
    for (const Literal literal : one)
        requireIf(literal, other);
    for (const Literal literal : other)
        requireIf(literal, one);
}

void Formula::requireAtMostOne(std::span<const Literal> literals)
{
    // A clause for each pair propagates best, but grows with the square. A long list is cut in two,
    // and a new variable says which half may hold the true literal.
    constexpr std::size_t mostInPairs = 10;
    if (literals.size() > mostInPairs) {
        const Literal inFirstHalf = newVariable();
        const auto middle = literals.begin() + std::ssize(literals) / 2;
        std::vector<Literal> first(literals.begin(), middle);
        std::vector<Literal> second(middle, literals.end());
        first.push_back(-inFirstHalf);
        second.push_back(inFirstHalf);
        requireAtMostOne(first);
        requireAtMostOne(second);
        return;
    }
    for (std::size_t i = 0; i < literals.size(); ++i) {
        for (const Literal other : literals.first(i))
            require({-literals[i], -other});
    }
}

bool Formula::findModel()
{
    return !search_.shouldStop() && (isLarge() ? engine_->solveApart() : engine_->solve());
}

bool Formula::holds(Literal literal) { return engine_->holds(literal); }

} // namespace nonet
