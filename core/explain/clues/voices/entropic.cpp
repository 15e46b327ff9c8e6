#include "core/explain/clues/voices/phrases.h"
#include "core/logic/clues/finding.h"

namespace nonet::reasons::voices::entropic {
namespace {

QString partner(const Pairing& pairing)
{
    const int size = pairing.shape.size();
    const int outer = (size + 1) / 3;
    const std::array bands{digitsFrom(1, outer), digitsFrom(outer + 1, size - outer),
                           digitsFrom(size - outer + 1, size)};
    const Digits band =
        *std::ranges::find_if(bands, [&](Digits each) { return each.intersects(pairing.own); });
    return inThrees(kindByHeight(band, size), band.intersects(pairing.allowed));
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
