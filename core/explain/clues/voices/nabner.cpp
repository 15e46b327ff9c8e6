#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::nabner {
namespace {

QString partner(const Pairing& pairing)
{
    return pairing.own.isSingle()
        ? Voices::tr("No other cell of the line can be one higher or one lower.")
        : Voices::tr(
              "Whichever it is, %1 on the same line would repeat it or be consecutive with it.")
              .arg(barredBy(pairing));
}

} // namespace

extern const Voice voice{.rule = "nabner", .partner = partner};

} // namespace nonet::reasons::voices::nabner
