#include "core/generate/clues/clue_setter.h"

#include "core/generate/clues/clue_filler.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

constexpr int shapingCost = 200;

/// The cells, and where the symmetry takes them.
std::vector<std::vector<Cell>> imagesOf(std::vector<Cell> cells, const Shape& shape,
                                        Symmetry symmetry, bool isTwoWay)
{
    std::vector<std::vector<Cell>> images;
    const auto isSame = [&](const std::vector<Cell>& image) {
        return isTwoWay ? image == cells : CellSet(image) == CellSet(cells);
    };
    while (std::ranges::none_of(images, isSame)) {
        images.push_back(cells);
        for (Cell& cell : cells)
            cell = imageOf(shape, cell, symmetry).value();
    }
    return images;
}

} // namespace

ShapePtr withClues(const Shape& ground, std::span<const ClueOrbit> orbits)
{
    Layout layout = ground.layout();
    for (const ClueOrbit& orbit : orbits)
        layout.clues.insert(layout.clues.end(), orbit.begin(), orbit.end());
    const Result<ShapePtr, LayoutError> shape = Shape::make(std::move(layout));
    return shape ? *shape : nullptr;
}

std::optional<ClueOrbit> orbitOn(const std::vector<Cell>& cells, const RuleSet& set,
                                 Symmetry symmetry, const Shape& ground, const Grid& solution,
                                 Random& random)
{
    const Scatter& how = set.scatter;
    ClueOrbit orbit;
    for (std::vector<Cell>& image : imagesOf(cells, ground, symmetry, how.isTwoWay)) {
        Clue& clue = orbit.emplace_back(Clue{set.kind(), std::move(image)});
        if ((how.complete && !how.complete(clue, ground, solution, random)) || admit(clue, ground))
            return std::nullopt;
    }
    return orbit;
}

std::optional<Grid> fillFrame(const Shape& frame, Random& random, Effort& effort)
{
    // Short searches get out of an early mistake, and only a long one shows that nothing fits.
    // Neither order suits every rule, so they take turns.
    using enum ClueFiller::Order;
    for (int turn = 0, setbacks = 100; !effort.isOver(); ++turn, setbacks += setbacks / 16) {
        ClueFiller filler(frame, effort, turn % 4 == 0 ? ByCell : ByDigit);
        ClueFiller::Finds finds = filler.search(Grid(frame.cellCount()), 1, setbacks, random);
        if (finds.count == 1)
            return std::move(finds.first);
        if (!finds.gaveUp)
            break;
    }
    return std::nullopt;
}

ClueSetter::ClueSetter(const Request& request, Random& random, Effort& effort)
    : request_(request), random_(random), effort_(effort), sets_(ruleSetsIn(request.variant)),
      ruleCount_(static_cast<int>(std::ranges::count(sets_, true, &RuleSet::addsClues))),
      space_(*request.shape)
{
    std::erase_if(sets_, [](const RuleSet* set) { return !set->scatter.place; });
    std::ranges::stable_sort(sets_, {},
                             [](const RuleSet* set) { return set->scatter.readsSolution; });
}

std::optional<ClueBoard> ClueSetter::nextBoard()
{
    constexpr int mostAttempts = 200;
    const int symmetricAttempts = ruleCount_ > 3 ? 3 : mostAttempts;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        std::optional<Grid> solution =
            request_.solution ? request_.solution : fillFrame(*request_.shape, random_, effort_);
        if (!solution || !effort_.spend(shapingCost))
            break;
        board_ = {.solution = std::move(*solution)};
        space_ = ClueSpace(*request_.shape);
        // Many rules together leave no room for each clue's image.
        const Symmetry symmetry = attempt < symmetricAttempts ? request_.symmetry : Symmetry::None;
        if (layGround() && scatterAll(symmetry))
            return board_;
    }
    return std::nullopt;
}

bool ClueSetter::layGround()
{
    Layout layout = request_.shape->layout();
    for (const RuleSet* set : ruleSetsIn(request_.variant)) {
        if (set->draw && !set->scatter.place
            && !set->draw(layout, board_.solution, request_, random_))
            return false;
    }
    board_.ground = *Shape::make(std::move(layout));
    return true;
}

bool ClueSetter::scatterAll(Symmetry symmetry)
{
    for (const RuleSet* set : sets_) {
        const bool mayRefill = !request_.solution && !set->scatter.readsSolution;
        scatter(*set, symmetry, mayRefill);
        // A solution that is fixed, or nearly so by the other rules, has few symmetric places.
        if (2 * countOf(*set) < shareOf(*set))
            scatter(*set, symmetry, false);
        if (countOf(*set) == 0 || (request_.solution && 2 * countOf(*set) < shareOf(*set)))
            scatter(*set, Symmetry::None, false);
        if (countOf(*set) == 0)
            return false;
    }
    board_.shape = withClues(*board_.ground, board_.orbits);
    effort_.spend(shapingCost * std::ssize(board_.orbits));
    return board_.shape && isSolved(*board_.shape, board_.solution);
}

void ClueSetter::scatter(const RuleSet& set, Symmetry symmetry, bool mayRefill)
{
    constexpr int mostProposals = 1500;
    int missesLeft = mayRefill ? 20 : 400;
    const int share = shareOf(set);
    for (int proposal = 0; proposal < mostProposals && missesLeft > 0; ++proposal) {
        if (countOf(set) >= share || space_.free().empty() || !effort_.spend(10))
            return;
        std::optional<ClueOrbit> orbit = propose(set, symmetry);
        ClueSpace space = space_;
        if (!orbit
            || !std::ranges::all_of(*orbit, [&](const Clue& clue) { return space.take(clue); }))
            continue;
        if (set.scatter.readsSolution
            || (mayRefill ? refillWith(*orbit) : isKeptBySolution(*orbit))) {
            board_.orbits.push_back(std::move(*orbit));
            space_ = std::move(space);
        } else {
            --missesLeft;
        }
    }
}

std::optional<ClueOrbit> ClueSetter::propose(const RuleSet& set, Symmetry symmetry)
{
    const Shape& ground = *board_.ground;
    const Scatter& how = set.scatter;
    const ClueKind* kind = set.kind();
    const Cell near = kind->anchor == Anchor::Outside ? random_.pick(ground.cells()) : roomyCell();
    const std::vector<Cell> cells = how.place(ground, near, space_.free(), random_);
    const auto isThere = [&](const ClueOrbit& orbit) {
        return std::ranges::any_of(orbit, [&](const Clue& clue) {
            return clue.kind == kind && CellSet(clue.cells) == CellSet(cells);
        });
    };
    if (cells.empty() || (!how.isTwoWay && std::ranges::any_of(board_.orbits, isThere)))
        return std::nullopt;

    return orbitOn(cells, set, symmetry, ground, board_.solution, random_);
}

/// The best of a few, which spreads the clues and yet leaves their pattern to chance.
Cell ClueSetter::roomyCell()
{
    const std::vector<Cell> free = space_.free().toVector();
    std::array<Cell, 3> some{};
    for (Cell& cell : some)
        cell = random_.pick(free);
    return *std::ranges::max_element(some, {}, [&](Cell cell) { return space_.roomAround(cell); });
}

bool ClueSetter::isKeptBySolution(const ClueOrbit& orbit)
{
    effort_.spend(shapingCost);
    const ShapePtr shape = withClues(*board_.ground, {&orbit, 1});
    return shape && isSolved(*shape, board_.solution);
}

bool ClueSetter::refillWith(const ClueOrbit& orbit)
{
    constexpr int setbacks = 60;
    effort_.spend(shapingCost);
    std::vector<ClueOrbit> orbits = board_.orbits;
    orbits.push_back(orbit);
    const ShapePtr shape = withClues(*board_.ground, orbits);
    if (!shape)
        return false;
    ClueFiller::Finds finds =
        ClueFiller(*shape, effort_).search(Grid(shape->cellCount()), 1, setbacks, random_);
    if (finds.count == 1)
        board_.solution = std::move(finds.first);
    return finds.count == 1;
}

/// Rules that are joined get somewhat more together than one does alone.
int ClueSetter::shareOf(const RuleSet& set) const
{
    const Shape& frame = *request_.shape;
    const int area = set.kind()->anchor == Anchor::Outside ? 9 * frame.size() : frame.cellCount();
    return std::max(1, set.scatter.count * area * 4 / (81 * (3 * ruleCount_ + 1)));
}

int ClueSetter::countOf(const RuleSet& set) const
{
    std::size_t count = 0;
    for (const ClueOrbit& orbit : board_.orbits)
        count += orbit.front().kind->id == set.id ? orbit.size() : 0;
    return static_cast<int>(count);
}

} // namespace nonet
