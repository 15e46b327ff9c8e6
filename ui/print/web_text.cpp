#include "ui/print/web_text.h"

#include "core/explain/sentence.h"
#include "core/rules/rule.h"

namespace nonet {

// The page fills in the numbers, so no sentence here may depend on one for its plural.
QJsonObject WebText::all()
{
    return {
        {"back", tr("All puzzles")},
        {"board", tr("Sudoku board")},
        {"zoom", tr("Zoom")},
        {"digit", tr("Digit")},
        {"note", tr("Note")},
        {"undo", tr("Undo")},
        {"redo", tr("Redo")},
        {"clear", tr("Clear")},
        {"check", tr("Check")},
        {"reveal", tr("Reveal cell")},
        {"revealAll", tr("Reveal all")},
        {"restart", tr("Start again")},
        {"takeStart", tr("Go to the progress that came with this page")},
        {"rules", tr("Rules")},
        {"help", tr("Arrow keys move. Hold Shift for a note, or press Space to switch mode.")},

        {"find", tr("Find by number, title or level")},
        {"noneFound", tr("No puzzle matches.")},
        {"tally", tr("%1 of %2 solved")},
        //: %1 is a time such as 6:42.
        {"cardSolved", tr("Solved in %1")},
        //: %1 is a time such as 6:42.
        {"cardHelped", tr("Solved with help in %1")},
        //: %1 is a time such as 6:42.
        {"cardUnconfirmed", tr("Filled in %1, not confirmed")},
        {"cardRevealed", tr("Solution revealed")},
        //: %1 is a time such as 6:42.
        {"cardBegun", tr("In progress, %1")},
        //: %1 is a time such as 6:42.
        {"solvedIn", tr("Solved in %1.")},
        //: %1 is a time such as 6:42.
        {"solvedWithHelp", tr("Solved in %1, with help.")},
        //: %1 is a time such as 6:42.
        {"unconfirmed",
         tr("The board is full after %1. No solution came with this puzzle, so this page cannot "
            "confirm your answer.")},
        {"fullButWrong",
         tr("The board is full, but something is wrong. Check can show you where.")},
        {"revealed", tr("The solution was revealed. Start again to solve it yourself.")},
        {"startTaken",
         tr("This is the progress that came with the page. Undo brings back what this browser "
            "had.")},
        {"startPassed",
         tr("This is the progress that this browser kept, not the one that came with the page.")},
        {"mistakes", tr("Wrong entries, struck through: %1")},
        {"allRight", tr("Everything is right so far.")},
        {"noConflicts", tr("No rule is broken so far. This puzzle has several solutions.")},
        {"noneBroken",
         tr("No rule that this page checks is broken so far. No solution came with this puzzle, so "
            "the page cannot confirm your entries.")},
        {"noSolution", tr("This puzzle has no solution.")},
        {"notKept", tr("This browser will not keep your progress once you leave the puzzle.")},

        {"conflict-box", tr("%1 is already in this box.")},
        {"conflict-region", tr("%1 is already in this region.")},
        {"conflict-row", tr("%1 is already in this row.")},
        {"conflict-column", tr("%1 is already in this column.")},
        {"conflict-diagonal", tr("%1 is already on this diagonal.")},
        {"conflict-extra", tr("%1 is already in this shaded area.")},
        {"conflict-allowed", tr("The puzzle does not allow %1 in this cell.")},

        {"cellEmpty", tr("Row %1, column %2: empty")},
        {"cellNotes", tr("Row %1, column %2: empty, notes %3")},
        {"cellGiven", tr("Row %1, column %2: %3, given")},
        {"cellEntry", tr("Row %1, column %2: %3")},
        {"cellConflict", tr("Row %1, column %2: %3, conflict")},
        {"cellWrong", tr("Row %1, column %2: %3, wrong")},
        //: %1 describes a cell to a screen reader, and %2 lists the clues on it.
        {"cellWithClues", tr("%1; %2")},
    };
}

// A rule's own sentences for a fault are code, so the page quotes the rule instead.
QJsonObject WebText::wordingOf(const Statement& statement)
{
    const QString& rule = statement.text;
    //: %1 states the rule, in whole sentences.
    const QString broken = tr("This breaks a rule. %1").arg(rule);
    QJsonObject wording{{"rule", rule}, {"broken", broken}};
    if (statement.rule->kind.anchor == Anchor::Area) {
        const QString area = Rules::tr(statement.rule->noun);
        //: %1 is a digit, and %2 a clue such as "the cage".
        wording["repeat"] = polished(tr("%1 is already in %2.").arg("%1", area));
        //: %1 is a number, and %2 a clue such as "the cage".
        wording["total"] = polished(tr("%2 must add up to %1.").arg("%1", area));
    } else {
        //: %1 is a digit, and %2 states the rule, in whole sentences.
        wording["repeat"] = tr("%1 may not repeat here. %2").arg("%1", rule);
        //: %2 states the rule, in whole sentences.
        wording["total"] = tr("The sum here must be %1. %2").arg("%1", rule);
    }
    return wording;
}

QString WebText::language()
{
    //: The code of the language that you are translating into, for HTML's lang attribute.
    return tr("en");
}

QString WebText::needsScript() { return tr("These puzzles need JavaScript to be played."); }

} // namespace nonet
