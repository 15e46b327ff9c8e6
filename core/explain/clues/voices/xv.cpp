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
        .arg(oneOrAnyOf(digits))
        .arg(clue.numbers[0]);
}

QString noun(const Clue& clue)
{
    return clue.numbers[0] == 10 ? Voices::tr("the X") : Voices::tr("the V");
}

} // namespace

extern const Voice voice{
    .rule = "xv", .partner = partner, .lonely = lonely, .kind = kindByParity, .noun = noun};

} // namespace nonet::reasons::voices::xv
