#include "core/explain/rule_sentences.h"

#include "core/explain/clues/voice.h"
#include "core/explain/names.h"
#include "core/explain/rule_set_words.h"
#include "core/explain/sentence.h"
#include "core/model/symbols.h"
#include "core/rules/rule.h"

#include <QCoreApplication>

#include <array>

namespace nonet {
namespace {

/// Each function states one kind of rule, and says nothing of a puzzle that does not have it.
class RuleSentences {
    Q_DECLARE_TR_FUNCTIONS(RuleSentences)

public:
    using List = std::vector<StatedRule>;

    static void houses(const Puzzle& puzzle, List& list)
    {
        const Shape& shape = *puzzle.shape;
        if (!shape.hasHouses())
            return;
        if (shape.isLatinSquare())
            list.push_back(
                {.text = tr("Each row and column holds every digit once. There are no boxes.")});
        else if (shape.house(0).kind == HouseKind::Box)
            list.push_back({.text = summaryOf(Variant())});
        for (const RuleSetWords* words : wordsOfHouses(shape))
            list.push_back({RuleSets::tr(words->name), words->statement(shape)});
    }

    static void digits(const Puzzle& puzzle, List& list)
    {
        const int size = puzzle.shape->size();
        if (size == 10) {
            list.push_back({.text = tr("The digits are 1 to 9 and A, which stands for 10.")});
        } else if (size > 10) {
            list.push_back(
                {.text = tr("The digits are 1 to 9 and A to %1, which stand for 10 to %2.")
                             .arg(QChar::fromLatin1(symbolOf(size)))
                             .arg(size)});
        }
    }

    static void extraHouses(const Puzzle& puzzle, List& list)
    {
        const Shape& shape = *puzzle.shape;
        if (!hasUnnamedHouses(shape))
            return;
        const QString name = RuleSets::tr("Extra houses");
        if (shape.layout().extraHouses.size() == 1) {
            list.push_back({name, tr("The shaded cells also hold every digit once.")});
            return;
        }
        // Shading cannot tell apart areas that touch, overlap or lie in pieces.
        for (const std::vector<Cell>& cells : shape.layout().extraHouses) {
            //: %1 is a list of cells such as r1c2, where r stands for row and c for column.
            const QString text = tr("These shaded cells also hold every digit once: %1.");
            list.push_back({name, polished(text.arg(Names(shape, Notation::Expert).cells(cells)))});
        }
    }

    static void clues(const Puzzle& puzzle, List& list)
    {
        for (Statement& statement : statementsOf(*puzzle.shape))
            list.push_back({nameOf(*statement.rule), statement.text, std::move(statement.clues)});
    }

    static void allowedDigits(const Puzzle& puzzle, List& list)
    {
        if (!puzzle.allowed.empty())
            list.push_back(
                {.text = tr("A cell may hold only a digit that is noted in it at the start.")});
    }
};

constexpr std::array ruleTellers{RuleSentences::houses, RuleSentences::digits,
                                 RuleSentences::extraHouses, RuleSentences::clues,
                                 RuleSentences::allowedDigits};

std::vector<StatedRule> rulesInFull(const Puzzle& puzzle)
{
    std::vector<StatedRule> stated;
    for (const auto tell : ruleTellers)
        tell(puzzle, stated);
    return stated;
}

} // namespace

std::vector<StatedRule> statedRulesOf(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    std::vector<StatedRule> stated = rulesInFull(puzzle);
    for (StatedRule& rule : stated) {
        if (!rule.clues.empty())
            rule.text = reasons::statementOn(shape, shape.clues()[rule.clues.front()]);
    }
    return stated;
}

QStringList ruleSentencesOf(const Puzzle& puzzle)
{
    QStringList sentences;
    // These go into links, which Nonet knows for its own by the very words.
    for (const StatedRule& rule : rulesInFull(puzzle))
        sentences << rule.text;
    return sentences;
}

} // namespace nonet
