#include "core/formats/codes/lz_string.h"
#include "core/formats/collection.h"
#include "core/formats/limits.h"
#include "core/formats/write.h"
#include "core/model/random.h"
#include "core/play/game.h"
#include "tests/core/formats/reading.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryFile>

using namespace nonet;
using namespace nonet::test;

namespace {

/// A pipe that gives a head and then a body for ever, a few bytes at a time.
class EndlessPipe : public QIODevice {
public:
    EndlessPipe(QByteArray head, QByteArray body, qint64 step)
        : pending_(std::move(head)), body_(std::move(body)), step_(step)
    {
        open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 given = 0;

protected:
    qint64 readData(char* data, qint64 most) override
    {
        if (pending_.isEmpty())
            pending_ = body_;
        const qint64 count = std::min({most, step_, qint64(pending_.size())});
        std::copy_n(pending_.constData(), count, data);
        pending_.remove(0, count);
        given += count;
        return count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    QByteArray pending_;
    QByteArray body_;
    qint64 step_;
};

} // namespace

class TestLimits : public QObject {
    Q_OBJECT

private slots:
    void endlessInputIsRefused_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const char* head, const QByteArray& body,
                            const char* limit) {
            QTest::newRow(name) << QByteArray(head) << body.repeated(65'536 / body.size()) << limit;
        };
        row("one line", "", "1", "1 MiB");
        row("prose", "", "All work and no play.\n", "before the first puzzle");
        row("zeros", "", QByteArray(1, '\0'), "not a text file");
        row("deep JSON", "", "[", "64 levels");
        row("large XML", "<opensudoku>", "<!--" + QByteArray(999, ' ') + "-->\n", "32 MiB");
        row("large JSON", "{\"a\":\"", "a", "32 MiB");
        row("workbook", "PK\x03\x04", "x", "32 MiB");
        row("a list with no puzzle", "[", "{\"a\": \"" + QByteArray(999, ' ') + "\"},\n", "32 MiB");
        row("endless attributes", "<opensudoku", " a='1'", "256 attributes");
        row("endless comment", "<opensudoku><!--", "a\n", "1 MiB");
    }

    void endlessInputIsRefused()
    {
        QFETCH(QByteArray, head);
        QFETCH(QByteArray, body);
        QFETCH(QString, limit);
        EndlessPipe pipe(head + body, body, 1 << 16);
        PuzzleReader reader(pipe);
        const QString cause = reader.next()->error().cause;
        QVERIFY2(cause.contains(limit), qPrintable(cause));
        QVERIFY(!reader.next());
    }

    void otherLimits()
    {
        const auto causeOf = [](const QByteArray& text) { return readFirst(text).error().cause; };
        QVERIFY(causeOf(QByteArray(limits::textBytes + 1, '\n')).contains("1 MiB"));
        QVERIFY(causeOf("<!DOCTYPE x [<!ENTITY a 'b'>]><opensudoku>&a;</opensudoku>")
                    .contains("entities"));
        QVERIFY(causeOf("<opensudoku>" + QByteArray("<a>").repeated(64)).contains("64 levels"));
        const std::string bomb = lzPack(QString(limits::textBytes + 1, 'a'));
        QVERIFY(
            causeOf("f-puzzles.com/?load=" + QByteArray::fromStdString(bomb)).contains("1 MiB"));
    }

    void aLongLineDoesNotStopAList()
    {
        const QByteArray text =
            nine.toUtf8() + '\n' + QByteArray(limits::textBytes + 9, '1') + '\n' + hollow.toUtf8();
        QCOMPARE(outline(text),
                 QStringList({nine, "2: The line is longer than the limit of 1 MiB.", hollow}));
    }

    void aListStreams()
    {
        const QString lines = nine + "\r\n" + nineSolved + "\n" + hollow + " 数独🙂\n";
        const QByteArray wide(reinterpret_cast<const char*>(lines.utf16()), 2 * lines.size());
        for (const QByteArray& body : {lines.toUtf8(), wide}) {
            for (const qint64 step : {1, 7, 83, 4096}) {
                EndlessPipe pipe(body, body, step);
                PuzzleReader reader(pipe);
                for (int i = 0; i < 20; ++i) {
                    QCOMPARE((*reader.next())->puzzle, puzzleOf(nine.toStdString()));
                    QCOMPARE(reader.line(), 3 * i + 1);
                    QCOMPARE((*reader.next())->details.description, "数独🙂");
                }
                QVERIFY(pipe.given <= 22 * body.size());
            }
        }
    }

    /// Nothing bounds the lists that we write, so each must be read as it arrives.
    void everyListThatWeWriteStreams()
    {
        const Record record{puzzleOf(nine.toStdString())};
        for (const Format& format : textFormats()) {
            if (!format.holdsMany)
                continue;
            PuzzleWriter writer(format);
            QByteArray head;
            QByteArray body;
            QVERIFY(!writer.add(record, head) && !writer.add(record, body));
            EndlessPipe pipe(head, body, 4096);
            PuzzleReader reader(pipe);
            const int count = format.id == "json" ? 1500 : 20;
            for (int i = 0; i < count; ++i) {
                const Entry entry = *reader.next();
                QVERIFY2(entry && entry->puzzle == record.puzzle, format.id.data());
            }
            QVERIFY(pipe.given < count * body.size() + 300'000);
            if (format.id == "json")
                QCOMPARE(reader.line(), count + 1);
        }
    }

    void aListGoesOnPastTheLimitForAFile()
    {
        const QByteArray padding(1 << 19, ' ');
        const QByteArray puzzle = nine.toUtf8();
        const std::array<std::pair<QByteArray, QByteArray>, 2> lists{
            {{"[", "{\"puzzle\": \"" + puzzle + "\", \"id\": \"" + padding + "\"},\n"},
             {"<opensudoku>", "<game data='" + puzzle + "'/><!--" + padding + "-->\n"}}};
        for (const auto& [head, body] : lists) {
            EndlessPipe pipe(head, body, 1 << 16);
            PuzzleReader reader(pipe);
            while (std::cmp_less(pipe.given, limits::documentBytes + limits::mebibyte))
                QVERIFY(*reader.next());
        }
    }

    void aLineIsAnsweredBeforeTheNextIsWritten()
    {
        for (const QString& line : {nine, four, nine + " named"}) {
            EndlessPipe pipe({}, line.toUtf8() + '\n', 4096);
            PuzzleReader reader(pipe);
            for (int i = 1; i <= 3; ++i) {
                QVERIFY(*reader.next());
                QCOMPARE(pipe.given, i * (line.size() + 1));
                QVERIFY(!reader.hasEntryReady());
            }
        }
    }

    /// The fuzzer's claims, on a fixed few thousand inputs. NONET_MUTATIONS asks for more.
    void damagedInputGivesAGameOrACause()
    {
        std::vector<QByteArray> seeds;
        for (const QString& name : QDir(fixturePath("formats")).entryList(QDir::Files))
            seeds.push_back(formatFixture(name));
        for (const Format& format : textFormats()) {
            for (const QByteArray& text :
                 {("53+4" + nine.mid(3) + ":214").toUtf8(), formatFixture("killer.ipuz")}) {
                const Entry entry = readFirst(text);
                if (const auto written = writePuzzles(format, {&*entry, 1}))
                    seeds.push_back(written->bytes);
            }
        }
        Random random(7);
        for (int left = std::max(3000, qEnvironmentVariableIntValue("NONET_MUTATIONS")); left > 0;
             --left) {
            QByteArray text = random.pick(seeds);
            for (int edits = 1 + random.below(4); edits > 0; --edits) {
                const QByteArray& donor = random.below(2) == 0 ? text : random.pick(seeds);
                const int length = random.below(2) == 0 ? 1 : random.below(40);
                const QByteArray part =
                    donor.mid(random.below(static_cast<int>(donor.size()) + 1), length);
                const int at = random.below(static_cast<int>(text.size()) + 1);
                text = text.left(at) + part + text.mid(at + random.below(length + 1));
            }
            const std::vector<Entry> entries = readAll(text);
            QVERIFY2(!entries.empty(), text);
            for (const Entry& entry : entries)
                QVERIFY2(entry ? !Game::firstRefusedMove(*entry) : !entry.error().cause.isEmpty(),
                         text);
        }
    }

    void aCollectionStopsAndHasALimit()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        const QByteArray thousand = (nine + '\n').toUtf8().repeated(1000);
        for (int i = 0; i <= limits::collectionPuzzles / 1000; ++i)
            file.write(thousand);
        QVERIFY(file.flush());
        const auto tooMany = Collection::ofFile(file.fileName());
        QCOMPARE(tooMany.error().line, limits::collectionPuzzles + 1);

        std::stop_source stop;
        int reports = 0;
        const auto stopped = Collection::ofFile(file.fileName(), stop.get_token(), [&](int) {
            ++reports;
            stop.request_stop();
        });
        QCOMPARE(stopped.error().cause, "Reading was cancelled.");
        QCOMPARE(reports, 1);
    }
};

NONET_TEST(TestLimits)
#include "limits_test.moc"
