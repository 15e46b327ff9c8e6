#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::modular {
namespace {

QString kind(Digits digits, int)
{
    return Voices::tr("a digit with remainder %1 (%2)")
        .arg(digits.first() % 3)
        .arg(Names::anyOf(digits));
}

QString partner(const Pairing& pairing)
{
    Digits alike;
    for (const Digit digit : pairing.shape.digits())
        alike |= digit % 3 == pairing.own.first() % 3 ? Digits{digit} : Digits();
    return inThrees(kind(alike, pairing.shape.size()), alike.intersects(pairing.allowed));
}

} // namespace

extern const Voice voice{
    .rule = "modular",
    .partner = partner,
    .kind = kind,
    .turns = QT_TRANSLATE_NOOP(
        "Voices", "Each remainder comes round at every third cell, and nowhere between.")};

} // namespace nonet::reasons::voices::modular
