#include "core/explain/rules_lesson.h"

#include "core/generate/generate.h"
#include "core/logic/finders.h"

namespace nonet {
namespace {

class RulesTeacher {
    Q_DECLARE_TR_FUNCTIONS(RulesTeacher)

public:
    explicit RulesTeacher(const Generated& example)
        : example_(example), shape_(*example.puzzle.shape)
    {}

    std::vector<Slide> teach(Variant variant) &&
    {
        if (variant == Variant())
            teachClassic();
        if (variant.jigsaw) {
            show(tr("Regions"), houseOf(HouseKind::Region, 4),
                 {tr("The heavy lines make irregular regions in place of the boxes."),
                  tr("<g>Each region</g> holds every digit once, as each row and column does.")});
        }
        if (variant.killer)
            teachCages();
        if (variant.diagonal) {
            show(tr("Diagonals"), houseOf(HouseKind::FallingDiagonal),
                 {tr("Rows, columns and boxes follow the classic rules."),
                  tr("<g>Each of the two long diagonals</g> also holds every digit once.")});
        }
        if (variant.windoku) {
            show(tr("Windows"), houseOf(HouseKind::Extra),
                 {tr("Rows, columns and boxes follow the classic rules."),
                  tr("<g>Each of the four shaded windows</g> also holds every digit once.")});
        }
        if (variant.samurai) {
            show(tr("Five grids"), houseOf(HouseKind::Box, 8),
                 {tr("Each of the five grids follows the classic rules. A row or a column ends at "
                     "the edge of its own grid."),
                  tr("Where two grids overlap, <g>one box</g> belongs to both. What you find in "
                     "one grid then helps you in the other.")});
        }
        return std::move(slides_);
    }

private:
    void teachClassic()
    {
        show(tr("The aim"), {},
             {tr("Fill every empty cell with a digit from 1 to 9."),
              tr("The bold digits are given, and never change. There are three rules, and no "
                 "arithmetic.")});
        show(tr("Rows"), houseOf(HouseKind::Row, 3),
             {tr("<g>Each row</g> holds every digit from 1 to 9, once each.")});
        show(tr("Columns"), houseOf(HouseKind::Column, 5),
             {tr("<g>Each column</g> holds every digit from 1 to 9, once each.")});
        show(tr("Boxes"), houseOf(HouseKind::Box, 2),
             {tr("The heavy lines make nine boxes. <g>Each box</g> also holds every digit from 1 "
                 "to 9, once each."),
              tr("Only one way to fill the board keeps all three rules, and you never need to "
                 "guess.")});
        const Position start(example_.puzzle);
        const Step first = firstStep(start, Technique::HiddenSingle).value();
        for (Slide& slide : slidesOf(first, start, Notation::Words))
            slides_.push_back({tr("A first digit"), std::move(slide.page)});
        show(tr("Your turn"), {},
             {tr("Select a cell, and type a digit or press it on the keypad. In the Note mode it "
                 "is written small, as a reminder of what may go there."),
              tr("Undo takes back any move. When you are stuck, press Hint.")});
    }

    void teachCages()
    {
        const Cage& cage = *std::ranges::min_element(shape_.cages(), {}, [](const Cage& each) {
            return std::abs(std::ssize(each.cells) - 3);
        });
        QStringList terms;
        for (const Cell cell : cage.cells)
            terms << Names::digit(example_.solution[cell]);
        show(tr("Cages"), cage.cells,
             {tr("The dashed lines make cages. A cage's digits add up to the number in its "
                 "corner, and none of them repeats."),
              tr("Here, <g>%1 = %2</g>.").arg(terms.join(u" + ")).arg(cage.sum),
              tr("The classic rules still hold.")});
        show(tr("The rule of 45"), houseOf(HouseKind::Box),
             {tr("The digits from 1 to 9 add up to 45, and so does <g>every box</g>, row and "
                 "column."),
              tr("Compare 45 with the sums of the cages there. The difference often gives away a "
                 "cell that sticks in or out.")});
    }

    std::vector<Cell> houseOf(HouseKind kind, int number = 0) const
    {
        return std::ranges::find_if(
                   shape_.houses(),
                   [&](const House& house) { return house.kind == kind && house.number >= number; })
            ->cells;
    }

    /// The cells are tinted, and filled in from the solution.
    void show(const QString& title, const std::vector<Cell>& cells, const QStringList& texts)
    {
        Slide slide{title};
        for (const QString& text : texts)
            slide.page.paragraphs.push_back({Sentence::fromMarkup(text)});
        slide.page.marks.tints.push_back({cells, Tone::Pattern});
        Position position(example_.puzzle);
        for (const Cell cell : CellSet(cells) & position.emptyCells())
            position.place({cell, example_.solution[cell]});
        slide.position = std::make_shared<Position>(std::move(position));
        slides_.push_back(std::move(slide));
    }

    const Generated& example_;
    const Shape& shape_;
    std::vector<Slide> slides_;
};

} // namespace

std::optional<RulesLesson> rulesLessonFor(Variant variant, const std::stop_token& stop)
{
    const auto example = generate({.level = levelsFor(variant, 9).front(),
                                   .symmetry = Symmetry::Rotate,
                                   .seed = 1,
                                   .variant = variant},
                                  stop);
    if (!example)
        return std::nullopt;
    return RulesLesson{example->puzzle, RulesTeacher(*example).teach(variant)};
}

} // namespace nonet
