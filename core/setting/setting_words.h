#pragma once

#include "core/setting/census.h"
#include "core/setting/clash.h"
#include "core/setting/finish.h"
#include "core/setting/journey.h"
#include "core/setting/spares.h"

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// What a setter is told. All is plain text, in whole sentences.
class SettingWords {
    Q_DECLARE_TR_FUNCTIONS(SettingWords)

public:
    /// "It has 12 solutions."
    static QString count(const SolutionCount& count);
    /// What clashes, and then why: a paragraph each. It searches, so keep it off the UI thread.
    static QStringList clash(const Puzzle& puzzle, const ClashingParts& clash,
                             const std::stop_token& stop = {});
    static QString spares(const Puzzle& puzzle, const Spares& spares);

    /// The level and the length of the path.
    static QString level(const Journey& journey);
    /// Each is empty if the journey has no such leg.
    static QString wayIn(const Puzzle& puzzle, const Journey& journey);
    static QString hardestStep(const Puzzle& puzzle, const Journey& journey);
    /// One line for a bar of the chart, or for a screen reader.
    static QString leg(const Puzzle& puzzle, const Journey& journey, int leg);

    static QString finish(const FinishRequest& request, const Completion& finish);
    static QString fault(FinishFault fault);
};

} // namespace nonet
