#include "tests/ui/print/firefox.h"

#include "core/formats/atomic_write.h"

#include <QFile>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>

namespace nonet::test {
namespace {

constexpr int firefoxPatienceMs = 120'000;

/// Marionette turns off updates and telemetry itself. These keep the rest off the network.
constexpr const char* firefoxPreferences = R"(
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.startup.page", 0);
user_pref("dom.ipc.processPrelaunch.enabled", false);
// A page whose icon is still loading is not kept for Back.
user_pref("browser.chrome.site_icons", false);
)";

} // namespace

QString Firefox::find()
{
    const QString debian = QStandardPaths::findExecutable("firefox-esr");
    return debian.isEmpty() ? QStandardPaths::findExecutable("firefox") : debian;
}

Firefox::Firefox(const QString& program)
{
    if (const auto error = writeAtomically(profile_.filePath("user.js"), firefoxPreferences))
        qFatal("%s", qPrintable(error->message));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", profile_.path());
    environment.insert("MOZ_CRASHREPORTER_DISABLE", "1");
    process_.setProcessEnvironment(environment);
    process_.setStandardOutputFile(QProcess::nullDevice());
    process_.start(program,
                   {"--headless", "--marionette", "--no-remote", "--profile", profile_.path()});

    int port = 0;
    const auto hasChosenPort = [&] {
        QFile file(profile_.filePath("MarionetteActivePort"));
        port = file.open(QIODevice::ReadOnly) ? file.readAll().toInt() : 0;
        return port != 0;
    };
    if (!QTest::qWaitFor(hasChosenPort, firefoxPatienceMs))
        qFatal("Firefox does not start: %s", process_.readAllStandardError().constData());
    socket_.connectToHost(QHostAddress::LocalHost, port);
    receive(); // Its greeting.
    call("WebDriver:NewSession");
}

Firefox::~Firefox()
{
    call("Marionette:Quit");
    if (!process_.waitForFinished(firefoxPatienceMs))
        process_.kill();
}

/// A message is its length, a colon, and JSON.
QByteArray Firefox::receive()
{
    while (true) {
        const qsizetype start = unread_.indexOf(':') + 1;
        const qsizetype length = start == 0 ? 0 : unread_.first(start - 1).toInt();
        if (length > 0 && unread_.size() >= start + length) {
            QByteArray message = unread_.mid(start, length);
            unread_.remove(0, start + length);
            return message;
        }
        if (socket_.bytesAvailable() == 0 && !socket_.waitForReadyRead(firefoxPatienceMs))
            qFatal("Firefox does not answer: %s", process_.readAllStandardError().constData());
        unread_ += socket_.readAll();
    }
}

QJsonValue Firefox::call(const QString& command, const QJsonObject& parameters)
{
    const QByteArray message =
        QJsonDocument(QJsonArray{0, ++lastId_, command, parameters}).toJson(QJsonDocument::Compact);
    socket_.write(QByteArray::number(message.size()) + ':' + message);
    const QByteArray text = receive();
    const QJsonArray reply = QJsonDocument::fromJson(text).array();
    if (!reply.at(2).isNull())
        qFatal("%s: %s", qPrintable(command), text.constData());
    return reply.at(3);
}

QString Firefox::addTab()
{
    QString tab = call("WebDriver:NewWindow", {{"type", "tab"}})["handle"].toString();
    showTab(tab);
    return tab;
}

void Firefox::showTab(const QString& tab)
{
    call("WebDriver:SwitchToWindow", {{"handle", tab}, {"focus", true}});
}

void Firefox::closeTab() { call("WebDriver:CloseWindow"); }

void Firefox::visit(const QString& address) { call("WebDriver:Navigate", {{"url", address}}); }

void Firefox::goBack() { call("WebDriver:Back"); }

QJsonValue Firefox::evaluate(const QString& script)
{
    return call("WebDriver:ExecuteScript", {{"script", "return " + script}})["value"];
}

void Firefox::click(const QString& selector)
{
    const QJsonValue found =
        call("WebDriver:FindElement", {{"using", "css selector"}, {"value", selector}})["value"];
    // ElementClick leaves an unload listener, and Firefox keeps no page with one for Back.
    const QJsonArray steps{
        QJsonObject{{"type", "pointerMove"}, {"origin", found}, {"x", 0}, {"y", 0}},
        QJsonObject{{"type", "pointerDown"}, {"button", 0}},
        QJsonObject{{"type", "pointerUp"}, {"button", 0}}};
    const QJsonObject mouse{{"type", "pointer"}, {"id", "mouse"}, {"actions", steps}};
    call("WebDriver:PerformActions", {{"actions", QJsonArray{mouse}}});
}

} // namespace nonet::test
