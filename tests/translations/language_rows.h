#pragma once

#include "translations/language.h"

#include <QTest>

namespace nonet::test {

/// A row for each language but English, with the column "code".
inline void addLanguageRows()
{
    QTest::addColumn<QString>("code");
    for (const Language& language : allLanguages()) {
        if (language.code != u"en")
            QTest::newRow(qPrintable(language.code)) << language.code;
    }
}

} // namespace nonet::test
