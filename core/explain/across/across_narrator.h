#pragma once

#include "core/explain/chains/page_writer.h"
#include "core/logic/across/clash.h"
#include "core/logic/clues/account.h"
#include "core/model/constraints/sum.h"

#include <set>

namespace nonet {

/// What the ideas that run across clues and houses share in their words.
class AcrossNarrator : public PageWriter {
    Q_DECLARE_TR_FUNCTIONS(AcrossNarrator)

public:
    using PageWriter::PageWriter;

protected:
    const ClueParts& parts() const { return *parts_; }
    Anchor anchorOf(const CluePart& part) const;
    /// "the arrow at row 1, column 2"
    QString nameOfPart(const CluePart& part) const;
    /// Sends the reader to the part.
    void lookAt(const CluePart& part);
    /// Says what the clue demands, unless that has been said of its rule.
    void stateRule(int clue);
    /// The same for each clue that it takes to keep the cell apart from one of the others.
    void stateRulesBetween(Cell cell, const CellSet& others);
    /// Says what those of the cells can be that have lost more digits than they keep, or few.
    void tellCandidates(const CellSet& cells);
    /// Tints the cells of one side of a sum, and names each with its weight.
    QStringList markTerms(const Total& side);
    /// "So row 1, column 2 cannot be a 5", for those of the cells that lose something.
    void tellLosses(const CellSet& cells);

    /// What has narrowed some options: digits that are supposed, and through them perhaps clues.
    struct Pressure {
        const BoardOptions& options;
        std::vector<Candidate> supposed;
        /// Null if no clue has.
        const CellMap<std::optional<int>>* narrowedBy = nullptr;
    };
    /// Comes before the supposition, or it would read as following from that.
    void tellCandidatesAt(const Clash& clash);
    void tellSupposition(Candidate supposed);
    void tellClash(const Clash& clash, const Pressure& pressure);
    /// For a step that removes one candidate, and whose clash is not to be found again: a hint
    /// tells each step after only some of those that came before it, and perhaps after others.
    void tellOvertaken();
    /// "So row 1, column 2 cannot be a 5", for a step that removes one candidate.
    void concludeOne();

    // In part_reasons.cpp.

    /// A clue's own reasons for keeping some digits from a cell.
    struct Reason {
        reasons::Account account;
        Cell cell{};
        Digits lost;
        int words = 0;
    };
    std::optional<Reason> reasonAgainst(Cell cell, Digits lost, const CluePart& part,
                                        const BoardOptions& options) const;
    /// The shortest that leaves one of the part's cells with nothing.
    std::optional<Reason> starvationOf(const CluePart& part, BoardOptions options) const;
    /// The supposed cells are told as if they were filled.
    void tellReason(const Reason& reason, const CellSet& supposed = {});
    /// Why the part cannot be kept with these options.
    void tellBroken(const CluePart& part, const BoardOptions& options,
                    const CellSet& supposed = {});

private:
    bool tellKnockOn(const CluePart& part, Cell cell, Digits lost, Candidate supposed);
    void tellFewWays(const CluePart& part, BoardOptions& options, Candidate supposed);
    bool tellRivalSides(const CluePart& part, const BoardOptions& options, Cell cell, Digits lost);
    void tellNarrowing(const CluePart& part, Cell cell, Digits lost, Candidate supposed);

    // In across_narrator.cpp.

    void tellPressure(const Clash& clash, const Pressure& pressure);
    void tellBlocked(Candidate supposed, std::span<const Cell> cells);
    Digits digitsThatMatter(Cell cell, const Clash& clash, BoardOptions& options) const;

    std::shared_ptr<const ClueParts> parts_ = partsOf(position());
    std::set<QString> rulesStated_;
    /// The reasons for several cells often share sentences.
    std::set<QString> saidOfClash_;
    const CluePart* inView_ = nullptr;
    bool hasLooked_ = false;
};

} // namespace nonet
