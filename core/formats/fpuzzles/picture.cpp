#include "core/formats/fpuzzles/picture.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/faults.h"
#include "core/formats/sudokupad/lamps.h"
#include "core/formats/sudokupad/values.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace nonet::fpuzzles {
namespace {

using sudokupad::labelOf;
using sudokupad::measureOf;
using Way = std::vector<Spot>;

constexpr auto paleGrey = "#CFCFCF";
constexpr auto arrowGrey = "#A1A1A1";
constexpr auto paper = "#FFFFFF";
constexpr auto ink = "#000000";

/// The middles of the cells that a name or a list of names gives. A drawing may lie off the grid,
/// or between cells: "R0C2.5".
Way middlesOf(const QJsonValue& names)
{
    static const QRegularExpression form(
        QStringLiteral("^[Rr](-?[\\d.]{1,20})[Cc](-?[\\d.]{1,20})$"));
    Way middles;
    for (const QJsonValue name : names.isArray() ? names.toArray() : QJsonArray{names}) {
        if (const QRegularExpressionMatch match = form.match(name.toString()); match.hasMatch())
            middles.push_back(
                {match.captured(2).toDouble() - .5, match.captured(1).toDouble() - .5});
    }
    return middles;
}

std::vector<Way> waysOf(const QJsonObject& item)
{
    const QJsonValue lines = sudokupad::firstOf(item, {"lines", "cells"});
    std::vector<Way> ways;
    for (const QJsonValue line : lines[0].isArray() ? lines.toArray() : QJsonArray{lines}) {
        if (Way way = middlesOf(line); !way.empty())
            ways.push_back(std::move(way));
    }
    return ways;
}

std::optional<Spot> centreOf(const QJsonObject& item)
{
    const Way middles = middlesOf(sudokupad::firstOf(item, {"cell", "cells"}));
    if (middles.empty())
        return std::nullopt;
    const Spot sum = std::accumulate(middles.begin(), middles.end(), Spot());
    const auto count = static_cast<double>(middles.size());
    return Spot{sum.x / count, sum.y / count};
}

QJsonArray pairsOf(const Way& way)
{
    QJsonArray pairs;
    for (const Spot spot : way)
        pairs.append(QJsonArray{spot.y, spot.x});
    return pairs;
}

/// A line leaves a ring at its rim.
Spot rimTowards(Spot ring, Spot next)
{
    const double distance = std::hypot(next.x - ring.x, next.y - ring.y);
    return distance > 0 ? ring + (next - ring) * (0.4 / distance) : ring;
}

QJsonObject operator|(QJsonObject object, const QJsonObject& more)
{
    for (auto member = more.begin(); member != more.end(); ++member)
        object[member.key()] = *member;
    return object;
}

QJsonObject square(double side, const QJsonValue& fill)
{
    return {{"width", side}, {"height", side}, {"backgroundColor", fill}};
}

QJsonObject disc(double side, const char* fill, const char* border)
{
    return square(side, fill) | QJsonObject{{"rounded", true}, {"borderColor", border}};
}

class Picture {
public:
    Picture(QJsonObject root, int side) : root_(std::move(root)), side_(side) {}

    Result<QJsonObject, ReadError> draw() &&
    {
        using Item = const QJsonObject&;
        forEach("clone", [&](Item item) { shade(item); });
        drawFills();
        forEach("thermometer", [&](Item item) { drawThermometers(item); });
        forEach("killercage", [&](Item item) { drawCage(item); });
        forEach("arrow", [&](Item item) { drawArrow(item); });
        forEach("difference", [&](Item item) { drawDot(item, paper, ink); });
        forEach("ratio", [&](Item item) { drawDot(item, ink, paper); });
        forEach("betweenline", [&](Item item) { drawBetweenLines(item); });
        forEach("quadruple", [&](Item item) { drawQuadruple(item); });
        forEach("rectangle", [&](Item item) { drawShape(item, false); });
        forEach("circle", [&](Item item) { drawShape(item, true); });
        forEach("text", [&](Item item) { drawText(item); });
        forEach("palindrome", [&](Item item) { drawLines(item, paleGrey, 16); });
        forEach("line", [&](Item item) {
            drawLines(item, item["outlineC"], measureOf(item["width"]).value_or(0) * 32);
        });
        drawExtremes("minimum", -1);
        drawExtremes("maximum", 1);
        forEach("odd", [&](Item item) { put("underlays", item, disc(.7, paleGrey, paleGrey)); });
        forEach("even", [&](Item item) { put("underlays", item, square(.7, paleGrey)); });
        forEach("xv", [&](Item item) { drawLabel(item, 21); });
        forEach("sandwichsum", [&](Item item) { drawLabel(item, 32); });
        forEach("littlekillersum", [&](Item item) { drawLittleKiller(item); });
        forEach("extraregion", [&](Item item) {
            drawCage(item | QJsonObject{{"style", "extraregion"}});
        });
        forEach("cage", [&](Item item) { drawCage(item); });
        drawDiagonals();
        addFog();
        if (count_ > art::maxElements)
            return tooManyDrawings();

        QJsonObject picture{{"metadata", root_["metadata"]},
                            {"triggereffect", root_["triggereffect"]}};
        for (const auto& [key, list] : lists_)
            picture[key] = list;
        return picture;
    }

private:
    void forEach(const char* key, auto drawOne)
    {
        for (const QJsonValue item : root_[QLatin1String(key)].toArray()) {
            if (count_ <= art::maxElements)
                drawOne(item.toObject());
        }
    }

    void add(const char* list, const QJsonObject& drawing)
    {
        if (count_++ <= art::maxElements)
            lists_[list].append(drawing);
    }

    void put(const char* list, Spot centre, QJsonObject shape)
    {
        shape["center"] = QJsonArray{centre.y, centre.x};
        add(list, shape);
    }

    void put(const char* list, const QJsonObject& item, QJsonObject shape)
    {
        if (const std::optional<Spot> centre = centreOf(item))
            put(list, *centre, std::move(shape));
    }

    void stroke(const char* list, const Way& way, const QJsonValue& colour, double pixels,
                double head = 0)
    {
        add(list,
            {{"wayPoints", pairsOf(way)},
             {"color", colour},
             {"thickness", pixels},
             {"headLength", head}});
    }

    void shade(const QJsonObject& clone)
    {
        for (const char* key : {"cells", "cloneCells"}) {
            for (const Spot middle : middlesOf(clone[QLatin1String(key)]))
                put("underlays", middle, square(1, paleGrey));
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
            QJsonArray cells;
            for (int column = 0; column < side_; ++column) {
                const QJsonValue cell = grid[row][column];
                QJsonValue fill = labelOf(cell["c"]).empty() ? cell["cArray"][0] : cell["c"];
                if (const auto index = json::toNumber(fill); index && *index < std::ssize(palette))
                    fill = palette[*index];
                if (json::isSet(fill))
                    put("underlays", Spot{column + .5, row + .5}, square(1, fill));
                cells.append(QJsonValue());
            }
            lists_["cells"].append(cells);
        }
    }

    void drawLines(const QJsonObject& item, const QJsonValue& colour, double pixels)
    {
        for (const Way& way : waysOf(item))
            stroke("lines", way, colour, pixels);
    }

    void drawThermometers(const QJsonObject& item)
    {
        for (const Way& way : waysOf(item))
            put("underlays", way.front(), disc(.85, paleGrey, paleGrey));
        drawLines(item, paleGrey, 21);
    }

    void drawArrow(const QJsonObject& item)
    {
        for (Way way : item["lines"].isArray() ? waysOf(item) : std::vector<Way>()) {
            if (way.size() > 1) {
                way.front() = rimTowards(way[0], way[1]);
                stroke("arrows", way, arrowGrey, 5, .3);
            }
        }
        const Way bulb = middlesOf(item["cells"]);
        if (bulb.empty())
            return;
        const auto [left, right] = std::ranges::minmax(bulb, {}, &Spot::x);
        const auto [top, bottom] = std::ranges::minmax(bulb, {}, &Spot::y);
        if (left.x != right.x && top.y != bottom.y) {
            stroke("lines", bulb, arrowGrey, 45);
            stroke("lines", bulb, paper, 35);
            return;
        }
        put("overlays", item,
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
                put("overlays", end, disc(.8, paper, paleGrey));
            if (way.size() > 1) {
                way.front() = rimTowards(whole[0], whole[1]);
                way.back() = rimTowards(whole.back(), whole[whole.size() - 2]);
                stroke("lines", way, paleGrey, 2);
            }
        }
    }

    void drawDot(const QJsonObject& item, const char* fill, const char* text)
    {
        put("overlays", item,
            disc(.3, fill, ink) | QJsonObject{{"text", item["value"]}, {"color", text}});
    }

    void drawQuadruple(const QJsonObject& item)
    {
        std::string digits;
        int count = 0;
        for (const QJsonValue value : item["values"].toArray())
            digits += (count++ == 2 ? '\n' : ' ') + labelOf(value);
        put("overlays", item,
            disc(.7, paper, ink)
                | QJsonObject{{"text", QString::fromStdString(digits)}, {"fontSize", 14}});
    }

    void drawShape(const QJsonObject& item, bool isRound)
    {
        put("overlays", item,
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
        put("overlays", item,
            {{"text", QString(text).replace(u' ', QChar::Nbsp)},
             {"fontSize", std::round(32 * measureOf(item["size"]).value_or(1))},
             {"color", item["fontC"]},
             {"angle", item["angle"]}});
    }

    void drawLabel(const QJsonObject& item, int fontSize)
    {
        if (!labelOf(item["value"]).empty()) {
            put("overlays", item,
                square(.25, paper) | QJsonObject{{"text", item["value"]}, {"fontSize", fontSize}});
        }
    }

    void drawLittleKiller(const QJsonObject& item)
    {
        drawLabel(item, 28);
        const std::optional<Spot> place = centreOf(item);
        const QString direction = item["direction"].toString();
        if (place && direction.size() == 2) {
            const Spot step{direction[1] == u'L' ? -1. : 1., direction[0] == u'U' ? -1. : 1.};
            stroke("arrows", {*place + step * .3, *place + step * .48}, ink, 2);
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
            put("underlays", middle, square(1, "#ccc"));
            for (const Spot step : {Spot{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
                const Spot next = middle + step;
                if (std::min(next.x, next.y) < 0 || std::max(next.x, next.y) > side_
                    || marked.contains({next.y, next.x}))
                    continue;
                const Spot base = middle + step * (.415 - .025 * way);
                const Spot aside = Spot{step.y, step.x} * .1;
                stroke("lines", {base + aside, base + step * (.05 * way), base - aside}, ink, 1);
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
        add("cages", cage);
    }

    void drawDiagonals()
    {
        const double far = side_;
        if (json::isSet(root_["diagonal+"]))
            stroke("lines", {{far, 0}, {0, far}}, "#34BBE6", 2);
        if (json::isSet(root_["diagonal-"]))
            stroke("lines", {{0, 0}, {far, far}}, "#34BBE6", 2);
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
    std::map<QString, QJsonArray> lists_;
    int count_ = 0;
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
