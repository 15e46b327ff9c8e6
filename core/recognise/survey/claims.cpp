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

bool showsLine(const Mark& drawn, const CellSet& cells, const Claimed& claimed)
{
    const Mark& line = claimed.mark;
    if (!claimed.cells.hasAll(cells))
        return false;
    if (Forms{Form::Disc, Form::Square, Form::Other}.has(drawn.form)) {
        return line.form != Form::Line && lookAlike(drawn.colour, line.colour)
            && CellSet{line.cells.front(), line.cells.back()}.hasAll(cells);
    }
    // A second line along the same cells is a clue of its own.
    const bool isSecond =
        drawn.form == Form::Line && !line.elements.empty() && drawn.colour != line.colour;
    return lineForms.has(drawn.form) && !isSecond
        && (cells == claimed.cells || drawn.form == line.form);
}

bool shows(const Mark& drawn, const CellSet& cells, const Claimed& claimed)
{
    const Form form = claimed.mark.form;
    const Anchor anchor = claimed.mark.claim->kind->anchor;
    if (anchor == Anchor::Path || form == Form::Arrow)
        return showsLine(drawn, cells, claimed);
    if (form == Form::Shade && drawn.form == Form::Cage && drawn.numbers.empty())
        return anchor == Anchor::Cell || claimed.cells.hasAll(cells);
    if (anchor == Anchor::Cell || form == Form::Shade)
        return claimed.meaning->suits(drawn.form) && claimed.cells.hasAll(cells);
    return cells == claimed.cells && drawn.form == form;
}

/// How well a drawing shows a claim: 0 for not at all.
int likeness(const Mark& drawn, const CellSet& cells, const Claimed& claimed)
{
    if (!cells.intersects(claimed.cells) || !shows(drawn, cells, claimed))
        return 0;
    return 1 + int{claimed.mark.elements.empty()} + 2 * int{drawn.form == claimed.mark.form}
    + 4 * int{cells == claimed.cells};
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
