#pragma once

#include "tests/ui/print/tabs.h"

#include <QJsonObject>
#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>

namespace nonet::test {

/// A headless Firefox with a profile of its own, driven through Marionette on the loopback
/// interface. A browser that fails to answer ends the test.
class Firefox : public Tabs {
public:
    /// Firefox on PATH. Empty if there is none.
    static QString find();

    explicit Firefox(const QString& program);
    ~Firefox() override;

    QString addTab() override;
    void showTab(const QString& tab) override;
    void closeTab() override;
    bool freezeTab(const QString& /*tab*/) override { return false; }
    void visit(const QString& address) override;
    void goBack() override;
    QJsonValue evaluate(const QString& script) override;
    void click(const QString& selector) override;

private:
    QJsonValue call(const QString& command, const QJsonObject& parameters = {});
    QByteArray receive();

    QTemporaryDir profile_;
    QProcess process_;
    QTcpSocket socket_;
    QByteArray unread_;
    int lastId_ = 0;
};

} // namespace nonet::test
