#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::modular {
namespace {

QString partner(const Pairing& pairing)
{
    return pairing.own.first() % 3 == pairing.allowed.first() % 3
        ? Voices::tr("Three cells away, the same remainder comes round again.")
        : Voices::tr("The cells one and two steps away must leave the other remainders.");
}

QString kind(Digits digits, int)
{
    return Voices::tr("a digit with remainder %1 (%2)")
        .arg(digits.first() % 3)
        .arg(Names::anyOf(digits));
}

} // namespace

extern const Voice voice{
    .rule = "modular",
    .partner = partner,
    .kind = kind,
    .turns = QT_TRANSLATE_NOOP(
        "Voices", "Each remainder comes round at every third cell, and nowhere between.")};

} // namespace nonet::reasons::voices::modular
