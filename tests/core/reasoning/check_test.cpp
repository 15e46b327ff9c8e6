#include "core/explain/lesson.h"
#include "core/reasoning/check_words.h"
#include "core/reasoning/eureka.h"
#include "tests/support/test.h"

using namespace nonet;

class TestReasonCheck : public QObject {
    Q_OBJECT

    /// "125" is the 5 in r1c2.
    static Candidate candidateOf(const QString& text)
    {
        return {toCell((text[0].digitValue() - 1) * 9 + text[1].digitValue() - 1),
                static_cast<Digit>(text[2].digitValue())};
    }

    /// The 5 of row 1 is in column 1 or 4, that of row 4 in column 1 or 5, and that of row 7 in
    /// column 1, 2 or 9. In row 9, the first cell is 1 or 2, and the last 2 or 3.
    static Position board()
    {
        Position position(emptyPuzzle(Shape::classic(9)));
        for (const QString& gone :
             QString(
                 "125 135 155 165 175 185 195 425 435 445 465 475 485 495 735 745 755 765 775 785 "
                 "913 914 915 916 917 918 919 991 994 995 996 997 998 999")
                 .split(u' '))
            position.remove(candidateOf(gone));
        return position;
    }

    /// "115=145-245 911=912"
    static std::vector<DrawnLink> linksOf(const QString& text)
    {
        std::vector<DrawnLink> links;
        for (const QString& chain : text.split(u' ')) {
            for (int at = 3; at < chain.size(); at += 4)
                links.push_back({candidateOf(chain.mid(at - 3)), candidateOf(chain.mid(at + 1)),
                                 chain[at] == u'=' ? LinkStrength::Strong : LinkStrength::Weak});
        }
        return links;
    }

    static QString said(const CheckWords::Answer& answer)
    {
        QStringList texts{answer.title + u'.'};
        for (const Paragraph& paragraph : answer.page.paragraphs)
            texts << textOf(paragraph);
        return texts.join(u' ');
    }

private slots:
    void chains_data()
    {
        QTest::addColumn<QString>("links");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("eureka");
        const auto row = [](const char* links, const char* words, const char* eureka = "") {
            QTest::newRow(links) << links << words << eureka;
        };
        row("415=455 145=115-415",
            "At least one end is true: the 5 in r1c4, or the 5 in r4c5. You can rule out 5 in "
            "r2c5, r3c5, r5c4 and r6c4.",
            "(5)r1c4 = (5)r1c1 - (5)r4c1 = (5)r4c5 => r2c5,r3c5,r5c4,r6c4<>5");
        row("911=912-992=993", "But no candidate clashes with both ends.", "(1=2)r9c1 - (2=3)r9c9");
        row("911=993", "Your link is right. At least one end is true", "(1)r9c1 = (3)r9c9");
        row("145=115-715=795",
            "The strong link between the 5 in r7c1 and the 5 in r7c9 does not hold. In row 7 the 5 "
            "also fits in r7c2");
        row("715=795 725=795", "hold only as a group");
        row("111=112", "could also hold 3, 4, 5, 6, 7, 8 or 9");
        row("115=555", "No cell, house or clue needs one of the two");
        row("145-455", "do not see each other");
        row("115-146", "different digits in different cells");
        row("125-115 111=112", "1 more link");
        row("115-125", "The 5 in r1c2 is no longer a candidate.");
        row("145=115-215-415=455", "two weak links meet at the 5 in r2c1",
            "(5)r1c4 = (5)r1c1 - (5)r2c1 - (5)r4c1 = (5)r4c5");
        row("145=115 415=455", "2 separate piece");
    }

    void chains()
    {
        QFETCH(QString, links);
        QFETCH(QString, words);
        QFETCH(QString, eureka);
        const Position position = board();
        const ChainCheck check = checkChain(position, linksOf(links));
        const QString text = said(CheckWords::of(check, position, Notation::Expert));
        QVERIFY2(text.contains(words), qPrintable(text));
        QCOMPARE(eurekaOf(check, position.shape()), eureka);
    }

    void aNearMissIsToldWhatItLacks()
    {
        const Position position = board();
        const auto answer = [&](const CellSet& cells) {
            return said(CheckWords::of(checkPattern(position, cells), position, Notation::Expert));
        };
        QVERIFY(answer({toCell(72), toCell(80)})
                    .contains("They can hold 1, 2 and 3, which is too many"));
        QVERIFY(answer({toCell(0), toCell(3), toCell(54), toCell(62)})
                    .contains("In row 7 the 5 is not confined to them: it also fits in r7c2"));
    }

    void patternsAreNamed_data()
    {
        QTest::addColumn<Technique>("technique");
        using enum Technique;
        for (const Technique technique :
             {Pointing, NakedPair, HiddenPair, NakedTriple, HiddenQuad, XWing, Skyscraper,
              TwoStringKite, XyWing, UniqueRectangle, Swordfish, XyzWing, WWing, EmptyRectangle,
              FinnedXWing, Jellyfish, WxyzWing, SueDeCoq})
            QTest::newRow(idOf(technique).data()) << technique;
    }

    void patternsAreNamed()
    {
        QFETCH(Technique, technique);
        const Lesson lesson = lessonFor(technique);
        const Evidence& evidence = lesson.step.evidence;
        CellSet cells;
        for (const Group& group : evidence.groups)
            cells |= CellSet(group.cells);
        if (cells.count() < 2 || technique == Technique::EmptyRectangle
            || technique == Technique::FinnedXWing) {
            for (const HouseId house : evidence.baseHouses)
                cells |= lesson.position.places(evidence.digits.first())
                    & lesson.position.shape().house(house).set;
        }
        const PatternCheck check = checkPattern(lesson.position, cells);
        QVERIFY(check.named);
        // The simplest name wins, and the lesson's Sue de Coq is a wing too.
        const Technique expected =
            technique == Technique::SueDeCoq ? Technique::WxyzWing : technique;
        QCOMPARE(nameOf(check.named->technique), nameOf(expected));
        for (const Candidate removed : lesson.step.removed)
            QCOMPARE(std::ranges::count(check.upshot.removed, removed), 1);
    }

    void aDrawnChainProvesWhatItsStepDoes()
    {
        for (const Technique technique :
             {Technique::XChain, Technique::XyChain, Technique::RemotePair}) {
            const Lesson lesson = lessonFor(technique);
            const std::vector<Link>& steps = lesson.step.reasoning.links;
            std::vector<DrawnLink> links;
            // The X-Chain has a group, which is drawn as a fan.
            for (std::size_t index = 1; index < steps.size(); ++index) {
                const Claim& before = steps[index - 1].claim;
                const Claim& claim = steps[index].claim;
                // A colouring is drawn with strong links alone.
                const bool isStrong = claim.holds || technique == Technique::RemotePair;
                for (const Cell from : before.cells) {
                    for (const Cell to : claim.cells)
                        links.push_back({{from, before.digits.first()},
                                         {to, claim.digits.first()},
                                         isStrong ? LinkStrength::Strong : LinkStrength::Weak});
                }
            }
            const ChainCheck check = checkChain(lesson.position, links);
            QVERIFY2(std::ranges::count(check.upshot.removed, lesson.step.removed.at(0)) == 1,
                     idOf(technique).data());
        }
    }

    void stepsInEureka_data()
    {
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<QString>("eureka");
        const auto row = [](Technique technique, const char* eureka) {
            QTest::newRow(idOf(technique).data()) << technique << eureka;
        };
        using enum Technique;
        row(XWing, "");
        row(ForcingNet, "");
        row(XChain, "(5)r3c3 = (5)r3c4 - (5)r12c6 = (5)r4c6 => r4c3<>5");
        row(XyChain, "(5=2)r1c5 - (2=3)r6c5 - (3=4)r6c2 - (4=5)r2c2 => r1c3<>5");
        row(SimpleColouring,
            "(1)r1c5 = (1)r5c5 - (1)r5c3 = (1)r6c1 - (1)r2c1 = (1)r2c6 => r1c6<>1");
        row(RemotePair,
            "(3)r6c2 = (3-7)r5c3 = (7-3)r5c5 = (3-7)r4c6 = (7-3)r9c6 = (3)r9c1 => r7c2<>3");
        row(AlsXz, "(4=8)r2c6 - (8=4)r5c4,r5c5,r6c6 => r4c6<>4");
        row(AlsChain, "(9=1)r1c579 - (1=9)r135c8 - (9=1)r8c8 - (1=9)r8c7 => r3c7<>9");
        row(DeathBlossom,
            "(2)r4c5 - (2=4)r13489c8\n|| (3)r4c5 - (3=4)r5689c4\n|| (5)r4c5 - (5=4)r27c5 => "
            "r8c5<>4");
    }

    void stepsInEureka()
    {
        QFETCH(Technique, technique);
        QFETCH(QString, eureka);
        const Lesson lesson = lessonFor(technique);
        QCOMPARE(eurekaOf(lesson.step, lesson.position.shape()), eureka);
    }
};

NONET_TEST(TestReasonCheck)
#include "check_test.moc"
