#include "core/explain/names.h"
#include "ui/paint/art/plate.h"
#include "ui/paint/digit_batch.h"
#include "ui/paint/layers.h"

namespace nonet {
namespace {

/// Where corner notes go, in halves of the note area: the corners first, then between them.
constexpr std::array<QPoint, 8> cornerPlaces{
    {{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 0}, {1, 2}, {0, 1}, {2, 1}}};

/// What is left for centre notes when corner notes take the edge.
QRectF innerArea(const QRectF& area)
{
    const double margin = 0.18;
    return area - QMarginsF(area.width(), area.height(), area.width(), area.height()) * margin;
}

QColor faded(QColor colour)
{
    colour.setAlphaF(0.22F);
    return colour;
}

class DigitPainter {
public:
    explicit DigitPainter(const Canvas& canvas)
        : geometry_(canvas.geometry), scene_(canvas.scene), theme_(canvas.theme)
    {
        if (const auto& plate = geometry_.drawing().plate)
            busy_ = plate->busyCells(scene_.shape(), theme_) - canvas.fogged;
        sought_ = scene_.filter.digit;
        if (sought_ == noDigit && scene_.showsSameNotes && scene_.marks.badges.empty())
            sought_ = scene_.sought();
    }

    void paint(QPainter& painter)
    {
        const Board board = markedBoard();
        const CellSet pencilledIn = scene_.pencilledIn();
        for (const Cell cell : scene_.shape().cells()) {
            if (board[cell].value != noDigit)
                addValue(cell, board[cell].value);
            else if (!pencilledIn.has(cell))
                addNotes(cell, board[cell]);
        }
        const auto isOnArtwork = [&](QPointF point) {
            const std::optional<Cell> cell = geometry_.cellAt(point);
            return cell && busy_.has(*cell);
        };
        for (const DigitBatch* batch :
             {&givens_, &entries_, &wrongGivens_, &wrongEntries_, &notes_, &givenNotes_,
              &soughtNotes_, &fadedNotes_, &innerNotes_, &cornerNotes_}) {
            if (!busy_.empty() && batch != &fadedNotes_)
                batch->drawHalos(painter, theme_.surface, isOnArtwork);
            batch->draw(painter);
        }
        underlineTrials(painter);
    }

private:
    /// The board with an explanation's notes in place of the player's, and without the notes that
    /// its badges draw.
    Board markedBoard() const
    {
        Board board = scene_.board;
        for (const Marks::Notes& notes : scene_.marks.notes)
            board[notes.cell].centre = notes.digits;
        for (const Marks::Notes& notes : scene_.marks.notes)
            board[notes.cell].corner = {};
        for (const Marks::Badge& badge : scene_.marks.badges) {
            board[badge.candidate.cell].centre.remove(badge.candidate.digit);
            board[badge.candidate.cell].corner = {};
        }
        return board;
    }

    void addValue(Cell cell, Digit value)
    {
        const bool isWrong = amiss_.has(cell);
        const bool isGiven = scene_.puzzle.givens[cell] != noDigit;
        DigitBatch& plain = isGiven ? givens_ : entries_;
        DigitBatch& wrong = isGiven ? wrongGivens_ : wrongEntries_;
        const QPointF belowStrip(0, hasTopStrip_ ? geometry_.pitch() * 0.04 : 0);
        (isWrong ? wrong : plain).add(value, geometry_.cellRect(cell).center() + belowStrip);
    }

    void underlineTrials(QPainter& painter) const
    {
        const double pitch = geometry_.pitch();
        QPen dots(theme_.entry, std::max(pitch / 26, 1.3), Qt::CustomDashLine, Qt::RoundCap);
        dots.setDashPattern({0.01, 2});
        painter.setPen(dots);
        for (const Cell cell : scene_.onTrial) {
            const QPointF below = geometry_.cellRect(cell).center() + QPointF(0, pitch * 0.32);
            painter.drawLine(below - QPointF(pitch * 0.195, 0), below + QPointF(pitch * 0.21, 0));
        }
    }

    void addNotes(Cell cell, const CellState& state)
    {
        const QRectF area = geometry_.noteArea(cell);
        // Pencil marks that the puzzle gives are back as soon as the player has none of their own.
        const Digits allowed = scene_.puzzle.allowedIn(cell);
        const Digits given = allowed == scene_.shape().digits() ? Digits() : allowed;
        const Digits centre = state.centre.empty() && !scene_.isExplaining() ? given : state.centre;
        if (!state.corner.empty()) {
            addCornerNotes(area, state.corner);
            for (const Digit digit : centre)
                innerNotes_.add(digit, geometry_.noteRect(innerArea(area), digit).center());
            return;
        }
        const bool isFiltered = scene_.filter != NoteFilter();
        for (const Digit digit : centre) {
            DigitBatch& plain = given.has(digit) ? givenNotes_ : notes_;
            DigitBatch& shown = isFiltered || digit == sought_ ? soughtNotes_ : plain;
            DigitBatch& batch = scene_.filter.passes(centre, digit) ? shown : fadedNotes_;
            batch.add(digit, geometry_.noteRect(area, digit).center());
        }
    }

    void addCornerNotes(const QRectF& area, Digits digits)
    {
        const double margin = cornerSize_ * 0.48;
        const QRectF ring = area - QMarginsF(margin, margin, margin, margin);
        const int count = digits.count();
        // The places in use are filled in reading order, so the digits always read upwards.
        std::array places = cornerPlaces;
        std::ranges::sort(std::span(places).first(std::min<std::size_t>(count, places.size())), {},
                          [](QPoint place) { return std::pair(place.y(), place.x()); });
        int index = 0;
        for (const Digit digit : digits) {
            // More than the ring has places for go along the top and the bottom.
            const int perRow = (count + 1) / 2;
            const QPointF place = count <= std::ssize(cornerPlaces)
                ? QPointF(places[index]) / 2
                : QPointF(double(index % perRow) / (perRow - 1), index < perRow ? 0 : 1);
            cornerNotes_.add(digit,
                             ring.topLeft()
                                 + QPointF(place.x() * ring.width(), place.y() * ring.height()));
            ++index;
        }
    }

    const BoardGeometry& geometry_;
    const Scene& scene_;
    const Theme& theme_;
    Digit sought_ = noDigit;
    CellSet amiss_ = scene_.amiss();
    CellSet busy_;

    bool hasTopStrip_ = geometry_.drawing().linesCellEdges;
    double valueSize_ = geometry_.pitch() * (hasTopStrip_ ? 0.52 : 0.58);
    // Notes of two figures need a gap between them.
    double noteScale_ = Names::digit(scene_.shape().size()).size() > 1 ? 0.76 : 1;
    double noteSize_ = noteSize(geometry_.noteRect(Candidate{Cell{}, 1})) * noteScale_;
    double innerSize_ =
        noteSize(geometry_.noteRect(innerArea(geometry_.noteArea({})), 1)) * 1.15 * noteScale_;
    double cornerSize_ =
        std::max(geometry_.noteArea({}).height() * 0.25, std::min(8.0, geometry_.pitch() / 3));
    // A light stroke vanishes at small sizes, and among a setter's colours.
    QFont::Weight entryWeight_ =
        valueSize_ < 24 || scene_.shape().asDrawn() ? QFont::Normal : theme_.entryWeight;

    DigitBatch givens_{valueSize_, QFont::Bold, theme_.text};
    DigitBatch entries_{valueSize_, entryWeight_, theme_.entry};
    DigitBatch wrongGivens_{valueSize_, QFont::Bold, theme_.tone(Tone::Wrong).ink};
    DigitBatch wrongEntries_{valueSize_, entryWeight_, theme_.tone(Tone::Wrong).ink};
    DigitBatch notes_{noteSize_, QFont::Normal, theme_.note};
    DigitBatch givenNotes_{noteSize_, QFont::DemiBold, theme_.text};
    DigitBatch soughtNotes_{noteSize_, QFont::Bold, theme_.entry};
    DigitBatch fadedNotes_{noteSize_, QFont::Normal, faded(theme_.note)};
    DigitBatch innerNotes_{innerSize_, QFont::Normal, theme_.note};
    DigitBatch cornerNotes_{cornerSize_, QFont::DemiBold, theme_.tone(Tone::Third).ink};
};

} // namespace

void paintDigits(const Canvas& canvas) { DigitPainter(canvas).paint(canvas.painter); }

} // namespace nonet
