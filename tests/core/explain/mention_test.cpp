#include "core/explain/explanation.h"
#include "core/explain/lesson.h"
#include "core/model/named_layouts.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace nonet;

class TestMentions : public QObject {
    Q_OBJECT

    /// "words=cells" for each.
    static QStringList mentionsIn(const QString& markup)
    {
        const Sentence sentence = Sentence::fromMarkup(markup);
        QStringList found;
        for (const auto& [start, end, cells] : sentence.mentions())
            found << sentence.text().sliced(start, end - start) + u'='
                    + QString::number(cells.size());
        return found;
    }

    static QString faultOf(const Sentence& sentence)
    {
        static const QRegularExpression stray(R"(\p{Co})");
        static const QRegularExpression place(R"(r\d+c\d+|\b(row|column|box)s? \d)",
                                              QRegularExpression::CaseInsensitiveOption);
        QString rest = sentence.text();
        for (const Mention& mention : sentence.mentions())
            std::fill(rest.begin() + mention.start, rest.begin() + mention.end, u'_');
        return sentence.text().contains(stray) || rest.contains(place) ? rest : QString();
    }

private slots:
    void everyKindOfNameKnowsItsCells()
    {
        const std::vector cage{toCell(0), toCell(1)};
        const ShapePtr shape = *Shape::make(
            {.clues = cluesOf({{17, cage}, {17, {toCell(40), toCell(41), toCell(42)}}})});
        const Names names = Names::pointing(*shape, Notation::Words);
        QCOMPARE(
            mentionsIn(
                QString("%1 has <g>its 4 in %2</g>.").arg(names.house(9), names.cell(toCell(3)))),
            QStringList({"Row 1=9", "row 1, column 4=1"}));
        QCOMPARE(mentionsIn(names.cellsIn(9, cage)), {"Columns 1 and 2=2"});
        QCOMPARE(mentionsIn(names.cage(1)), {"The 17 cage at row 5, column 5=3"});
        QCOMPARE(mentionsIn(names.houses(std::array{4, 18, 20})),
                 QStringList({"The centre box=9", "columns 1 and 3=18"}));
        QCOMPARE(mentionsIn(Names::pointing(*shape, Notation::Expert).cells(cage)),
                 QStringList({"r1c1=1", "r1c2=1"}));
        QCOMPARE(Sentence::fromMarkup(names.cells(cage)).mentions().at(0).cells, cage);
    }

    void cluesOfOneNameAreSaidOnce()
    {
        QCOMPARE(mentionsIn(Names::alternatives({mentioning("the line", std::array{toCell(0)}),
                                                 mentioning("the line", std::array{toCell(5)})})),
                 {"The line=2"});
    }

    void everyPlaceInEveryLessonPoints()
    {
        QStringList faults;
        for (const Technique technique : allTechniques()) {
            const Lesson lesson = lessonFor(technique);
            for (const Notation notation : {Notation::Words, Notation::Expert}) {
                const Explanation explanation = explain(lesson.step, lesson.position, notation);
                faults << faultOf(explanation.nudge);
                for (const Page& page : explanation.pages) {
                    for (const Paragraph& paragraph : page.paragraphs)
                        std::ranges::transform(paragraph, std::back_inserter(faults), faultOf);
                }
            }
        }
        faults.removeAll(QString());
        QVERIFY(test::isFaultless(faults));
    }
};

NONET_TEST(TestMentions)
#include "mention_test.moc"
