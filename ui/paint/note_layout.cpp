#include "ui/paint/note_layout.h"

#include "core/explain/names.h"
#include "core/play/marking.h"

#include <QLineF>

#include <cmath>

namespace nonet {
namespace {

/// Up to this size every digit's own place is large enough to read.
constexpr int largestUnpacked = 9;
constexpr int mostNotesPacked = 9;
/// In cells.
constexpr double largestNote = 0.4;
/// Any larger, and it would pass for an entry, to the eye and to the reader of screenshots.
constexpr double largestLoneNote = 0.33;

/// Where corner notes go, in halves of the note area: the corners first, then between them.
constexpr std::array<QPoint, 8> cornerPlaces{
    {{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 0}, {1, 2}, {0, 1}, {2, 1}}};

/// What is left for centre notes when corner notes take the edge.
QRectF innerArea(const QRectF& area)
{
    const double margin = 0.18;
    return area - QMarginsF(area.width(), area.height(), area.width(), area.height()) * margin;
}

int rankAmong(Digits digits, Digit digit) { return (digits & Digits::upTo(digit - 1)).count(); }

/// As shares of the ring's width and height.
QPointF cornerPlaceOf(int index, int count)
{
    // More than the ring has places for go along the top and the bottom.
    if (count > std::ssize(cornerPlaces)) {
        const int perRow = (count + 1) / 2;
        return {double(index % perRow) / (perRow - 1), index < perRow ? 0.0 : 1.0};
    }
    // The places in use are filled in reading order, so the digits always read upwards.
    std::array places = cornerPlaces;
    std::ranges::sort(std::span(places).first(count), {},
                      [](QPoint place) { return std::pair(place.y(), place.x()); });
    return QPointF(places[index]) / 2;
}

} // namespace

NoteLayout::NoteLayout(const BoardGeometry& geometry, const Scene& scene)
    : geometry_(geometry), scene_(scene), cells_(scene.shape().cellCount()),
      textScale_(Names::digit(scene.shape().size()).size() > 1 ? 0.76 : 1)
{
    for (const Cell cell : scene.shape().cells()) {
        const CellState& state = scene.board[cell];
        // Pencil marks that the puzzle gives are back as soon as the player has none of their own.
        const Digits allowed = scene.puzzle.allowedIn(cell);
        const bool showsGiven =
            state.centre.empty() && !scene.isExplaining() && allowed != scene.shape().digits();
        cells_[cell] = {showsGiven ? allowed : state.centre, state.corner};
    }
    takeExplanation();
    if (!scene.isExplaining())
        takePlayersMarks();
}

void NoteLayout::takeExplanation()
{
    for (const Marks::Notes& notes : scene_.marks.notes)
        cells_[notes.cell] = {notes.digits};
    for (const Marks::Badge& badge : scene_.marks.badges) {
        // A badge draws its own digit.
        Content& content = cells_[badge.candidate.cell];
        content.centre.remove(badge.candidate.digit);
        content.corner = {};
        content.marked.add(badge.candidate.digit);
    }
    for (const Marks::Arrow& arrow : scene_.marks.arrows) {
        for (const Candidate end : {arrow.from, arrow.to})
            cells_[end.cell].marked.add(end.digit);
    }
}

void NoteLayout::takePlayersMarks()
{
    links_ = linksInPlay(scene_.puzzle, scene_.board);
    for (const DrawnLink& link : links_) {
        for (const Candidate end : {link.from, link.to})
            cells_[end.cell].marked.add(end.digit);
    }
    if (const std::optional<Candidate> anchor = scene_.draft.anchor)
        cells_[anchor->cell].marked.add(anchor->digit);
    const auto hasNone = [](const CellState& state) { return state.noteColours == NoteColours(); };
    if (std::ranges::all_of(scene_.board, hasNone))
        return;
    const CellMap<Digits> inPlay = candidatesInPlay(scene_.puzzle, scene_.board);
    for (const Cell cell : scene_.shape().cells()) {
        cells_[cell].coloured = scene_.board[cell].noteColours.digits() & inPlay[cell];
        cells_[cell].marked |= cells_[cell].coloured;
    }
}

std::vector<NoteSpot> NoteLayout::spotsIn(Cell cell) const
{
    std::vector<NoteSpot> spots;
    for (const Digit digit : inCentre(cell))
        spots.push_back(spotOf({cell, digit}));
    for (const Digit digit : cells_[cell].corner)
        spots.push_back(cornerSpot({cell, digit}));
    return spots;
}

NoteSpot NoteLayout::spotOf(Candidate candidate) const
{
    if (inCentre(candidate.cell).has(candidate.digit)) {
        return centreSpot(
            candidate, isPacked(candidate.cell) ? packedPlaceOf(candidate) : ownPlaceOf(candidate));
    }
    return cells_[candidate.cell].corner.has(candidate.digit)
        ? cornerSpot(candidate)
        : centreSpot(candidate, ownPlaceOf(candidate));
}

std::optional<NoteSpot> NoteLayout::spotAt(QPointF point) const
{
    const std::optional<Cell> cell = geometry_.cellAt(point);
    if (!cell || scene_.board[*cell].value != noDigit)
        return std::nullopt;
    std::vector<NoteSpot> spots = spotsIn(*cell);
    if (!isPacked(*cell)) {
        for (const Digit digit : scene_.shape().digits() - inCentre(*cell))
            spots.push_back(centreSpot({*cell, digit}, ownPlaceOf({*cell, digit})));
    }
    const auto distanceTo = [&](const NoteSpot& spot) {
        return QLineF(point, spot.centre).length();
    };
    const NoteSpot nearest = std::ranges::min(spots, {}, distanceTo);
    return distanceTo(nearest) <= nearest.radius * 1.5 ? std::optional(nearest) : std::nullopt;
}

Digits NoteLayout::inCentre(Cell cell) const
{
    return cells_[cell].centre | (cells_[cell].marked - cells_[cell].corner);
}

bool NoteLayout::isPacked(Cell cell) const
{
    const int count = inCentre(cell).count();
    return scene_.shape().size() > largestUnpacked && count > 0 && count <= mostNotesPacked;
}

QRectF NoteLayout::ownPlaceOf(Candidate candidate) const
{
    const QRectF area = geometry_.noteArea(candidate.cell);
    return geometry_.noteRect(cells_[candidate.cell].corner.empty() ? area : innerArea(area),
                              candidate.digit);
}

QRectF NoteLayout::packedPlaceOf(Candidate candidate) const
{
    const QRectF whole = geometry_.noteArea(candidate.cell);
    const QRectF area = cells_[candidate.cell].corner.empty() ? whole : innerArea(whole);
    const Digits digits = inCentre(candidate.cell);
    const int count = digits.count();
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    const int row = rankAmong(digits, candidate.digit) / columns;
    const int column = rankAmong(digits, candidate.digit) % columns;
    // A short last row stands in the middle.
    const double indent = (columns - std::min(columns, count - row * columns)) / 2.0;
    const QSizeF place(area.width() / columns, area.height() / rows);
    return {area.topLeft() + QPointF((column + indent) * place.width(), row * place.height()),
            place};
}

NoteSpot NoteLayout::centreSpot(Candidate candidate, const QRectF& place) const
{
    const Content& content = cells_[candidate.cell];
    const double fitting = std::min(place.height() * 0.8, place.width() * 0.95) + 0.5;
    const bool isLone = isPacked(candidate.cell) && inCentre(candidate.cell).count() == 1;
    const double largest = isLone ? largestLoneNote : largestNote;
    const double size =
        std::min(fitting * (content.corner.empty() ? 1 : 1.15), geometry_.pitch() * largest);
    return {.note = candidate,
            .centre = place.center(),
            .size = size * textScale_,
            .radius = std::min(size * 0.6, std::min(place.width(), place.height()) / 2 + 0.5),
            .isNoted = content.centre.has(candidate.digit)};
}

NoteSpot NoteLayout::cornerSpot(Candidate candidate) const
{
    const QRectF area = geometry_.noteArea(candidate.cell);
    const double size = std::max(area.height() * 0.25, std::min(8.0, geometry_.pitch() / 3));
    const QRectF ring = area - QMarginsF(1, 1, 1, 1) * size * 0.48;
    const Digits digits = cells_[candidate.cell].corner;
    const QPointF place = cornerPlaceOf(rankAmong(digits, candidate.digit), digits.count());
    return {.note = candidate,
            .layer = Layer::Corner,
            .centre = ring.topLeft() + QPointF(place.x() * ring.width(), place.y() * ring.height()),
            .size = size,
            .radius = size * 0.6,
            .isNoted = true};
}

} // namespace nonet
