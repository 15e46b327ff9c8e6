#pragma once

#include "core/explain/clues/voice.h"
#include "core/explain/explanation.h"
#include "core/formats/read.h"
#include "tests/support/test.h"

namespace nonet::test {

/// An empty 9x9 board with clues in their one-line form. "r1c2=4" is a given, and "r1c3=135" leaves
/// a cell those candidates.
inline Position positionWith(const QByteArray& clues, const QByteArray& cells)
{
    Puzzle puzzle = readFirst(QByteArray(81, '.') + '+' + clues)->puzzle;
    std::vector<std::pair<Cell, Digits>> kept;
    for (const QByteArray& each : cells.isEmpty() ? QByteArrayList() : cells.split(' ')) {
        const Cell cell = cellAt(*puzzle.shape, each[1] - '0', each[3] - '0');
        Digits digits;
        for (const char symbol : each.mid(5))
            digits.add(static_cast<Digit>(symbol - '0'));
        if (digits.isSingle())
            puzzle.givens[cell] = digits.first();
        kept.emplace_back(cell, digits);
    }
    Position position(puzzle);
    for (const auto& [cell, digits] : kept) {
        for (const Digit digit : position.candidates(cell) - digits)
            position.remove({cell, digit});
    }
    return position;
}

inline QString allWordsFor(const Step& step, const Position& position)
{
    QStringList paragraphs;
    for (const Page& page : explain(step, position, Notation::Expert).pages) {
        for (const Paragraph& paragraph : page.paragraphs)
            paragraphs << textOf(paragraph);
    }
    return paragraphs.join(u' ');
}

/// What follows the statement of the rule.
inline QString reasonsFor(const Step& step, const Position& position)
{
    const Clue& clue = position.shape().clues()[step.evidence.clue];
    return allWordsFor(step, position)
        .section(reasons::statementOn(position.shape(), clue) + u' ', 1);
}

} // namespace nonet::test
