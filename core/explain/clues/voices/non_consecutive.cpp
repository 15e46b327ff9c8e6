#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::non_consecutive {
namespace {

bool hasDots(const Shape& shape)
{
    return std::ranges::any_of(shape.clues(),
                               [](const Clue& clue) { return clue.kind->id == "kropki"; });
}

QString plainly(const Shape& shape)
{
    return hasDots(shape) ? QString()
                          : Voices::tr("Digits that share a side are never consecutive.");
}

QString partner(const Pairing& pairing)
{
    if (!pairing.own.isSingle()) {
        return (hasDots(pairing.shape)
                    ? Voices::tr("Whichever it is, %1 beside it would repeat it or need a dot.")
                    : Voices::tr(
                        "Whichever it is, %1 beside it would repeat it or be consecutive with it."))
            .arg(barredBy(pairing));
    }
    return hasDots(pairing.shape)
        ? Voices::tr(
            "Where no dot joins them, a cell beside it can be neither one higher nor one lower.")
        : Voices::tr("A cell beside it can be neither one higher nor one lower.");
}

} // namespace

extern const Voice voice{.rule = "non-consecutive", .plainly = plainly, .partner = partner};

} // namespace nonet::reasons::voices::non_consecutive
