#include "ui/paint/art/plate.h"
#include "ui/paint/digit_batch.h"
#include "ui/paint/layers.h"

#include <map>

namespace nonet {
namespace {

QColor faded(QColor colour)
{
    colour.setAlphaF(0.22F);
    return colour;
}

class DigitPainter {
public:
    explicit DigitPainter(const Canvas& canvas)
        : geometry_(canvas.geometry), scene_(canvas.scene), theme_(canvas.theme),
          layout_(canvas.notes)
    {
        if (const auto& plate = geometry_.drawing().plate)
            busy_ = plate->busyCells(scene_.shape(), theme_) - canvas.fogged;
        sought_ = scene_.filter.digit;
        if (sought_ == noDigit && scene_.showsSameNotes && scene_.marks.badges.empty())
            sought_ = scene_.sought();
    }

    void paint(QPainter& painter)
    {
        const Board& board = scene_.board;
        const CellSet pencilledIn = scene_.pencilledIn();
        for (const Cell cell : scene_.shape().cells()) {
            if (board[cell].value != noDigit)
                addValue(cell, board[cell].value);
            else if (!pencilledIn.has(cell))
                addNotes(cell);
        }
        const auto isOnArtwork = [&](QPointF point) {
            const std::optional<Cell> cell = geometry_.cellAt(point);
            return cell && busy_.has(*cell);
        };
        const auto draw = [&](const DigitBatch& batch, bool mayHaveHalos) {
            if (mayHaveHalos && !busy_.empty())
                batch.drawHalos(painter, theme_.surface, isOnArtwork);
            batch.draw(painter);
        };
        for (const DigitBatch* batch : {&givens_, &entries_, &wrongGivens_, &wrongEntries_})
            draw(*batch, true);
        for (const auto& [key, batch] : notes_)
            draw(batch, key.first != Look::Faded && key.first != Look::OnColour);
        underlineTrials(painter);
    }

private:
    enum class Look : std::uint8_t { Plain, Given, Sought, Faded, Corner, OnColour };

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

    void addNotes(Cell cell)
    {
        for (const NoteSpot& spot : layout_.spotsIn(cell)) {
            if (spot.isNoted || !scene_.isExplaining())
                batchFor(lookOf(spot), qRound(spot.size)).add(spot.note.digit, spot.centre);
        }
    }

    Look lookOf(const NoteSpot& spot) const
    {
        const auto [cell, digit] = spot.note;
        if (layout_.colouredIn(cell).has(digit))
            return Look::OnColour;
        if (!scene_.filter.passes(layout_.centreNotesIn(cell), digit))
            return layout_.markedIn(cell).has(digit) ? Look::Plain : Look::Faded;
        if (spot.layer == Layer::Corner)
            return Look::Corner;
        if (scene_.filter != NoteFilter() || digit == sought_)
            return Look::Sought;
        const Digits allowed = scene_.puzzle.allowedIn(cell);
        return allowed != scene_.shape().digits() && allowed.has(digit) ? Look::Given : Look::Plain;
    }

    DigitBatch& batchFor(Look look, int size)
    {
        if (const auto known = notes_.find({look, size}); known != notes_.end())
            return known->second;
        // In the order of Look.
        const std::array<std::pair<QFont::Weight, QColor>, 6> inks{{
            {QFont::Normal, theme_.note},
            {QFont::DemiBold, theme_.text},
            {QFont::Bold, theme_.entry},
            {QFont::Normal, faded(theme_.note)},
            {QFont::DemiBold, theme_.tone(Tone::Third).ink},
            {QFont::DemiBold, Qt::black},
        }};
        const auto& [weight, colour] = inks[static_cast<int>(look)];
        return notes_.try_emplace({look, size}, size, weight, colour).first->second;
    }

    const BoardGeometry& geometry_;
    const Scene& scene_;
    const Theme& theme_;
    const NoteLayout& layout_;
    Digit sought_ = noDigit;
    CellSet amiss_ = scene_.amiss();
    CellSet busy_;

    bool hasTopStrip_ = geometry_.drawing().linesCellEdges;
    double valueSize_ = geometry_.pitch() * (hasTopStrip_ ? 0.52 : 0.58);
    // A light stroke vanishes at small sizes, and among a setter's colours.
    QFont::Weight entryWeight_ =
        valueSize_ < 24 || scene_.shape().asDrawn() ? QFont::Normal : theme_.entryWeight;

    DigitBatch givens_{valueSize_, QFont::Bold, theme_.text};
    DigitBatch entries_{valueSize_, entryWeight_, theme_.entry};
    DigitBatch wrongGivens_{valueSize_, QFont::Bold, theme_.tone(Tone::Wrong).ink};
    DigitBatch wrongEntries_{valueSize_, entryWeight_, theme_.tone(Tone::Wrong).ink};
    /// By their look and size.
    std::map<std::pair<Look, int>, DigitBatch> notes_;
};

} // namespace

void paintDigits(const Canvas& canvas) { DigitPainter(canvas).paint(canvas.painter); }

} // namespace nonet
