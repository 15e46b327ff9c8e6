#pragma once

#include "core/explain/chains/page_writer.h"

namespace nonet {

/// What the words for the patterns of core/logic/exotic share.
class ArgumentWriter : public PageWriter {
    Q_DECLARE_TR_FUNCTIONS(ArgumentWriter)

public:
    using PageWriter::PageWriter;

protected:
    const Group& group(int index) const { return evidence().groups[index]; }
    /// Starts a page on which the cells are tinted, and show their candidates.
    void startPageOn(const std::vector<Cell>& cells, Tone tone = Tone::Pattern);
    /// Names and strikes what the step removes from these cells. None of them can be any of it.
    void tellLosses(std::span<const Cell> cells);
    /// "side A" to "side D", in its tone.
    static QString sideName(int side);
    static Tone sideTone(int side);

    /// Digits that some houses hold all the places of, between them.
    struct Confinement {
        Digits digits;
        std::vector<HouseId> houses;
    };
    /// From groups that each give a house and its digits. Digits with the same houses go together.
    static std::vector<Confinement> confinementsIn(std::span<const Group> groups);
};

} // namespace nonet
