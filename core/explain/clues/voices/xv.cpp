#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::xv {
namespace {

QString partner(const Pairing& pairing)
{
    return Voices::tr("The digit on the other side makes up the rest of the %1.")
        .arg(pairing.clue.numbers[0]);
}

QString lonely(const Clue& clue, Digits digits)
{
    return Voices::tr("No pair of different digits makes %2 with %1.")
        .arg(oneOrAny(digits))
        .arg(clue.numbers[0]);
}

} // namespace

extern const Voice voice{.rule = "xv", .partner = partner, .lonely = lonely, .kind = kindByParity};

} // namespace nonet::reasons::voices::xv
