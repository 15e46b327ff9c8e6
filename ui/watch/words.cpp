#include "ui/watch/words.h"

#include "core/explain/sentence.h"

namespace nonet::watch {

using trace::Event;
using trace::Method;
using trace::Outcome;
using trace::Snapshot;

QString Words::name(Method method)
{
    switch (method) {
    case Method::DepthFirst:
        return tr("Depth first");
    case Method::BreadthFirst:
        return tr("Breadth first");
    case Method::Patterns:
        return tr("Pattern overlay");
    }
    return {};
}

QString Words::name(trace::Order order)
{
    return std::array{tr("In order"), tr("At random"),
                      tr("Fewest options")}[static_cast<int>(order)];
}

QString Words::summary(Method method)
{
    switch (method) {
    case Method::DepthFirst:
        return tr("Follows one guess as far as it goes, and backs up when it fails.");
    case Method::BreadthFirst:
        return tr("Tries every digit for one cell before it goes a cell deeper.");
    case Method::Patterns:
        return tr("Lays all nine of a digit at once, in a pattern that overlaps no other.");
    }
    return {};
}

Narration Words::narrate(const Snapshot& snapshot) const
{
    QStringList lines{deed(snapshot)};
    if (const int forced = snapshot.forced.count(); forced > 0)
        lines.append(tr("Propagation fills in %n forced cell(s).", nullptr, forced));
    if (snapshot.event != Event::None)
        lines << finding(snapshot) << sequel(snapshot);
    lines.removeAll(QString());
    std::ranges::transform(lines, lines.begin(), polished);
    return {title(snapshot), lines};
}

QString Words::title(const Snapshot& snapshot) const
{
    if (snapshot.outcome == Outcome::Solved)
        return tr("Solved");
    if (snapshot.outcome == Outcome::NoSolution)
        return tr("No solution");
    if (snapshot.outcome == Outcome::QueueFull)
        return tr("The queue is full");
    if (snapshot.event == Event::Retreated)
        return tr("Retreat");
    if (snapshot.event != Event::Tried)
        return name(snapshot.strategy.method);
    if (std::holds_alternative<trace::DeadEnd>(snapshot.verdict))
        return tr("Dead end");
    return snapshot.guessed.intersects(snapshot.tried) ? tr("A guess") : tr("The only way on");
}

QString Words::deed(const Snapshot& snapshot) const
{
    if (snapshot.outcome == Outcome::QueueFull) {
        return tr("Breadth first keeps every unfinished board in memory, and %Ln state(s) are now "
                  "waiting. It stops here, before they fill it.",
                  nullptr, snapshot.counts.waiting);
    }
    if (snapshot.event == Event::Retreated) {
        return tr("It rubs out %n digit(s), back to the last choice that has a way left.", nullptr,
                  static_cast<int>(snapshot.takenBack.size()));
    }
    return snapshot.event == Event::Tried ? attempt(snapshot) : summary(snapshot.strategy.method);
}

QString Words::attempt(const Snapshot& snapshot) const
{
    const trace::Tier& tier = snapshot.tiers[snapshot.counts.depth - 1];
    const trace::Choice choice = tier.fork.choice(*tier.taken);
    const QString digit = Names::digit(choice.digit);
    if (!choice.cell) {
        return tr("It lays pattern %L1 of %L2 for the digit %3.")
            .arg(choice.branch + 1)
            .arg(tier.fork.width)
            .arg(digit);
    }
    return (snapshot.strategy.method == Method::BreadthFirst
                ? tr("It takes the oldest state from the queue: %1 in %2.")
                : tr("It takes the newest state from the stack: %1 in %2."))
        .arg(digit, names_.cell(*choice.cell));
}

QString Words::finding(const Snapshot& snapshot) const
{
    if (snapshot.outcome == Outcome::QueueFull)
        return {};
    if (const auto* fork = std::get_if<trace::Fork>(&snapshot.verdict))
        return ways(*fork, snapshot);
    if (const auto* end = std::get_if<trace::DeadEnd>(&snapshot.verdict))
        return cause(*end);
    return tr("Every cell is filled, and no rule is broken.");
}

QString Words::ways(const trace::Fork& fork, const Snapshot& snapshot) const
{
    if (!fork.cell) {
        const int left = snapshot.pending.front().count;
        return (snapshot.event == Event::Retreated
                    ? tr("The digit %1 still has %Ln pattern(s) to try.", nullptr, left)
                    : tr("Next is the digit %1, which has %Ln pattern(s) left.", nullptr, left))
            .arg(Names::digit(fork.digits.first()));
    }
    Digits untried;
    for (const Candidate candidate : snapshot.prospects)
        untried.add(candidate.digit);
    const QString cell = names_.cell(*fork.cell);
    if (snapshot.event == Event::Retreated)
        return tr("There, %1 can still be %2.").arg(cell, Names::anyOf(untried));
    if (untried.isSingle())
        return tr("It looks at %1, where only %2 fits.").arg(cell, Names::anyOf(untried));
    return tr("It looks at %1, which can be %2.").arg(cell, Names::anyOf(untried));
}

QString Words::cause(const trace::DeadEnd& end) const
{
    using enum trace::DeadEnd::Cause;
    switch (end.cause) {
    case BrokenGiven:
        return tr("The given in %1 breaks a rule.").arg(names_.cell(*end.cell));
    case NoValue:
        return tr("Now no digit fits in %1.").arg(names_.cell(*end.cell));
    case NoPlace:
        return tr("Now %1 has no place in %2.")
            .arg(Names::digit(end.digit), names_.house(*end.house));
    case NoPattern:
        return tr("Now the digit %1 has no pattern left.").arg(Names::digit(end.digit));
    case Uncovered:
        return tr("Now no pattern that is left covers %1.").arg(names_.cell(*end.cell));
    }
    return {};
}

QString Words::sequel(const Snapshot& snapshot) const
{
    const bool usesQueue = snapshot.strategy.method == Method::BreadthFirst;
    switch (snapshot.outcome) {
    case Outcome::Solved:
        return snapshot.event == Event::Began && !snapshot.forced.empty()
            ? tr("It needed no guess. Turn propagation off to see a search.")
            : QString();
    case Outcome::NoSolution:
        return tr("Nothing is left to try, which proves that there is no solution.");
    case Outcome::QueueFull:
        return tr("Depth first keeps just one path, so its stack stays small.");
    case Outcome::Searching:
        break;
    }
    if (std::holds_alternative<trace::DeadEnd>(snapshot.verdict)) {
        return usesQueue ? tr("This state is dropped, and the next in the queue has its turn.")
                         : tr("No solution lies this way, so it has to go back.");
    }
    if (snapshot.event == Event::Retreated || !std::get<trace::Fork>(snapshot.verdict).cell)
        return {};
    const int added = std::get<trace::Fork>(snapshot.verdict).width;
    return usesQueue ? tr("That adds %n state(s) to the back of the queue.", nullptr, added)
                     : tr("That puts %n state(s) on top of the stack.", nullptr, added);
}

} // namespace nonet::watch
