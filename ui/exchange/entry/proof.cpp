#include "ui/exchange/entry/proof.h"

#include "core/logic/path.h"
#include "core/solve/solve.h"

namespace nonet {

void Proofreader::check(const Puzzle& puzzle, bool seekTypos)
{
    count_.reset();
    const auto tell = [this](const Proof& proof) { announce(proof); };
    job_.start(
        [=](const Job::Context& context) {
            const std::stop_token& stop = context.stop();
            const Solutions found = solve(puzzle, {.stop = stop});
            Proof proof{static_cast<Proof::Count>(found.count)};
            if (found.stopped)
                return proof;
            context.post(std::bind_front(tell, proof));

            if (proof.count == Proof::Count::One)
                proof.level = levelOf(puzzle, stop);
            else if (proof.count == Proof::Count::None || seekTypos)
                proof.typos = findTypos(puzzle, stop);
            else
                proof.ambiguity = findAmbiguity(puzzle, found.grids[0], found.grids[1], stop);
            return proof;
        },
        tell);
    if (seekTypos)
        curfew_.lift();
    else
        curfew_.start(2 * Curfew::usualAllowance);
}

void Proofreader::persevere(const Puzzle& puzzle)
{
    check(puzzle, false);
    curfew_.lift();
}

void Proofreader::announce(const Proof& proof)
{
    count_ = proof.count;
    emit proved(proof);
}

void Proofreader::giveUp()
{
    if (count_ == Proof::Count::None)
        emit proved({.count = *count_, .typos = Typos{.exhaustive = false}});
    emit gaveUp();
}

} // namespace nonet
