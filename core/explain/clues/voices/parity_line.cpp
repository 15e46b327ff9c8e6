#include "core/explain/clues/voices/phrases.h"
#include "core/logic/clues/finding.h"

namespace nonet::reasons::voices::parity_line {
namespace {

QString partner(const Pairing& pairing)
{
    return oddDigits.hasAll(pairing.own)
        ? Voices::tr("That is odd, which makes its neighbours on the line even.")
        : Voices::tr("That is even, which makes its neighbours on the line odd.");
}

} // namespace

extern const Voice voice{.rule = "parity-line", .partner = partner, .kind = kindByParity};

} // namespace nonet::reasons::voices::parity_line
