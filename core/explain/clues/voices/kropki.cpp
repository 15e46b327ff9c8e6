#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::kropki {
namespace {

QString partner(const Pairing& pairing)
{
    const int ratio = pairing.clue.numbers[1];
    if (ratio == 1)
        return Voices::tr("The digit across the dot is %1 higher or %1 lower.")
            .arg(pairing.clue.numbers[0]);
    return ratio == 2
        ? Voices::tr("The digit across the dot is double that, or half of it.")
        : Voices::tr("The digit across the dot is that one multiplied or divided by %1.")
              .arg(ratio);
}

QString lonely(const Clue& clue, Digits digits)
{
    const bool isWhite = clue.numbers[1] == 1;
    return (isWhite ? Voices::tr("This dot can never touch %1: no digit is %2 away from that.")
                    : Voices::tr("This dot can never touch %1: multiplying or dividing that by "
                                 "%2 gives no digit."))
        .arg(oneOrAnyOf(digits))
        .arg(clue.numbers[isWhite ? 0 : 1]);
}

} // namespace

extern const Voice voice{
    .rule = "kropki", .partner = partner, .lonely = lonely, .kind = kindByParity};

} // namespace nonet::reasons::voices::kropki
