#pragma once

#include "core/explain/chains/page_writer.h"
#include "core/logic/chains/premises.h"

namespace nonet {

/// Words and draws the links of a Reasoning. Each digit that is forced has a page, which also says
/// what has blocked its rivals. What is true is solid and what is false is ringed, so the board
/// reads without colour. In a net of over 30,000 links, the innermost branches get one page each
/// (forcing_words.cpp).
class LinkWalker : public PageWriter {
    Q_DECLARE_TR_FUNCTIONS(LinkWalker)

public:
    using PageWriter::PageWriter;

protected:
    const std::vector<Link>& links() const { return step().reasoning.links; }
    int linkCount() const { return static_cast<int>(links().size()); }
    /// The last link of the branch that a supposition opens.
    int endOfBranch(int supposition) const;

    /// Starts the link's page, drawing it over what is left of the links before it. Links are
    /// visited in order.
    void showLink(int index, int depth);
    /// The same, with the link's words, for any but a supposition. A link that only blocks a
    /// candidate for later ones is told with those.
    void walkLink(int index, int depth);
    /// Whether the branch takes enough pages to say first where it leads, and to fold away.
    bool isLongBranch(int supposition) const;
    /// Walks the links that follow a supposition, in a branch that has none inside it. One that is
    /// long enough to be folded away first says where it leads.
    void walkBranch(int supposition, const QString& outcome);
    /// Says what a group is, unless that has been said.
    void introduceGroup(int index);
    /// Starts a page that shows the links from `first` to `last` at once.
    void showOverview(int first, int last, int depth = 0);

    QString supposing(const Claim& claim) const;
    /// What a branch leads to, for a reader who folds it away.
    QString outcomeOf(const Link& last) const;
    QString cellsOf(const Claim& claim) const { return names().cells(claim.cells); }
    /// "a 4", or "4, 5 or 7"
    static QString anyDigitOf(const Claim& claim);
    void markClaim(const Claim& claim);
    /// Writes in the digits that the open suppositions have forced.
    void markTrial();
    /// Heads the page with the suppositions that are open.
    void remind();

private:
    std::vector<bool> findToldLater() const;
    void leaveBranchesFor(int index);
    bool isTrial() const { return step().reasoning.argument == Argument::DeadEnd; }
    void tellLink(const Link& link);
    /// As tell(), but within the paragraph while the page has room.
    void goOn(const QString& markup);
    void tellExclusion(const Link& link);
    /// Why each cause of the link holds, where that has not had a page. Returns what the other
    /// causes rule out.
    std::vector<const Claim*> tellBlocks(const Link& link);
    void tellTaken(std::span<const int> blocks);
    /// Those that work through one house are told as one.
    void tellSeen(std::span<const int> blocks, bool isOfOneCell);
    QString blockOf(const Link& block, bool namesCells);
    void tellLastDigit(const Link& link);
    void tellLastPlace(const Link& link);
    void tellLockedSet(const Link& link);
    void tellCage(const Link& link);
    void tellHouseSum(const Link& link);
    void tellClue(const Link& link);
    /// False if the link takes more than the reasons of the clue's rule.
    bool tellClueInItsWords(const Link& link);
    /// What the cell can still be, going by the link's causes.
    Digits optionsUnder(const Link& link, Cell cell) const;
    /// Shows what each of the cells can still be, going by the link's causes, and lists it.
    QString showOptions(const Link& link, std::span<const Cell> cells);
    void tellSummands(const Link& link, std::span<const Cell> cells);
    void tellDeadEnd(const Link& link);

    void markEarlier();
    void drawArrows(const Link& link, bool faint);
    /// The two candidates, one of each claim, that an arrow between them should join.
    std::pair<Candidate, Candidate> arrowEnds(const Claim& from, const Claim& to) const;

    std::vector<Tally> tallies_ = chains::talliesFor(step().reasoning, shape());
    /// The links walked so far whose branches are still open.
    std::vector<int> inScope_;
    std::vector<bool> isToldLater_ = findToldLater();
    std::vector<bool> isIntroduced_ = std::vector<bool>(evidence().groups.size());
    /// The link on this page, and that on the page before, which the reader still has in mind.
    int shown_ = 0;
    int shownBefore_ = 0;
};

} // namespace nonet
