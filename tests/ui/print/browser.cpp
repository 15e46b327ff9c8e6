#include "tests/ui/print/browser.h"

#include "core/formats/atomic_write.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUrl>

#include <utility>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace nonet::test {
namespace {

constexpr int patienceMs = 60'000;

bool runsAsRoot()
{
#ifdef Q_OS_UNIX
    return geteuid() == 0;
#else
    return false;
#endif
}

void saveOrDie(const QString& path, const QByteArray& bytes)
{
    if (const auto error = writeAtomically(path, bytes))
        qFatal("%s", qPrintable(error->message));
}

} // namespace

QString Browser::find()
{
    if (QStandardPaths::findExecutable("sh").isEmpty())
        return {};
    for (const QString& name : QStringList{qEnvironmentVariable("NONET_BROWSER"), "chromium",
                                           "chromium-browser", "google-chrome"}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return {};
}

Browser::Browser(const QString& program)
{
    // The protocol runs on descriptors 3 and 4, which a shell makes of standard input and output.
    QStringList arguments{"-c", R"(exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null)", program};
    arguments << "--headless"
              << "--remote-debugging-pipe"
              << "--disable-gpu"
              << "--disable-quic"
              << "--no-first-run"
              << "--disable-background-networking"
              << "--disable-component-update"
              << "--disable-sync"
              << "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
              << "--user-data-dir=" + folder_.filePath("profile");
    if (runsAsRoot())
        arguments << "--no-sandbox"; // Chromium will not start as root otherwise.
    process_.start("sh", arguments << "about:blank");

    Browser::addTab();
}

Browser::~Browser()
{
    process_.closeWriteChannel();
    if (!process_.waitForFinished(patienceMs))
        process_.kill();
}

QString Browser::addTab()
{
    tab_.clear();
    QString tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"].toString();
    sessions_[tab] =
        call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"]
            .toString();
    tab_ = tab;
    for (const QString domain : {"Page", "Runtime", "Network", "Log"})
        call(domain + ".enable");
    // Or the empty page's load might be taken for that of the next.
    evaluate("new Promise(done => document.readyState === 'complete' ? done() : onload = done)");
    return tab;
}

void Browser::showTab(const QString& tab)
{
    tab_ = tab;
    call("Page.bringToFront");
    call("Page.setWebLifecycleState", {{"state", "active"}});
}

void Browser::closeTab()
{
    const QString tab = std::exchange(tab_, {});
    call("Target.closeTarget", {{"targetId", tab}});
    sessions_.remove(tab);
}

bool Browser::freezeTab(const QString& tab)
{
    const QString front = std::exchange(tab_, tab);
    call("Page.setWebLifecycleState", {{"state", "frozen"}});
    tab_ = front;
    return true;
}

void Browser::visit(const QString& address) { load("Page.navigate", {{"url", address}}); }

void Browser::goBack()
{
    const QJsonObject history = call("Page.getNavigationHistory");
    const QJsonValue entry = history["entries"][history["currentIndex"].toInt() - 1];
    // A page that was kept for Back is not loaded again.
    const int before = navigations_;
    call("Page.navigateToHistoryEntry", {{"entryId", entry["id"]}});
    while (navigations_ == before)
        receive();
}

QJsonObject Browser::receive()
{
    while (!unread_.contains('\0')) {
        if (!process_.waitForReadyRead(patienceMs))
            qFatal("The browser does not answer: %s", process_.readAllStandardError().constData());
        unread_ += process_.readAll();
    }
    const QByteArray text = unread_.first(unread_.indexOf('\0'));
    unread_.remove(0, text.size() + 1);

    const QJsonDocument message = QJsonDocument::fromJson(text);
    const QString event = message["method"].toString();
    if (event == "Runtime.exceptionThrown" || event == "Log.entryAdded")
        problems_ << QString::fromUtf8(text);
    else if (event == "Network.requestWillBeSent")
        requests_ << message["params"]["request"]["url"].toString();
    else if (event == "Page.loadEventFired")
        ++loads_;
    else if (event == "Page.frameNavigated")
        ++navigations_;
    return message.object();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject message{{"id", ++lastId_}, {"method", method}, {"params", parameters}};
    if (!tab_.isEmpty())
        message["sessionId"] = sessions_.value(tab_);
    process_.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject reply;
    while (reply.value("id") != lastId_)
        reply = receive();
    QJsonObject result = reply.value("result").toObject();
    if (reply.contains("error") || result.contains("exceptionDetails"))
        qFatal("%s: %s", qPrintable(method), QJsonDocument(reply).toJson().constData());
    return result;
}

void Browser::load(const QString& method, const QJsonObject& parameters)
{
    const int before = loads_;
    call(method, parameters);
    while (loads_ == before)
        receive();
}

void Browser::open(const QByteArray& html)
{
    const QString path = folder_.filePath(QString("page%1.html").arg(loads_));
    saveOrDie(path, html);
    visit(QUrl::fromLocalFile(path).toString());
}

void Browser::reload() { load("Page.reload", {}); }

void Browser::setScreen(int width, int height, bool touch)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width},
          {"height", height},
          {"deviceScaleFactor", touch ? 2 : 1},
          {"mobile", touch}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", touch}});
}

void Browser::setDark(bool dark)
{
    const QJsonObject scheme{{"name", "prefers-color-scheme"}, {"value", dark ? "dark" : "light"}};
    call("Emulation.setEmulatedMedia", {{"features", QJsonArray{scheme}}});
}

QJsonValue Browser::evaluate(const QString& script)
{
    const QJsonObject reply =
        call("Runtime.evaluate",
             {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
    return reply["result"]["value"];
}

QString Browser::text(const QString& selector)
{
    return evaluate(QString("document.querySelector(`%1`).textContent").arg(selector)).toString();
}

int Browser::count(const QString& selector)
{
    return evaluate(QString("document.querySelectorAll(`%1`).length").arg(selector)).toInt();
}

void Browser::press(const QString& key, const QString& code, int modifiers)
{
    for (const char* type : {"keyDown", "keyUp"}) {
        call("Input.dispatchKeyEvent",
             {{"type", type},
              {"key", key},
              {"code", code.isEmpty() ? key : code},
              {"modifiers", modifiers}});
    }
}

void Browser::hold(const QString& key, const QString& code)
{
    QJsonObject event{{"type", "keyDown"}, {"key", key}, {"code", code}};
    if (key == "Enter")
        event["text"] = "\r"; // Only then does it press a button.
    for (const bool repeats : {false, true, true, true}) {
        event["autoRepeat"] = repeats;
        call("Input.dispatchKeyEvent", event);
    }
    call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}, {"code", code}});
}

void Browser::insert(const QString& text) { call("Input.insertText", {{"text", text}}); }

QJsonObject Browser::centreOf(const QString& selector)
{
    return evaluate(QString(R"({
        const element = document.querySelector(`%1`);
        element.scrollIntoView({ block: "nearest", inline: "nearest" });
        const box = element.getBoundingClientRect();
        ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    })")
                        .arg(selector))
        .toObject();
}

void Browser::click(const QString& selector)
{
    QJsonObject event = centreOf(selector);
    event["button"] = "left";
    event["clickCount"] = 1;
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        event["type"] = type;
        call("Input.dispatchMouseEvent", event);
    }
}

void Browser::tap(const QString& selector)
{
    const QJsonArray fingers{centreOf(selector)};
    evaluate("window.tapped = new Promise(done => addEventListener('click', done)), 0");
    call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", fingers}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray{}}});
    evaluate("window.tapped.then(() => 0)");
}

void Browser::screenshot(const QString& name)
{
    const QString folder = qEnvironmentVariable("NONET_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    const QByteArray encoded = call("Page.captureScreenshot")["data"].toString().toLatin1();
    saveOrDie(folder + "/" + name + ".png", QByteArray::fromBase64(encoded));
}

} // namespace nonet::test
