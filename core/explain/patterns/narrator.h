#pragma once

#include "core/explain/explanation.h"

namespace nonet {

/// What the families of patterns share in wording a step and marking the board.
///
/// A hint may show a step in a position that has more candidates than the one it was found in, so
/// the words count places on the board rather than trust the evidence to list them.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const Step& step, const Position& position, Notation notation);

protected:
    using Style = Marks::Badge::Style;

    const Step& step() const { return step_; }
    const Evidence& evidence() const { return step_.evidence; }
    const Position& position() const { return position_; }
    const Shape& shape() const { return position_.shape(); }
    const Names& names() const { return names_; }

    /// The digit of a pattern that has only one.
    Digit digit() const { return evidence().digits.first(); }
    QString symbol() const { return Names::digit(digit()); }
    QString aDigit() const { return Names::aDigit(digit()); }
    QString symbols() const { return several(digit()); }
    /// "7s", "A’s"
    static QString several(Digit digit);
    std::vector<Cell> placesIn(HouseId house, Digit digit) const;
    /// The cells that lose a candidate.
    std::vector<Cell> victims() const;
    int victimCount() const { return static_cast<int>(victims().size()); }
    /// "a 4" or "4, 5 or 7": what those cells lose.
    QString lostDigits() const;
    Digits lostIn(Cell cell) const;
    /// What a clue demands, in whole sentences.
    QString statementOf(int clue) const;
    /// Whether it takes a clue for one of these cells to see one of the others. A clue may be a
    /// rule for the whole board, so a digit can be blocked through it, but cannot be in it.
    bool meetByClue(std::span<const Cell> some, std::span<const Cell> others) const;
    /// "row 4", or "the 17 cage": why two cells cannot hold the same digit.
    QString sharedBy(Cell one, Cell other) const;
    /// As few houses as will do through which the cell sees all the others, by name.
    QStringList waysFrom(Cell cell, std::span<const Cell> others) const;
    /// "row 4 or the centre box": how these cells see all that lose a candidate.
    QString waysToVictims(std::span<const Cell> cells) const;

    void setTitle(const QString& title)
    {
        explanation_.title = MentioningText::decoded(title).text;
    }
    void nudge(const QString& markup, std::span<const HouseId> houses = {});
    /// Adds a sentence to the paragraph.
    void say(const QString& markup);
    void newParagraph();
    /// The new page starts with the marks of the one before.
    void newPage();
    /// "So row 7, column 8 cannot be a 2."
    void conclude();
    /// The same when one of `holders` must have the digit, saying how each cell sees them all.
    void concludeFrom(std::span<const Cell> holders);
    /// Sentences that say so of these cells, for holders that have just been named. It also draws
    /// how the holders reach them.
    QStringList rulingsFrom(std::span<const Cell> holders, std::span<const Cell> cells,
                            Digits lost);

    void tint(std::span<const HouseId> houses, Tone tone);
    void tintCells(std::vector<Cell> cells, Tone tone);
    void frame(Cell cell, Tone tone);
    /// Marks those of the digits that the cells have, or hold as values.
    void badge(std::span<const Cell> cells, Digits digits, Tone tone, Style style = Style::Solid);
    void showCandidates(std::span<const Cell> cells);
    /// An arrow for "if not this, then that", or a dashed one for "if this, then not that".
    void arrow(Candidate from, Candidate to, Tone tone, bool dashed = false);
    /// Strikes out what the step removes, and shows what it places.
    void markResult();

    /// Why the empty cells of a house, other than `places`, cannot take a digit.
    struct Blocking {
        /// As few cells as will do that hold the digit and see them.
        std::vector<Cell> blockers;
        /// The cells that no value on the board accounts for.
        std::vector<Cell> ruledOut;
    };
    /// Works that out, rings the blockers, and strikes the digit in the other cells.
    Blocking markBlocking(HouseId house, Digit digit, std::span<const Cell> places);
    /// The same for any empty cells that cannot take the digit.
    Blocking markBlocking(CellSet cells, Digit digit);
    /// Shows why the houses have no more places for the digit than they have.
    void markWhyOnly(std::span<const HouseId> houses, Digit digit);

    /// The one that is being written.
    Page& page() { return explanation_.pages.back(); }
    Explanation finish();

private:
    Marks& marks() { return explanation_.pages.back().marks; }
    Digits allLost() const;
    void drawReach(std::span<const Cell> holders, Candidate victim);

    const Step& step_;
    const Position& position_;
    Names names_;
    Explanation explanation_;
};

} // namespace nonet
