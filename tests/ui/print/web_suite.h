#pragma once

#include "core/play/record.h"
#include "tests/ui/print/browser.h"

#include <QObject>

#include <memory>

namespace nonet::test {

/// Tests that play the web page in one Chromium. After each, the storage is emptied, and the page
/// must have thrown nothing and asked for nothing.
class WebSuite : public QObject {
    Q_OBJECT

protected:
    void open(const std::vector<Record>& records, const QString& title = {});
    void type(Digit digit);
    void play(int index, Digit digit);

    static QString cell(int index) { return QString("#cell-%1").arg(index); }
    QString valueIn(int index) { return browser().text(cell(index)); }
    QString message() { return browser().text("#message"); }
    bool holds(const QString& condition) { return browser().evaluate(condition).toBool(); }
    /// Whether all of the element is on the screen, and within what its scrolling parent shows.
    bool isInSight(const QString& selector);
    /// Of the notes and the clues' text, in CSS pixels.
    double smallestPrint();
    Browser& browser() { return *browser_; }

private slots:
    void initTestCase();
    void init();
    void cleanup();
    void cleanupTestCase() { browser_.reset(); }

private:
    std::unique_ptr<Browser> browser_;
};

} // namespace nonet::test
