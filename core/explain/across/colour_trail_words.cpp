#include "core/explain/across/across_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/across/colour_trail.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

class ColourTrailWords : AcrossNarrator {
    Q_DECLARE_TR_FUNCTIONS(ColourTrailWords)

public:
    using AcrossNarrator::AcrossNarrator;

    Explanation tellAll()
    {
        nudgeNear(tr("Colour a cell in <g>%1</g>, and follow where its digit can go elsewhere."),
                  start_);
        tellStart();
        std::span sets = std::span(evidence().groups).subspan(1);
        for (; sets.size() > 1; sets = sets.subspan(1))
            tellPointer(sets.front(), sets.subspan(1));
        tellEnd(sets.front());
        return finish();
    }

private:
    bool isOfOneDigit() const { return evidence().digits.isSingle(); }

    QString nameOfSet(const Group& set) const
    {
        return set.house ? names().house(*set.house) : nameOfPart(parts().all[set.subject]);
    }

    void markStart()
    {
        const std::vector<Cell> twins = rivals_.twinsOf(start_).toVector();
        tintCells(twins, Tone::Third);
        frame(start_, Tone::Third);
        if (isOfOneDigit())
            badge(twins, evidence().digits, Tone::Third, Style::Placed);
    }

    void tellStart()
    {
        markStart();
        tintCells(rivals_.of(start_).toVector(), Tone::Wrong);
        tell(isOfOneDigit()
                 ? tr("Suppose %1 <v>is %2</v>, and follow where the other %3 can go.")
                       .arg(names().cell(start_), aDigit(), symbols())
                 : tr("Colour <v>%1</v>, and follow its digit without knowing which it is.")
                       .arg(names().cell(start_)));
        for (const int index : shape().constraintsOf(start_)) {
            if (const Constraint& each = shape().constraints()[index]; each.onlyForbidsRepeats())
                stateRule(each.clue);
        }
        tellTwinsOf({start_});
        tell(tr("The same digit cannot be in any of the <r>red cells</r>."));
    }

    void tellTwinsOf(const CellSet& cells)
    {
        for (const Cell cell : cells) {
            const CellSet& twins = rivals_.twinsOf(cell);
            if (twins.count() < 2 || twinsTold_.has(cell))
                continue;
            twinsTold_ |= twins;
            for (const Cell twin : twins)
                frame(twin, twins.has(start_) ? Tone::Third : Tone::Other);
            tell(tr("The clues make %1 equal, so what blocks one blocks all.")
                     .arg(names().cells(twins.toVector())));
        }
    }

    /// Starts a page with where the set still has room.
    CellSet showRoomIn(const Group& set)
    {
        const CellSet room = room_ & CellSet(set.cells);
        startPage();
        tintCells(set.cells, Tone::Context);
        markStart();
        tintCells(room.toVector(), Tone::Pattern);
        badge(room.toVector(), isOfOneDigit() ? evidence().digits : Digits(), Tone::Pattern);
        showCandidates(
            (CellSet(set.cells) - rivals_.of(start_) - rivals_.twinsOf(start_)).toVector());
        return room;
    }

    void tellRoom(const Group& set, const CellSet& room)
    {
        const QString cells = names().cells(room.toVector());
        tell(isOfOneDigit() ? tr("In <a>%1</a>, that leaves only <g>%2</g> for %3.")
                                  .arg(nameOfSet(set), cells, aDigit())
                            : tr("In <a>%1</a>, that leaves only <g>%2</g> for the coloured digit.")
                                  .arg(nameOfSet(set), cells));
    }

    void tellPointer(const Group& set, std::span<const Group> later)
    {
        const CellSet blocked = rivals_.ofAll(room_ & CellSet(set.cells), room_);
        CellSet onTheTrail;
        for (const Group& each : later)
            onTheTrail |= CellSet(each.cells) & blocked;
        if (onTheTrail.empty())
            return;
        const CellSet room = showRoomIn(set);
        tintCells(onTheTrail.toVector(), Tone::Wrong);
        tellRoom(set, room);
        const CellSet seen = onTheTrail & commonPeers(shape(), room);
        if (!seen.empty()) {
            tell(tr("From there it <r>blocks %1</r> through %2.")
                     .arg(names().cells(seen.toVector()),
                          housesBetween(room.toVector(), seen.toVector())));
        }
        if (const CellSet others = onTheTrail - seen; !others.empty()) {
            tellTwinsOf(room | others);
            tell(tr("By way of the clues, it <r>blocks %1</r> from there.")
                     .arg(names().cells(others.toVector())));
        }
        room_ -= blocked;
    }

    void tellEnd(const Group& set)
    {
        const CellSet room = showRoomIn(set);
        tintCells(
            ((CellSet(set.cells) & rivals_.roomFor(start_, evidence().digits)) - room).toVector(),
            Tone::Wrong);
        if (room.empty()) {
            tell(tr("That leaves <a>%1</a> <r>no place</r> for %2.")
                     .arg(nameOfSet(set), oneOrAnyOf(evidence().digits)));
        } else {
            tellRoom(set, room);
            tell(tr("The candidates there have <r>no room for %1</r>.")
                     .arg(oneOrAnyOf(lostIn(start_))));
        }
        startPage();
        frame(start_, Tone::Wrong);
        showCandidates(std::array{start_});
        tellLosses({start_});
        markResult();
    }

    Cell start_ = evidence().groups.front().cells.front();
    Rivals rivals_{position()};
    CellSet room_ = rivals_.roomFor(start_, evidence().digits);
    CellSet twinsTold_;
};

} // namespace

TechniqueWords wordsOf(For<Technique::ColourTrail>)
{
    return {
        .name = Catalogue::tr("Following a colour"),
        .summary =
            Catalogue::tr("A cell’s digit is followed from box to box, until one has no room "
                          "for some of what it could be."),
        .idea = Catalogue::tr(
            "Colour a cell, and ask where its digit can go in another row, column or box. Even if "
            "two or three cells are left, the colour <g>points</g>: it leaves every cell that all "
            "of those see, also by a knight’s or a king’s move, or through a palindrome.\nThat "
            "narrows it in the next box. Where the cells that are left cannot be some digit, the "
            "coloured cell <r>cannot be it either</r>."),
        .howToSpot = Catalogue::tr(
            "Start from a cell that blocks a lot: one on a palindrome, or at the edge of a box on "
            "an anti-knight board. Try a single digit if the colour gets nowhere."),
        .explain = explainWith<ColourTrailWords>,
        .example = {.cells = "..93..5........97..2......82........7..4.3..."
                             "8..1...4..........1............5....",
                    .clues = [] { return std::vector{lessonClue("anti-knight", {})}; }},
    };
}

} // namespace nonet
