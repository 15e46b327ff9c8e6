#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::entropic {
namespace {

QString partner(const Pairing& pairing)
{
    const int outer = (pairing.size + 1) / 3;
    const auto bandOf = [&](Digits digits) {
        return std::pair(digits.first() > outer, digits.first() > pairing.size - outer);
    };
    return bandOf(pairing.own) == bandOf(pairing.allowed)
        ? Voices::tr("Cells three steps apart are both low, both middle or both high.")
        : Voices::tr("Cells one or two steps apart are never both low, both middle or both high.");
}

} // namespace

extern const Voice voice{
    .rule = "entropic",
    .partner = partner,
    .kind = kindByHeight,
    .turns = QT_TRANSLATE_NOOP(
        "Voices",
        "Low, middle and high each come round at every third cell, and nowhere between.")};

} // namespace nonet::reasons::voices::entropic
