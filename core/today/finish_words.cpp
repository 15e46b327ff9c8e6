#include "core/today/finish_words.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"

namespace nonet {

QStringList FinishWords::of(const Notable& notable)
{
    QStringList paragraphs;
    if (notable.isFirstUnaided)
        paragraphs << tr("It is the first of its kind and level that you have finished unaided.");
    if (notable.formerBest) {
        paragraphs << tr("That is your best time at this level. It was %1 before.")
                          .arg(BoardWords::duration(*notable.formerBest));
    }
    if (notable.streak) {
        paragraphs << (notable.isLongestStreak
                           ? tr("That makes %Ln day(s) in a row, your longest streak yet.", nullptr,
                                *notable.streak)
                           : tr("That makes %Ln day(s) in a row.", nullptr, *notable.streak));
    }
    return paragraphs;
}

QString FinishWords::firstUnaidedUses(std::span<const Technique> techniques)
{
    QStringList names;
    for (const Technique technique : techniques)
        names << tr("“%1”", "the name of a technique").arg(nameOf(technique));
    //: %1 is the name of a technique, or a list of several.
    return tr("For the first time, you used %1 without help.").arg(Names::list(names));
}

QString FinishWords::result(const Record& record)
{
    constexpr int longestTitle = 80;
    QStringList facts{QString::fromStdString(record.details.title).simplified().left(longestTitle),
                      record.details.level ? nameOf(*record.details.level) : QString(),
                      BoardWords::rules(*record.puzzle.shape)};
    facts.removeAll(QString());
    //: %1 names the puzzle, as in "Medium · Killer 9×9", and %2 is a playing time.
    const QString line = record.assists == 0 ? tr("Nonet · %1 · Solved in %2, without help.")
                                             : tr("Nonet · %1 · Solved in %2, with help.");
    return line.arg(facts.join(QStringLiteral(" · ")), BoardWords::duration(record.elapsed));
}

} // namespace nonet
