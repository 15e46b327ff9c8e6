#include "core/recognise/dossier.h"
#include "core/recognise/survey/survey.h"
#include "tests/core/recognise/setter.h"
#include "tests/support/test.h"

namespace nonet::test {

class SurveyTest : public QObject {
    Q_OBJECT

    using Form = recognition::Form;

    static art::Element stroke(std::vector<Spot> points, double width = 0.3, double head = 0)
    {
        return {art::Line{std::move(points), width, setterGrey, head}};
    }

    /// Each mark as "cells:numbers", if all are of that form.
    static QString marksIn(art::Artwork artwork, Form form)
    {
        QStringList marks;
        for (const auto& kind : recognition::survey(*Shape::classic(9), {std::move(artwork)}, {})) {
            for (const recognition::Mark& mark : kind.marks) {
                QStringList cells;
                for (const Cell cell : mark.cells)
                    cells << QString::number(indexOf(cell));
                QString text = kind.form == form ? cells.join('.') : "other";
                for (const int number : mark.numbers)
                    text += QStringLiteral(":%1").arg(number);
                marks << text;
            }
        }
        return marks.join(' ');
    }

private slots:
    void followsLines()
    {
        QCOMPARE(marksIn({stroke({{.5, .5}, {3.5, .5}, {4.5, 1.5}})}, Form::Line), "0.1.2.3.13");
        QCOMPARE(marksIn({stroke({{.5, .5}, {1, 1}, {1.5, .5}})}, Form::Line), "other");
    }

    void leavesOutWhatShowsOnlyTheBoard()
    {
        QCOMPARE(marksIn({stroke({{3, 0}, {3, 9}}, .06)}, Form::Line), "");
        QCOMPARE(marksIn({stroke({{2, 0}, {2, 9}}, .06)}, Form::Line), "other");
    }

    void startsEachBranchAtTheBulb()
    {
        const art::Element bulb = discAt({1.5, .5}, .8, setterGrey);
        QCOMPARE(marksIn({bulb, stroke({{.5, .5}, {3.5, .5}})}, Form::BulbLine), "1.2.3 1.0");
        QCOMPARE(marksIn({bulb, stroke({{2.5, 1.5}, {2.5, .5}}), stroke({{3.5, .5}, {1.5, .5}})},
                         Form::BulbLine),
                 "1.2.3 1.2.11");
    }

    void readsAPill()
    {
        const art::Tile pill{{1, .5}, 1.8, .8, .4, 0, setterWhite, setterGrey, .05};
        QCOMPARE(marksIn({{pill}, stroke({{1.5, .9}, {1.5, 2.5}}, .05, .3)}, Form::Arrow),
                 "0.1.10.19:2");
    }

    void readsSignsFromTheOpenEnd()
    {
        QCOMPARE(marksIn({textAt({1, .5}, "<"), textAt({.5, 1}, "v")}, Form::Sign), "1.0 0.9");
        QCOMPARE(marksIn({{art::Text{{.5, 1}, "<", .5, setterBlack, 90}}}, Form::Sign), "9.0");
        QCOMPARE(marksIn({stroke({{.9, .4}, {1.1, .5}, {.9, .6}}, .03)}, Form::Sign), "0.1");
    }

    void readsChevronsInShadedCells()
    {
        const art::Element shade{art::Tile{{.5, .5}, 1, 1, 0, 0, setterGrey}};
        QCOMPARE(marksIn({shade, stroke({{.88, .4}, {.94, .5}, {.88, .6}}, .02)}, Form::Peak), "0");
        QCOMPARE(marksIn({shade, stroke({{.94, .4}, {.88, .5}, {.94, .6}}, .02)}, Form::Pit), "0");
    }

    void pairsClonesThatTouch()
    {
        art::Artwork shading;
        for (const Spot middle : {Spot{2.5, .5}, {2.5, 1.5}, {3.5, 1.5}, {3.5, 2.5}})
            shading.push_back({art::Tile{middle, 1, 1, 0, 0, setterGrey}});
        const auto dossier =
            recognition::dossierOf(*Shape::classic(9), {shading}, "Grey cells are clones.");
        const std::vector cells{toCell(2), toCell(11), toCell(12), toCell(21)};
        QVERIFY(dossier.topics.at(0).readings.at(0).said.meaning->rule
                == std::string_view("clone"));
        QVERIFY(dossier.topics.at(0).readings.at(0).clues.at(0).cells == cells);
    }

    void readsAnArrowThatIsWritten()
    {
        QCOMPARE(marksIn({textAt({6.5, -.5}, "11↘")}, Form::DiagonalNumber), "7.17:11");
    }

    void takesALooseLabelIntoItsCage()
    {
        const art::Cage cage{{{0, 0}, {0, 1}}, "", setterBlack, setterBlack};
        QCOMPARE(marksIn({{cage}, textAt({.15, .15}, "12", .2)}, Form::Cage), "0.1:12");
    }
};

} // namespace nonet::test

NONET_TEST(nonet::test::SurveyTest)
#include "survey_test.moc"
