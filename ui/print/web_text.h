#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace nonet {

struct Statement;

/// Every word of the playable page that is not a user's.
class WebText {
    Q_DECLARE_TR_FUNCTIONS(WebText)

public:
    /// By the keys that the page's script and its data-text attributes use.
    static QJsonObject all();
    /// A Wording in resources/web/clue_types.d.ts.
    static QJsonObject wordingOf(const Statement& statement);
    static QString language();
    static QString needsScript();
};

} // namespace nonet
