#include "tests/ui/access/tour.h"
#include "ui/paint/painter.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QPainter>

#include <cmath>

using namespace nonet;

/// WCAG 2's level AA, for text of any size.
class TestContrast : public QObject {
    Q_OBJECT

    static constexpr double leastForText = 4.5;
    static constexpr double leastForIcons = 3;

    static double luminanceOf(const QColor& colour)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
            + 0.0722 * linear(colour.blueF());
    }

    static double contrastOf(const QColor& one, const QColor& other)
    {
        const auto [darker, lighter] = std::minmax({luminanceOf(one), luminanceOf(other)});
        return (lighter + 0.05) / (darker + 0.05);
    }

    /// Every ground that the painter gives a cell of the scene.
    static QSet<QRgb> groundsOf(const Scene& scene, const Theme& theme)
    {
        QImage image(540, 540, QImage::Format_RGB32);
        QPainter painter(&image);
        const BoardGeometry geometry(scene.shape(), image.rect(), 1);
        paintBoard(painter, geometry, scene, theme);
        QSet<QRgb> grounds;
        for (const Cell cell : scene.shape().cells())
            grounds << image.pixel(geometry.cellRect(cell).topLeft().toPoint() + QPoint(7, 7));
        return grounds;
    }

    /// Of the text as it is drawn: the commonest colour inside the frame, against the one least
    /// like it. The picture is enlarged, so that strokes have pixels of their full colour.
    static double drawnContrastOf(const QWidget& part, const QImage& window)
    {
        const QRect inside = part.visibleRegion().boundingRect().adjusted(4, 3, -4, -3);
        const double scale = window.devicePixelRatio();
        const QImage picture = window.copy(
            QRect(part.mapTo(part.window(), inside.topLeft()) * scale, inside.size() * scale));
        QHash<QRgb, int> counts;
        for (int y = 0; y < picture.height(); ++y) {
            const std::span row(reinterpret_cast<const QRgb*>(picture.constScanLine(y)),
                                picture.width());
            for (const QRgb pixel : row)
                ++counts[pixel];
        }
        const QRgb ground = counts.key(*std::ranges::max_element(counts));
        double best = 1;
        for (const QRgb ink : counts.keys())
            best = std::max(best, contrastOf(ground, ink));
        return best;
    }

    static void addThemes()
    {
        QTest::addColumn<ThemeChoice>("choice");
        QTest::addColumn<Theme>("theme");
        QTest::newRow("light") << ThemeChoice::Light << lightTheme();
        QTest::newRow("dark") << ThemeChoice::Dark << darkTheme();
        QTest::newRow("high contrast") << ThemeChoice::HighContrast << highContrastTheme();
    }

private slots:
    void theMeasureIsWcags()
    {
        QCOMPARE(contrastOf(Qt::black, Qt::white), 21.0);
        QVERIFY(contrastOf(0x767676, Qt::white) > leastForText);
        QVERIFY(contrastOf(0x777777, Qt::white) < leastForText);
    }

    void everyInkOnEveryGround_data() { addThemes(); }
    void everyInkOnEveryGround()
    {
        QFETCH(ThemeChoice, choice);
        QFETCH(Theme, theme);
        // Level AAA, for those who ask for high contrast.
        const double least = choice == ThemeChoice::HighContrast ? 7 : leastForText;
        QStringList faults;
        const auto require = [&](const QList<QColor>& inks, const QSet<QRgb>& grounds) {
            for (const QColor& ink : inks) {
                for (const QColor ground : grounds) {
                    if (const double ratio = contrastOf(ink, ground); ratio < least)
                        faults << QString("%1 on %2: %3").arg(ink.name(), ground.name()).arg(ratio);
                }
            }
        };

        // Shaded and plain cells, under each tint that play can give them.
        Scene scene = Scene::of(emptyPuzzle(*Shape::make({.fallingDiagonal = true})));
        for (const int index : {0, 40, 41})
            scene.board[toCell(index)].value = 1;
        for (int colour = 1; colour <= colourCount; ++colour)
            scene.board[toCell(62 + colour)].colour = colour;
        QSet<QRgb> inPlay;
        for (const int cursor : {0, 41}) {
            scene.selection = Selection::only(toCell(cursor));
            inPlay += groundsOf(scene, theme);
        }
        QCOMPARE(inPlay.size(), 2 * 4 + colourCount);
        scene.conflicts = {Cell{}};
        require({theme.tone(Tone::Wrong).ink}, groundsOf(scene, theme) - inPlay);
        for (int tone = 0; tone < std::ssize(theme.tones); ++tone)
            scene.marks.tints.push_back({{toCell(1 + tone)}, static_cast<Tone>(tone)});
        const QSet<QRgb> inHints = groundsOf(scene, theme);
        require({theme.text, theme.entry, theme.note, theme.tone(Tone::Third).ink},
                inPlay + inHints);
        // Coloured words on cards, and the digits of badges.
        for (const Theme::ToneColours& tone : theme.tones)
            require({tone.ink}, inHints + QSet{theme.window.rgb()});
        require({theme.text, theme.quietText, theme.accent},
                {theme.window.rgb(), theme.surface.rgb(), theme.control.rgb(),
                 theme.controlHover.rgb()});
        require({theme.onAccent}, {theme.accent.rgb()});
        QVERIFY(test::isFaultless(faults));
    }

    void everyLabelAndButtonAsItIsDrawn_data() { addThemes(); }
    void everyLabelAndButtonAsItIsDrawn()
    {
        QFETCH(ThemeChoice, choice);
        test::Player player;
        player.prefer(&Preferences::theme, choice);
        int measured = 0;
        const QStringList faults = test::tour(player, [&](QWidget& window) {
            constexpr int scale = 2;
            QImage picture(window.size() * scale, QImage::Format_RGB32);
            picture.setDevicePixelRatio(scale);
            window.render(&picture);
            QStringList found;
            for (const QWidget* part : test::partsOf(window)) {
                const bool hasText = qobject_cast<const QComboBox*>(part)
                    || qobject_cast<const QAbstractButton*>(part)
                    || !part->property("text").toString().isEmpty();
                if (!hasText || !part->isEnabled()
                    || part->visibleRegion().boundingRect() != part->rect())
                    continue;
                ++measured;
                const double least =
                    part->property("iconOnly").toBool() ? leastForIcons : leastForText;
                if (const double ratio = drawnContrastOf(*part, picture); ratio < least)
                    found << QString("%1: %2").arg(test::describe(*part)).arg(ratio);
            }
            return found;
        });
        QVERIFY(test::isFaultless(faults));
        QVERIFY(measured > 200);
    }

    void thePlayersColoursDifferWithoutColour()
    {
        Theme grey = lightTheme();
        grey.paints.fill(QColor(0, 0, 0, 40));
        QList<QImage> seen;
        for (int colour = 0; colour <= colourCount; ++colour) {
            Scene scene = Scene::of(emptyPuzzle(Shape::classic(9)));
            scene.board[Cell{}].colour = colour;
            QImage image(400, 400, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintBoard(painter, BoardGeometry(scene.shape(), image.rect(), 1), scene, grey);
            QVERIFY(!seen.contains(image));
            seen << image.copy();
        }
    }
};

NONET_TEST(TestContrast, QApplication)
#include "contrast_test.moc"
