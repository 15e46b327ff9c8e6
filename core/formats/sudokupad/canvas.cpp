#include "core/formats/sudokupad/canvas.h"

#include "core/formats/faults.h"
#include "core/formats/wording.h"

namespace nonet::sudokupad {
namespace {

/// What a figure counts towards the limits.
struct Bulk {
    std::size_t points = 0;
    std::size_t textBytes = 0;

    static Bulk of(const art::Line& line) { return {line.points.size() + line.dashes.size()}; }
    static Bulk of(const art::Tile&) { return {}; }
    static Bulk of(const art::Text& text) { return {0, text.text.size()}; }
    static Bulk of(const art::Cage& cage) { return {cage.cells.size(), cage.label.size()}; }
    static Bulk of(const art::Patch& patch)
    {
        Bulk bulk;
        for (const std::vector<Spot>& ring : patch.rings)
            bulk.points += ring.size() + 1;
        return bulk;
    }
};

} // namespace

void Canvas::begin(const char* untranslatedPlace, int number)
{
    place_ = untranslatedPlace;
    number_ = number;
}

void Canvas::add(Layer layer, art::Figure figure)
{
    const Bulk bulk = std::visit([](const auto& each) { return Bulk::of(each); }, figure);
    checkText(bulk.textBytes);
    if (fault_)
        return;
    if (++figures_ > art::maxElements) {
        refuse(tooManyDrawings().cause);
    } else if (bulk.points > pointsLeft()) {
        refuse(Formats::tr("The drawings have more than the limit of %L1 points.")
                   .arg(art::maxPoints));
    } else {
        points_ += bulk.points;
        art::Artwork alone{{std::move(figure), layer >= Layer::Grid}};
        if (art::isWithinLimits(alone))
            layers_[layer].push_back(std::move(alone.front()));
    }
}

void Canvas::checkText(std::size_t bytes)
{
    if (!fault_ && bytes > art::maxTextBytes) {
        refuse(Formats::tr("A text on the board is longer than the limit of %L1 bytes.")
                   .arg(art::maxTextBytes));
    }
}

art::Artwork Canvas::artwork() &&
{
    art::Artwork all;
    for (auto& [layer, elements] : layers_)
        std::ranges::move(elements, std::back_inserter(all));
    return all;
}

void Canvas::refuse(const QString& cause)
{
    fault_ = {Formats::tr("%1 %2", "two sentences").arg(cause, Formats::tr(place_).arg(number_))};
}

} // namespace nonet::sudokupad
