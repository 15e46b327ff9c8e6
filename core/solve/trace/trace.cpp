#include "core/solve/trace/trace.h"

namespace nonet::trace {

Trace::Trace(Puzzle puzzle, Strategy strategy, int queueLimit)
    : setup_{std::move(puzzle), strategy}, queueLimit_(queueLimit), before_(setup_.puzzle.givens)
{
    assert(appliesTo(strategy.method, *setup_.puzzle.shape));
}

void Trace::step()
{
    if (isOver())
        return;
    if (!current_)
        begin();
    else if (!usesQueue() && std::holds_alternative<DeadEnd>(current_->state->verdict()))
        retreat();
    else
        tryNext();
    ++counts_.steps;
    counts_.depth = current_->depth;
}

void Trace::begin()
{
    event_ = Event::Began;
    auto root = std::make_shared<Node>();
    switch (setup_.strategy.method) {
    case Method::DepthFirst:
    case Method::BreadthFirst:
        root->state = firstCellState(setup_);
        break;
    case Method::Patterns:
        root->state = firstPatternState(setup_);
        break;
    }
    arriveAt(std::move(root));
}

void Trace::tryNext()
{
    event_ = Event::Tried;
    auto child = std::make_shared<Node>();
    child->parent = usesQueue() ? frontier_.front() : frontier_.back();
    Node& parent = *child->parent;
    child->branch = parent.nextBranch++;
    child->depth = parent.depth + 1;
    child->state = parent.state->after(parent.fork.choice(child->branch));
    parent.fates[child->branch] = Fate::Open;
    before_ = parent.state->values();
    --counts_.waiting;

    if (parent.nextBranch == parent.fork.width) {
        parent.state = nullptr;
        usesQueue() ? frontier_.pop_front() : frontier_.pop_back();
    }
    arriveAt(std::move(child));
}

void Trace::retreat()
{
    event_ = Event::Retreated;
    before_ = current_->state->values();
    current_ = frontier_.back();
}

void Trace::arriveAt(std::shared_ptr<Node> node)
{
    current_ = std::move(node);
    ++counts_.states;
    const Verdict& verdict = current_->state->verdict();
    if (const auto* fork = std::get_if<Fork>(&verdict)) {
        current_->fork = *fork;
        current_->fates.assign(fork->width, Fate::Waiting);
        frontier_.push_back(current_);
        counts_.waiting += fork->width;
        ++openForks_;
        if (isFull())
            outcome_ = Outcome::QueueFull;
    } else if (std::holds_alternative<DeadEnd>(verdict)) {
        recordFailure();
        if (frontier_.empty())
            outcome_ = Outcome::NoSolution;
    } else {
        outcome_ = Outcome::Solved;
    }
}

void Trace::recordFailure()
{
    ++counts_.deadEnds;
    Fate fate = Fate::DeadEnd;
    for (const Node* node = current_.get(); node->parent; node = node->parent.get()) {
        Node& parent = *node->parent;
        parent.fates[node->branch] = std::exchange(fate, Fate::Exhausted);
        if (++parent.failedBranches < parent.fork.width)
            break;
        --openForks_;
    }
}

bool Trace::isFull() const
{
    // A waiting state keeps its ancestors, which on long single paths outweigh the queue itself.
    constexpr int forksForEachState = 5;
    return usesQueue()
        && (counts_.waiting >= queueLimit_ || openForks_ / forksForEachState >= queueLimit_);
}

} // namespace nonet::trace
