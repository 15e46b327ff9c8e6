#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::clone {
namespace {

QString partner(const Pairing& pairing)
{
    return Voices::tr("%1 is its copy in the other clone.").arg(pairing.other);
}

} // namespace

extern const Voice voice{.rule = "clone",
                         .partner = partner,
                         .equal = QT_TRANSLATE_NOOP("Voices", "%1 are copies of each other.")};

} // namespace nonet::reasons::voices::clone
