#include "core/formats/controls.h"
#include "core/formats/write.h"
#include "tests/core/formats/reading.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#include <algorithm>

using namespace nonet;
using namespace nonet::test;

/// Bytes into text, and what must not get out again.
class TestEncoding : public QObject {
    Q_OBJECT

    /// `signs` are the top corners and joint, the level bar and the upright one.
    static QString boxed(const QString& signs)
    {
        const QString bar(3, signs[3]);
        QString text = signs[0] + bar + signs[1] + bar + signs[1] + bar + signs[2] + '\n';
        for (const QString& row : rowsOf(nine)) {
            for (int start = 0; start < 9; start += 3)
                text += signs[4] + row.mid(start, 3);
            text += signs[4] + QString('\n');
        }
        return text;
    }

    static QString fullWidth(QString text)
    {
        for (QChar& character : text)
            character = character == '\n' ? character : QChar(character.unicode() + 0xFEE0);
        return text;
    }

private slots:
    void readsWithoutAMark_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("text");
        const QString rows = linesOf(rowsOf(nine));
        for (const char* wide : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            QTest::addRow("%s line", wide) << QByteArray(wide) << nine;
            QTest::addRow("%s boxes", wide) << QByteArray(wide) << boxed("┌┬┐─│");
            QTest::addRow("%s title", wide) << QByteArray(wide) << "今日の数独の問題\n" + rows;
        }
        for (const char* empty : {"·", "•", "–"}) {
            QTest::addRow("ANSI %s", empty) << QByteArray("windows-1252")
                                            << "Énigme\n" + linesOf(rowsOf(nine, "\u00A0", empty));
        }
        QTest::newRow("DOS") << QByteArray("IBM437") << boxed("┌┬┐─│");
        QTest::newRow("DOS, double") << QByteArray("IBM437") << boxed("╔╦╗═║");
        for (const char* eastern : {"Shift_JIS", "GB18030", "EUC-KR"})
            QTest::newRow(eastern) << QByteArray(eastern) << "問題\n" + fullWidth(rows);
    }

    void readsWithoutAMark()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, text);
        QStringEncoder encoder(encoding.constData());
        if (!encoder.isValid())
            QSKIP("This Qt cannot write that encoding.");
        QCOMPARE(outline(encoder.encode(text)), {nine});
    }

    void aPerCentSignDoesNotSpoilALink()
    {
        QCOMPARE(outline(("100% sudokuwiki.org/SudokuX.aspx%3Fbd%3D" + nine).toUtf8()),
                 {nine + "+diagonals"});
    }

    void controlsAreDroppedWithAWarning()
    {
        const std::string text =
            QString::fromUtf16(u"a\x01\x1B\r\x7F\u009B\u202E\uFFFFz").toStdString();
        const Record record{puzzleOf(nine.toStdString()), {text, text, text}};
        for (const Format& format : textFormats()) {
            const auto written = writePuzzles(format, {&record, 1});
            QVERIFY2(written && written->losses.contains(controlsDropped()), format.id.data());
            QVERIFY(std::ranges::none_of(QString::fromUtf8(written->bytes), isControl));
            const std::string title = readFirst(written->bytes)->details.title;
            QCOMPARE(title, written->losses.contains("The title is lost.") ? "" : "az");
        }
    }
};

NONET_TEST(TestEncoding)
#include "encoding_test.moc"
