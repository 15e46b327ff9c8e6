#include "core/formats/one_line.h"
#include "core/formats/write.h"
#include "tests/core/rules/random_clues.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nonet;
using namespace nonet::test;

/// Every rule in every format: it comes back, or its loss is named.
class TestFiles : public QObject {
    Q_OBJECT

    static Record recordWith(const Rule& rule, int size, Random& random)
    {
        Layout layout{.size = size};
        for (int i = 0; i < 3 || layout.clues.empty(); ++i) {
            Layout more = layout;
            const Clue clue = randomClue(rule, *Shape::classic(size), random);
            const auto isAtSamePlace = [&](const Clue& other) { return other.cells == clue.cells; };
            more.clues.push_back(clue);
            // As many cells as a row has are an extra house to f-puzzles.
            if (std::ranges::none_of(layout.clues, isAtSamePlace) && Shape::make(more)
                && (rule.kind.anchor != Anchor::Area || std::ssize(clue.cells) != size))
                layout = more;
        }
        return {emptyPuzzle(*Shape::make(layout))};
    }

    static bool haveSameClues(const Entry& copy, const Record& record)
    {
        return copy
            && std::ranges::is_permutation(copy->puzzle.shape->clues(),
                                           record.puzzle.shape->clues());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("id");
        for (const Rule* rule : allRules()) {
            const QByteArray id(rule->kind.id.data(), std::ssize(rule->kind.id));
            QTest::newRow(id.constData()) << id;
        }
    }

    void comesBackOrIsNamedAsLost()
    {
        QFETCH_GLOBAL(QByteArray, id);
        const Rule& rule = *findRule(id.constData());
        const QStringList keepers{"line", "grid",     "candidates", "json",
                                  "csv",  "fpuzzles", "sudokupad",  "nonet"};
        Random random(13);
        for (const int size : {6, 9, 9, 9, 16}) {
            const Record record = recordWith(rule, size, random);
            for (const Format& format : textFormats()) {
                const QString name = QString::fromUtf8(format.id);
                const QByteArray where = name.toUtf8() + ' ' + toOneLine(record.puzzle).c_str();
                const auto written = writePuzzles(format, {&record, 1});
                const bool isKept = written && haveSameClues(readFirst(written->bytes), record);
                if (keepers.contains(name))
                    QVERIFY2(isKept && written->losses.isEmpty(), where);
                else if (written && !isKept)
                    QVERIFY2(!written->losses.isEmpty(), where);
            }
        }
    }

    void jsonNeedsNoLine()
    {
        QFETCH_GLOBAL(QByteArray, id);
        Random random(5);
        const Record record = recordWith(*findRule(id.constData()), 9, random);
        const QByteArray json = writePuzzles(*findFormat("json"), {&record, 1})->bytes;
        QJsonObject object = QJsonDocument::fromJson(json).array().first().toObject();
        QVERIFY(object.take("line").isString());
        const QByteArray bare = QJsonDocument(object).toJson();
        QVERIFY2(haveSameClues(readFirst(bare), record), bare.simplified());
    }
};

NONET_TEST(TestFiles)
#include "files_test.moc"
