#include "app/cli/generate_options.h"

#include "app/cli/support/console.h"
#include "app/cli/support/inputs.h"
#include "app/cli/support/technique_option.h"
#include "core/generate/offers.h"
#include "core/generate/stock.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <random>

namespace nonet::cli {
namespace {

struct GenerateOptions {
    Q_DECLARE_TR_FUNCTIONS(GenerateOptions)
};

template <class Range>
std::vector<std::string> idsOfAll(const Range& range)
{
    std::vector<std::string> ids;
    ids.reserve(std::size(range));
    for (const auto& item : range)
        ids.emplace_back(idOf(item));
    return ids;
}

std::vector<std::string> sizeChoices()
{
    std::vector<std::string> sizes(classicSizes.size());
    std::ranges::transform(classicSizes, sizes.begin(), [](int n) { return std::to_string(n); });
    return sizes;
}

/// "classic, diagonal, …"
QString variantList()
{
    QStringList ids;
    for (const Variant variant : plainVariants())
        ids << QString::fromStdString(idOf(variant));
    return ids.join(u", ");
}

/// "4.5..7", "4.5..", "..7" or "4.5"
std::optional<RatingBand> bandFrom(const QString& text)
{
    static const QRegularExpression form(
        R"(\A([0-9]{1,2}(?:\.[0-9]0*)?)?(\.\.([0-9]{1,2}(?:\.[0-9]0*)?)?)?\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (match.capturedLength(1) + match.capturedLength(3) == 0)
        return std::nullopt;
    const auto rating = [&](int group, Rating otherwise) {
        return match.capturedLength(group) > 0
            ? Rating{qRound(match.captured(group).toDouble() * 10)}
            : otherwise;
    };
    const Rating lowest = rating(1, {0});
    const Rating highest = match.capturedLength(2) > 0 ? rating(3, offTheScale) : lowest;
    return lowest <= highest ? std::optional(RatingBand{lowest, highest}) : std::nullopt;
}

std::string bandText(RatingBand band)
{
    return toText(band.lowest) + (band.highest == band.lowest ? "" : ".." + toText(band.highest));
}

/// Takes the solution, and with it the board, from a grid or a file. Returns any complaint.
std::optional<QString> takeSolution(const Arguments& arguments, Request& request)
{
    Inputs inputs({*arguments.text("--from-solution")});
    const std::optional<Inputs::Item> item = inputs.next();
    if (!item)
        return GenerateOptions::tr("--from-solution holds no grid.");
    if (!item->entry)
        return complaintAbout(*item);
    if (const auto warning = item->leftovers.doubts() ? warningAbout(*item) : std::nullopt)
        printMessages(warning->toStdString() + '\n');
    const Puzzle& grid = item->entry->puzzle;
    if (arguments.has("--size") && grid.shape->size() != request.shape->size()) {
        return GenerateOptions::tr("--from-solution is a grid of size %1, but --size is %2.")
            .arg(grid.shape->size())
            .arg(request.shape->size());
    }
    request.shape = grid.shape;
    request.solution = grid.givens;
    return std::nullopt;
}

std::optional<QString> clashWithFullGrids(const Arguments& arguments)
{
    if (!arguments.has("--full-grids") && !arguments.has("--ordered"))
        return std::nullopt;
    for (const char* option : {"--level", "--up-to", "--technique", "--rating", "--longest-hint",
                               "--symmetry", "--from-solution", "--loose", "--max-distinct"}) {
        if (arguments.has(option))
            return GenerateOptions::tr("%1 applies to puzzles, not to full grids.").arg(option);
    }
    return std::nullopt;
}

std::uint64_t unpredictableSeed()
{
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

} // namespace

std::vector<Option> generateOptions()
{
    return {
        {.names = "--count", .value = "N", .help = "How many; default 1", .range = NumberRange{}},
        {.names = "--level",
         .value = "LEVEL",
         .help = "Without it, a random minimal puzzle of any level",
         .choices = idsOfAll(allLevels)},
        {.names = "--up-to",
         .value = "LEVEL",
         .help = "The puzzles rise from --level to this one, in equal shares",
         .choices = idsOfAll(allLevels)},
        {.names = "--size", .value = "N", .help = "Default 9", .choices = sizeChoices()},
        {.names = "--variant",
         .value = "RULES",
         .help = "One of " + variantList().toStdString() + "; join several with +",
         .suggestions = idsOfAll(plainVariants())},
        {.names = "--symmetry",
         .value = "KIND",
         .help = "Of the pattern of givens and clues; default rotate with a level, else none",
         .choices = idsOfAll(allSymmetries)},
        takingTechnique(
            {.names = "--technique", .value = "NAME", .help = "The steps to the solution use it"}),
        {.names = "--rating", .value = "MIN..MAX", .help = "A band of the rating scale, for 9x9"},
        {.names = "--longest-hint",
         .value = "WORDS",
         .help = "Played by hints alone, it never needs a longer one, counted in English",
         .range = NumberRange{1, 1'000'000}},
        {.names = "--from-solution",
         .value = "GRID",
         .help = "Every puzzle has this solution",
         .mayNameFile = true},
        {.names = "--full-grids", .help = "Print complete grids"},
        {.names = "--ordered", .help = "Print complete grids whose first row counts up from 1"},
        {.names = "--loose", .help = "Unique up to swapping the digits that are not given"},
        {.names = "--max-distinct",
         .value = "N",
         .help = "Give at most N different digits; to leave out two or more, add --loose",
         .range = NumberRange{1, maxSize}},
        {.names = "--seed",
         .value = "N",
         .help = "The same seed gives the same puzzles on every platform",
         .range = NumberRange{}},
    };
}

Result<Request, QString> requestFrom(const Arguments& arguments)
{
    if (std::optional<QString> complaint = clashWithFullGrids(arguments))
        return *complaint;

    const auto text = [&](const char* option) { return arguments.text(option).value_or(""); };
    const std::optional<Technique> technique = techniqueFromId(text("--technique"));
    const bool mayBeSymmetric = !technique || allowsSymmetry(*technique);
    const Symmetry usual =
        arguments.has("--level") && mayBeSymmetric ? Symmetry::Rotate : Symmetry::None;
    Request request{
        .shape = Shape::classic(std::stoi(arguments.text("--size").value_or("9"))),
        .level = levelFromId(text("--level")),
        .symmetry = symmetryFromId(text("--symmetry")).value_or(usual),
        .seed = arguments.has("--seed") ? *arguments.number("--seed") : unpredictableSeed(),
        .technique = technique,
        .loose = arguments.has("--loose"),
        .maxDistinct = arguments.number("--max-distinct"),
    };
    if (arguments.has("--variant")) {
        const std::optional<Variant> variant = variantFromId(text("--variant"));
        if (!variant) {
            //: %1 is a list of names that are not translated.
            return GenerateOptions::tr(
                       "--variant takes one of %1, or several joined with +, not '%2'.")
                .arg(variantList(), QString::fromStdString(text("--variant")));
        }
        request.variant = *variant;
    } else if (request.technique) {
        request.variant = variantFor(*request.technique);
    }
    if (arguments.has("--rating")) {
        const QString band = QString::fromStdString(text("--rating"));
        request.rating = bandFrom(band);
        if (!request.rating) {
            return GenerateOptions::tr("--rating takes a band such as 4.5..7.2, in tenths and with "
                                       "the lower end first, not '%1'.")
                .arg(band);
        }
    }
    if (arguments.has("--from-solution")) {
        if (std::optional<QString> complaint = takeSolution(arguments, request))
            return *complaint;
    }
    return request;
}

std::string optionsBetween(const Request& from, const Request& to)
{
    if (to.variant != from.variant)
        return "--variant " + idOf(to.variant);
    if (to.shape->size() != from.shape->size())
        return "--size " + std::to_string(to.shape->size());
    if (to.level && to.level != from.level)
        return std::string("--level ").append(idOf(*to.level));
    if (to.technique && to.technique != from.technique)
        return std::string("--technique ").append(idOf(*to.technique));
    if (to.rating && to.rating != from.rating)
        return "--rating " + bandText(*to.rating);
    if (to.maxDistinct && to.maxDistinct != from.maxDistinct)
        return "--max-distinct " + std::to_string(*to.maxDistinct);
    if (to.symmetry != from.symmetry)
        return std::string("--symmetry ").append(idOf(to.symmetry));
    return to.loose && !from.loose ? "--loose" : "";
}

} // namespace nonet::cli
