#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::lockout {
namespace {

QString partner(const Pairing& pairing)
{
    return Voices::tr("The other diamond must be at least %1 away from that.")
        .arg(pairing.clue.numbers[0]);
}

QString lonely(const Clue& clue, Digits digits)
{
    return Voices::tr("A diamond can never hold %1: no digit is %2 away from that.")
        .arg(oneOrAnyOf(digits))
        .arg(clue.numbers[0]);
}

} // namespace

extern const Voice voice{.rule = "lockout", .partner = partner, .lonely = lonely};

} // namespace nonet::reasons::voices::lockout
