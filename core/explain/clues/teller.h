#pragma once

#include "core/explain/clues/sights.h"
#include "core/explain/clues/voice.h"
#include "core/logic/clues/account.h"
#include "core/logic/clues/sides.h"

namespace nonet::reasons {

/// Puts an account into words. For each finding it says what is known, the reason, and what
/// follows. It says nothing twice, and joins cells of which the same follows. It serves steps and
/// links alike, and speaks in the rule's Voice. It reports how far each paragraph has come, so that
/// a page marks no more than its words have shown.
class Teller {
    Q_DECLARE_TR_FUNCTIONS(Teller)

public:
    /// How the last finding ends: with what it leaves of a cell, or with what it denies.
    enum class Ending : std::uint8_t { Whichever, Denial };

    /// How far the words have come by the end of a paragraph.
    struct Progress {
        CellSet read;
        /// What the conclusions leave of each cell.
        CellMap<Digits> left;
    };

    /// The cells in `filled` are said to be their digit.
    Teller(const Shape& shape, const Names& names, const Account& account, const CellSet& filled);

    /// Ends by saying that this digit is the one left for its cell.
    void aimAt(Candidate placed, const Grid& values) { aim_ = {placed, &values}; }
    /// Paragraphs of sentences, in markup.
    std::vector<QStringList> tell(Ending ending = Ending::Whichever);
    /// The cells whose digits the words go by.
    const CellSet& cellsRead() const { return read_; }
    /// One for each paragraph.
    const std::vector<Progress>& progress() const { return progress_; }

private:
    /// That something is so of some cells. Their name is %1 of the form, which takes their number.
    struct Clause {
        const char* form = nullptr;
        QStringList details;
        /// The same as the first of some conclusions, if that is worded otherwise.
        const char* leading = nullptr;
        std::vector<Cell> cells;
    };

    struct Aim {
        Candidate placed;
        const Grid* values = nullptr;
    };

    // teller.cpp
    void tellFinding(const Finding& finding);
    void write(const QString& sentence);
    void say(const QString& sentence);
    void sayInVoice(const char* text);
    static void join(std::vector<Clause>& clauses, Clause clause, Cell cell);
    QString sentenceOf(const Clause& clause, bool leads) const;
    Clause clauseFor(Digits allowed, Digits lost, bool isBound) const;
    static Clause mustBe(const QString& what);
    static Clause cannotBe(const QString& what);
    void close(const Limit& limit, Clause clause);
    void close(const Finding& finding, bool isBound = false);
    void flush();
    void tellFills(const Finding& finding);
    void tellNoFit(const Finding& finding);

    // facts.cpp
    /// A reason that speaks of "it" or "that", just after the fact that it means.
    void sayOf(Cell cell, const QString& fact, const QString& reason);
    QString factOf(Cell cell) const;
    QString boundOf(Cell cell, Extreme extreme, const QString& name = {}) const;
    static Clause optionsClause(Digits open, Digits gone);
    void know(Cell cell);
    void knowAll(std::span<const Cell> cells);
    /// Only how low or how high the cell can go.
    void knowBound(Cell cell, Extreme extreme, const QString& name = {});
    void tellPlaced();
    bool tellBlockers(Digits others);
    void tellNoRepeats(std::span<const Cell> cells);

    // pair_words.cpp
    void tellMark(const Finding& finding);
    void sayLonely(Digits digits);
    void tellNoPartner(const Finding& finding);
    void tellPartner(const Finding& finding);
    bool tellNeededPartners(const Finding& finding);
    void tellEqual(const Finding& finding);
    void tellCrowded(const Finding& finding);
    void tellTurn(const Finding& finding);
    void tellLastTurn(const Finding& finding);
    void tellDotParity(const Finding& finding);
    void tellIndex(const Finding& finding);

    // range_words.cpp
    void tellOrder(const Finding& finding);
    void tellPlace(const Finding& finding);
    void tellInside(const Finding& finding);
    void tellCircle(const Finding& finding);
    void tellCircleGap(const Finding& finding);
    void tellLockedOut(const Finding& finding);
    void tellWouldLockOut(const Finding& finding);

    // side_words.cpp
    Sides sides() const;
    QString sideName(int side) const;
    QString workedBound(int side, Extreme extreme, std::optional<Cell> apart = {}) const;
    void knowSide(int side, Extreme extreme, std::optional<Cell> apart = {});
    void tellSideBound(int side, Extreme extreme, int target);
    void tellSumBound(const Finding& finding);
    Clause clauseByRest(int side, const Limit& limit, Extreme extreme) const;
    bool tellOnlyBound(int other, const Totals& totals, const Totals& own, int side);
    Totals tellTotalsFor(int side);
    static QString totalsInWords(const Totals& totals);
    /// Each in reading order or in rising order. None if they are too many to list.
    std::vector<std::vector<Digit>> waysOf(int side, const Totals& totals, bool areOrdered) const;
    void tellSumWays(const Finding& finding);
    Clause clauseForMiss(int side, const Limit& limit, const Totals& wanted) const;

    // set_words.cpp
    void tellReach(const Finding& finding);
    void tellRuns();
    void tellRunNeeds(const Finding& finding);
    void tellOnlyPlace(const Finding& finding);
    void tellNeeded(const Finding& finding);
    void tellTwice(const Finding& finding);

    // outside_words.cpp
    HouseId house() const;
    void tellStretchWays(const Finding& finding, const QString& listing, const CellSet& stretch);
    void tellXCount(const Finding& finding);
    void tellXWays(const Finding& finding);

    // sandwich_words.cpp
    Digits crusts() const;
    void tellLengths(Digits lengths);
    void knowCrusts();
    bool tellCrustPlaces(std::span<const Cell> ends);
    Clause clauseForCrust(Cell cell, Digits lost, Digits lengths) const;
    void tellCrusts(const Finding& finding);
    void tellFilling(const Finding& finding);

    // skyline_words.cpp
    void tellSkyline(const Finding& finding);
    void tellTallest(const Finding& finding);
    void tellSkylineCount(const Finding& finding);
    QString nameOf(const Sight& sight) const;

    const Shape& shape_;
    const Names& names_;
    const Account& account_;
    const Clue& clue_;
    const Voice& voice_;
    CellSet filled_;
    std::optional<Aim> aim_;
    /// What the reader knows by now.
    CellMap<Digits> known_;
    CellSet read_;
    /// What has been said that each cell can be, in so many words.
    CellMap<Digits> stated_;
    /// What the conclusions alone have left of each cell.
    CellMap<Digits> concluded_;
    /// The same for those that have been written, and are no longer held back to be joined.
    CellMap<Digits> written_;
    std::pair<QString, QString> lastFactAndReason_;
    bool isDenying_ = false;
    QStringList said_;
    Digits saidLonely_;
    std::vector<Clause> conclusions_;
    std::vector<QStringList> paragraphs_;
    std::vector<Progress> progress_;
};

} // namespace nonet::reasons
