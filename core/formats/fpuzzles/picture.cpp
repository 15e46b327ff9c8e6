#include "core/formats/fpuzzles/picture.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/faults.h"
#include "core/formats/fpuzzles/item.h"
#include "core/formats/fpuzzles/sketch.h"
#include "core/formats/sudokupad/lamps.h"
#include "core/formats/sudokupad/values.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace nonet::fpuzzles {
namespace {

using sudokupad::labelOf;
using sudokupad::measureOf;

constexpr auto paleGrey = "#CFCFCF";
constexpr auto arrowGrey = "#A1A1A1";
constexpr auto paper = "#FFFFFF";
constexpr auto ink = "#000000";

/// A line leaves a ring at its rim.
Spot rimTowards(Spot ring, Spot next)
{
    const double distance = std::hypot(next.x - ring.x, next.y - ring.y);
    return distance > 0 ? ring + (next - ring) * (0.4 / distance) : ring;
}

class Picture {
public:
    Picture(QJsonObject root, int side) : root_(std::move(root)), side_(side) {}

    Result<QJsonObject, ReadError> draw() &&
    {
        using Object = const QJsonObject&;
        forEach("clone", [&](Object item) { shade(item); });
        drawFills();
        forEach("thermometer", [&](Object item) { drawThermometers(item); });
        forEach("killercage", [&](Object item) { drawCage(item); });
        forEach("arrow", [&](Object item) { drawArrow(item); });
        forEach("difference", [&](Object item) { drawDot(item, paper, ink); });
        forEach("ratio", [&](Object item) { drawDot(item, ink, paper); });
        forEach("betweenline", [&](Object item) { drawBetweenLines(item); });
        forEach("quadruple", [&](Object item) { drawQuadruple(item); });
        forEach("rectangle", [&](Object item) { drawShape(item, false); });
        forEach("circle", [&](Object item) { drawShape(item, true); });
        forEach("text", [&](Object item) { drawText(item); });
        forEach("palindrome", [&](Object item) { drawLines(item, paleGrey, 16); });
        forEach("line", [&](Object item) {
            drawLines(item, item["outlineC"], measureOf(item["width"]).value_or(.25) * 32);
        });
        drawExtremes("minimum", -1);
        drawExtremes("maximum", 1);
        forEach("odd",
                [&](Object item) { sketch_.put("underlays", item, disc(.7, paleGrey, paleGrey)); });
        forEach("even", [&](Object item) { sketch_.put("underlays", item, square(.7, paleGrey)); });
        forEach("xv", [&](Object item) { drawLabel(item, 21); });
        forEach("sandwichsum", [&](Object item) { drawLabel(item, 32); });
        forEach("littlekillersum", [&](Object item) { drawLittleKiller(item); });
        forEach("extraregion", [&](Object item) {
            drawCage(item | QJsonObject{{"style", "extraregion"}});
        });
        forEach("cage", [&](Object item) { drawCage(item); });
        drawDiagonals();
        addFog();
        if (sketch_.isOverfull())
            return tooManyDrawings();
        const QJsonArray row = QJsonArray::fromVariantList(QVariantList(side_));
        return sketch_.lists()
            | QJsonObject{{"cells", QJsonArray::fromVariantList(QVariantList(side_, row))},
                          {"metadata", root_["metadata"]},
                          {"triggereffect", root_["triggereffect"]}};
    }

private:
    void forEach(const char* key, auto drawOne)
    {
        for (const QJsonValue item : root_[QLatin1String(key)].toArray()) {
            if (!sketch_.isOverfull())
                drawOne(item.toObject());
        }
    }

    void shade(const QJsonObject& clone)
    {
        for (const char* key : {"cells", "cloneCells"}) {
            for (const Spot middle : middlesOf(clone[QLatin1String(key)]))
                sketch_.put("underlays", middle, square(1, paleGrey));
        }
    }

    void drawFills()
    {
        // Early puzzles give a colour by its place in f-puzzles' palette.
        constexpr std::array palette{"#a8a8a8a8", "#000",    "#ffa0a0", "#ffdf61",
                                     "#feffaf",   "#b0ffb0", "#61d060", "#d0d0ff",
                                     "#8180f0",   "#ff08ff", "#ffd0d0"};
        const QJsonValue grid = root_["grid"];
        for (int row = 0; row < side_; ++row) {
            for (int column = 0; column < side_; ++column) {
                const QJsonValue cell = grid[row][column];
                QJsonValue fill = labelOf(cell["c"]).empty() ? cell["cArray"][0] : cell["c"];
                if (const auto index = json::toNumber(fill); index && *index < std::ssize(palette))
                    fill = palette[*index];
                if (json::isSet(fill))
                    sketch_.put("underlays", Spot{column + .5, row + .5}, square(1, fill));
            }
        }
    }

    void drawLines(const QJsonObject& item, const QJsonValue& colour, double pixels)
    {
        for (const Way& way : waysOf(item))
            sketch_.stroke("lines", way, colour, pixels);
    }

    void drawThermometers(const QJsonObject& item)
    {
        for (const Way& way : waysOf(item))
            sketch_.put("underlays", way.front(), disc(.85, paleGrey, paleGrey));
        drawLines(item, paleGrey, 21);
    }

    void drawArrow(const QJsonObject& item)
    {
        for (Way way : item["lines"].isArray() ? waysOf(item) : std::vector<Way>()) {
            if (way.size() > 1) {
                way.front() = rimTowards(way[0], way[1]);
                sketch_.stroke("arrows", way, arrowGrey, 5, .3);
            }
        }
        const Way bulb = middlesOf(item["cells"]);
        if (bulb.empty())
            return;
        const auto [left, right] = std::ranges::minmax(bulb, {}, &Spot::x);
        const auto [top, bottom] = std::ranges::minmax(bulb, {}, &Spot::y);
        if (left.x != right.x && top.y != bottom.y) {
            sketch_.stroke("lines", bulb, arrowGrey, 45);
            sketch_.stroke("lines", bulb, paper, 35);
            return;
        }
        sketch_.put("overlays", item,
                    disc(0, paper, arrowGrey)
                        | QJsonObject{{"width", .83 + right.x - left.x},
                                      {"height", .83 + bottom.y - top.y},
                                      {"borderSize", 5}});
    }

    void drawBetweenLines(const QJsonObject& item)
    {
        for (Way way : waysOf(item)) {
            const Way whole = way;
            for (const Spot end : {way.front(), way.back()})
                sketch_.put("overlays", end, disc(.8, paper, paleGrey));
            if (way.size() > 1) {
                way.front() = rimTowards(whole[0], whole[1]);
                way.back() = rimTowards(whole.back(), whole[whole.size() - 2]);
                sketch_.stroke("lines", way, paleGrey, 2);
            }
        }
    }

    void drawDot(const QJsonObject& item, const char* fill, const char* text)
    {
        sketch_.put("overlays", item,
                    disc(.3, fill, ink) | QJsonObject{{"text", item["value"]}, {"color", text}});
    }

    void drawQuadruple(const QJsonObject& item)
    {
        std::string digits;
        int count = 0;
        for (const QJsonValue value : item["values"].toArray())
            digits += (count++ == 2 ? '\n' : ' ') + labelOf(value);
        sketch_.put("overlays", item,
                    disc(.7, paper, ink)
                        | QJsonObject{{"text", QString::fromStdString(digits)}, {"fontSize", 14}});
    }

    void drawShape(const QJsonObject& stated, bool isRound)
    {
        static const QJsonObject usual{
            {"width", .5}, {"height", .5}, {"baseC", paper}, {"outlineC", ink}};
        const QJsonObject item = usual | stated;
        sketch_.put("overlays", item,
                    {{"width", item["width"]},
                     {"height", item["height"]},
                     {"backgroundColor", item["baseC"]},
                     {"borderColor", item["outlineC"]},
                     {"textColor", item["fontC"]},
                     {"text", item["value"]},
                     {"angle", item["angle"]},
                     {"rounded", isRound},
                     {"borderSize", 1}});
    }

    void drawText(const QJsonObject& item)
    {
        const QString text = QString::fromStdString(json::textOf(item["value"]));
        sketch_.put("overlays", item,
                    {{"text", QString(text).replace(u' ', QChar::Nbsp)},
                     {"fontSize", std::round(32 * measureOf(item["size"]).value_or(1))},
                     {"color", item["fontC"]},
                     {"angle", item["angle"]}});
    }

    void drawLabel(const QJsonObject& item, int fontSize)
    {
        if (!labelOf(item["value"]).empty()) {
            sketch_.put("overlays", item,
                        square(.25, paper)
                            | QJsonObject{{"text", item["value"]}, {"fontSize", fontSize}});
        }
    }

    void drawLittleKiller(const QJsonObject& item)
    {
        drawLabel(item, 28);
        const std::optional<Spot> place = centreOf(item);
        if (const std::optional<Location> way = stepNamed(item["direction"]); place && way) {
            const Spot step{1. * way->column, 1. * way->row};
            sketch_.stroke("arrows", {*place + step * .3, *place + step * .48}, ink, 2);
        }
    }

    /// Grey cells with a chevron towards each neighbour of another kind. `way` is 1 for outwards.
    void drawExtremes(const char* key, int way)
    {
        std::set<std::pair<double, double>> marked;
        forEach(key, [&](const QJsonObject& item) {
            if (const std::optional<Spot> middle = centreOf(item))
                marked.emplace(middle->y, middle->x);
        });
        for (const auto& [y, x] : marked) {
            const Spot middle{x, y};
            sketch_.put("underlays", middle, square(1, "#ccc"));
            for (const Spot step : {Spot{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
                const Spot next = middle + step;
                if (std::min(next.x, next.y) < 0 || std::max(next.x, next.y) > side_
                    || marked.contains({next.y, next.x}))
                    continue;
                const Spot base = middle + step * (.415 - .025 * way);
                const Spot aside = Spot{step.y, step.x} * .1;
                sketch_.stroke("lines", {base + aside, base + step * (.05 * way), base - aside},
                               ink, 1);
            }
        }
    }

    void drawCage(QJsonObject cage)
    {
        static const std::map<QString, const char*> styles{{"Row Indexer", "fpRowIndexer"},
                                                           {"Column Indexer", "fpColumnIndexer"},
                                                           {"Box Indexer", "fpBoxIndexer"}};
        if (const auto style = styles.find(cage.value("fromConstraint").toString());
            style != styles.end())
            cage["style"] = style->second;
        const bool isOnlyWords = isSetting(cage) && !sudokupad::isLamp(cage);
        cage["cells"] = isOnlyWords ? QJsonArray() : pairsOf(middlesOf(cage.value("cells")));
        sketch_.add("cages", cage);
    }

    void drawDiagonals()
    {
        const double far = side_;
        if (json::isOn(root_["diagonal+"]))
            sketch_.stroke("lines", {{far, 0}, {0, far}}, "#34BBE6", 2);
        if (json::isOn(root_["diagonal-"]))
            sketch_.stroke("lines", {{0, 0}, {far, far}}, "#34BBE6", 2);
    }

    void addFog()
    {
        for (const auto& [key, word] : {std::pair("fogofwar", "FOW"), {"foglight", "FOGLIGHT"}}) {
            if (const QJsonValue cells = root_[QLatin1String(key)]; json::isSet(cells))
                drawCage({{"cells", cells}, {"value", word}});
        }
        if (root_["negative"].toArray().contains("foglight"))
            drawCage({{"value", "FOGLIGHT"}});
    }

    const QJsonObject root_;
    const int side_;
    Sketch sketch_;
};

} // namespace

Result<QJsonObject, ReadError> asSudokuPad(const QJsonObject& root, int side)
{
    return Picture(root, side).draw();
}

bool isSetting(const QJsonObject& cage)
{
    static const QRegularExpression form(QStringLiteral("^[A-Za-z]{4,}: "));
    return sudokupad::isLamp(cage) || cage["value"].toString().contains(form);
}

} // namespace nonet::fpuzzles
