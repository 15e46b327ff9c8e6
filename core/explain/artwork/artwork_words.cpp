#include "core/explain/artwork/artwork_words.h"

#include "core/explain/names.h"
#include "core/recognise/survey/hue.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nonet {
namespace {

int inReadingOrder(Location step) { return 3 * (step.row + 1) + step.column + 1; }

QString quotationOf(const std::string& text)
{
    constexpr int longest = 80;
    const QString words = QString::fromStdString(text).simplified();
    return words.size() > longest ? words.left(longest) + u'…' : words;
}

} // namespace

QString ArtworkWords::nameOf(art::Colour colour)
{
    //: These name a colour, as in "a line in black".
    const std::array names{tr("black"),  tr("grey"),     tr("white"),  tr("red"),
                           tr("orange"), tr("yellow"),   tr("green"),  tr("teal"),
                           tr("blue"),   tr("lavender"), tr("purple"), tr("pink")};
    static_assert(std::tuple_size_v<decltype(names)>
                  == static_cast<int>(recognition::Hue::Pink) + 1);
    return names[static_cast<int>(recognition::hueOf(colour))];
}

QString ArtworkWords::namesOf(const std::set<Location>& ways)
{
    const std::array names{tr("north-west"), tr("north"), tr("north-east"),
                           tr("west"),       QString(),   tr("east"),
                           tr("south-west"), tr("south"), tr("south-east")};
    QStringList named;
    for (const Location way : ways)
        named << names[inReadingOrder(way)];
    return Names::list(named);
}

QString ArtworkWords::line(const art::Line& line, const std::set<Location>& ways)
{
    const QString colour = nameOf(line.colour);
    if (ways.empty())
        return (line.dashes.empty() ? tr("a line in %1") : tr("a dashed line in %1")).arg(colour);
    //: %1 is a colour, and %2 a list of points of the compass.
    return (line.dashes.empty() ? tr("a line in %1, leading %2")
                                : tr("a dashed line in %1, leading %2"))
        .arg(colour, namesOf(ways));
}

QString ArtworkWords::arrowHead(const art::Line& arrow, Location way)
{
    //: %1 is a colour, and %2 a point of the compass.
    return tr("an arrowhead in %1, pointing %2").arg(nameOf(arrow.colour), namesOf({way}));
}

QString ArtworkWords::patch(art::Colour fill) { return tr("a shape in %1").arg(nameOf(fill)); }
QString ArtworkWords::shading(art::Colour fill) { return tr("shading in %1").arg(nameOf(fill)); }

QString ArtworkWords::tile(const art::Tile& tile)
{
    const auto [shorter, longer] = std::minmax(tile.width, tile.height);
    const bool isRound = tile.rounding > 0.35 * shorter;
    QString form = isRound ? tr("a pill in %1") : tr("a rectangle in %1");
    if (longer < 1.2 * shorter && isRound)
        form = longer < 0.45 ? tr("a dot in %1") : tr("a circle in %1");
    else if (longer < 1.2 * shorter)
        form = std::abs(std::remainder(tile.angle, 90)) > 30 ? tr("a diamond in %1")
                                                             : tr("a square in %1");
    QString thing = form.arg(nameOf(tile.fill));
    if (recognition::showsOnPaper(tile.fill)
        || recognition::hueOf(tile.border) == recognition::Hue::Black)
        return thing;
    //: %1 is a figure such as "a circle in white", and %2 a colour.
    return tr("%1 with a rim in %2").arg(thing, nameOf(tile.border));
}

QString ArtworkWords::text(const std::string& text)
{
    return tr("the text “%1”").arg(quotationOf(text));
}

QString ArtworkWords::cage(const art::Cage& cage, const std::set<Location>& ways)
{
    const QString colour = nameOf(cage.colour);
    if (ways.empty())
        return tr("a cage in %1").arg(colour);
    //: %1 is a colour, and %2 a list of points of the compass.
    return tr("a cage in %1, which goes on %2").arg(colour, namesOf(ways));
}

QString ArtworkWords::cageLabel(const std::string& label)
{
    return tr("the cage label “%1”").arg(quotationOf(label));
}

QString ArtworkWords::at(Location side, const QString& thing)
{
    //: These speak of a cell. %1 is what is drawn there, such as "a dot in black".
    const std::array sentences{tr("At its top left corner is %1."),
                               tr("On its top edge is %1."),
                               tr("At its top right corner is %1."),
                               tr("On its left edge is %1."),
                               tr("In it is %1."),
                               tr("On its right edge is %1."),
                               tr("At its bottom left corner is %1."),
                               tr("On its bottom edge is %1."),
                               tr("At its bottom right corner is %1.")};
    return sentences[inReadingOrder(side)].arg(thing);
}

QString ArtworkWords::beyond(Location side, const QString& thing)
{
    //: %1 is a point of the compass, and %2 what is drawn there, such as "the text “12”".
    return tr("Outside the board, to the %1, is %2.").arg(namesOf({side}), thing);
}

QString ArtworkWords::underFog() { return tr("It is under fog."); }
QString ArtworkWords::more() { return tr("More is drawn here."); }

} // namespace nonet
