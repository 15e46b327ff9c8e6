#include "core/explain/as_drawn_words.h"

#include "core/explain/board_words.h"
#include "core/explain/grammar.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/recognise/open_questions.h"
#include "core/recognise/sight.h"

namespace nonet {

QString AsDrawnWords::name(const Shape& shape)
{
    return shape.asDrawn()->fog ? tr("Fog") : tr("As drawn");
}

QStringList AsDrawnWords::summary(const Shape& shape)
{
    const AsDrawn& drawn = *shape.asDrawn();
    QStringList sentences;
    if (!drawn.isProved)
        sentences << tr(
            "Nonet is not sure of all this puzzle’s rules, and shows it as it was drawn.");
    if (drawn.fog)
        sentences << tr("Fog hides a part of the board, and right digits clear it.");
    if (!shape.hasHouses() && !isFull(drawn.answer) && !drawn.answer.empty()) {
        sentences
            << tr("A cell that takes no digit from 1 to %1 is not checked, and may stay empty.")
                   .arg(Names::digit(shape.size()));
    }
    if (drawn.lacksPicture)
        sentences << tr("The puzzle has a picture on the web, which Nonet does not download.");
    return sentences;
}

QStringList AsDrawnWords::checked(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    if (!shape.hasHouses())
        return {};
    QStringList names{shape.house(0).kind == HouseKind::Box ? tr("Rows, columns and boxes")
                                                            : tr("Rows and columns")};
    for (const StatedRule& rule : statedRulesOf(puzzle)) {
        if (!rule.name.isEmpty())
            names << rule.name;
    }
    names.removeDuplicates();
    return names;
}

QStringList AsDrawnWords::unchecked(const Puzzle& puzzle, const Details& details)
{
    if (puzzle.shape->asDrawn()->isProved)
        return {};
    const OpenQuestions questions = openQuestionsOf(puzzle, details.description);
    QStringList items;
    for (const DrawingKind& kind : questions.kinds) {
        if (!kind.isChecked && isInSight(kind, *puzzle.shape))
            items << kind.name;
    }
    for (const QString& sentence : questions.uncheckedSentences)
        items << tr("“%1”", "a quotation").arg(sentence);
    items.removeDuplicates();
    return items;
}

QStringList AsDrawnWords::account(const Puzzle& puzzle, const Details& details)
{
    const QString comma = tr("; ", "between the items of a list");
    const QStringList sure = checked(puzzle);
    const QStringList unsure = unchecked(puzzle, details);
    QStringList sentences = summary(*puzzle.shape);
    sentences << (sure.isEmpty() ? tr("Nonet checks none of its rules.")
                                 : tr("Nonet checks: %1.").arg(sure.join(comma)));
    if (!sure.isEmpty() && !unsure.isEmpty())
        sentences << tr("Nonet cannot check: %1.").arg(unsure.join(comma));
    return sentences << BoardWords::solvability(puzzle, *solvabilityOf(puzzle)).text();
}

QString AsDrawnWords::grounds(const Shape& shape)
{
    if (shape.asDrawn()->isProved)
        return tr("The reasoning uses only the clues that you can see.");
    return shape.canConfirmAnswer() ? tr("The reasoning uses only the rules that Nonet checks.")
                                    : tr("The reasoning uses only the rules that Nonet checks, and "
                                         "takes your entries to be right.");
}

QString AsDrawnWords::noStep(const Shape& shape)
{
    if (!shape.hasHouses())
        return tr("Nonet checks none of this puzzle’s rules, so it has no step to show.");
    return shape.asDrawn()->isProved
        ? tr("Nonet finds no step from the clues that are wholly in sight.")
        : tr("Nonet finds no step from the rules that it checks. The next one may need a rule that "
             "it cannot check.");
}

QString AsDrawnWords::obstacleIn(const Record& record)
{
    constexpr int longestQuotation = 200;
    if (record.puzzle.shape->asDrawn()->fog)
        return tr("This puzzle hides its clues under fog.");
    const OpenQuestions questions = openQuestionsOf(record.puzzle, record.details.description);
    if (!questions.uncheckedSentences.isEmpty()) {
        const QString& sentence = questions.uncheckedSentences.front();
        const bool isLong = sentence.size() > longestQuotation;
        return tr("This puzzle has a rule that Nonet cannot check: “%1”")
            .arg(isLong ? sentence.left(longestQuotation) + u'…' : sentence);
    }
    const auto kind = std::ranges::find(questions.kinds, false, &DrawingKind::isChecked);
    return kind == questions.kinds.end()
        ? tr("This puzzle has a rule that Nonet cannot check.")
        : tr("This puzzle has drawings whose rule Nonet cannot check: %1.").arg(kind->name);
}

QString AsDrawnWords::refusal(const Record& record)
{
    return joinSentences({obstacleIn(record),
                          tr("It can be played as drawn in the window, or converted to "
                             "nonet, pdf, svg, png or html.")});
}

} // namespace nonet
