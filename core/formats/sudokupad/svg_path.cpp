#include "core/formats/sudokupad/svg_path.h"

#include "core/formats/text/ascii.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <complex>
#include <numbers>
#include <optional>
#include <utility>

namespace nonet::sudokupad {
namespace {

/// Turning and stretching a point are then one multiplication.
using Point = std::complex<double>;

constexpr double pi = std::numbers::pi;
constexpr int piecesOfCurve = 12;
constexpr int piecesOfCircle = 32;

Point turnBy(double degrees) { return std::polar(1., degrees * pi / 180); }

void skipSeparators(std::string_view& text)
{
    ascii::takeWhile(text, [](char c) { return ascii::isSpace(c) || c == ','; });
}

std::optional<double> takeSvgNumber(std::string_view& text, std::size_t longest = ascii::npos)
{
    // Far past any board, and small enough that no product of a few overflows.
    constexpr double largest = 1e9;
    skipSeparators(text);
    ascii::skip(text, "+");
    const std::string_view head = text.substr(0, longest);
    double number = 0;
    const auto [end, error] = std::from_chars(head.data(), head.data() + head.size(), number);
    if (error != std::errc() || !(std::abs(number) <= largest))
        return std::nullopt;
    text.remove_prefix(end - head.data());
    return number;
}

class PathPen {
public:
    Runs draw(std::string_view data, std::size_t mostPoints)
    {
        char command = 0;
        for (skipSeparators(data); !data.empty() && count_ <= mostPoints; skipSeparators(data)) {
            if (ascii::isLetter(data.front())) {
                command = data.front();
                data.remove_prefix(1);
            } else if (ascii::isOneOf(command, "Mm")) {
                command = command == 'M' ? 'L' : 'l';
            } else if (ascii::isOneOf(command, "Zz")) {
                break;
            }
            if (!obey(command, data))
                break;
        }
        return std::move(runs_);
    }

private:
    bool obey(char command, std::string_view& data)
    {
        constexpr std::string_view commands = "zhvmltsqca";
        constexpr std::array argumentCounts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        const char kind = ascii::toLower(command);
        if (!ascii::isOneOf(kind, commands))
            return false;
        std::array<double, 7> numbers{};
        for (int i = 0; i < argumentCounts[commands.find(kind)]; ++i) {
            // An arc's two flags need nothing between them.
            const bool isFlag = kind == 'a' && (i == 3 || i == 4);
            const std::optional<double> number = takeSvgNumber(data, isFlag ? 1 : ascii::npos);
            if (!number)
                return false;
            numbers[i] = *number;
        }
        trace(kind, command == kind ? at_ : Point(), numbers);
        return true;
    }

    void trace(char kind, Point origin, const std::array<double, 7>& numbers)
    {
        const auto point = [&](int i) { return origin + Point(numbers[i], numbers[i + 1]); };
        const char previous = std::exchange(lastKind_, kind);
        const auto mirroredAfter = [&](std::string_view kinds) {
            return ascii::isOneOf(previous, kinds) ? 2. * at_ - control_ : at_;
        };
        switch (kind) {
        case 'm':
            at_ = start_ = point(0);
            isDown_ = false;
            break;
        case 'z':
            lineTo(start_);
            isDown_ = false;
            break;
        case 'h':
            return lineTo({origin.real() + numbers[0], at_.imag()});
        case 'v':
            return lineTo({at_.real(), origin.imag() + numbers[0]});
        case 'l':
            return lineTo(point(0));
        case 'q':
            return curveThrough({at_, point(0), point(2)});
        case 't':
            return curveThrough({at_, mirroredAfter("qt"), point(0)});
        case 'c':
            return curveThrough({at_, point(0), point(2), point(4)});
        case 's':
            return curveThrough({at_, mirroredAfter("cs"), point(0), point(2)});
        default:
            return arcTo(point(5), {std::abs(numbers[0]), std::abs(numbers[1])}, turnBy(numbers[2]),
                         numbers[3] != 0, numbers[4] != 0);
        }
    }

    void lineTo(Point end)
    {
        if (!std::exchange(isDown_, true))
            runs_.push_back({{at_.real(), at_.imag()}});
        runs_.back().push_back({end.real(), end.imag()});
        at_ = end;
        ++count_;
    }

    /// De Casteljau's construction.
    void curveThrough(const std::vector<Point>& hull)
    {
        for (int piece = 1; piece < piecesOfCurve; ++piece) {
            std::vector<Point> points = hull;
            for (; points.size() > 1; points.pop_back()) {
                for (std::size_t i = 0; i + 1 < points.size(); ++i)
                    points[i] += (points[i + 1] - points[i]) * (1. * piece / piecesOfCurve);
            }
            lineTo(points.front());
        }
        lineTo(hull.back());
        control_ = hull[hull.size() - 2];
    }

    /// It works in the plane in which the ellipse is a circle.
    void arcTo(Point end, Spot radii, Point tilt, bool isLarge, bool isClockwise)
    {
        constexpr double tiny = 1e-6;
        const Point level = (at_ - end) / tilt / 2.;
        if (std::min({radii.x, radii.y, std::abs(level)}) > tiny) {
            const Point middle = (at_ + end) / 2.;
            const Point from(level.real() / radii.x, level.imag() / radii.y);
            const double aside = std::sqrt(std::max(0., 1 / std::norm(from) - 1));
            const Point centre = from * Point(0, isLarge == isClockwise ? aside : -aside);
            double sweep = std::arg((-from - centre) / (from - centre));
            if (isClockwise != (sweep > 0))
                sweep += isClockwise ? 2 * pi : -2 * pi;
            const double pieces = std::ceil(std::abs(sweep) / (2 * pi) * piecesOfCircle);
            for (int piece = 1; piece < pieces; ++piece) {
                const Point on = centre + (from - centre) * std::polar(1., sweep * piece / pieces);
                lineTo(middle + Point(on.real() * radii.x, on.imag() * radii.y) * tilt);
            }
        }
        lineTo(end);
    }

    Runs runs_;
    std::size_t count_ = 0;
    Point at_;
    Point start_;
    /// The last control point of the latest curve.
    Point control_;
    char lastKind_ = 0;
    bool isDown_ = false;
};

/// Where the unit steps along x and y go, and where the origin goes.
struct Affine {
    Point x{1, 0};
    Point y{0, 1};
    Point shift;

    Point turn(Point point) const { return x * point.real() + y * point.imag(); }
    Affine after(const Affine& first) const
    {
        return {turn(first.x), turn(first.y), turn(first.shift) + shift};
    }
};

Affine affineOf(std::string_view name, std::string_view arguments)
{
    std::array<double, 6> numbers{};
    std::size_t count = 0;
    for (std::optional<double> next; count < numbers.size() && (next = takeSvgNumber(arguments));)
        numbers[count++] = *next;
    const auto [a, b, c, d, e, f] = numbers;
    if (name == "translate")
        return {.shift = {a, b}};
    if (name == "scale")
        return {{a, 0}, {0, count > 1 ? b : a}};
    if (name == "rotate")
        return {turnBy(a), turnBy(a + 90), Point(b, c) * (1. - turnBy(a))};
    return name == "matrix" ? Affine{{a, b}, {c, d}, {e, f}} : Affine();
}

} // namespace

Runs flattenPath(std::string_view data, std::size_t mostPoints)
{
    return PathPen().draw(data, mostPoints);
}

double transformRuns(Runs& runs, std::string_view transform)
{
    Affine whole;
    for (std::string_view step : ascii::words(transform, ")")) {
        skipSeparators(step);
        const std::string_view name = ascii::takeWhile(step, ascii::isLetter);
        whole = whole.after(affineOf(name, ascii::trimmed(step, " (")));
    }
    for (std::vector<Spot>& run : runs) {
        for (Spot& spot : run) {
            const Point moved = whole.turn({spot.x, spot.y}) + whole.shift;
            spot = {moved.real(), moved.imag()};
        }
    }
    return std::sqrt(std::abs((std::conj(whole.x) * whole.y).imag()));
}

} // namespace nonet::sudokupad
