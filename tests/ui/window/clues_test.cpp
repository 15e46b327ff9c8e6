#include "core/rules/rule.h"
#include "tests/ui/support/errands.h"

#include <QAccessible>

using namespace nonet;
using test::Player;

class TestClues : public QObject {
    Q_OBJECT

    static QString emptyWith(const QString& clues) { return QString(81, u'.') + clues; }

    static void load(Player& player, const QString& line)
    {
        test::paste(player, line);
        QTRY_VERIFY(!player.document().game().shape().isClassic());
    }

    static QString heardAt(Player& player, int row, int column, QAccessible::Text kind)
    {
        return QAccessible::queryAccessibleInterface(&player.board())
            ->tableInterface()
            ->cellAt(row - 1, column - 1)
            ->text(kind);
    }

    static QImage pictureOf(Player& player, int row, int column)
    {
        const QRectF rect = player.board().boardGeometry().cellRect(player.cell(row, column));
        return player.board().grab(rect.toRect()).toImage();
    }

private slots:
    void aBrokenClueIsMarkedAndExplainedAsItIsTyped()
    {
        Player player(test::easyLine);
        load(player, emptyWith("+thermo=0.1.2"));
        player.enter(player.cell(1, 1), 6);
        QVERIFY(player.board().scene().brokenClues.empty());

        player.enter(player.cell(1, 2), 4);
        const QString why = "This thermometer must rise from its bulb, but the 6 comes before a 4.";
        QVERIFY2(player.said("conflict").contains(why), qPrintable(player.said("conflict")));
        QCOMPARE(player.board().scene().brokenClues, std::vector{0});
        QCOMPARE(player.board().scene().conflicts.count(), 2);
        QCOMPARE(heardAt(player, 1, 1, QAccessible::Description), why);

        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.said("conflict"), QString());
        QVERIFY(player.board().scene().brokenClues.empty());
        QCOMPARE(heardAt(player, 1, 1, QAccessible::Description), QString());
    }

    void aScreenReaderHearsTheCluesOfACell()
    {
        Player player(test::easyLine);
        load(player, emptyWith("+thermo=0.1.2+renban=0.9.18"));
        const QString bulb = heardAt(player, 1, 1, QAccessible::Name);
        QVERIFY2(bulb.contains("bulb of a thermometer") && bulb.contains("renban"),
                 qPrintable(bulb));
        QVERIFY(!heardAt(player, 2, 2, QAccessible::Name).contains("thermometer"));
    }

    void selectingACellLightsUpItsClues()
    {
        Player player(test::easyLine);
        load(player, emptyWith("+thermo=20.30.40"));
        player.click(1, 1);
        const QImage unlit = pictureOf(player, 5, 5);
        player.click(2, 2);
        QCOMPARE(pictureOf(player, 5, 5), unlit);
        player.click(3, 3);
        QVERIFY(pictureOf(player, 5, 5) != unlit);
    }

    void theRulesCardStatesEveryRule()
    {
        Player player(test::easyLine);
        for (const Rule* rule : allRules()) {
            Layout layout = Shape::classic(9)->layout();
            layout.clues = rule->examples();
            const auto shape = Shape::make(layout);
            QVERIFY2(shape, rule->kind.id.data());
            player.open({emptyPuzzle(*shape)});
            const std::vector<Statement> statements = statementsOf(**shape);
            QVERIFY(!statements.empty());
            for (const Statement& statement : statements)
                QVERIFY2(player.said("rules").contains(statement.text), rule->kind.id.data());
        }
    }

    void theRulesCardClosesAndComesBack()
    {
        Player player(test::easyLine);
        QCOMPARE(player.said("rules"), QString());
        load(player, "1.....2..3.....4+thermo=0.1.3");
        QVERIFY(player.said("rules").contains("Thermometer"));
        player.push("Close the rules");
        QCOMPARE(player.said("rules"), QString());
        Player::press(Qt::Key_F2);
        QVERIFY(player.said("rules").contains("Thermometer"));
    }
};

NONET_TEST(TestClues, QApplication)
#include "clues_test.moc"
