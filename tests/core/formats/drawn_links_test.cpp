#include "core/formats/read.h"
#include "core/model/grid_outline.h"
#include "core/play/fog.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nonet;

class TestDrawnLinks : public QObject {
    Q_OBJECT

    /// A SudokuPad puzzle: 4x4 with boxes, below a row that is a margin with a number in it.
    static QJsonObject withMargin()
    {
        QJsonArray regions;
        for (int box = 0; box < 4; ++box) {
            QJsonArray cells;
            for (int i = 0; i < 4; ++i)
                cells.append(QJsonArray{1 + box / 2 * 2 + i / 2, box % 2 * 2 + i % 2});
            regions.append(cells);
        }
        const QJsonArray row{QJsonObject(), QJsonObject(), QJsonObject(), QJsonObject()};
        const QJsonObject number{{"center", QJsonArray{0.5, 1.5}}, {"text", "7"}};
        return {{"cells", QJsonArray{row, row, row, row, row}},
                {"regions", regions},
                {"overlays", QJsonArray{number}},
                {"metadata", QJsonObject{{"solution", "....1234341221434321"}}}};
    }

    static Puzzle withLightsOn(const QJsonArray& cells)
    {
        QJsonObject root = withMargin();
        root["foglight"] = cells;
        return readFirst(QJsonDocument(root).toJson())->puzzle;
    }

private slots:
    void aMarginUnderFogStaysOnTheBoard()
    {
        QJsonArray lights{QJsonArray{0, 0}, QJsonArray{0, 2}, QJsonArray{0, 3}};
        const Puzzle fogged = withLightsOn(lights);
        QCOMPARE(fogged.shape->rowCount(), 5);
        QVERIFY(fogOver(fogged, fogged.givens).has(toCell(1)));

        lights.append(QJsonArray{0, 1});
        QCOMPARE(withLightsOn(lights).shape->rowCount(), 4);
    }

    void outlinesLieUnderWhatIsOverTheGrid()
    {
        const Puzzle puzzle = withLightsOn({QJsonArray{1, 1}});
        const art::Artwork& artwork = puzzle.shape->asDrawn()->artwork;
        QVERIFY(art::asGridOutline(artwork.front()));
        QVERIFY(std::holds_alternative<art::Text>(artwork.back().figure));
    }
};

NONET_TEST(TestDrawnLinks)
#include "drawn_links_test.moc"
