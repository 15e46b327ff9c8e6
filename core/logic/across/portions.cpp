#include "core/logic/across/portions.h"

#include "core/logic/latest.h"

#include <map>

namespace nonet {
namespace {

constexpr int mostTriesForAPortion = 800;
constexpr std::size_t mostCombinationsListed = 10;

class PortionSearch {
public:
    PortionSearch(int part, std::vector<Cell> cells, const Position& position, int tries)
        : parts_(partsOf(position)), part_(parts_->all[part]), shape_(position.shape()),
          options_(optionsOf(position)), portion_{part, cells, CellSet(cells)}, triesLeft_(tries)
    {}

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
        std::array<Digits, maxClueCells> saved;
        std::ranges::transform(part_.cells, saved.begin(),
                               [&](Cell cell) { return options_[cell]; });
        const bool goesOn = !settle(part_, shape_, options_) || branchAt(next);
        for (std::size_t index = 0; index < part_.cells.size(); ++index)
            options_[part_.cells[index]] = saved[index];
        return goesOn;
    }

    bool branchAt(std::size_t next)
    {
        const std::vector<Cell>& cells = portion_.cells;
        while (next < cells.size() && options_[cells[next]].isSingle())
            ++next;
        if (next == cells.size()) {
            note();
            return true;
        }
        return std::ranges::all_of(Digits(options_[cells[next]]), [&](Digit digit) {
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
    const CluePart& part_;
    const Shape& shape_;
    BoardOptions options_;
    Portion portion_;
    int triesLeft_;
    std::map<std::uint32_t, std::vector<Digits>> found_;
};

/// A step changes few clues, so most portions are as they were the last time.
PortionPtr rememberedPortion(int part, HouseId house, const CellSet& cells,
                             const Position& position)
{
    using Memory = std::map<std::pair<int, HouseId>, Latest<std::vector<Digits>, PortionPtr>>;
    thread_local Latest<ShapePtr, std::shared_ptr<Memory>> latest;
    Memory& memory = *latest.of(position.puzzle().shape, [] { return std::make_shared<Memory>(); });
    std::vector<Digits> state;
    for (const Cell cell : partsOf(position)->all[part].cells)
        state.insert(state.end(), {position.options(cell), position.candidates(cell)});
    return memory[{part, house}].of(state, [&] {
        return std::make_shared<const Portion>(
            PortionSearch(part, cells.toVector(), position, mostTriesForAPortion).run());
    });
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

std::vector<PortionPtr> portionsIn(HouseId house, const Position& position)
{
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    const CellSet open = position.shape().house(house).set & position.emptyCells();
    std::vector<PortionPtr> portions;
    for (int index = 0; index < std::ssize(parts->all); ++index) {
        const CluePart& part = parts->all[index];
        const CellSet cells = part.set & open;
        if (cells.count() < 2 || cells == open || !part.isQuickToCheck(position))
            continue;
        if (PortionPtr portion = rememberedPortion(index, house, cells, position);
            !portion->combinations.empty())
            portions.push_back(std::move(portion));
    }
    return portions;
}

Group groupOf(const Portion& portion) { return {.cells = portion.cells, .subject = portion.part}; }

Portion portionNamedBy(const Group& group, const Position& position)
{
    constexpr int ampleTries = 10 * mostTriesForAPortion;
    return PortionSearch(group.subject, group.cells, position, ampleTries).run();
}

} // namespace nonet
