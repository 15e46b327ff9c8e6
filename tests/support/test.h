#pragma once

#include "core/model/puzzle.h"

#include <QCoreApplication>
#include <QTest>

#include <string_view>

namespace nonet::test {

using Runner = int (*)(int argc, char** argv);
bool enrol(std::string_view sourceFile, Runner runner);

template <class Suite, class Application = QCoreApplication>
int run(int argc, char** argv)
{
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

QString fixturePath(const QString& name);
QString programPath(const QString& name);
/// A file in the optional `shared` folder beside the checkout.
QString sharedPath(const QString& name);
bool hasSharedFolder();
bool readsPdf();

/// Prints each fault: one long message would be cut short.
bool isFaultless(const QStringList& faults);

/// A classic puzzle of any size, from its one-line form.
Puzzle puzzleOf(std::string_view line);
/// Row and column count from 1, as people read them.
Cell cellAt(const Shape& shape, int row, int column);

} // namespace nonet::test

/// Ends a test file: NONET_TEST(Suite), or NONET_TEST(Suite, QApplication) for widgets.
#define NONET_TEST(...) NONET_ENROL_AS(__COUNTER__, __VA_ARGS__)
#define NONET_ENROL_AS(number, ...) NONET_ENROL(number, __VA_ARGS__)
#define NONET_ENROL(number, ...)                                                                   \
    [[maybe_unused]] static const bool enrolled##number =                                          \
        nonet::test::enrol(__FILE__, nonet::test::run<__VA_ARGS__>);

#define NONET_NEEDS_PDF_READER()                                                                   \
    if (!nonet::test::readsPdf())                                                                  \
    QSKIP("This build has no Qt PDF.")

#define NONET_NEEDS_SHARED()                                                                       \
    if (!nonet::test::hasSharedFolder())                                                           \
    QSKIP("The shared folder is not beside the checkout.")
