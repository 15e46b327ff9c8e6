#include "core/formats/limits.h"
#include "core/formats/pictures/scan.h"
#include "tests/app/scan/snapshots.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLibrary>
#include <QPainter>
#include <QtEndian>

using namespace nonet;
using namespace nonet::test;

class TestDecoding : public QObject {
    Q_OBJECT

    /// White, with a black square at the top left.
    static QImage flag(QSize size = {96, 64})
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(0, 0, 32, 32, Qt::black);
        return image;
    }

    static QImage decoded(const QByteArray& file, int page = 0)
    {
        const Result<QByteArray, ReadError> picture = pictureOfPage(file, page);
        if (!picture)
            qWarning() << picture.error().cause;
        return picture ? QImage::fromData(*picture) : QImage();
    }

    static void checkIsFlag(const QImage& image)
    {
        QCOMPARE(image.size(), flag().size());
        QVERIFY(qGray(image.pixel(16, 16)) < 20);
        QVERIFY(qGray(image.pixel(80, 16)) > 235 && qGray(image.pixel(16, 48)) > 235);
    }

    /// It says that it is 30,000 pixels square, and holds far less.
    static QByteArray boastfulJpeg()
    {
        QByteArray file = fileOf(flag(), "jpeg");
        const qsizetype frame = file.indexOf("\xFF\xC0");
        for (const int offset : {5, 7})
            qToBigEndian<quint16>(30'000, file.data() + frame + offset);
        return file;
    }

    /// Its keys fit no password, the empty one included.
    static QByteArray lockedPdf()
    {
        const QByteArray key = '<' + QByteArray(64, '7') + '>';
        QByteArray file = albumOf({{}});
        return file.insert(file.lastIndexOf("/Root"),
                           "/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O " + key
                               + " /U " + key + " >> ");
    }

private slots:
    void everyKindOfPictureComesOutTheSame_data()
    {
        QTest::addColumn<QByteArray>("file");
        for (const char* format : {"png", "jpeg", "webp", "bmp", "tiff"})
            QTest::newRow(format) << fileOf(flag(), format);
        QTest::newRow("16 bits") << fileOf(flag().convertToFormat(QImage::Format_RGBX64));
        QTest::newRow("16 bits of grey")
            << fileOf(flag().convertToFormat(QImage::Format_Grayscale16));
        QTest::newRow("grey JPEG")
            << fileOf(flag().convertToFormat(QImage::Format_Grayscale8), "jpeg");
        QTest::newRow("one bit") << fileOf(flag().convertToFormat(QImage::Format_Mono));
        QTest::newRow("CMYK") << contentsOf(fixturePath("pictures/flag-cmyk.jpg"));
        QTest::newRow("a film after the JPEG") << fileOf(flag(), "jpeg") + QByteArray(999, 'x');

        QImage clear(flag().size(), QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        QPainter(&clear).fillRect(0, 0, 32, 32, Qt::black);
        QTest::newRow("transparent black") << fileOf(clear);
        QTest::newRow("transparent WebP") << fileOf(clear, "webp");

        // An EXIF segment with one tag, which says to turn the picture a quarter clockwise.
        const QByteArray exif = QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001"
                                                    "0112 0003 00000001 00060000 00000000");
        QTest::newRow("held sideways")
            << fileOf(flag().transformed(QTransform().rotate(-90)), "jpeg").insert(2, exif);
    }

    void everyKindOfPictureComesOutTheSame()
    {
        QFETCH(QByteArray, file);
        checkIsFlag(decoded(file));
    }

    void heicIsDecodedOrSaysWhatToDo()
    {
        const QByteArray file = contentsOf(fixturePath("pictures/flag.heic"));
        if (QLibrary("heif", 1).load())
            checkIsFlag(decoded(file));
        else
            QVERIFY(scanPicture(file).error().cause.contains("Export it as JPEG"));
    }

    void photographsShrinkAndScreenshotsDoNot_data()
    {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QSize>("read");
        QTest::newRow("12 megapixels")
            << QByteArray("jpeg") << QSize(4032, 3024) << QSize(2016, 1512);
        QTest::newRow("4K") << QByteArray("png") << QSize(3840, 2160) << QSize(3840, 2160);
        QTest::newRow("a phone's screen")
            << QByteArray("jpeg") << QSize(1440, 3200) << QSize(1440, 3200);
    }

    void photographsShrinkAndScreenshotsDoNot()
    {
        QFETCH(QByteArray, format);
        QFETCH(QSize, size);
        QTEST(decoded(fileOf(flag(size), format)).size(), "read");
    }

    void aPageIsDrawnOnWhiteAt300Dpi()
    {
        NONET_NEEDS_PDF_READER();
        const QByteArray file = albumOf({{}, flag()});
        const QImage page = decoded(file, 1);
        QCOMPARE(page.size(), QSize(2479, 3508));
        QVERIFY(qGray(page.pixel(800, 1200)) > 250);
        QVERIFY(page != decoded(file, 0));
        QVERIFY(!pictureOfPage(file, 2));
    }

    void whatCannotBeDecodedIsNamed_data()
    {
        const QByteArray pdf = albumOf({{}, {}});
        const QByteArray jpeg = fileOf(sunset(), "jpeg");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("half a PNG") << fileOf(sunset()).left(900) << "damaged or cut short";
        QTest::newRow("half a JPEG") << jpeg.left(jpeg.size() / 2) << "The picture is cut short";
        QTest::newRow("half a WebP") << fileOf(sunset(), "webp").left(300) << "cut short";
        QTest::newRow("a signature alone") << QByteArray("\x89PNG") << "damaged";
        QTest::newRow("half a PDF") << pdf.left(pdf.size() / 2) << "The PDF is cut short";
        QTest::newRow("no PDF inside")
            << QByteArray("%PDF-1.4\nnothing\n%%EOF\n") << "The PDF is damaged";
        QTest::newRow("a password") << lockedPdf() << "The PDF is encrypted";
        QTest::newRow("pixels") << boastfulJpeg() << "limit of 70 megapixels";
        QTest::newRow("pages") << albumOf(QList<QImage>(limits::picturePages + 1))
                               << "limit of 500 pages";
        QTest::newRow("bytes") << jpeg.leftJustified(limits::pictureBytes + 1) << "limit of 64 MiB";
        QTest::newRow("something else") << jpeg << "No Sudoku was found in this picture.";
        QTest::newRow("one pixel") << fileOf(flag({1, 1})) << "No Sudoku was found";
        QTest::newRow("a thread") << fileOf(flag({9000, 1})) << "No Sudoku was found";
        QTest::newRow("other pages") << pdf << "No Sudoku was found on any of these pages.";
    }

    void whatCannotBeDecodedIsNamed()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        if (file.startsWith("%PDF") && !test::readsPdf())
            cause = "built without Qt PDF";
        QBuffer buffer(&file);
        buffer.open(QIODevice::ReadOnly);
        PuzzleReader reader(buffer);
        const std::optional<Entry> entry = reader.next();
        QVERIFY(entry && !*entry);
        QVERIFY2(entry->error().cause.contains(cause), qPrintable(entry->error().cause));
        QVERIFY(!reader.next());
    }

    void stoppingEndsALongDocumentAtOnce()
    {
        NONET_NEEDS_PDF_READER();
        std::stop_source stop;
        int lastPage = -1;
        const auto progress = [&](int page, int pageCount, double) {
            QCOMPARE(pageCount, limits::picturePages);
            lastPage = page;
            stop.request_stop();
        };
        const auto scan = scanPicture(albumOf(QList<QImage>(limits::picturePages)),
                                      {.stop = stop.get_token(), .progress = progress});
        QVERIFY(!scan && scan.error().cause.contains("cancelled"));
        QVERIFY(lastPage >= 0 && lastPage < limits::picturePages / 2);
    }
};

NONET_TEST(TestDecoding, QGuiApplication)
#include "decoding_test.moc"
