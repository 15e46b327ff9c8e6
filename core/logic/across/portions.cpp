#include "core/logic/across/portions.h"

#include "core/logic/latest.h"

#include <map>

namespace nonet {
namespace {

constexpr int mostTriesForAPortion = 1500;
constexpr std::size_t mostCombinationsListed = 16;
constexpr int mostCellsJoined = 6;

constexpr int severalParts = -1;

std::vector<int> partsNamedBy(const Group& group, const ClueParts& parts)
{
    if (group.subject != severalParts)
        return {group.subject};
    const CellSet cells(group.cells);
    std::vector<int> named;
    for (int index = 0; index < std::ssize(parts.all); ++index) {
        const CluePart& part = parts.all[index];
        if (!part.isPiece && !part.isIntricate && (part.set & cells).count() > 1)
            named.push_back(index);
    }
    return named;
}

class PortionSearch {
public:
    PortionSearch(const Group& group, const Position& position, int tries)
        : parts_(partsOf(position)), shape_(position.shape()), options_(optionsOf(position)),
          portion_{.parts = partsNamedBy(group, *parts_),
                   .cells = group.cells,
                   .set = CellSet(group.cells)},
          triesLeft_(tries)
    {
        for (const int part : portion_.parts)
            portion_.read |= parts_->all[part].set;
        read_ = portion_.read.toVector();
    }

    Portion run() &&
    {
        if (fillFrom(0)) {
            for (auto& entry : found_)
                portion_.combinations.push_back({Digits::fromBits(entry.first), entry.second});
        }
        std::ranges::sort(portion_.combinations, [](const auto& one, const auto& other) {
            return std::ranges::lexicographical_compare(one.digits, other.digits);
        });
        return std::move(portion_);
    }

private:
    /// False on giving up.
    bool fillFrom(std::size_t next)
    {
        if (--triesLeft_ < 0)
            return false;
        std::vector<Digits> saved(read_.size());
        std::ranges::transform(read_, saved.begin(), [&](Cell cell) { return options_[cell]; });
        const auto isKept = [&](int part) { return settle(parts_->all[part], shape_, options_); };
        const bool goesOn = !std::ranges::all_of(portion_.parts, isKept) || branchAt(next);
        for (std::size_t index = 0; index < read_.size(); ++index)
            options_[read_[index]] = saved[index];
        return goesOn;
    }

    bool branchAt(std::size_t next)
    {
        const std::vector<Cell>& cells = portion_.cells;
        if (next == cells.size()) {
            note();
            return true;
        }
        Digits open = options_[cells[next]];
        for (std::size_t earlier = 0; earlier < next; ++earlier)
            open -= options_[cells[earlier]];
        if (open.isSingle() && open == options_[cells[next]])
            return branchAt(next + 1);
        return std::ranges::all_of(open, [&](Digit digit) {
            options_[cells[next]] = {digit};
            return fillFrom(next + 1);
        });
    }

    void note()
    {
        Digits digits;
        for (const Cell cell : portion_.cells)
            digits |= options_[cell];
        std::vector<Digits>& options = found_[digits.bits()];
        options.resize(portion_.cells.size());
        for (std::size_t index = 0; index < options.size(); ++index)
            options[index] |= options_[portion_.cells[index]];
    }

    std::shared_ptr<const ClueParts> parts_;
    const Shape& shape_;
    BoardOptions options_;
    Portion portion_;
    std::vector<Cell> read_;
    int triesLeft_;
    std::map<std::uint32_t, std::vector<Digits>> found_;
};

/// A step changes few clues, so most portions are as they were the last time.
PortionPtr rememberedPortion(const Group& group, const Position& position)
{
    constexpr std::size_t mostRemembered = 2000;
    using Memory =
        std::map<std::pair<int, std::vector<Cell>>, Latest<std::vector<Digits>, PortionPtr>>;
    thread_local Latest<ShapePtr, std::shared_ptr<Memory>> latest;
    Memory& memory = *latest.of(position.puzzle().shape, [] { return std::make_shared<Memory>(); });
    if (memory.size() > mostRemembered)
        memory.clear();
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    std::vector<Digits> state;
    for (const int part : partsNamedBy(group, *parts)) {
        for (const Cell cell : parts->all[part].cells)
            state.push_back(position.options(cell));
    }
    return memory[{group.subject, group.cells}].of(state, [&] {
        return std::make_shared<const Portion>(
            PortionSearch(group, position, mostTriesForAPortion).run());
    });
}

/// Each two of the sets that overlap, and each whole run of them that do.
std::vector<CellSet> joinsOf(std::span<const CellSet> sets)
{
    std::vector<CellSet> joins;
    const auto add = [&](const CellSet& join) {
        if (join.count() <= mostCellsJoined && std::ranges::count(joins, join) == 0)
            joins.push_back(join);
    };
    for (std::size_t index = 0; index < sets.size(); ++index) {
        CellSet run = sets[index];
        for (const CellSet& other : sets.first(index)) {
            if (other.intersects(run))
                add(other | run);
        }
        for (CellSet before; std::exchange(before, run) != run;) {
            for (const CellSet& other : sets)
                run |= other.intersects(run) ? other : CellSet();
        }
        if (run != sets[index])
            add(run);
    }
    return joins;
}

} // namespace

int Portion::fewestOf(Digits digits) const
{
    auto fewest = static_cast<int>(cells.size());
    for (const Combination& combination : combinations) {
        fewest = std::min(fewest, (combination.digits & digits).count());
        if (fewest == 0)
            break;
    }
    return fewest;
}

bool Portion::isListed() const
{
    return !combinations.empty() && combinations.size() <= mostCombinationsListed;
}

int Portion::words() const
{
    const std::size_t listed = isListed() ? combinations.size() * cells.size() : 0;
    return static_cast<int>(15 + 20 * parts.size() + 4 * cells.size() + listed);
}

std::vector<PortionPtr> portionsIn(HouseId house, const Position& position)
{
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    const CellSet open = position.shape().house(house).set & position.emptyCells();
    std::vector<PortionPtr> portions;
    const auto add = [&](const CellSet& cells, int subject) {
        PortionPtr portion =
            rememberedPortion({.cells = cells.toVector(), .subject = subject}, position);
        if (!portion->combinations.empty())
            portions.push_back(std::move(portion));
    };
    std::vector<CellSet> drawn;
    for (int index = 0; index < std::ssize(parts->all); ++index) {
        const CluePart& part = parts->all[index];
        const CellSet cells = part.set & open;
        if (cells.count() < 2 || cells == open || !part.isQuickToCheck(position))
            continue;
        add(cells, index);
        if (!part.isPiece && !part.isIntricate
            && position.shape().clues()[part.clue].kind->anchor != Anchor::Nowhere)
            drawn.push_back(cells);
    }
    for (const CellSet& cells : joinsOf(drawn))
        add(cells, severalParts);
    return portions;
}

Group groupOf(const Portion& portion)
{
    return {.cells = portion.cells,
            .subject = portion.parts.size() == 1 ? portion.parts.front() : severalParts};
}

Portion portionNamedBy(const Group& group, const Position& position)
{
    constexpr int ampleTries = 10 * mostTriesForAPortion;
    return PortionSearch(group, position, ampleTries).run();
}

} // namespace nonet
