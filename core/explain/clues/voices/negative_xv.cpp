#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::negative_xv {
namespace {

QString partner(const Pairing& pairing)
{
    return (pairing.own.isSingle()
                ? Voices::tr("With %1 beside it, there would have to be an X or a V.")
                : Voices::tr("Whichever it is, %1 beside it would repeat it or need an X or a V."))
        .arg(barredBy(pairing));
}

} // namespace

extern const Voice voice{.rule = "negative-xv", .partner = partner};

} // namespace nonet::reasons::voices::negative_xv
