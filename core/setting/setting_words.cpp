#include "core/setting/setting_words.h"

#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/explain/sentence.h"
#include "core/setting/part_names.h"

#include <QLocale>

namespace nonet {
namespace {

/// "Pointing rules out 5 in row 1, columns 2 and 3."
QString resultOf(const Shape& shape, const Step& step)
{
    constexpr int mostNamed = 3;
    const Names names(shape);
    const QString technique = nameOf(step.technique);
    if (!step.placed.empty()) {
        const Candidate placed = step.placed.front();
        //: %1 is a technique.
        return polished(SettingWords::tr("%1 puts %2 in %3.")
                            .arg(technique, Names::aDigit(placed.digit), names.cell(placed.cell)));
    }
    CellSet cells;
    Digits digits;
    for (const Candidate removed : step.removed) {
        cells.add(removed.cell);
        digits.add(removed.digit);
    }
    if (cells.count() > mostNamed)
        return SettingWords::tr("%1 narrows down %n cells.", nullptr, cells.count()).arg(technique);
    const QString where = names.cells(cells.toVector());
    if (std::ssize(step.removed) < cells.count() * digits.count())
        return polished(SettingWords::tr("%1 narrows down %2.").arg(technique, where));
    return polished(
        SettingWords::tr("%1 rules out %2 in %3.").arg(technique, Names::allOf(digits), where));
}

} // namespace

QString SettingWords::count(const SolutionCount& count)
{
    if (count.count > 1) {
        const QString number = QLocale().toString(qulonglong{count.count});
        return (count.isExact ? tr("It has %1 solutions.") : tr("It has at least %1 solutions."))
            .arg(number);
    }
    if (count.isExact)
        return count.count == 0 ? tr("It has no solution.") : tr("It has one solution.");
    return count.count == 0 ? tr("The search gave up before it could tell if there is a solution.")
                            : tr("It has a solution, but the search gave up on finding another.");
}

QString SettingWords::spares(const Puzzle& puzzle, const Spares& spares)
{
    const QString each = PartNames::list(puzzle, spares.each);
    QStringList sentences;
    if (spares.each.empty() && spares.undecided.empty())
        sentences << tr("Every given and clue is needed.");
    else if (spares.each.count() == 1)
        sentences << polished(tr("%1 is not needed.").arg(each));
    else if (!spares.each.empty() && spares.together == spares.each)
        sentences << polished(tr("These are not needed, and can all go: %1.").arg(each));
    else if (!spares.each.empty())
        sentences << polished(tr("Any one of these can go: %1.").arg(each));
    if (spares.together != spares.each && spares.together.count() > 1)
        sentences << tr("%n of them can go together.", nullptr, spares.together.count());
    if (!spares.undecided.empty()) {
        sentences << polished(
            tr("The search gave up on %1.").arg(PartNames::list(puzzle, spares.undecided)));
    }
    return joinSentences(sentences);
}

QString SettingWords::level(const Journey& journey)
{
    const auto steps = static_cast<int>(journey.legs.size());
    const QString level = nameOf(journey.level);
    if (!journey.finished)
        return tr("Its level is %1, and Nonet’s techniques do not get to the end.").arg(level);
    if (steps == 0)
        return tr("Every cell is given, so there is nothing to solve.");
    return (steps == 1 ? tr("Its level is %1, and it takes one step.")
                       : tr("Its level is %1, and it takes %n steps.", nullptr, steps))
        .arg(level);
}

QString SettingWords::wayIn(const Puzzle& puzzle, const Journey& journey)
{
    const std::vector<int> legs = legsOfWayIn(journey);
    const auto result = [&](int leg) { return resultOf(*puzzle.shape, journey.legs[leg].step); };
    if (legs.empty())
        return {};
    if (legs.size() == 1)
        return joinSentences({tr("The first digit needs no groundwork."), result(legs.back())});
    QStringList sentences{
        tr("The first digit takes %n steps.", nullptr, static_cast<int>(legs.size()))};
    if (legs.size() <= 3) {
        std::ranges::transform(legs, std::back_inserter(sentences), result);
        return joinSentences(sentences);
    }
    const auto hardness = [&](int leg) { return journey.legs[leg].hardness(); };
    const int key = std::ranges::max(std::span(legs).first(legs.size() - 1), {}, hardness);
    return joinSentences(sentences << tr("This is the key to it.") << result(key)
                                   << tr("The digit follows.") << result(legs.back()));
}

QString SettingWords::hardestStep(const Puzzle& puzzle, const Journey& journey)
{
    if (!journey.hardest)
        return {};
    const Journey::Leg& leg = journey.legs[*journey.hardest];
    return joinSentences({tr("The hardest step is number %1, when %2 of the %3 cells are filled.")
                              .arg(*journey.hardest + 1)
                              .arg(leg.filled)
                              .arg(puzzle.shape->cellCount()),
                          resultOf(*puzzle.shape, leg.step)});
}

QString SettingWords::leg(const Puzzle& puzzle, const Journey& journey, int leg)
{
    return joinSentences({tr("Step %1 of %2 has an effort of %3.")
                              .arg(leg + 1)
                              .arg(journey.legs.size())
                              .arg(journey.legs[leg].effort),
                          resultOf(*puzzle.shape, journey.legs[leg].step)});
}

QString SettingWords::finish(const FinishRequest& request, const Completion& finish)
{
    const QString added = PartNames::count(static_cast<int>(finish.givens.size()),
                                           static_cast<int>(finish.clues.size()));
    const QString level = nameOf(finish.level);
    const bool isEasier = request.level && finish.level != request.level;
    QStringList sentences;
    if (added.isEmpty()) {
        sentences << tr("It already has one solution, and its level is %1.").arg(level);
        if (isEasier)
            sentences << tr("To make it harder, take something away.");
        return joinSentences(sentences);
    }
    //: %1 is "one given" or "3 clues".
    sentences << polished(
        tr("With %1 more it has one solution, and its level is %2.").arg(added, level));
    if (isEasier)
        sentences << tr("No way was found to make it %1.").arg(nameOf(*request.level));
    else if (finish.givens.size() + finish.clues.size() > 1)
        sentences << (finish.isFewest ? tr("Fewer will not do.")
                                      : tr("These are the fewest found, but fewer may do."));
    return joinSentences(sentences);
}

QString SettingWords::fault(FinishFault fault)
{
    switch (fault) {
    case FinishFault::Stopped:
        return tr("The search was stopped.");
    case FinishFault::NoSolution:
        return tr("It has no solution, so adding to it cannot help. Mend the clash first.");
    case FinishFault::OutOfWork:
        return tr("The search gave up before it found a solution. Add a few givens and try again.");
    case FinishFault::CluesFallShort:
        break;
    }
    return tr("No clues of that rule were found that finish it. Try givens, another rule, a higher "
              "level or no symmetry.");
}

} // namespace nonet
