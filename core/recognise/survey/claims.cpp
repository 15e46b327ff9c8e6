#include "core/recognise/survey/claims.h"

#include "core/recognise/meaning.h"

namespace nonet::recognition {
namespace {

constexpr Forms lineForms{Form::Line,        Form::BulbLine, Form::RingedLine,
                          Form::DiamondLine, Form::Arrow,    Form::Diagonal};

struct Claimed {
    const Meaning* meaning;
    Mark mark;
    CellSet cells;
};

Claimed markOf(Clue clue, const Shape& shape)
{
    const Meaning& meaning = meaningOf(clue, shape);
    Mark mark{.form = meaning.form, .cells = clue.cells, .numbers = clue.numbers};
    if (meaning.form == Form::Dot && clue.numbers.size() == 2) {
        // A dot shows its number only if that is not the usual one.
        const bool isRatio = clue.numbers[0] == 0;
        mark.numbers = {clue.numbers[int{isRatio}]};
        std::erase(mark.numbers, 1 + int{isRatio});
        mark.colour.alpha = isRatio ? 255 : 0;
    }
    const CellSet cells(clue.cells);
    mark.claim = std::move(clue);
    return {&meaning, std::move(mark), cells};
}

/// How well a drawing shows a claim: 0 for not at all.
int likeness(const Mark& drawn, const CellSet& cells, const Claimed& claimed)
{
    const Mark& mark = claimed.mark;
    const Anchor anchor = mark.claim->kind->anchor;
    const bool isFresh = mark.elements.empty();
    const bool isSame = cells == claimed.cells;
    if (cells.empty() || !cells.intersects(claimed.cells))
        return 0;
    if (anchor == Anchor::Path || mark.form == Form::Arrow) {
        // A second line along the same cells is a clue of its own.
        const bool isOther = drawn.form == Form::Line && !isFresh && drawn.colour != mark.colour;
        const bool isEnd = Forms{Form::Disc, Form::Square, Form::Other}.has(drawn.form)
            && mark.form != Form::Line
            && CellSet{mark.cells.front(), mark.cells.back()}.hasAll(cells)
            && lookAlike(drawn.colour, mark.colour);
        const bool isPart =
            lineForms.has(drawn.form) && !isOther && (isSame || drawn.form == mark.form);
        if (!claimed.cells.hasAll(cells) || (!isPart && !isEnd))
            return 0;
    } else if (anchor == Anchor::Cell || mark.form == Form::Shade) {
        const bool isCaged =
            drawn.form == Form::Cage && mark.form == Form::Shade && drawn.numbers.empty();
        if (!isCaged && (!claimed.meaning->suits(drawn.form) || !claimed.cells.hasAll(cells)))
            return 0;
        if (isCaged && anchor != Anchor::Cell && !claimed.cells.hasAll(cells))
            return 0;
    } else if (!isSame || drawn.form != mark.form) {
        return 0;
    }
    return 1 + int{isFresh} + 2 * int{drawn.form == mark.form} + 4 * int{isSame};
}

} // namespace

std::vector<Mark> withClaims(std::vector<Mark> drawn, std::span<const Clue> claimed,
                             const Shape& shape)
{
    std::vector<Claimed> claims;
    for (const Clue& clue : claimed)
        claims.push_back(markOf(clue, shape));
    std::vector<Mark> marks;
    for (Mark& mark : drawn) {
        const CellSet cells(mark.cells);
        const auto likenessTo = [&](const Claimed& each) { return likeness(mark, cells, each); };
        const auto best = std::ranges::max_element(claims, {}, likenessTo);
        if (best == claims.end() || likenessTo(*best) == 0) {
            marks.push_back(std::move(mark));
            continue;
        }
        Mark& shown = best->mark;
        if (shown.elements.empty() && shown.form != Form::Dot)
            shown.colour = mark.colour;
        std::ranges::copy(mark.elements, std::back_inserter(shown.elements));
    }
    for (Claimed& claim : claims)
        marks.push_back(std::move(claim.mark));
    return marks;
}

} // namespace nonet::recognition
