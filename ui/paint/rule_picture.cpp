#include "ui/paint/rule_picture.h"

#include "ui/paint/layers.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

constexpr int sampleSize = 9;
constexpr int mostCellsAcross = 4;

/// In this order the first digits that fit are also telling ones: no bare 1, 2, 3.
constexpr std::array<Digit, sampleSize> sampleDigits{3, 1, 4, 7, 9, 5, 8, 2, 6};

/// Fills the cells so that they keep the clue and their houses. It gives up after so many tries.
bool fillSample(Puzzle& puzzle, std::span<const Cell> cells, CellMap<Digits> options, int& tries)
{
    for (const Constraint& constraint : puzzle.shape->constraints()) {
        if (narrowOnBoard(constraint, options) == Narrowing::Broken)
            return false;
    }
    if (cells.empty())
        return true;
    const Cell cell = cells.front();
    const Digits fitting = options[cell] & legalDigits(puzzle, puzzle.givens, cell);
    for (const Digit digit : sampleDigits) {
        if (!fitting.has(digit) || --tries < 0)
            continue;
        puzzle.givens[cell] = digit;
        options[cell] = Digits{digit};
        if (fillSample(puzzle, cells.subspan(1), options, tries))
            return true;
    }
    puzzle.givens[cell] = noDigit;
    return false;
}

std::optional<Puzzle> puzzleWith(const Clue& clue)
{
    const auto shape = Shape::make({.clues = {clue}});
    if (!shape)
        return std::nullopt;
    Puzzle puzzle = emptyPuzzle(*shape);
    if (clue.cells.empty())
        return puzzle;
    std::vector<Cell> cells = clue.cells;
    for (const Constraint& constraint : puzzle.shape->constraints()) {
        for (const Cell cell : constraint.cells) {
            if (std::ranges::count(cells, cell) == 0)
                cells.push_back(cell);
        }
    }
    int tries = 300;
    const CellMap<Digits> options(puzzle.shape->cellCount(), puzzle.shape->digits());
    return fillSample(puzzle, cells, options, tries) ? std::optional(puzzle) : std::nullopt;
}

/// An example that says the same: as it is, with the other's numbers, or a cell shorter.
Puzzle puzzleLike(const Rule& rule, const Clue& like)
{
    const std::vector<Clue> examples = rule.examples();
    std::vector<Clue> clues = examples;
    for (const Clue& example : examples) {
        clues.push_back({example.kind, example.cells, like.numbers});
        if (!example.cells.empty())
            clues.push_back(
                {example.kind, {example.cells.begin(), example.cells.end() - 1}, example.numbers});
    }
    const QString statement = rule.statement(like, sampleSize);
    for (const Clue& clue : clues) {
        if (rule.statement(clue, sampleSize) != statement)
            continue;
        if (std::optional<Puzzle> puzzle = puzzleWith(clue))
            return *std::move(puzzle);
    }
    return puzzleWith(examples.front()).value_or(emptyPuzzle(Shape::classic(sampleSize)));
}

QRectF partToShow(const Puzzle& puzzle, const ClueDrawing& drawing)
{
    QRectF cells;
    for (const Cell cell : puzzle.shape->cells()) {
        const auto [row, column] = puzzle.shape->locationOf(cell);
        if (puzzle.givens[cell] != noDigit)
            cells |= QRectF(column, row, 1, 1);
    }
    cells.setSize(cells.size().boundedTo({mostCellsAcross, mostCellsAcross - 1}));
    QRectF drawn;
    for (const Stroke& stroke : drawing.strokes) {
        const auto [least, most] = strokes::boundsOf(stroke.figure);
        drawn |= QRectF(QPointF(least.x, least.y), QPointF(most.x, most.y));
    }
    return cells | drawn | (drawn & QRectF(0, 0, sampleSize, sampleSize)).toAlignedRect();
}

/// A part of the board. It is drawn rather than clipped, since Qt writes no clips into an SVG.
void paintExcerpt(const Canvas& canvas, const QRect& cells)
{
    const BoardGeometry& geometry = canvas.geometry;
    const auto rectOf = [&](int x, int y, int width, int height) {
        return QRectF(geometry.cornerAt({y, x}), QSizeF(width, height) * geometry.pitch());
    };
    const auto paintLine = [&](const QRectF& line, bool isHeavy) {
        const double width = isHeavy ? geometry.heavyLine() : geometry.thinLine();
        const double before = geometry.snap(width / 2);
        canvas.painter.fillRect(line + QMarginsF(before, before, width - before, width - before),
                                isHeavy ? canvas.theme.heavyLine : canvas.theme.thinLine);
    };
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.fillRect(rectOf(cells.x(), cells.y(), cells.width(), cells.height()),
                            canvas.theme.surface);
    paintStrokes(canvas, Stroke::Layer::UnderGrid);
    // The board's own frame would only distract, unless a clue stands outside it.
    const bool showsFrame = geometry.outerRect() != geometry.boardRect();
    for (const bool heavy : {false, true}) {
        const auto takes = [&](int line, int last) {
            return heavy == (line % 3 == 0 && line < last && (line > 0 || showsFrame));
        };
        for (int x = cells.x(), last = x + cells.width(); x <= last; ++x) {
            if (takes(x, last))
                paintLine(rectOf(x, cells.y(), 0, cells.height()), heavy);
        }
        for (int y = cells.y(), last = y + cells.height(); y <= last; ++y) {
            if (takes(y, last))
                paintLine(rectOf(cells.x(), y, cells.width(), 0), heavy);
        }
    }
    paintStrokes(canvas, Stroke::Layer::OverGrid);
    paintDigits(canvas);
}

} // namespace

RuleSample sampleOf(const Rule& rule, const Clue& like)
{
    const Puzzle puzzle = puzzleLike(rule, like);
    return {puzzle, partToShow(puzzle, illustrationOf(*puzzle.shape))};
}

void paintRulePicture(QPainter& painter, const QRectF& area, const Theme& theme, const Rule& rule,
                      const Clue& like)
{
    const RuleSample sample = sampleOf(rule, like);
    const QRectF& shown = sample.shown;
    // A picture of two cells is not blown up, so that all have much the same scale.
    const QSizeF room = area.size() - QSizeF(3, 3);
    const double pitch = std::min(room.width() / std::max(shown.width(), 3.0),
                                  room.height() / std::max(shown.height(), 2.0));
    if (pitch < 1)
        return;
    const bool hasPixels =
        painter.paintEngine()->type() == QPaintEngine::Raster && !painter.transform().isScaling();
    // Type comes in whole sizes, so vectors are drawn in units that make a cell 100 wide.
    const double scale = hasPixels ? 1 : pitch / 100;
    const Shape& shape = *sample.puzzle.shape;
    const auto drawing = std::make_shared<const BoardDrawing>(BoardDrawing{illustrationOf(shape)});
    const BoardGeometry geometry(shape, drawing,
                                 {{}, extentOf(shape, *drawing) * pitch / scale + QSizeF(2.5, 2.5)},
                                 hasPixels ? 1 / painter.device()->devicePixelRatioF() : 0);
    const QPointF shift =
        area.center() / scale - geometry.pointAt({shown.center().x(), shown.center().y()});

    const QRect cells = (shown & QRectF(0, 0, sampleSize, sampleSize)).toAlignedRect();
    Scene scene = Scene::of(sample.puzzle);
    for (const Cell cell : shape.cells()) {
        if (const Location at = shape.locationOf(cell); !cells.contains(at.column, at.row))
            scene.board[cell].value = noDigit;
    }
    Theme quiet = theme;
    quiet.heavyLine = theme.quietText;
    painter.save();
    painter.scale(scale, scale);
    painter.translate(geometry.snap(shift.x()), geometry.snap(shift.y()));
    paintExcerpt({painter, geometry, scene, quiet}, cells);
    painter.restore();
}

} // namespace nonet
