#pragma once

#include "tests/ui/print/tabs.h"

#include <QHash>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace nonet::test {

/// A headless Chromium with a profile of its own, driven through the DevTools protocol on a pipe.
/// Keys, clicks and taps enter where a user's do. A browser that fails to answer ends the test.
class Browser : public Tabs {
public:
    enum Modifier { Plain = 0, Ctrl = 2, Shift = 8 };

    /// $NONET_BROWSER, or Chromium or Chrome on PATH. Empty if there is none.
    static QString find();

    explicit Browser(const QString& program);
    ~Browser() override;

    QString addTab() override;
    void showTab(const QString& tab) override;
    void closeTab() override;
    bool freezeTab(const QString& tab) override;
    void visit(const QString& address) override;
    void goBack() override;

    /// Saves the page as a local file and opens it.
    void open(const QByteArray& html);
    void reload();
    void setScreen(int width, int height, bool touch = false);
    void setDark(bool dark);

    QJsonValue evaluate(const QString& script) override;
    /// Of the first element that the selector matches.
    QString text(const QString& selector);
    int count(const QString& selector);

    /// `key` and `code` as in a KeyboardEvent.
    void press(const QString& key, const QString& code = {}, int modifiers = Plain);
    /// The key goes down, repeats three times, and comes up.
    void hold(const QString& key, const QString& code);
    /// Into the field that has the focus.
    void insert(const QString& text);
    void click(const QString& selector) override;
    void tap(const QString& selector);

    /// Saves NAME.png in the folder $NONET_SCREENSHOTS, if that is set.
    void screenshot(const QString& name);
    /// Uncaught exceptions and the browser's complaints, such as a blocked resource.
    const QStringList& problems() const { return problems_; }
    /// Every address that a page has asked for.
    const QStringList& requests() const { return requests_; }

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonObject receive();
    void load(const QString& method, const QJsonObject& parameters);
    QJsonObject centreOf(const QString& selector);

    QTemporaryDir folder_;
    QProcess process_;
    QByteArray unread_;
    /// By tab.
    QHash<QString, QString> sessions_;
    QString tab_;
    int lastId_ = 0;
    int loads_ = 0;
    int navigations_ = 0;
    QStringList problems_;
    QStringList requests_;
};

} // namespace nonet::test
