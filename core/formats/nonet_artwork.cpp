#include "core/formats/nonet_artwork.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <array>

namespace nonet::nonetFile {
namespace {

constexpr std::array figureWords{"line", "patch", "tile", "text", "cage"};
constexpr std::array alignWords{"middle", "start", "end"};
static_assert(figureWords.size() == std::variant_size_v<art::Figure>);

// Each names the members of a figure, for reading and writing alike.

void visitMembers(art::Line& line, auto visit)
{
    visit("points", line.points);
    visit("width", line.width);
    visit("colour", line.colour);
    visit("head", line.head);
    visit("dashes", line.dashes);
}

void visitMembers(art::Patch& patch, auto visit)
{
    visit("rings", patch.rings);
    visit("fill", patch.fill);
}

void visitMembers(art::Tile& tile, auto visit)
{
    visit("at", tile.centre);
    visit("width", tile.width);
    visit("height", tile.height);
    visit("rounding", tile.rounding);
    visit("angle", tile.angle);
    visit("fill", tile.fill);
    visit("border", tile.border);
    visit("border_width", tile.borderWidth);
}

void visitMembers(art::Text& text, auto visit)
{
    visit("at", text.spot);
    visit("text", text.text);
    visit("size", text.size);
    visit("colour", text.colour);
    visit("angle", text.angle);
    visit("align", text.align);
}

void visitMembers(art::Cage& cage, auto visit)
{
    visit("cells", cage.cells);
    visit("label", cage.label);
    visit("colour", cage.colour);
    visit("label_colour", cage.labelColour);
}

struct ValueWriter {
    static QJsonValue of(double number) { return number; }
    static QJsonValue of(const std::string& text) { return QString::fromStdString(text); }
    static QJsonValue of(Spot spot) { return QJsonArray{spot.x, spot.y}; }
    static QJsonValue of(Location cell) { return QJsonArray{cell.row + 1, cell.column + 1}; }
    static QJsonValue of(art::Text::Align align) { return alignWords[static_cast<int>(align)]; }
    static QJsonValue of(art::Colour colour)
    {
        return QString::asprintf("#%02x%02x%02x%02x", colour.red, colour.green, colour.blue,
                                 colour.alpha);
    }
    template <class Item>
    static QJsonValue of(const std::vector<Item>& items)
    {
        QJsonArray array;
        for (const Item& item : items)
            array.append(of(item));
        return array;
    }
};

class ValueReader {
    Q_DECLARE_TR_FUNCTIONS(NonetFile)

public:
    static void read(const Field& field, double& number) { number = field.measure(); }
    static void read(const Field& field, std::string& text) { text = field.text().toStdString(); }
    static void read(const Field& field, Spot& spot)
    {
        const std::vector<Field> pair = pairIn(field);
        spot = {pair[0].measure(), pair[1].measure()};
    }
    static void read(const Field& field, Location& cell)
    {
        constexpr auto reach = static_cast<int>(art::maxReach) + 1;
        const std::vector<Field> pair = pairIn(field);
        cell = {static_cast<int>(pair[0].number(-reach, reach)) - 1,
                static_cast<int>(pair[1].number(-reach, reach)) - 1};
    }
    static void read(const Field& field, art::Text::Align& align)
    {
        align = static_cast<art::Text::Align>(field.oneOf(alignWords));
    }
    static void read(const Field& field, art::Colour& colour)
    {
        static const QRegularExpression form(QStringLiteral("^#[0-9a-fA-F]{8}\\z"));
        if (!field.text().contains(form))
            field.refuse(tr("“%1” must be a colour such as #80c0ffff.").arg(field.key()));
        const QByteArray bytes = QByteArray::fromHex(field.text().toLatin1());
        const auto part = [&](int index) { return static_cast<std::uint8_t>(bytes[index]); };
        colour = {part(0), part(1), part(2), part(3)};
    }
    template <class Item>
    static void read(const Field& field, std::vector<Item>& items)
    {
        for (const Field& item : field.items())
            read(item, items.emplace_back());
    }

private:
    static std::vector<Field> pairIn(const Field& field)
    {
        std::vector<Field> pair = field.items();
        if (pair.size() != 2)
            field.refuse(tr("A pair of numbers is expected in “%1”.").arg(field.key()));
        return pair;
    }
};

} // namespace

QByteArray spellDrawing(const art::Element& element)
{
    QJsonObject object{{"draw", figureWords[element.figure.index()]}};
    if (element.isOverGrid)
        object["over_grid"] = true;
    if (element.isOutline)
        object["outline"] = true;
    const auto write = [&]<class Value>(const char* key, const Value& value) {
        if (value != Value())
            object[QLatin1String(key)] = ValueWriter::of(value);
    };
    std::visit([&](auto figure) { visitMembers(figure, write); }, element.figure);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

art::Element readDrawing(const Field& field)
{
    const std::array<art::Figure, figureWords.size()> blanks{art::Line(), art::Patch(), art::Tile(),
                                                             art::Text(), art::Cage()};
    art::Element element{blanks[field["draw"].oneOf(figureWords)], field["over_grid"].flag(),
                         field["outline"].flag()};
    const auto read = [&](const char* key, auto& value) {
        if (field[key].exists())
            ValueReader::read(field[key], value);
    };
    std::visit([&](auto& figure) { visitMembers(figure, read); }, element.figure);
    return element;
}

} // namespace nonet::nonetFile
