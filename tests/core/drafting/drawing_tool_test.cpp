#include "core/drafting/drawing_tool.h"
#include "core/drafting/editable_copy.h"
#include "core/model/random.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/test.h"

using namespace nonet;

class TestDrawingTool : public QObject {
    Q_OBJECT

    static Transcript blank(int size = 9) { return Transcript(emptyPuzzle(Shape::classic(size))); }

    static const Stencil& stencilNamed(const QString& name)
    {
        return *std::ranges::find(allStencils(), name, &Stencil::name);
    }

    /// "0.1=5" for each clue: its cells, then its numbers.
    static QString cluesIn(const Transcript& transcript)
    {
        QStringList clues;
        for (const Clue& clue : transcript.puzzle().shape->clues()) {
            QStringList cells;
            QStringList numbers;
            for (const Cell cell : clue.cells)
                cells << QString::number(indexOf(cell));
            for (const int number : clue.numbers)
                numbers << QString::number(number);
            clues << cells.join(u'.') + u'=' + numbers.join(u'.');
        }
        return clues.join(u' ');
    }

    /// @x,y presses there and ^ lets go, >N reaches cell N and :N moves to it, #12 types 1 and 2,
    /// and _ ! x < ~ are Space, Enter, Delete, Backspace and Escape.
    static void run(DrawingTool& tool, const QString& script)
    {
        const std::map<QString, std::function<void(DrawingTool&)>> keys{
            {"^", &DrawingTool::release},   {"_", &DrawingTool::vary},
            {"!", &DrawingTool::confirm},   {"x", &DrawingTool::erase},
            {"<", &DrawingTool::backspace}, {"~", &DrawingTool::cancel}};
        for (const QString& word : script.split(u' ')) {
            const QString rest = word.mid(1);
            if (word[0] == u'@') {
                tool.press({rest.section(u',', 0, 0).toDouble(), rest.section(u',', 1).toDouble()},
                           false);
            } else if (word[0] == u'>') {
                tool.reach(toCell(rest.toInt()));
            } else if (word[0] == u':') {
                tool.moveTo(toCell(rest.toInt()));
            } else if (word[0] == u'#') {
                for (const QChar figure : rest)
                    tool.type(figure.digitValue());
            } else {
                keys.at(word)(tool);
            }
        }
    }

    static void typeNumbersOf(const Clue& clue, DrawingTool& tool)
    {
        const Stencil& stencil = tool.stencil();
        if (stencil.typing == Stencil::Typing::Digits) {
            for (const int digit : clue.numbers)
                tool.type(digit);
        } else if (stencil.typing != Stencil::Typing::Nothing) {
            run(tool, QString("#%1").arg(clue.numbers.at(stencil.slot)));
        }
    }

    static void drawByKeys(const Clue& clue, DrawingTool& tool)
    {
        const Anchor anchor = clue.kind->anchor;
        std::span<const Cell> cells = clue.cells;
        const bool isTwin = tool.stencil().manner == Stencil::Manner::Twin;
        if (anchor == Anchor::Path || anchor == Anchor::Area) {
            for (const Cell cell : cells.first(cells.size() / (isTwin ? 2 : 1))) {
                tool.moveTo(cell);
                tool.vary();
            }
        } else if (!cells.empty()) {
            tool.moveTo(cells.front());
            for (int turn = 0; turn < 8 && tool.picker().cells() != clue.cells; ++turn)
                tool.vary();
        }
        if (isTwin) {
            tool.confirm();
            tool.moveTo(cells[cells.size() / 2]);
        }
        typeNumbersOf(clue, tool);
        tool.confirm();
    }

private slots:
    void everyExampleOfEveryRuleCanBeDrawn()
    {
        QStringList faults;
        for (const Rule* rule : allRules()) {
            for (const Clue& example : rule->examples()) {
                const ShapePtr wanted = *Shape::make({.clues = {example}});
                const auto draws = [&](const Stencil& stencil) {
                    if (stencil.rule != rule)
                        return false;
                    Transcript transcript = blank();
                    DrawingTool tool(stencil, transcript);
                    drawByKeys(example, tool);
                    return *transcript.puzzle().shape == *wanted;
                };
                if (std::ranges::none_of(allStencils(), draws))
                    faults << nameOf(*rule);
            }
        }
        QVERIFY(test::isFaultless(faults));
    }

    void draws_data()
    {
        QTest::addColumn<QString>("stencil");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("clues");
        const auto row = [](const char* name, const char* stencil, const char* script,
                            const char* clues) {
            QTest::newRow(name) << stencil << script << clues;
        };
        row("a drag draws a line", "Thermometer", "@2.5,0.5 >1 >9 ^", "2.1.9=");
        row("a click draws none", "Thermometer", "@2.5,0.5 ^", "");
        row("going back takes it up", "Thermometer", "@0.5,0.5 >1 >2 >1 >10 ^", "0.1.10=");
        row("a fork", "Thermometer", ">1 ! :0 >9 !", "0.1= 0.9=");
        row("the other way round", "Thermometer", ">1 ! >0 !", "1.0=");
        row("Delete takes the whole line", "Thermometer", ">1 >2 ! :40 >41 ! :1 x", "40.41=");
        row("Escape drops it", "Thermometer", ">1 ~ >2 !", "1.2=");
        row("a loop", "Parity line", ">1 >10 >9 >0 !", "0.1.10.9.0=");
        row("the usual number", "White dot", "@0.9,0.5 ^", "0.1=1.1");
        row("a number that holds", "Black dot", "#3 @0.9,0.5 ^ @4.5,4.1 ^", "0.1=0.3 31.40=0.3");
        row("and is replaced", "White dot", "#3 ! #4 :40 !", "0.1=3.1 40.41=4.1");
        row("a second click", "White dot", "@0.9,0.5 ^ @1.1,0.5 ^", "");
        row("a click near a corner", "White dot", "@0.99,0.95 ^", "0.1=1.1");
        row("a drag across a corner", "White dot", "@0.5,0.5 >10 ^", "0.10=1.1");
        row("a click beside the board", "White dot", "@-0.2,0.5 ^", "");
        row("the larger side", "Greater than", "@0.9,0.5 ^ @1.1,0.5 ^", "1.0=");
        row("the nearest corner", "Quadruple", "@1.2,1.1 ^ #2271 < !", "0.1.9.10=2.2.7");
        row("the last corner", "Quadruple", ":80 #5 !", "70.71.79.80=5");
        row("each cell of a drag", "Even cell", "@0.5,0.5 >1 ^", "0=0 1=0");
        row("a cell twice", "Even cell", "! !", "");
        row("below a column", "Sandwich", "@2.5,9.5 ^ #0 !", "74.65.56.47.38.29.20.11.2=0");
        row("both ends", "X-sum", "#8 ! :8 _ #9 !", "0.1.2.3.4.5.6.7.8=8 8.7.6.5.4.3.2.1.0=9");
        row("a click turns a diagonal", "Little killer", "@2.5,-0.5 ^ @2.5,-0.5 ^ #7 !", "1.9=7");
        row("a corner's one cell", "Little killer", "@1.5,9.5 ^ #7 !", "72=7");
        row("another sum", "Killer", ">1 #3 ! :1 #17 !", "0.1=17");
        row("the next drag makes the cage", "Killer", "@0.5,0.5 >1 ^ #17 @4.5,0.5 >5 ^ #4 !",
            "0.1=17 4.5=4");
        row("a sum typed beforehand", "Killer", "#7 @4.5,0.5 >5 ^ !", "4.5=7");
        row("a refused sum is dropped", "Killer", "@0.5,0.5 >1 ^ #18 @4.5,0.5 >5 ^ #4 !", "4.5=4");
        row("a turn after the sum", "Little killer", "@2.5,-0.5 ^ #7 @2.5,-0.5 ^ !", "1.9=7");
        row("cells apart", "Extra region", "_ :40 _ :80 _ :40 _ !", "0.80=");
        row("a copy", "Clone", "@1.5,0.5 >0 ^ ! @4.5,4.5 ^", "0.1.40.41=");
        row("a switch", "Anti-knight", "! ! !", "=");
    }

    void draws()
    {
        QFETCH(QString, stencil);
        QFETCH(QString, script);
        QCOMPARE(std::ranges::count(allStencils(), stencil, &Stencil::name), 1);
        Transcript transcript = blank();
        DrawingTool tool(stencilNamed(stencil), transcript);
        run(tool, script);
        QVERIFY(!tool.fault());
        QTEST(cluesIn(transcript), "clues");
    }

    void refuses_data()
    {
        using enum ClueFault;
        using Cause = DrawingFault::Cause;
        QTest::addColumn<QString>("stencil");
        QTest::addColumn<QString>("script");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<ClueFault>("refusal");
        QTest::newRow("a leap") << "Thermometer"
                                << ">2 !" << Cause::Leap << ClueFault{};
        QTest::newRow("one cell") << "Thermometer"
                                  << "!" << Cause::Refused << TooShort;
        QTest::newRow("a loop") << "Thermometer"
                                << ">1 >10 >0 !" << Cause::Refused << Repeat;
        QTest::newRow("no number") << "Sandwich"
                                   << "!" << Cause::Refused << Numbers;
        QTest::newRow("too much") << "Sandwich"
                                  << "#36 !" << Cause::Refused << Impossible;
        QTest::newRow("off the rim") << "Sandwich"
                                     << ":40 #5 !" << Cause::Refused << NoCells;
        QTest::newRow("an idle cage") << "Killer"
                                      << "!" << Cause::Refused << Numbers;
        QTest::newRow("no cells") << "Killer"
                                  << "_ _ !" << Cause::Refused << NoCells;
        QTest::newRow("a copy on itself") << "Clone"
                                          << ">1 ! !" << Cause::NoRoomForCopy << ClueFault{};
        QTest::newRow("a copy past the rim") << "Clone"
                                             << ">1 ! :8 !" << Cause::NoRoomForCopy << ClueFault{};
    }

    void refuses()
    {
        QFETCH(QString, stencil);
        QFETCH(QString, script);
        Transcript transcript = blank();
        DrawingTool tool(stencilNamed(stencil), transcript);
        run(tool, script);
        QVERIFY(tool.fault() && !transcript.canUndo());
        QTEST(tool.fault()->cause, "cause");
        QTEST(tool.fault()->refusal, "refusal");
    }

    void whateverIsDrawnIsUndone()
    {
        Random random(19);
        int drawn = 0;
        for (const Stencil& stencil : allStencils()) {
            Transcript transcript = blank(4);
            DrawingTool tool(stencil, transcript);
            for (int input = 0; input < 150; ++input) {
                const int cell = random.below(16);
                const QStringList words{QString("@%1,%2")
                                            .arg(random.below(60) / 10.0 - 1)
                                            .arg(random.below(60) / 10.0 - 1),
                                        QString(">%1").arg(cell),
                                        QString(":%1").arg(cell),
                                        QString("#%1").arg(cell % 10),
                                        "^",
                                        "_",
                                        "!",
                                        "!",
                                        "x",
                                        "<",
                                        "~"};
                run(tool, words[random.below(static_cast<int>(words.size()))]);
                QVERIFY(tool.selection().cells.has(transcript.cursor()));
                QCOMPARE(tool.preview().puzzle().givens, transcript.puzzle().givens);
            }
            for (; transcript.canUndo(); ++drawn)
                transcript.undo();
            QVERIFY(transcript.sketch().isBlank());
        }
        QVERIFY(drawn > 200);
    }

    void textsAreUndoneAsTheyWereTyped()
    {
        Transcript transcript = blank(4);
        transcript.describe({"S"});
        transcript.describe({"Sun"});
        transcript.type(1);
        transcript.replace(emptyPuzzle(Shape::classic(6)), {"Moon"});
        transcript.describe({"Moons"});
        QStringList states;
        while (transcript.canUndo()) {
            transcript.undo();
            states << QString("%1 %2")
                          .arg(transcript.details().title.c_str())
                          .arg(filledCount(transcript.puzzle().givens));
        }
        QCOMPARE(states, QStringList({"Moon 0", "Sun 1", "Sun 0", " 0"}));
    }

    void aCopyOfAPuzzleAsDrawnKeepsItsKnownRules()
    {
        Transcript transcript = blank(4);
        DrawingTool tool(stencilNamed("Thermometer"), transcript);
        run(tool, ">1 !");
        const Grid answer = test::puzzleOf("1234341221434321").givens;
        const Puzzle fogged = test::asDrawn(transcript.puzzle(), answer, Fog{{toCell(15)}});
        QVERIFY(fogged.shape->clues().empty());
        QCOMPARE(editableCopyOf({fogged, {.title = "Mist", .level = Level::Easy}}),
                 Record({transcript.puzzle(), {"Mist"}}));
        QVERIFY(!editableCopyOf({test::openBoardPuzzle(test::Answer::Given)}));
    }
};

NONET_TEST(TestDrawingTool)
#include "drawing_tool_test.moc"
