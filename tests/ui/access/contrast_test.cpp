#include "tests/ui/access/tour.h"
#include "ui/paint/painter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QSpinBox>
#include <QStyleOption>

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

    /// Enlarged, so that strokes have pixels of their full colour.
    static QImage pictureOf(QWidget& part, const QRect& area)
    {
        constexpr int scale = 2;
        QImage picture(area.size() * scale, QImage::Format_RGB32);
        picture.setDevicePixelRatio(scale);
        part.window()->render(&picture, {}, area.translated(part.mapTo(part.window(), QPoint())));
        return picture;
    }

    struct Look {
        /// The commonest colour.
        QColor ground;
        /// Against the colour that is least like it.
        double contrast = 1;
    };

    static Look lookOf(const QImage& picture)
    {
        QHash<QRgb, int> counts;
        for (int y = 0; y < picture.height(); ++y) {
            const std::span row(reinterpret_cast<const QRgb*>(picture.constScanLine(y)),
                                picture.width());
            for (const QRgb pixel : row)
                ++counts[pixel];
        }
        Look look{counts.key(*std::ranges::max_element(counts))};
        for (const QRgb ink : counts.keys())
            look.contrast = std::max(look.contrast, contrastOf(look.ground, ink));
        return look;
    }

    static QStringList faultsOfText(QWidget& part)
    {
        const bool hasText = qobject_cast<QComboBox*>(&part)
            || qobject_cast<QAbstractButton*>(&part) || !part.property("text").toString().isEmpty();
        if (!hasText)
            return {};
        const double ratio = lookOf(pictureOf(part, part.rect().adjusted(4, 3, -4, -3))).contrast;
        if (ratio >= (part.property("iconOnly").toBool() ? leastForIcons : leastForText))
            return {};
        return {QString("%1: %2").arg(test::describe(part)).arg(ratio)};
    }

    /// Its words must be readable, and something about it must change as clearly as an icon shows.
    static QStringList faultsOfChosen(const QString& name, const QImage& chosen,
                                      const QImage& plain)
    {
        QStringList faults;
        if (const double ratio = lookOf(chosen.copy(chosen.rect().adjusted(8, 6, -8, -6))).contrast;
            ratio < leastForText)
            faults << QString("%1 is unreadable when chosen: %2").arg(name).arg(ratio);
        int changed = 0;
        for (int y = 0; y < chosen.height(); ++y) {
            for (int x = 0; x < chosen.width(); ++x) {
                const QRgb now = chosen.pixel(x, y);
                changed +=
                    now != plain.pixel(x, y) && contrastOf(now, plain.pixel(x, y)) >= leastForIcons
                    ? 1
                    : 0;
            }
        }
        if (changed < chosen.height())
            faults << name + " does not show that it is chosen.";
        return faults;
    }

    static QStringList faultsOfDropDown(QComboBox& box)
    {
        if (box.count() < 2)
            return {};
        QTest::mouseClick(&box, Qt::LeftButton);
        QAbstractItemView& view = *box.view();
        if (!QTest::qWaitFor([&] { return view.isVisible(); }))
            return {test::describe(box) + " does not open."};
        const QRect first = view.visualRect(view.model()->index(0, 0));
        QTest::keyClick(&view, Qt::Key_Home);
        const QImage chosen = pictureOf(*view.viewport(), first);
        QTest::keyClick(&view, Qt::Key_Down);
        const QImage plain = pictureOf(*view.viewport(), first);
        box.hidePopup();
        QStringList faults = faultsOfChosen(box.itemText(0), chosen, plain);
        if (lookOf(plain).contrast < leastForText)
            faults << box.itemText(0) + " is unreadable.";
        return faults;
    }

    static QStringList faultsOfSelection(QAbstractItemView& view)
    {
        const QModelIndex current = view.currentIndex();
        const QRect row = view.visualRect(current.siblingAtColumn(view.model()->columnCount() / 2))
            & view.viewport()->rect();
        if (!view.selectionModel()->isSelected(current) || row.isEmpty())
            return {};
        const QImage chosen = pictureOf(*view.viewport(), row);
        view.clearSelection();
        return faultsOfChosen(test::describe(view), chosen, pictureOf(*view.viewport(), row));
    }

    static QStringList faultsOfTickBox(QCheckBox& box, const Theme& theme)
    {
        const QSignalBlocker quiet(box);
        const bool wasChecked = box.isChecked();
        box.setChecked(true);
        QStyleOptionButton option;
        option.initFrom(&box);
        const QRect square =
            box.style()->subElementRect(QStyle::SE_CheckBoxIndicator, &option, &box);
        const Look look = lookOf(pictureOf(box, square.adjusted(3, 3, -3, -3)));
        box.setChecked(wasChecked);
        if (look.ground == theme.accent && look.contrast >= leastForIcons)
            return {};
        return {QString("%1 has a tick on %2: %3")
                    .arg(test::describe(box), look.ground.name())
                    .arg(look.contrast)};
    }

    static QStringList faultsOfSpinBox(QSpinBox& box, const Theme& theme)
    {
        QStyleOptionSpinBox option;
        option.initFrom(&box);
        option.subControls = QStyle::SC_All;
        QStringList faults;
        for (const auto& [part, ground] : {std::pair(QStyle::SC_SpinBoxEditField, theme.surface),
                                           std::pair(QStyle::SC_SpinBoxUp, theme.control),
                                           std::pair(QStyle::SC_SpinBoxDown, theme.control)}) {
            const QRect area = box.style()->subControlRect(QStyle::CC_SpinBox, &option, part, &box);
            const Look look = lookOf(pictureOf(box, area.adjusted(2, 2, -2, -2)));
            if (look.ground != ground || look.contrast < leastForText)
                faults << QString("A spin box's part %1 is on %2: %3")
                              .arg(part)
                              .arg(look.ground.name())
                              .arg(look.contrast);
        }
        return faults;
    }

    static QStringList faultsOfStates(QWidget& part, const Theme& theme)
    {
        if (auto* box = qobject_cast<QComboBox*>(&part))
            return faultsOfDropDown(*box);
        if (auto* box = qobject_cast<QCheckBox*>(&part))
            return faultsOfTickBox(*box, theme);
        if (auto* box = qobject_cast<QSpinBox*>(&part))
            return faultsOfSpinBox(*box, theme);
        auto* view = qobject_cast<QAbstractItemView*>(&part);
        return view ? faultsOfSelection(*view) : QStringList();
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
            scene.board[toCell(62 + colour)].colours = Digits::only(colour);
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

    void everyControlAndPopUpAsItIsDrawn_data() { addThemes(); }

    void everyControlAndPopUpAsItIsDrawn()
    {
        QFETCH(ThemeChoice, choice);
        QFETCH(Theme, theme);
        test::Player player;
        player.prefer(&Preferences::theme, choice);
        int measured = 0;
        QSet<QString> kinds;
        const QStringList faults = test::tour(player, [&](QWidget& window) {
            QStringList found;
            for (QWidget* part : test::partsOf(window)) {
                if (part->isEnabled() && part->visibleRegion().boundingRect() == part->rect()) {
                    found << faultsOfText(*part);
                    found << faultsOfStates(*part, theme);
                    ++measured;
                    kinds << part->metaObject()->className();
                }
            }
            return found;
        });
        QVERIFY(test::isFaultless(faults));
        QVERIFY(measured > 200);
        QVERIFY(kinds.contains({"QComboBox", "QCheckBox", "QSpinBox", "QTreeWidget"}));
    }

    void everyMenu_data() { addThemes(); }

    void everyMenu()
    {
        QFETCH(ThemeChoice, choice);
        test::Player player(test::easyLine);
        player.prefer(&Preferences::theme, choice);
        QMenuBar* bar = player.window().menuBar();
        QStringList faults;
        for (QAction* title : bar->actions()) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
            QMenu& menu = *title->menu();
            QTRY_VERIFY(menu.isVisible());

            QTest::keyClick(&menu, Qt::Key_Down);
            const QRect entry = menu.actionGeometry(menu.activeAction());
            const QImage chosen = pictureOf(menu, entry);
            QTest::keyClick(&menu, Qt::Key_Down);
            faults << faultsOfChosen(title->text(), chosen, pictureOf(menu, entry));
            menu.hide();
        }
        QVERIFY(test::isFaultless(faults));
    }

    void thePlayersColoursDifferWithoutColour()
    {
        Theme grey = lightTheme();
        grey.paints.fill(QColor(0, 0, 0, 40));
        QList<QImage> seen;
        for (int colour = 0; colour <= colourCount; ++colour) {
            Scene scene = Scene::of(emptyPuzzle(Shape::classic(9)));
            scene.board[Cell{}].colours = colour == 0 ? Digits() : Digits::only(colour);
            scene.showsPatterns = true;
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
