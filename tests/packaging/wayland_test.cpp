#include "tests/packaging/installation.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QSet>

using namespace nonet;

class TestWayland : public QObject {
    Q_OBJECT

    test::Installation installed_;
    QProcess compositor_;
    QProcess game_;

    /// 0 if there is no screenshot to be had.
    qsizetype coloursOnScreen() const
    {
        installed_.run({"WAYLAND_DISPLAY=wayland", "weston-screenshooter"});
        QSet<QRgb> colours;
        for (const QFileInfo& file : QDir(installed_.homePath(".")).entryInfoList({"*.png"})) {
            const QImage screen(file.filePath());
            QFile::remove(file.filePath());
            for (int y = 0; y < screen.height(); ++y) {
                for (int x = 0; x < screen.width(); ++x)
                    colours.insert(screen.pixel(x, y));
            }
        }
        return colours.size();
    }

private slots:
    void cleanup()
    {
        for (QProcess* process : {&game_, &compositor_}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void theWindowIsShownUnderTheDesktopFilesName()
    {
        NONET_NEEDS_PROGRAM("weston");
        const QString config = installed_.homePath("weston.ini");
        test::writeFile(config,
                        "[shell]\nbackground-color=0xff336699\npanel-position=none\n"
                        "startup-animation=none\n");
        // --debug allows screenshots.
        installed_.start(compositor_,
                         {"weston", "--backend=headless-backend.so", "--use-pixman",
                          "--config=" + config, "--socket=wayland", "--debug"});
        constexpr int patienceMs = 20'000;
        const bool isBare = QTest::qWaitFor([&] { return coloursOnScreen() == 1; }, patienceMs);
        QVERIFY2(isBare, compositor_.readAll().right(1000));

        installed_.start(game_,
                         {"WAYLAND_DISPLAY=wayland", "WAYLAND_DEBUG=client",
                          "QT_QPA_PLATFORM=wayland", "nonet"});
        // The smoothed edges of digits make many shades, where a blank window has a few.
        const bool isShown = QTest::qWaitFor([&] { return coloursOnScreen() > 200; }, patienceMs);
        game_.waitForReadyRead(0);
        const QString log = game_.readAll();
        QVERIFY2(isShown, qPrintable(log.right(1000)));

        // The desktop finds a window's name and icon by this.
        const QString id = QRegularExpression("set_app_id\\(\"(.*)\"\\)").match(log).captured(1);
        QVERIFY2(QFile::exists(installed_.path("share/applications/" + id + ".desktop")),
                 qPrintable(id));
    }
};

NONET_TEST(TestWayland)
#include "wayland_test.moc"
