#include "core/model/grid_outline.h"
#include "tests/support/artwork.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/test.h"
#include "ui/paint/art/plate.h"
#include "ui/paint/inks.h"
#include "ui/paint/painter.h"

#include <QGuiApplication>
#include <QPainter>

#include <array>

using namespace nonet;
using namespace nonet::test;

class TestArtwork : public QObject {
    Q_OBJECT

    struct Shot {
        explicit Shot(const Scene& scene, const Theme& theme = lightTheme(), double scale = 1)
            : image(QSize(402, 402) * scale, QImage::Format_RGB32), shape(scene.puzzle.shape),
              geometry(*shape, {0, 0, 402, 402}, 1 / scale)
        {
            image.setDevicePixelRatio(scale);
            image.fill(theme.window);
            QPainter painter(&image);
            paintBoard(painter, geometry, scene, theme);
        }

        QColor at(Spot spot) const { return image.pixelColor(geometry.pointAt(spot).toPoint()); }

        /// Whether an upright line is plainly darker than the cell to its left.
        bool isRuledAt(Spot spot) const
        {
            const QPoint line = geometry.pointAt(spot).toPoint() - QPoint(1, 0);
            return contrastBetween(image.pixel(line), image.pixel(line - QPoint(3, 0))) > 1.3;
        }

        /// The pixels of a colour in a square round the spot.
        int count(const QColor& colour, Spot spot, double reach) const
        {
            const QRect area = QRectF(geometry.pointAt(spot - Spot{reach, reach}),
                                      geometry.pointAt(spot + Spot{reach, reach}))
                                   .toRect()
                & image.rect();
            int found = 0;
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x)
                    found += image.pixel(x, y) == colour.rgb() ? 1 : 0;
            }
            return found;
        }

        QImage image;
        ShapePtr shape;
        BoardGeometry geometry;
    };

    static Scene sceneWith(art::Artwork artwork)
    {
        return Scene::of(boardWith(std::move(artwork)));
    }

    static const Theme& fetchTheme()
    {
        QFETCH(int, theme);
        return *std::array{&lightTheme(), &darkTheme(), &highContrastTheme()}[theme];
    }

    static void addThemes()
    {
        QTest::addColumn<int>("theme");
        QTest::newRow("light") << 0;
        QTest::newRow("dark") << 1;
        QTest::newRow("high contrast") << 2;
    }

private slots:
    void eachFigureLiesWhereItWasDrawn()
    {
        const QColor purple(200, 80, 240);
        const art::Patch frame{
            {{{2, 0}, {4, 0}, {4, 2}, {2, 2}}, {{2.4, 0.4}, {2.6, 0.4}, {2.6, 0.6}, {2.4, 0.6}}},
            purpleInk};
        const art::Tile bar{
            .centre = {0.5, 2.5}, .width = 0.8, .height = 0.2, .angle = 45, .fill = purpleInk};
        const art::Line arrow{{{1.5, 3.5}, {2.5, 3.5}}, 0.06, purpleInk, 0.3};
        const Shot shot(sceneWith({lineThrough({{0.5, 0.5}, {1.5, 1.5}}, purpleInk),
                                   {frame},
                                   {bar},
                                   {arrow},
                                   textAt({3.5, 2.5}, "<b>", 0.4)}));
        for (const Spot spot : {Spot{0.7, 0.7}, {2.2, 0.5}, {0.7, 2.7}, {2.35, 3.35}, {2.35, 3.65}})
            QCOMPARE(shot.at(spot), purple);
        for (const Spot spot : {Spot{1.5, 0.5}, {2.5, 0.5}, {0.7, 2.3}, {1.65, 3.35}})
            QCOMPARE(shot.at(spot), lightTheme().surface);
        // As markup it would draw nothing.
        QVERIFY(shot.count(Qt::black, {3.5, 2.5}, 0.4) > 50);
    }

    void aFigureLiesUnderOrOverTheGrid()
    {
        art::Element band = lineThrough({{1.5, 0.5}, {2.5, 0.5}}, purpleInk);
        QCOMPARE(Shot(sceneWith({band})).at({2, 0.5}), lightTheme().heavyLine);
        band.isOverGrid = true;
        QCOMPARE(Shot(sceneWith({band})).at({2, 0.5}), QColor(200, 80, 240));
    }

    void sureRulesDrawNothingOfTheirOwn()
    {
        const Layout layout{.size = 4,
                            .fallingDiagonal = true,
                            .clues = {clueOf(Cage{3, {toCell(0), toCell(1)}})},
                            .asDrawn = AsDrawn()};
        Scene scene = Scene::of(emptyPuzzle(*Shape::make(layout)));
        QCOMPARE(Shot(scene).image, Shot(sceneWith({})).image);
        scene.litClues = {0};
        QVERIFY(Shot(scene).count(lightTheme().entry, {1.5, 0.5}, 0.5) > 100);
        scene.brokenClues = {0};
        QVERIFY(Shot(scene).count(lightTheme().tone(Tone::Wrong).ink, {1.5, 0.5}, 0.5) > 100);
        QCOMPARE(Shot(scene).count(lightTheme().tone(Tone::Wrong).ink, {2.5, 2.5}, 1.4), 0);
    }

    void marginsHaveRoomButALimit()
    {
        const Shot shot(
            sceneWith({discAt({-1.5, 0.5}, 0.8, purpleInk), discAt({90, 0.5}, 0.8, purpleInk)}));
        QCOMPARE(shot.at({-1.5, 0.5}), QColor(200, 80, 240));
        QCOMPARE(shot.at({-0.5, 2.5}), lightTheme().surface);
        QVERIFY(shot.geometry.pitch() > 60);
    }

    void onlyLinesThatMeanSomethingAreDrawn()
    {
        const Theme& theme = lightTheme();
        const Shot open(Scene::of(openBoardPuzzle(Answer::Given)));
        QCOMPARE(open.count(theme.heavyLine, {1.5, 1}, 2), 0);
        QVERIFY(open.isRuledAt({1, 0.5}));
        QVERIFY(open.isRuledAt({3, 0.5}));

        const Shot latin(Scene::of(emptyPuzzle(*Shape::make(
            {.size = 4, .regions = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}}))));
        QCOMPARE(latin.count(theme.heavyLine, {2, 2}, 1.9), 0);
        QVERIFY(latin.count(theme.heavyLine, {0, 2}, 0.1) > 0);

        const Shot bare(Scene::of(
            emptyPuzzle(*Shape::make({.size = 4, .asDrawn = AsDrawn{.hasGridLines = false}}))));
        QVERIFY(!bare.isRuledAt({1, 0.5}));
        QVERIFY(Shot(sceneWith({shadingAt(1, 1, {211, 214, 221, 255})})).isRuledAt({1, 0.5}));
    }

    void coloursKeepTheirNames_data() { addThemes(); }
    void coloursKeepTheirNames()
    {
        const Theme& theme = fetchTheme();
        const Shot dots(
            sceneWith({discAt({0.5, 0.5}, 0.3, whiteInk), discAt({1.5, 0.5}, 0.3, blackInk),
                       discAt({2.5, 0.5}, 0.8, whiteInk)}),
            theme);
        QCOMPARE(dots.at({0.5, 0.5}), QColor(Qt::white));
        QCOMPARE(dots.at({1.5, 0.5}), QColor(Qt::black));
        QVERIFY(!theme.isDark || contrastBetween(dots.at({1.5, 0.643}), theme.surface) > 3);
        QCOMPARE(dots.at({2.5, 0.5}), theme.surface);

        for (const QColor colour : {QColor(0xFF0000), QColor(0xFFAFFF), QColor(0x67F067),
                                    QColor(0xFFE040), QColor(0x000080), QColor(0xCFCFCF)}) {
            for (const int alpha : {255, 128}) {
                const auto part = [](int value) { return static_cast<std::uint8_t>(value); };
                const art::Colour ink{part(colour.red()), part(colour.green()), part(colour.blue()),
                                      part(alpha)};
                const Shot shot(
                    sceneWith({lineThrough({{0.5, 0.5}, {1.5, 0.5}}, ink), shadingAt(2, 1, ink)}),
                    theme);
                for (const QColor& seen : {shot.at({0.5, 0.5}), shot.at({0.5, 1.5})}) {
                    const int turn = std::abs(seen.hsvHue() - colour.hsvHue());
                    QVERIFY2(colour.hsvHue() < 0 ? seen.hsvSaturation() < 55
                                                 : std::min(turn, 360 - turn) < 12,
                             qPrintable(colour.name() + seen.name()));
                    QVERIFY(contrastBetween(seen, theme.surface) > (theme.isDark ? 1.2 : 1.1));
                }
            }
        }
    }

    void textIsLegibleOnItsGround_data() { addThemes(); }
    void textIsLegibleOnItsGround()
    {
        const Theme& theme = fetchTheme();
        for (const auto& [ground, ink] : {std::pair(whiteInk, blackInk),
                                          {blackInk, whiteInk},
                                          {{255, 230, 0, 255}, blackInk}}) {
            const art::Text block{{0.5, 0.5}, "I", 0.6, ink};
            const Shot shot(sceneWith({discAt({0.5, 0.5}, 0.48, ground), {block, true}}), theme);
            QVERIFY(contrastBetween(shot.at({0.49, 0.5}), shot.at({0.65, 0.5})) >= 4.5);
        }
    }

    void digitsAndTheSelectionShowOnAnyColour_data() { addThemes(); }
    void digitsAndTheSelectionShowOnAnyColour()
    {
        const Theme& theme = fetchTheme();
        art::Element cover{
            art::Tile{.centre = {2, 2}, .width = 4, .height = 4, .fill = {30, 170, 230, 255}},
            true};
        Scene scene = sceneWith({cover});
        QCOMPARE(Shot(scene, theme).count(theme.surface, {2, 2}, 1.9), 0);
        scene.board[toCell(0)].value = 4;
        scene.board[toCell(1)].centre = {1, 2};
        scene.selection = Selection::only(toCell(15));
        scene.showsPeers = false;
        const Shot shot(scene, theme);
        QVERIFY(shot.count(theme.accent, {3, 3.5}, 0.1) > 20);
        if (contrastBetween(shot.at({2.5, 2.5}), theme.entry) < 4.5) {
            QVERIFY(shot.count(theme.surface, {0.5, 0.5}, 0.4) > 100);
            QVERIFY(shot.count(theme.surface, {1.5, 0.3}, 0.3) > 30);
        }
    }

    void theSelectionPassesUnderADot()
    {
        Scene scene = sceneWith({discAt({1, 0.5}, 0.3, blackInk)});
        scene.selection = Selection::only(toCell(0));
        const Shot shot(scene);
        QCOMPARE(shot.count(lightTheme().accent, {1, 0.5}, 0.1), 0);
        QVERIFY(shot.count(lightTheme().accent, {1, 0.2}, 0.1) > 0);
    }

    void litArtworkStandsOut()
    {
        Scene scene = sceneWith({lineThrough({{0.5, 0.5}, {1.5, 0.5}}, purpleInk),
                                 lineThrough({{0.5, 3.5}, {1.5, 3.5}}, purpleInk)});
        scene.litArtwork = {1};
        const Shot shot(scene);
        QCOMPARE(shot.at({0.5, 3.5}), QColor(200, 80, 240));
        QVERIFY(shot.count(lightTheme().accent, {1, 3.5}, 0.45) > 200);
        QVERIFY(shot.at({0.5, 0.5}).lightness() > shot.at({0.5, 3.5}).lightness());
        QCOMPARE(shot.count(lightTheme().accent, {1, 0.5}, 0.45), 0);
    }

    void fogGivesNothingAway_data() { addThemes(); }
    void fogGivesNothingAway()
    {
        const Theme& theme = fetchTheme();
        Scene full = Scene::of(foggedBoardWith(secretsInTheLowerHalf()));
        Scene bare = Scene::of(foggedBoardWith({}));
        for (Scene* scene : {&full, &bare}) {
            scene->board[toCell(0)].value = 1;
            scene->board[toCell(8)].centre = {1, 2, 3, 4};
            scene->board[toCell(13)].value = 1;
            scene->selection = Selection::only(toCell(14));
        }
        for (const double scale : {1.0, 1.25, 2.0})
            QCOMPARE(Shot(full, theme, scale).image, Shot(bare, theme, scale).image);
        full.board[toCell(13)].value = bare.board[toCell(13)].value = 3;
        QVERIFY(Shot(full, theme).image != Shot(bare, theme).image);
    }

    void aRightDigitClearsTheFogRoundIt()
    {
        Scene scene =
            Scene::of(foggedBoardWith({lineThrough({{0.5, 1.5}, {3.5, 1.5}}, purpleInk)}));
        const QColor purple(200, 80, 240);
        QCOMPARE(Shot(scene).count(purple, {2, 2}, 2), 0);
        scene.board[toCell(0)].value = 1;
        QCOMPARE(Shot(scene).at({1.5, 1.5}), purple);
        QCOMPARE(Shot(scene).count(purple, {3, 1.5}, 1), 0);
        QVERIFY(Shot(scene).count(fogColourOf(lightTheme()), {2.5, 1.5}, 0.4) > 1000);
    }

    void onlyTheGridsOwnOutlinesShowThroughFog()
    {
        art::Element wall = lineThrough({{0, 3}, {4, 3}}, blackInk, 0.05);
        wall.isOverGrid = true;
        const Shot shot(Scene::of(foggedBoardWith({art::gridOutline({0, 3}, {4, 3}), wall})));
        QCOMPARE(shot.at({3, 2.5}), lightTheme().heavyLine);
        QVERIFY(shot.at({2.5, 3}).lightness() > 150);
    }

    void aDotThatComesAsAPathKeepsItsName()
    {
        const auto ringAt = [](double x) {
            return std::vector<Spot>{
                {x, 0.35}, {x + 0.3, 0.35}, {x + 0.3, 0.65}, {x, 0.65}, {x, 0.35}};
        };
        const Shot shot(sceneWith({{art::Patch{{ringAt(0.35)}, blackInk}},
                                   {art::Patch{{ringAt(1.35)}, whiteInk}},
                                   lineThrough(ringAt(1.35), blackInk, 0.02),
                                   {art::Patch{{ringAt(2.35)}, whiteInk}}}),
                        darkTheme());
        QCOMPARE(shot.at({0.5, 0.5}), QColor(Qt::black));
        QCOMPARE(shot.at({1.5, 0.5}), QColor(Qt::white));
        QCOMPARE(shot.at({2.5, 0.5}), darkTheme().surface);
    }

    void aDrawnDigitGivesWayToItsEntry()
    {
        Scene drawn = sceneWith({textAt({0.5, 0.5}, "3", 0.7)});
        QVERIFY(Shot(drawn).count(Qt::black, {0.5, 0.5}, 0.4) > 100);
        drawn.board[toCell(0)].value = 2;
        QVERIFY(Shot(drawn).count(Qt::black, {0.5, 0.5}, 0.4) > 20);
        drawn.board[toCell(0)].value = 3;
        QCOMPARE(Shot(drawn).count(Qt::black, {0.5, 0.5}, 0.4), 0);
    }

    void workIsBoundedAtTheLimits()
    {
        art::Artwork artwork(art::maxElements / 2, discAt({2, 2}, 4, purpleInk));
        artwork.resize(art::maxElements,
                       {art::Line{{{0, 0}, {4, 4}}, 0.01, blackInk, 0, {0.005, 0.005}}});
        const Puzzle puzzle = boardWith(artwork);
        const Plate plate(*puzzle.shape);
        double dashes = 0;
        for (const Piece& piece : plate.pieces()) {
            const auto& trace = std::get<Trace>(piece.figure);
            dashes += trace.dashes.isEmpty() ? 0 : trace.path.length() / 0.01;
        }
        QVERIFY(dashes > 0 && dashes <= 30'000);
        QVERIFY(plate.finestPitch() < 50);
        const art::Element page = textAt({}, std::string(art::maxTextBytes, 'a'));
        QVERIFY(art::isWithinLimits(art::Artwork(100, page)));
        QVERIFY(!art::isWithinLimits(art::Artwork(101, page)));
    }

    void aLayerIsPaintedOnceForAllMoves()
    {
        const Puzzle puzzle = boardWith(secretsInTheLowerHalf());
        const Plate plate(*puzzle.shape);
        const auto keyAt = [&](double pitch, const Theme& theme) {
            return plate.pictureOf(false, {200, 200}, {.pitch = pitch}, theme).cacheKey();
        };
        const qint64 first = keyAt(50, lightTheme());
        QCOMPARE(keyAt(50, lightTheme()), first);
        const qint64 dark = keyAt(50, darkTheme());
        QVERIFY(dark != first);
        QVERIFY(keyAt(40, darkTheme()) != dark);
    }
};

NONET_TEST(TestArtwork, QGuiApplication)
#include "artwork_test.moc"
