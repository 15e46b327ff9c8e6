#include "core/formats/sudokupad/css_colour.h"
#include "core/formats/sudokupad/svg_path.h"
#include "core/rules/outlines.h"
#include "tests/support/test.h"

#include <cmath>

using namespace nonet;
using namespace nonet::sudokupad;

class TestSvg : public QObject {
    Q_OBJECT

    static QString spelt(Spot spot)
    {
        // Adding zero takes the sign off a negative zero.
        const auto rounded = [](double number) { return std::round(number * 100) / 100 + 0.; };
        return QString("%1,%2").arg(rounded(spot.x)).arg(rounded(spot.y));
    }

    static QString spelt(const Runs& runs)
    {
        QStringList all;
        for (const std::vector<Spot>& run : runs) {
            QStringList points;
            for (const Spot spot : run)
                points << spelt(spot);
            all << points.join(' ');
        }
        return all.join(" / ");
    }

    static Runs outlineOf(const std::vector<Location>& cells, double inset)
    {
        Runs rings = rules::outlinesOf(cells, inset);
        std::ranges::transform(rings, rings.begin(), rules::closed);
        return rings;
    }

private slots:
    void coloursInEveryNotation()
    {
        const std::map<std::string, QByteArray> cases{{"#1a2B3c", "1a2b3cff"},
                                                      {"1a2b3c", "1a2b3cff"},
                                                      {"#f80", "ff8800ff"},
                                                      {"#f808", "ff880088"},
                                                      {"#01020304", "01020304"},
                                                      {" Pink ", "ffc0cbff"},
                                                      {"red", "ff0000ff"},
                                                      {"aliceblue", "f0f8ffff"},
                                                      {"yellowgreen", "9acd32ff"},
                                                      {"rgb(1, 2, 3)", "010203ff"},
                                                      {"rgba(-36,300,0,0.6)", "00ff0099"},
                                                      {"rgb(100% 0% 20% / 40%)", "ff003366"},
                                                      {"hsl(120deg, 100%, 25%)", "008000ff"},
                                                      {"hsla(-120,100%,50%,.2)", "0000ff33"},
                                                      {"none", "00000000"},
                                                      {"transparent", "00000000"},
                                                      {"oklch(88% 0.1 200)", "808080ff"},
                                                      {"#12345", "808080ff"}};
        for (const auto& [text, expected] : cases) {
            const auto bytes = std::bit_cast<std::array<char, 4>>(cssColour(text));
            QCOMPARE(text.c_str() + QByteArray(bytes.data(), 4).toHex(), text.c_str() + expected);
        }
    }

    void straightPaths_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("M1 2L3,4") << "1,2 3,4";
        QTest::newRow("m1 2 3 4 1 1") << "1,2 4,6 5,7";
        QTest::newRow("M1 1h2v2H0V0z") << "1,1 3,1 3,3 0,3 0,0 1,1";
        QTest::newRow("M0 0l1 0zl0 1") << "0,0 1,0 0,0 / 0,0 0,1";
        QTest::newRow("M0 0l1 0m1 1l1 0") << "0,0 1,0 / 2,1 3,1";
        QTest::newRow("M.5.5l-1-1e1+2+2") << "0.5,0.5 -0.5,-9.5 1.5,-7.5";
        QTest::newRow("M0 0A0 5 0 0 0 2 2") << "0,0 2,2";
        QTest::newRow("M0 0L1 1L2 x L3 3") << "0,0 1,1";
        QTest::newRow("M0 0L1 1z 4 4") << "0,0 1,1 0,0";
        QTest::newRow("M0 0L1e99 1") << "";
        QTest::newRow("4 4") << "";
    }

    void straightPaths()
    {
        QFETCH(QString, expected);
        QCOMPARE(spelt(flattenPath(QTest::currentDataTag(), 99)), expected);
    }

    void curves_data()
    {
        QTest::addColumn<QString>("passes");
        QTest::newRow("M0 0Q4 8 8 0") << "4,4";
        QTest::newRow("M0 0q4 8 8 0t8 0") << "12,-4";
        QTest::newRow("M0 0C0 8 8 8 8 0") << "4,6";
        QTest::newRow("M0 0c0 8 8 8 8 0s8-8 8 0") << "12,-6";
        QTest::newRow("M0 0A4 4 0 0 1 8 0") << "4,-4";
        QTest::newRow("M0 0a1 1 0 008 0") << "4,4";
        QTest::newRow("M4 0A4 4 0 0 1 0 4") << "2.83,2.83";
        QTest::newRow("M4 0A4 4 0 1 0 0 4") << "-2.83,-2.83";
        QTest::newRow("M4 0A4 4 0 1 1 0 4") << "6.83,6.83";
        QTest::newRow("M0 0A4 2 90 0 1 0 8") << "2,4";
    }

    void curves()
    {
        QFETCH(QString, passes);
        const QString points = spelt(flattenPath(QTest::currentDataTag(), 99));
        QVERIFY2(points.split(' ').contains(passes), qPrintable(points));
    }

    void anEndlessPathStopsPastTheLimit()
    {
        const std::string path = "M0 0" + QByteArray("h1").repeated(999).toStdString();
        QCOMPARE(flattenPath(path, 10).front().size(), 12);
    }

    void transformsApplyFromTheRight()
    {
        Runs runs{{{1, 0}}};
        QCOMPARE(transformRuns(runs, "scale(2) translate(1, 3)"), 2);
        QCOMPARE(spelt(runs), "4,6");
        transformRuns(runs, "matrix(1 0 0 1 0 1),rotate(90 4 5)");
        QCOMPARE(spelt(runs), "3,6");
    }

    void outlinesRunInsideTheCells()
    {
        QCOMPARE(spelt(outlineOf({{0, 0}, {1, 0}, {1, 1}}, 0.1)),
                 "0.9,0.1 0.9,1.1 1.9,1.1 1.9,1.9 0.1,1.9 0.1,0.1 0.9,0.1");
        QCOMPARE(outlineOf({{0, 0}, {1, 1}}, 0).size(), 2);
        const Runs ring =
            outlineOf({{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}}, 0);
        QCOMPARE(spelt(ring), "3,0 3,3 0,3 0,0 3,0 / 1,1 1,2 2,2 2,1 1,1");
    }
};

NONET_TEST(TestSvg)
#include "svg_test.moc"
