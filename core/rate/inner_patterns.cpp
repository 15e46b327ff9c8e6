#include "core/rate/inner_patterns.h"

// All four patterns are one: the marks of one or two base units lie within as many cover units,
// which therefore lose their other marks.

namespace nonet::scale {
namespace {

/// Indices into slotsOf().
enum SlotKind { InCell, InBox, InRow, InColumn };

class InnerPatterns {
public:
    InnerPatterns(const Sheet& source, const Sheet& working) : source_(source), working_(working) {}

    std::vector<Inference> find()
    {
        for (const auto search : {&InnerPatterns::lockedCandidates, &InnerPatterns::hiddenPairs,
                                  &InnerPatterns::nakedPairs, &InnerPatterns::xWings}) {
            (this->*search)();
            if (!found_.empty())
                break;
        }
        return std::move(found_);
    }

private:
    void lockedCandidates()
    {
        constexpr std::array<Options, 3> together{0007, 0070, 0700};
        constexpr std::array<Options, 3> apart{0111, 0222, 0444};
        lockedIn(boxes, InColumn, apart);
        lockedIn(boxes, InRow, together);
        lockedIn(columns, InBox, together);
        lockedIn(rows, InBox, together);
    }

    void lockedIn(HouseId first, SlotKind cover, const std::array<Options, 3>& crossings)
    {
        for (HouseId house = first; house < first + side; ++house) {
            for (const Options crossing : crossings) {
                for (int digit = 0; digit < side; ++digit) {
                    const Unit unit = unitOf(house, digit);
                    const Options options = working_.options(unit);
                    if ((options & ~crossing) == 0 && hasSeveral(options)
                        && options != source_.options(unit))
                        add({unit}, cover);
                }
            }
        }
    }

    void hiddenPairs()
    {
        forEachHouse([this](HouseId house) {
            if (emptyCount(house) > 4)
                pairsAmong([=](int digit) { return unitOf(house, digit); }, InCell);
        });
    }

    void nakedPairs()
    {
        forEachHouse([this](HouseId house) {
            if (emptyCount(house) >= 4)
                pairsAmong([=](int place) { return cellAt(house, place); }, kindOf(house));
        });
    }

    void xWings()
    {
        for (const HouseId first : {columns, rows}) {
            for (int digit = 0; digit < side; ++digit) {
                pairsAmong([=](int line) { return unitOf(first + line, digit); },
                           first == rows ? InColumn : InRow);
            }
        }
    }

    template <class Action>
    static void forEachHouse(Action action)
    {
        for (const HouseId first : {boxes, columns, rows}) {
            for (HouseId house = first; house < first + side; ++house)
                action(house);
        }
    }

    static SlotKind kindOf(HouseId house) { return static_cast<SlotKind>(InBox + house / side); }

    static Unit cellAt(HouseId house, int place)
    {
        return unitTables.marks[unitOf(house, 0)][place] / side;
    }

    int emptyCount(HouseId house) const
    {
        int count = 0;
        for (int place = 0; place < side; ++place)
            count += source_.options(cellAt(house, place)) != 0;
        return count;
    }

    template <class UnitAt>
    void pairsAmong(UnitAt unitAt, SlotKind cover)
    {
        for (int second = 1; second < side; ++second) {
            const Options options = working_.options(unitAt(second));
            for (int first = 0; first < second && hasTwo(options); ++first) {
                if (working_.options(unitAt(first)) == options)
                    add({unitAt(first), unitAt(second)}, cover);
            }
        }
    }

    void add(std::initializer_list<Unit> bases, SlotKind cover)
    {
        const auto isBase = [&](Slot slot) {
            return std::ranges::find(bases, slot.unit) != bases.end();
        };
        std::array<Unit, 2> covers{};
        covers.fill(slotsOf(*working_.marks(*bases.begin()))[cover].unit);
        for (const Mark mark : working_.marks(*bases.begin()))
            covers[1] = slotsOf(mark)[cover].unit;

        Inference inference;
        for (const Unit unit : std::span(covers).first(bases.size())) {
            for (const Mark mark : working_.marks(unit)) {
                if (std::ranges::none_of(slotsOf(mark), isBase))
                    inference.removed.push_back(mark);
            }
        }
        if (inference.removed.empty())
            return;
        for (const Unit base : bases) {
            for (const Mark mark : source_.marks(base)) {
                if (std::ranges::find(covers, slotsOf(mark)[cover].unit) == covers.end())
                    inference.premises.push_back(mark);
            }
        }
        if (inference.premises.empty())
            return;
        std::ranges::sort(inference.removed);
        found_.push_back(std::move(inference));
    }

    const Sheet& source_;
    const Sheet& working_;
    std::vector<Inference> found_;
};

} // namespace

std::vector<Inference> findInnerPatterns(const Sheet& source, const Sheet& working)
{
    return InnerPatterns(source, working).find();
}

} // namespace nonet::scale
