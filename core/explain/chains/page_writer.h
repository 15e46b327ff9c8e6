#pragma once

#include "core/explain/patterns/narrator.h"

namespace nonet {

/// What the explanations that run over several pages share.
class PageWriter : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(PageWriter)

public:
    using Narrator::Narrator;

protected:
    /// Unlike newPage(), this starts from a clean board.
    void startPage(int depth = 0);
    /// Adds a paragraph, on a further page with the same marks if the panel would overflow.
    void tell(const QString& markup);
    /// The sentence takes the name of the cell's box or region.
    void nudgeNear(const QString& markup, Cell cell);

    /// "three": a count, which must not look like a digit on the board.
    static QString spelt(std::size_t count);
    /// "row 4", or a list: houses through which each target sees all the holders.
    QString housesBetween(std::span<const Cell> holders, std::span<const Cell> targets) const;
    /// The cells from which the step removes the digit, among those that see all the holders.
    std::vector<Cell> victimsSeeing(std::span<const Cell> holders, Digit digit) const;
    /// Says why those cannot be the digit, given that one of the holders is.
    void ruleOutFrom(std::span<const Cell> holders, Digit digit);
    void strike(std::span<const Cell> cells, Digits digits);

    // Almost locked sets are groups, each with a tone.

    /// They are all those of the evidence, unless this says otherwise.
    void setGroups(std::span<const Group> groups) { groups_ = groups; }
    std::span<const Group> groups() const { return groups_; }
    /// "group 2", in its tone. One cell goes by its own name, and takes no number.
    QString groupName(int index) const;
    /// Says which cells the group is, and what they can be.
    QString introduction(int index) const;
    void markGroup(int index);
    /// Groups may overlap, so the one that the page speaks of goes on top.
    void markGroups(std::optional<int> onTop = {});
    /// The cells of the group in which the digit is possible.
    std::vector<Cell> placesInGroup(const Group& group, Digit digit) const;

    /// How many lines of the panel the page has left.
    int linesLeft();

private:
    /// Which of four tones the group takes. The first and the last have theirs to themselves, and
    /// those between take turns.
    int shadeOf(int index) const;

    std::span<const Group> groups_ = evidence().groups;
};

} // namespace nonet
