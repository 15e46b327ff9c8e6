#include "core/explain/clues/voices/phrases.h"

#include "core/logic/clues/finding.h"

namespace nonet::reasons {
namespace {

QString kindNamed(const QString& form, Digits digits)
{
    return form.arg(
        digits.count() > 5 && !oddDigits.hasAll(digits) && oddDigits.intersects(digits)
            ? QStringLiteral("%1–%2").arg(Names::digit(digits.first()), Names::digit(digits.last()))
            : Names::anyOf(digits));
}

} // namespace

QString barredBy(const Pairing& pairing)
{
    return oneOrAnyOf(pairing.shape.digits() - pairing.allowed
                      - (pairing.own.isSingle() ? pairing.own : Digits()));
}

QString inThrees(const QString& kind, bool isSameKind)
{
    return (isSameKind
                ? Voices::tr("That is %1, and its kind comes round again at every third cell.")
                : Voices::tr(
                    "That is %1, and any three successive cells have only one of that kind."))
        .arg(kind);
}

QString kindByHeight(Digits digits, int size)
{
    if (digits.first() == 1)
        return kindNamed(Voices::tr("a low digit (%1)"), digits);
    return kindNamed(digits.last() == size ? Voices::tr("a high digit (%1)")
                                           : Voices::tr("a middle digit (%1)"),
                     digits);
}

QString kindByParity(Digits digits, int)
{
    return digits.intersects(oddDigits) ? Voices::tr("an odd digit") : Voices::tr("an even digit");
}

} // namespace nonet::reasons
