#include "core/generate/offers.h"
#include "core/logic/path.h"
#include "tests/ui/support/errands.h"
#include "ui/dialogs/new_game_dialog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

using namespace nonet;
using test::Player;

class TestNewGame : public QObject {
    Q_OBJECT

    static NewGameDialog& ask(Player& player)
    {
        player.choose("New Game…");
        return test::awaitDialog<NewGameDialog>(player);
    }

    static bool pick(const NewGameDialog& dialog, Technique technique)
    {
        auto* list = dialog.findChild<QListWidget*>();
        const auto items = list->findItems(nameOf(technique), Qt::MatchExactly);
        if (!items.isEmpty())
            list->setCurrentItem(items.front());
        return !items.isEmpty();
    }

private slots:
    void dealsAPuzzleThatNeedsATechnique()
    {
        Player player;
        NewGameDialog& dialog = ask(player);
        test::push(dialog, "Technique");
        QVERIFY(pick(dialog, Technique::XyWing));
        test::push(dialog, "Start");
        QTRY_COMPARE_WITH_TIMEOUT(player.document().game().record().details.level, Level::Master,
                                  60000);
        Position position(player.document().game().puzzle());
        QCOMPARE(std::ranges::max(solvePath(position).steps, {}, &Step::technique).technique,
                 Technique::XyWing);
        QCOMPARE(player.document().record().details.title, "XY-Wing");
        player.relaunch();
        QCOMPARE(ask(player).choice().technique, Technique::XyWing);
    }

    void dealsAPuzzleOfARating()
    {
        Player player;
        const QString first = player.document().id();
        NewGameDialog& dialog = ask(player);
        test::push(dialog, "Rating");
        // The lower end pushes the higher one along.
        QComboBox* lowest = dialog.findChildren<QComboBox*>().front();
        while (lowest->currentText() != "6.6")
            QTest::keyClick(lowest, Qt::Key_Down);
        test::push(dialog, "Start");
        QTRY_VERIFY_WITH_TIMEOUT(player.document().id() != first, 60000);
        QCOMPARE(rate(player.document().game().puzzle()).value().rating.tenths, 66);
        QCOMPARE(player.document().record().details.title, "Rated 6.6");
        player.relaunch();
        QCOMPARE(ask(player).choice().rating, (RatingBand{{66}, {66}}));
    }

    void offersOnlyWhatTheRulesAllow()
    {
        Player player;
        NewGameDialog& dialog = ask(player);
        test::push(dialog, "Rating");
        test::push(dialog, "Killer");
        QVERIFY(!dialog.choice().rating && !test::findButton(dialog, "Rating")->isEnabled());
        for (const Level level : allLevels)
            QVERIFY(
                test::findButton(dialog, nameOf(level))->accessibleDescription().contains("cage"));
        test::push(dialog, "Technique");
        QVERIFY(pick(dialog, Technique::InnieOutie) && !pick(dialog, Technique::Exocet));
        test::push(dialog, "Classic");
        QVERIFY(!pick(dialog, Technique::InnieOutie) && pick(dialog, Technique::Exocet));
        QCOMPARE(dialog.choice().symmetry, Symmetry::None);
    }

    void nothingScrollsOnALaptop()
    {
        Player player;
        NewGameDialog& dialog = ask(player);
        // What a screen 768 pixels high leaves to a dialog.
        dialog.resize(dialog.width(), 680);
        const QScrollBar& bar = *dialog.findChild<QScrollArea*>()->verticalScrollBar();
        for (const char* choice : {"Classic", "Killer", "Whole board", "Technique"}) {
            test::push(dialog, choice);
            QCoreApplication::processEvents();
            QTRY_COMPARE(bar.maximum(), 0);
        }
    }

    void theKeysPassOverTheHeadingsOfTheLevels()
    {
        NewGameDialog dialog({.technique = Technique::XWing}, nullptr);
        dialog.show();
        auto& list = *dialog.findChild<QListWidget*>();
        QCOMPARE(list.item(list.currentRow() - 1)->data(Qt::AccessibleTextRole), "Master");
        QTest::keyClick(&list, Qt::Key_Up);
        QCOMPARE(dialog.choice().technique, Technique::HiddenQuad);
        QTest::keyClicks(&list, "sue");
        QCOMPARE(nameOf(*dialog.choice().technique), "Sue de Coq");
    }

    void everyBoardHasATechniqueOnOffer()
    {
        for (const Variant variant : plainVariants()) {
            for (const int size : {sizesFor(variant).front(), 9})
                QVERIFY2(!techniquesOnOffer(variant, size).empty(), idOf(variant).c_str());
        }
    }

    void aGarbledRatingIsPassedOver()
    {
        Player player;
        Settings& settings = player.desktop().settings;
        for (const char* text : {"", "x", "7..3", "nan..nan", "-4..2", "5"}) {
            settings.setValue("newGame/rating", text);
            QVERIFY2(!GameChoice::rememberedIn(settings).rating, text);
        }
        settings.setValue("newGame/rating", "3.1..1e99");
        QCOMPARE(GameChoice::rememberedIn(settings).rating, (RatingBand{{30}, {92}}));
    }
};

NONET_TEST(TestNewGame, QApplication)
#include "new_game_test.moc"
