#include "core/explain/clues/voice.h"
#include "core/logic/clues/finding.h"

namespace nonet::reasons {
namespace {

/// What a pairing forbids, apart from a repeat.
QString barredBy(const Pairing& pairing)
{
    return oneOrAny(Digits::upTo(pairing.size) - pairing.allowed
                    - (pairing.own.isSingle() ? pairing.own : Digits()));
}

QString kindNamed(const QString& form, Digits digits)
{
    return form.arg(
        digits.count() > 5 && !oddDigits.hasAll(digits) && oddDigits.intersects(digits)
            ? QStringLiteral("%1–%2").arg(Names::digit(digits.first()), Names::digit(digits.last()))
            : Names::anyOf(digits));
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

Voice cageVoice()
{
    return {.rule = "killer",
            .side = [](const SumSide&) { return Voices::tr("the cage"); },
            .needs =
                QT_TRANSLATE_NOOP("Voices", "It has a cell for every digit, so it must hold %1.")};
}

Voice thermoVoice()
{
    return {.rule = "thermo",
            .above = QT_TRANSLATE_NOOP("Voices", "Each step towards the tip adds at least 1."),
            .below = QT_TRANSLATE_NOOP("Voices",
                                       "Each step back towards the bulb takes off at least 1."),
            .place = QT_TRANSLATE_NOOP(
                "Voices",
                "%1 is cell %2 of the %3 on this thermometer, and must leave room for the others."),
            .places = QT_TRANSLATE_NOOP("Voices",
                                        "Each cell must leave a lower digit for every cell before "
                                        "it, and a higher one for every cell after it.")};
}

Voice slowThermoVoice()
{
    return {.rule = "slow-thermo",
            .above = QT_TRANSLATE_NOOP("Voices",
                                       "Towards the tip the digits never fall, and they must rise "
                                       "between cells that see each other."),
            .below = QT_TRANSLATE_NOOP("Voices",
                                       "Back towards the bulb the digits never rise, and they must "
                                       "fall between cells that see each other."),
            .places =
                QT_TRANSLATE_NOOP("Voices",
                                  "The digits must rise between cells that see each other, and "
                                  "each cell must leave room for the rises before and after it.")};
}

Voice arrowVoice()
{
    const auto side = [](const SumSide& each) {
        if (each.index == 1)
            return Voices::tr("the shaft");
        return each.cells.size() == 1
            ? Voices::tr("the circle at %1").arg(each.names.cells(each.cells))
            : Voices::tr("the pill");
    };
    return {.rule = "arrow", .side = side};
}

Voice doubleArrowVoice()
{
    const auto side = [](const SumSide& each) {
        return each.index == 0 ? Voices::tr("the pair of circles")
                               : Voices::tr("the line between the circles");
    };
    return {.rule = "double-arrow", .side = side};
}

Voice whispersVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return Voices::tr("Its neighbours on the line must be at least %1 away from that.")
            .arg(pairing.clue.numbers[0]);
    };
    const auto lonely = [](const Clue& clue, Digits digits) {
        return Voices::tr("A whisper can never hold %1: no digit is %2 away from that.")
            .arg(oneOrAny(digits))
            .arg(clue.numbers[0]);
    };
    return {.rule = "whispers",
            .partner = partner,
            .lonely = lonely,
            .kind = kindByHeight,
            .turns = QT_TRANSLATE_NOOP("Voices",
                                       "Only a low digit and a high one are that far apart, so low "
                                       "and high take turns along the line.")};
}

Voice renbanVoice()
{
    return {.rule = "renban",
            .needs = QT_TRANSLATE_NOOP("Voices", "In any case the line holds %1.")};
}

QString besideConsecutive(const Pairing& pairing)
{
    return pairing.own.isSingle()
        ? Voices::tr("A digit one higher or one lower would be consecutive with it.")
        : Voices::tr("Whichever it is, %1 would be equal to it or consecutive with it.")
              .arg(barredBy(pairing));
}

Voice palindromeVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return Voices::tr("%1 is just as far from the other end, so the two are equal.")
            .arg(pairing.other);
    };
    return {.rule = "palindrome",
            .partner = partner,
            .equal = QT_TRANSLATE_NOOP("Voices", "%1 mirror each other on the line.")};
}

Voice lockoutVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return Voices::tr("The other diamond must be at least %1 away from that.")
            .arg(pairing.clue.numbers[0]);
    };
    const auto lonely = [](const Clue& clue, Digits digits) {
        return Voices::tr("A diamond can never hold %1: no digit is %2 away from that.")
            .arg(oneOrAny(digits))
            .arg(clue.numbers[0]);
    };
    return {.rule = "lockout", .partner = partner, .lonely = lonely};
}

Voice regionSumVoice()
{
    const auto side = [](const SumSide& each) {
        if (each.cells.size() == 1)
            return Voices::tr("the one-cell piece at %1").arg(each.names.cells(each.cells));
        const HouseId region = each.shape.regionOf(each.cells.front());
        const bool isOnlyVisit =
            CellSet(each.cells).hasAll(CellSet(each.clue.cells) & each.shape.house(region).set);
        return isOnlyVisit ? Voices::tr("the piece in %1").arg(each.names.house(region))
                           : Voices::tr("the piece at %1").arg(each.names.cells(each.cells));
    };
    return {.rule = "region-sum", .side = side};
}

Voice zipperVoice()
{
    const auto side = [](const SumSide& each) {
        const bool isMiddle = 2 * each.index + 1 == std::ssize(each.clue.cells);
        return (isMiddle ? Voices::tr("the middle cell at %1") : Voices::tr("the pair at %1"))
            .arg(each.names.cells(each.cells));
    };
    return {.rule = "zipper",
            .side = side,
            .rest = QT_TRANSLATE_NOOP("Voices", "the other cell of the pair")};
}

Voice entropicVoice()
{
    const auto partner = [](const Pairing& pairing) {
        const int outer = (pairing.size + 1) / 3;
        const auto bandOf = [&](Digits digits) {
            return std::pair(digits.first() > outer, digits.first() > pairing.size - outer);
        };
        return bandOf(pairing.own) == bandOf(pairing.allowed)
            ? Voices::tr("Cells three steps apart are both low, both middle or both high.")
            : Voices::tr(
                "Cells one or two steps apart are never both low, both middle or both high.");
    };
    return {.rule = "entropic",
            .partner = partner,
            .kind = kindByHeight,
            .turns = QT_TRANSLATE_NOOP(
                "Voices",
                "Low, middle and high each come round at every third cell, and nowhere between.")};
}

Voice modularVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return pairing.own.first() % 3 == pairing.allowed.first() % 3
            ? Voices::tr("Three cells away, the same remainder comes round again.")
            : Voices::tr("The cells one and two steps away must leave the other remainders.");
    };
    const auto kind = [](Digits digits, int) {
        return Voices::tr("a digit with remainder %1 (%2)")
            .arg(digits.first() % 3)
            .arg(Names::anyOf(digits));
    };
    return {.rule = "modular",
            .partner = partner,
            .kind = kind,
            .turns = QT_TRANSLATE_NOOP(
                "Voices", "Each remainder comes round at every third cell, and nowhere between.")};
}

Voice parityLineVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return oddDigits.hasAll(pairing.own)
            ? Voices::tr("That is odd, which makes its neighbours on the line even.")
            : Voices::tr("That is even, which makes its neighbours on the line odd.");
    };
    return {.rule = "parity-line", .partner = partner, .kind = kindByParity};
}

Voice kropkiVoice()
{
    const auto partner = [](const Pairing& pairing) {
        const int ratio = pairing.clue.numbers[1];
        if (ratio == 1)
            return Voices::tr("Its partner is %1 higher or %1 lower.").arg(pairing.clue.numbers[0]);
        return ratio == 2
            ? Voices::tr("Its partner is double that, or half of it.")
            : Voices::tr("Its partner is that digit multiplied or divided by %1.").arg(ratio);
    };
    const auto lonely = [](const Clue& clue, Digits digits) {
        const bool isWhite = clue.numbers[1] == 1;
        return (isWhite ? Voices::tr("This dot can never touch %1: no digit is %2 away from that.")
                        : Voices::tr("This dot can never touch %1: multiplying or dividing that by "
                                     "%2 gives no digit."))
            .arg(oneOrAny(digits))
            .arg(clue.numbers[isWhite ? 0 : 1]);
    };
    return {.rule = "kropki", .partner = partner, .lonely = lonely, .kind = kindByParity};
}

Voice negativeRatioVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return (pairing.own.isSingle()
                    ? Voices::tr("With %1 beside it, there would have to be a black dot.")
                    : Voices::tr(
                        "Whichever it is, %1 beside it would repeat it or need a black dot."))
            .arg(barredBy(pairing));
    };
    return {.rule = "negative-ratio", .partner = partner};
}

Voice xvVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return Voices::tr("Its partner makes up the rest of the %1.").arg(pairing.clue.numbers[0]);
    };
    const auto lonely = [](const Clue& clue, Digits digits) {
        return Voices::tr("No pair of different digits makes %2 with %1.")
            .arg(oneOrAny(digits))
            .arg(clue.numbers[0]);
    };
    return {.rule = "xv", .partner = partner, .lonely = lonely, .kind = kindByParity};
}

Voice negativeXvVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return (pairing.own.isSingle()
                    ? Voices::tr("With %1 beside it, there would have to be an X or a V.")
                    : Voices::tr(
                        "Whichever it is, %1 beside it would repeat it or need an X or a V."))
            .arg(barredBy(pairing));
    };
    return {.rule = "negative-xv", .partner = partner};
}

Voice greaterThanVoice()
{
    return {.rule = "greater-than",
            .above = QT_TRANSLATE_NOOP(
                "Voices", "The cell at the open side of the sign is higher than that."),
            .below = QT_TRANSLATE_NOOP("Voices",
                                       "The cell at the point of the sign is lower than that.")};
}

Voice maximumVoice()
{
    return {.rule = "maximum",
            .above = QT_TRANSLATE_NOOP("Voices", "The maximum cell beside it is higher than that."),
            .below = QT_TRANSLATE_NOOP("Voices",
                                       "The cells that its arrows point at are lower than that.")};
}

Voice minimumVoice()
{
    return {.rule = "minimum",
            .above = QT_TRANSLATE_NOOP("Voices",
                                       "The cells that its arrows come from are higher than that."),
            .below = QT_TRANSLATE_NOOP("Voices", "The minimum cell beside it is lower than that.")};
}

Voice cloneVoice()
{
    const auto partner = [](const Pairing& pairing) {
        return Voices::tr("%1 is its copy in the other clone, so the two are equal.")
            .arg(pairing.other);
    };
    return {.rule = "clone",
            .partner = partner,
            .equal = QT_TRANSLATE_NOOP("Voices", "%1 are copies of each other.")};
}

Voice extraRegionVoice()
{
    return {.rule = "extra-region",
            .needs = QT_TRANSLATE_NOOP(
                "Voices", "This region has a cell for every digit, so it must hold %1.")};
}

Voice quadrupleVoice()
{
    //: %1 is a digit, such as "a 4".
    return {.rule = "quadruple", .lists = QT_TRANSLATE_NOOP("Voices", "This circle lists %1.")};
}

Voice littleKillerVoice()
{
    return {.rule = "little-killer",
            .side = [](const SumSide&) { return Voices::tr("the diagonal"); }};
}

Voice disjointVoice()
{
    return {.rule = "disjoint",
            .needs = QT_TRANSLATE_NOOP(
                "Voices",
                "There are as many such cells as there are digits, so one of them holds %1.")};
}

} // namespace

const Voice& voiceOf(const Clue& clue)
{
    // A rule whose reasons are all its own, such as the sandwich, has its words beside those.
    static const std::array table{
        cageVoice(),
        thermoVoice(),
        slowThermoVoice(),
        arrowVoice(),
        doubleArrowVoice(),
        whispersVoice(),
        renbanVoice(),
        Voice{.rule = "nabner", .partner = besideConsecutive},
        palindromeVoice(),
        lockoutVoice(),
        regionSumVoice(),
        zipperVoice(),
        entropicVoice(),
        modularVoice(),
        parityLineVoice(),
        kropkiVoice(),
        negativeRatioVoice(),
        Voice{.rule = "non-consecutive", .partner = besideConsecutive},
        xvVoice(),
        negativeXvVoice(),
        greaterThanVoice(),
        maximumVoice(),
        minimumVoice(),
        cloneVoice(),
        extraRegionVoice(),
        quadrupleVoice(),
        littleKillerVoice(),
        disjointVoice(),
    };
    static const Voice none;
    const auto* row = std::ranges::find(table, clue.kind->id, &Voice::rule);
    return row == table.end() ? none : *row;
}

QString oneOrAny(Digits digits)
{
    return digits.isSingle() ? Names::aDigit(digits.first()) : Names::anyOf(digits);
}

} // namespace nonet::reasons
