#include "tests/ui/print/web_suite.h"

#include "core/model/symbols.h"
#include "ui/print/web_page.h"

#include <QTest>

#include <cmath>

namespace nonet::test {

void WebSuite::open(const std::vector<Record>& records, const QString& title)
{
    browser_->open(webPageOf(exhibitsOf(records, true), title));
}

void WebSuite::type(Digit digit)
{
    const QString symbol(symbolOf(digit));
    browser_->press(symbol.toLower(), (digit > 9 ? "Key" : "Digit") + symbol);
}

void WebSuite::play(int index, Digit digit)
{
    browser_->click(cell(index));
    type(digit);
}

bool WebSuite::isInSight(const QString& selector)
{
    return holds(QString(R"({
        const element = document.querySelector(`%1`);
        const box = element.getBoundingClientRect();
        const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
        if (frame.contains(element))
            frames.push(frame.getBoundingClientRect());
        box.height > 0 && frames.every(({ left, right, top, bottom }) =>
            box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom);
    })")
                     .arg(selector));
}

double WebSuite::smallestPrint()
{
    const QString script = R"(Math.min(...[...board.querySelectorAll(".notes, .strokes text")].map(
        print => parseFloat(getComputedStyle(print).fontSize) * (print.getScreenCTM?.().a ?? 1))))";
    return std::round(browser_->evaluate(script).toDouble() * 10) / 10;
}

void WebSuite::initTestCase()
{
    const QString program = Browser::find();
    if (program.isEmpty())
        QSKIP("No Chromium on PATH, so the web page is not tested.");
    browser_ = std::make_unique<Browser>(program);
}

void WebSuite::init()
{
    browser_->setScreen(1000, 720);
    browser_->setDark(false);
}

void WebSuite::cleanup()
{
    browser_->open("<!DOCTYPE html>");
    browser_->evaluate("localStorage.clear()");
    QCOMPARE(browser_->problems(), QStringList());
    for (const QString& address : browser_->requests())
        QVERIFY2(address.startsWith("file:") || address.startsWith("data:"), qPrintable(address));
}

} // namespace nonet::test
