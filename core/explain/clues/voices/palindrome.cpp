#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::palindrome {
namespace {

QString partner(const Pairing& pairing)
{
    return Voices::tr("%1 is its mirror image, just as far from the other end.").arg(pairing.other);
}

} // namespace

extern const Voice voice{.rule = "palindrome",
                         .partner = partner,
                         .equal = QT_TRANSLATE_NOOP("Voices", "%1 mirror each other on the line.")};

} // namespace nonet::reasons::voices::palindrome
