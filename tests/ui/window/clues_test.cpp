#include "core/explain/clues/voice.h"
#include "core/explain/rule_set_words.h"
#include "core/formats/nonet_file.h"
#include "core/rules/rule.h"
#include "tests/ui/support/errands.h"

#include <QAccessible>
#include <QLabel>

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

    void theSumsOfCagesStayLegibleInTheSmallestWindow()
    {
        Player player;
        player.open({emptyPuzzle(*Shape::make({.clues = findRule("killer")->examples()}))});
        const auto typeOfSum = [&] {
            const BoardGeometry geometry = player.board().boardGeometry();
            for (const Stroke& stroke : geometry.drawing().strokes) {
                if (const auto* label = std::get_if<strokes::Label>(&stroke.figure))
                    return qRound(label->size * geometry.pitch());
            }
            return 0;
        };
        const int usual = typeOfSum();
        player.window().resize(1, 1);
        QTRY_VERIFY(typeOfSum() < usual);
        QVERIFY2(typeOfSum() >= 8, qPrintable(QString::number(typeOfSum())));
        player.window().resize(1000, 720);
        QTRY_COMPARE(typeOfSum(), usual);
    }

    void aScreenReaderHearsTheCluesOfACell()
    {
        Player player(test::easyLine);
        load(player, emptyWith("+thermo=0.1.2+renban=0.9.18"));
        const QString bulb = heardAt(player, 1, 1, QAccessible::Name);
        QVERIFY2(bulb.contains("Bulb of a thermometer") && bulb.contains("Renban line"),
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
            test::paste(player, QString::fromUtf8(writeNonetFile({emptyPuzzle(*shape)})));
            QTRY_VERIFY(player.document().game().shape() == **shape);
            // An empty board has several solutions, and the card that says so comes first.
            QTRY_VERIFY(!player.said().isEmpty());
            Player::press(Qt::Key_F2);
            const std::vector<Statement> statements = statementsOf(**shape);
            QVERIFY(!statements.empty());
            for (const Statement& statement : statements) {
                const QString text =
                    reasons::statementOn(**shape, (*shape)->clues()[statement.clues.front()]);
                QVERIFY2(player.said("rules").contains(text), rule->kind.id.data());
            }
        }
    }

    void theRulesSpeakOfDotsOnlyWhereThereAreSome()
    {
        const QString plainly = "Digits that share a side are never consecutive.";
        QCOMPARE(summaryOf(*variantFromId("non-consecutive")), plainly);
        Player player;
        Layout layout{.clues = findRule("non-consecutive")->examples()};
        player.open({emptyPuzzle(*Shape::make(layout)), {.level = Level::Easy}});
        QVERIFY2(player.said("rules").contains(plainly), qPrintable(player.said("rules")));
        layout.clues.push_back(findRule("kropki")->examples().front());
        player.open({emptyPuzzle(*Shape::make(layout)), {.level = Level::Easy}});
        QVERIFY(player.said("rules").contains("unless a dot stands between them"));
    }

    void rulesTooManyToNameAreCounted()
    {
        Player player(test::easyLine);
        load(player,
             emptyWith("+thermo=0.1+renban=2.3+palindrome=4.14.24+whispers=30.31+zipper=40.41.42"
                       "+entropic=60.61.62+anti-knight+anti-king"));
        QVERIFY(std::ranges::count(player.window().findChildren<QLabel*>(), "9×9 with 8 rules",
                                   &QLabel::text)
                > 0);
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
