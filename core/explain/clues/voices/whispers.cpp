#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::whispers {
namespace {

QString partner(const Pairing& pairing)
{
    return Voices::tr("Its neighbours on the line must be at least %1 away from that.")
        .arg(pairing.clue.numbers[0]);
}

QString lonely(const Clue& clue, Digits digits)
{
    return Voices::tr("A whisper can never hold %1: no digit is %2 away from that.")
        .arg(oneOrAnyOf(digits))
        .arg(clue.numbers[0]);
}

} // namespace

extern const Voice voice{
    .rule = "whispers",
    .partner = partner,
    .lonely = lonely,
    .kind = kindByHeight,
    .turns = QT_TRANSLATE_NOOP("Voices",
                               "Only a low digit and a high one are that far apart, so low "
                               "and high take turns along the line.")};

} // namespace nonet::reasons::voices::whispers
