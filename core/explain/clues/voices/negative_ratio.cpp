#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::negative_ratio {
namespace {

QString partner(const Pairing& pairing)
{
    return (pairing.own.isSingle()
                ? Voices::tr("With %1 beside it, there would have to be a black dot.")
                : Voices::tr("Whichever it is, %1 beside it would repeat it or need a black dot."))
        .arg(barredBy(pairing));
}

} // namespace

extern const Voice voice{.rule = "negative-ratio", .partner = partner};

} // namespace nonet::reasons::voices::negative_ratio
