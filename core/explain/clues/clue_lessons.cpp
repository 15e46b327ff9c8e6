// The techniques that work one clue by itself: their lessons, nudges and marks.

#include "core/explain/clues/teller.h"
#include "core/explain/patterns/narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

class OneClueWords : Narrator {
public:
    using Narrator::Narrator;

    /// The nudge takes the clue's name, such as "the thermometer", and that of a house.
    Explanation tell(const QString& nudging)
    {
        const std::array region{houseToLookIn()};
        nudge(nudging.arg(names().clue(evidence().clue), names().houses(region)), region);

        const reasons::Account account = reasons::accountOf(step(), position());
        const CellSet filled = CellSet(account.cells) - position().emptyCells();
        reasons::Teller teller(shape(), names(), account, filled);
        if (!step().placed.empty())
            teller.aimAt(step().placed.front(), position().values());
        const std::vector<QStringList> paragraphs = teller.tell();
        for (std::size_t index = 0; index < paragraphs.size(); ++index) {
            write(paragraphs[index]);
            mark(account, teller.progress()[index]);
        }
        markResult();
        return finish();
    }

private:
    /// A box has many numbers round it, but a row or column has its own.
    HouseId houseToLookIn() const
    {
        const Clue& clue = shape().clues()[evidence().clue];
        if (clue.kind->anchor == Anchor::Outside && std::ssize(clue.cells) == shape().size()) {
            if (const std::vector<HouseId> lines = commonHouses(shape(), CellSet(clue.cells));
                !lines.empty())
                return lines.back();
        }
        return shape().regionOf(
            (step().placed.empty() ? step().removed : step().placed).front().cell);
    }

    void write(const QStringList& sentences)
    {
        Paragraph paragraph;
        std::ranges::transform(sentences, std::back_inserter(paragraph), Sentence::fromMarkup);
        const int lines = panelLinesOf(paragraph);
        if (linesOnPage_ > 0 && linesOnPage_ + lines > linesInPanel) {
            newPage();
            linesOnPage_ = 0;
        } else if (linesOnPage_ > 0) {
            newParagraph();
        }
        linesOnPage_ += lines;
        page().paragraphs.back() = std::move(paragraph);
    }

    /// The board shows as much as the words have come to.
    void mark(const reasons::Account& account, const reasons::Teller::Progress& progress)
    {
        page().marks = {};
        tintCells(account.cells, Tone::Pattern);
        badge((progress.read - position().emptyCells()).toVector(), shape().digits(), Tone::Other,
              Style::Ring);
        CellSet shown = progress.read;
        for (const Cell cell : CellSet(account.cells) & position().emptyCells()) {
            const Digits lost = position().candidates(cell) - progress.left[cell];
            if (lost.empty())
                continue;
            shown.add(cell);
            badge(std::array{cell}, lost, Tone::Wrong, Style::Struck);
        }
        showCandidates(shown.toVector());
    }

    int linesOnPage_ = 0;
};

template <QString (*Nudge)()>
Explanation explainOneClue(const Step& step, const Position& position, Notation notation,
                           const std::stop_token&)
{
    return OneClueWords(step, position, notation).tell(Nudge());
}

//: In these nudges, %1 is a clue, such as "the thermometer", and %2 a box, a row or a column.
QString nudgeToFit() { return Catalogue::tr("Work out what %1 allows in <g>%2</g>."); }
QString nudgeToBounds()
{
    return Catalogue::tr("Ask how low and how high %1 lets the digits go in <g>%2</g>.");
}
QString nudgeToSides()
{
    return Catalogue::tr("Think of high and low digits where %1 passes through <g>%2</g>.");
}
QString nudgeToParity()
{
    return Catalogue::tr("Think of odd and even digits at %1 in <g>%2</g>.");
}
QString nudgeToBands() { return Catalogue::tr("Count in threes along %1, into <g>%2</g>."); }
QString nudgeToTwins()
{
    return Catalogue::tr("Compare the cells of %1 in <g>%2</g> with those that they must equal.");
}
QString nudgeToCrusts()
{
    return Catalogue::tr("Ask where the two ends of %1 in <g>%2</g> can stand.");
}

} // namespace

TechniqueWords wordsOf(For<Technique::ClueLimit>)
{
    return {
        .name = Catalogue::tr("Direct clue"),
        .summary = Catalogue::tr(
            "A clue, by itself or with a digit that is already there, limits a cell."),
        .idea = Catalogue::tr("Some clues speak for themselves: a grey disc is odd, and a black "
                              "dot never touches a 5 or a 7.\nOthers speak as soon as one of their "
                              "cells is filled. Next to a 4, a white dot leaves only 3 and 5."),
        .howToSpot = Catalogue::tr(
            "Whenever you enter a digit, look at every dot and line that touches it."),
        .explain = explainOneClue<nudgeToFit>,
        .example = {.cells = ".5.3.1.....4.2..8......7..5......5.3.2.5...98"
                             "....1...73....2....17.....9...4....2",
                    .clues =
                        [] {
                            return std::vector{lessonClue("kropki", {39, 40}, {1, 1})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::ClueBounds>)
{
    return {
        .name = Catalogue::tr("Clue bounds"),
        .summary =
            Catalogue::tr("A line or a sum keeps its digits from going too low or too high."),
        .idea =
            Catalogue::tr("Each cell of a thermometer must leave room for the lower digits before "
                          "it and the higher ones after it.\nSums have bounds too. Three cells of "
                          "an arrow in one box make at least 1+2+3, so the circle is at least 6."),
        .howToSpot =
            Catalogue::tr("Start with long lines, and with numbers that are very low or very high. "
                          "Try the lowest digits that the cells can hold, and then the highest."),
        .explain = explainOneClue<nudgeToBounds>,
        .example = {.cells = "3....18......68...........4........7.......6."
                             "14.......2....4..18..9...7...4.75...",
                    .clues =
                        [] {
                            return std::vector{lessonClue("thermo", {20, 29, 30, 39})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::HighLow>)
{
    return {
        .name = Catalogue::tr("High and low"),
        .summary = Catalogue::tr("High and low digits take turns along a whisper line."),
        .idea = Catalogue::tr(
            "Neighbours on a whisper differ by at least 5, so one is low (1 to 4) "
            "and the other high (6 to 9). Once you know which one cell is, you know "
            "it for the whole line.\nA 4 goes only with a 9, and a 6 only with a 1. "
            "So neither can stand between two cells that share a row, column or box."),
        .howToSpot = Catalogue::tr("Look for a cell of the line that has lost all its high digits, "
                                   "or all its low ones. Then count along in twos."),
        .explain = explainOneClue<nudgeToSides>,
        .example = {.cells = "..5...7.3.2.7.48.........4..4.........3..91.."
                             "...54........21...69...3.5...86.....",
                    .clues =
                        [] {
                            return std::vector{lessonClue("whispers", {20, 30, 40, 50})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::Parity>)
{
    return {
        .name = Catalogue::tr("Odd and even"),
        .summary = Catalogue::tr(
            "Knowing that one cell is odd or even settles the same question for others."),
        .idea = Catalogue::tr(
            "A white dot and a V each join an odd digit to an even one, and an X joins two of a "
            "kind. Along a parity line, odd and even take turns.\nYou need not know a cell’s digit "
            "to use this, only whether it is odd or even."),
        .howToSpot = Catalogue::tr(
            "Look for a cell at a dot or on a line whose digits are all odd, or all even."),
        .explain = explainOneClue<nudgeToParity>,
        .example = {.cells = "..3...89..4...........9.2..5...4..2.46......."
                             "..85..6....1.8.9..75..1......2....1.",
                    .clues =
                        [] {
                            return std::vector{lessonClue("parity-line", {20, 30, 40, 50})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::Bands>)
{
    return {
        .name = Catalogue::tr("Bands"),
        .summary = Catalogue::tr(
            "On an entropic or a modular line, each kind of digit returns at every third cell."),
        .idea = Catalogue::tr(
            "Any three successive cells of an entropic line hold a low, a middle and a high digit. "
            "These are its three bands: 1 to 3, 4 to 6, and 7 to 9. Move on by one cell, and the "
            "band that drops out must come back in. So cells three "
            "apart are in the same band.\nA modular line does the same with 1, 4 and 7, with 2, 5 "
            "and 8, and with 3, 6 and 9."),
        .howToSpot = Catalogue::tr(
            "Look for a cell of the line that has lost a whole band. Then count along in threes."),
        .explain = explainOneClue<nudgeToBands>,
        .example = {.cells = "..51.7...7..83..........3..4.......6.36.....9"
                             "5..6.....1..9...62.9..815.....4.....",
                    .clues =
                        [] {
                            return std::vector{lessonClue("entropic", {20, 30, 40, 50, 60})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::EqualCells>)
{
    return {
        .name = Catalogue::tr("Equal cells"),
        .summary = Catalogue::tr(
            "Two cells that must be equal can hold only the digits that both of them can."),
        .idea = Catalogue::tr("A palindrome makes two cells equal if they are equally far from its "
                              "ends, and a clone makes each cell equal to its copy.\nWhatever is "
                              "ruled out for one of the two is ruled out for the other."),
        .howToSpot = Catalogue::tr(
            "Take the cells in pairs, and compare what each of the two can still be."),
        .explain = explainOneClue<nudgeToTwins>,
        .example = {.cells = "..8..9....6.3.....4...7..65..........86...12."
                             "....42......7.1...29...3.....59...8.",
                    .clues =
                        [] {
                            return std::vector{lessonClue("palindrome", {20, 30, 40})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::SandwichEnds>)
{
    return {
        .name = Catalogue::tr("Sandwich ends"),
        .summary = Catalogue::tr(
            "A sandwich’s sum says how far apart its lowest and highest digits stand."),
        .idea = Catalogue::tr("A large sum needs many cells between the 1 and the 9, and a small "
                              "one few. A sum of 30 takes five or six cells, so neither end can be "
                              "near the middle of the line.\nA cell cannot be a 1 or a 9 if that "
                              "leaves no place for the other at the right distance."),
        .howToSpot = Catalogue::tr(
            "Start with the largest sums, and with lines that already have their 1 or their 9."),
        .explain = explainOneClue<nudgeToCrusts>,
        .example = {.cells = "3..7.1.4.7..5..2.8.8..365.14.......2........."
                             "5..1.....1.......5.9..458.....9.....",
                    .clues =
                        [] {
                            return std::vector{
                                lessonClue("sandwich", {36, 37, 38, 39, 40, 41, 42, 43, 44}, {30})};
                        }},
    };
}

TechniqueWords wordsOf(For<Technique::ClueFit>)
{
    return {
        .name = Catalogue::tr("Clue fit"),
        .summary = Catalogue::tr("A clue can be kept in only some ways, and a digit that fits none "
                                 "of them is ruled out."),
        .idea = Catalogue::tr(
            "A clue limits what its cells can hold together. An arrow of two cells in one box, "
            "with a 6 in its circle, is 1+5 or 2+4: it has no 3.\nList the pairs, sums or runs "
            "that still fit. A digit that is in none of them is ruled out."),
        .howToSpot = Catalogue::tr(
            "Come back to a clue whenever one of its cells is filled or loses a digit."),
        .explain = explainOneClue<nudgeToFit>,
        .example = {.cells = "..58...9.7..........4.652..4......69.16.....4"
                             "5..3.....1.......6.92..81...........",
                    .clues =
                        [] {
                            return std::vector{lessonClue("arrow", {29, 30, 31})};
                        }},
    };
}

} // namespace nonet
