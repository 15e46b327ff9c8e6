#pragma once

#include <QJsonValue>
#include <QString>

namespace nonet::test {

/// What any browser does with its tabs. They are really hidden, and really kept for Back.
class Tabs {
public:
    virtual ~Tabs() = default;

    /// Opens an empty tab in front of the others, and returns its name.
    virtual QString addTab() = 0;
    /// Brings a tab to the front. The calls below act on the tab in front.
    virtual void showTab(const QString& tab) = 0;
    /// Another tab must be shown next.
    virtual void closeTab() = 0;
    /// Stops the scripts of a hidden tab until it is shown. False if this browser never does so.
    virtual bool freezeTab(const QString& tab) = 0;

    virtual void visit(const QString& address) = 0;
    virtual void goBack() = 0;
    virtual QJsonValue evaluate(const QString& script) = 0;
    virtual void click(const QString& selector) = 0;
};

} // namespace nonet::test
