#include "ui/dialogs/game_choice.h"

#include "core/generate/offers.h"
#include "ui/desk/settings.h"

namespace nonet {
namespace {

std::optional<RatingBand> bandSpelledAs(const QString& text)
{
    const auto rating = [&](int end) {
        constexpr double highest = offTheScale.tenths;
        return Rating{qRound(qBound(0.0, text.section("..", end, end).toDouble() * 10, highest))};
    };
    const RatingBand band{rating(0), rating(1)};
    return band.lowest.tenths > 0 && band.lowest <= band.highest ? std::optional(band)
                                                                 : std::nullopt;
}

} // namespace

GameChoice GameChoice::rememberedIn(const Settings& settings)
{
    const auto word = [&](const char* key) { return settings.value(key).toString().toStdString(); };
    GameChoice choice;
    if (const int size = settings.value("newGame/size").toInt();
        std::ranges::count(classicSizes, size) > 0)
        choice.size = size;
    choice.variant = variantFromId(word("newGame/rules")).value_or(Variant());
    choice.level = levelFromId(word("newGame/level")).value_or(choice.level);
    choice.symmetry = symmetryFromId(word("newGame/symmetry")).value_or(choice.symmetry);
    choice.technique = techniqueFromId(word("newGame/technique"));
    choice.rating = bandSpelledAs(settings.value("newGame/rating").toString());
    return choice.nearestPossible();
}

void GameChoice::rememberIn(Settings& settings) const
{
    const auto word = [](std::string_view id) { return QString::fromUtf8(id); };
    settings.setValue("newGame/rules", word(idOf(variant)));
    settings.setValue("newGame/size", size);
    settings.setValue("newGame/level", word(idOf(level)));
    settings.setValue("newGame/symmetry", word(idOf(symmetry)));
    settings.setValue("newGame/technique", word(technique ? idOf(*technique) : ""));
    settings.setValue("newGame/rating",
                      word(rating ? toText(rating->lowest) + ".." + toText(rating->highest) : ""));
}

GameChoice GameChoice::nearestPossible() const
{
    const auto nearest = [](const auto& options, auto wish) {
        return std::ranges::min(options, {}, [&](auto option) {
            return std::abs(static_cast<int>(option) - static_cast<int>(wish));
        });
    };
    GameChoice choice = *this;
    if (sizesFor(variant).empty())
        choice.variant = {};
    choice.size = nearest(sizesFor(choice.variant), size);
    choice.level = nearest(levelsFor(choice.variant, choice.size), level);
    if (technique) {
        choice.technique = nearest(techniquesOnOffer(choice.variant, choice.size), *technique);
        choice.rating.reset();
        if (!allowsSymmetry(*choice.technique))
            choice.symmetry = Symmetry::None;
    } else if (rating) {
        const std::vector<Rating> scale = ratingsOnOffer(choice.variant, choice.size);
        const auto onScale = [&](Rating wish) {
            return std::ranges::min(
                scale, {}, [&](Rating each) { return std::abs(each.tenths - wish.tenths); });
        };
        choice.rating.reset();
        if (!scale.empty())
            choice.rating = {onScale(rating->lowest), onScale(rating->highest)};
    }
    return choice;
}

Request GameChoice::request(std::uint64_t seed) const
{
    return {.shape = Shape::classic(size),
            .level = technique || rating ? std::nullopt : std::optional(level),
            .symmetry = symmetry,
            .seed = seed,
            .technique = technique,
            .rating = rating,
            .variant = variant};
}

} // namespace nonet
