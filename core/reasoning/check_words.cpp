#include "core/reasoning/check_words.h"

#include <set>

namespace nonet {
namespace {

using BadgeStyle = Marks::Badge::Style;

std::vector<Cell> cellsHolding(std::span<const Candidate> candidates)
{
    std::vector<Cell> cells;
    for (const Candidate candidate : candidates)
        cells.push_back(candidate.cell);
    return cells;
}

/// Cells that lose the same digits are told together.
std::map<std::uint32_t, std::vector<Cell>> cellsByLoss(std::span<const Candidate> removed)
{
    std::map<Cell, Digits> losses;
    for (const Candidate candidate : removed)
        losses[candidate.cell].add(candidate.digit);
    std::map<std::uint32_t, std::vector<Cell>> cells;
    for (const auto& [cell, digits] : losses)
        cells[digits.bits()].push_back(cell);
    return cells;
}

} // namespace

CheckWords::CheckWords(const Position& position, Notation notation)
    : position_(position), names_(Names::pointing(position.shape(), notation)),
      page_{.paragraphs = {{}}}
{}

CheckWords::Answer CheckWords::of(const ChainCheck& check, const Position& position,
                                  Notation notation)
{
    CheckWords words(position, notation);
    // The player's own links make way for an explanation, so it draws them again.
    const LinkVerdict* fault = check.firstFault();
    for (const LinkVerdict& verdict : check.verdicts) {
        const auto& [from, to, strength] = verdict.link;
        words.page_.marks.arrows.push_back({from, to, verdict.holds() ? Tone::Other : Tone::Wrong,
                                            strength == LinkStrength::Weak,
                                            fault && fault != &verdict});
        for (const Candidate end : {from, to})
            words.badge(end, Tone::Other, BadgeStyle::Ring);
    }
    if (fault) {
        words.tellFault(*fault);
        if (const auto more = std::ranges::count(check.verdicts, false, &LinkVerdict::holds) - 1;
            more > 0)
            words.say(tr("%n more link(s) fail.", nullptr, static_cast<int>(more)));
        return words.titled(tr("A link fails"));
    }
    words.tellLinks(check);
    if (check.upshot.empty())
        words.tellWhyNothing(check);
    words.tellUpshot(check.upshot);
    return words.titled(check.upshot.empty() ? tr("Nothing follows yet") : tr("Your chain holds"));
}

CheckWords::Answer CheckWords::of(const PatternCheck& check, const Position& position,
                                  Notation notation)
{
    CheckWords words(position, notation);
    words.page_.marks.tints.push_back({check.cells.toVector(), Tone::Pattern});
    for (const Cell cell : check.cells)
        words.showNotes(cell);
    if (check.upshot.empty())
        words.tellWhyNothing(check);
    else if (check.named)
        words.say(
            tr("<g>Your cells</g> make a known pattern: %1.").arg(nameOf(check.named->technique)));
    else
        words.say(tr("Every way to fill <g>your cells</g> has the same result."));
    words.tellUpshot(check.upshot);
    return words.titled(check.upshot.empty() ? tr("Nothing follows yet")
                                             : tr("Your pattern holds"));
}

QString CheckWords::name(Candidate candidate) const
{
    //: A candidate: %1 is a digit, and %2 a cell.
    return tr("the %1 in %2").arg(Names::digit(candidate.digit), names_.cell(candidate.cell));
}

void CheckWords::say(const QString& markup)
{
    page_.paragraphs.back().push_back(Sentence::fromMarkup(markup));
}

void CheckWords::newParagraph()
{
    if (!page_.paragraphs.back().empty())
        page_.paragraphs.emplace_back();
}

void CheckWords::badge(Candidate candidate, Tone tone, BadgeStyle style)
{
    std::erase_if(page_.marks.badges,
                  [&](const Marks::Badge& each) { return each.candidate == candidate; });
    page_.marks.badges.push_back({candidate, tone, style});
    showNotes(candidate.cell);
}

void CheckWords::showNotes(Cell cell)
{
    page_.marks.notes.push_back({cell, position_.candidates(cell)});
}

CheckWords::Answer CheckWords::titled(const QString& title)
{
    std::erase_if(page_.paragraphs, [](const Paragraph& each) { return each.empty(); });
    return {title, std::move(page_)};
}

void CheckWords::tellFault(const LinkVerdict& fault)
{
    const DrawnLink& link = fault.link;
    const bool isStrong = link.strength == LinkStrength::Strong;
    say((isStrong ? tr("The strong link between <r>%1</r> and <r>%2</r> does not hold.")
                  : tr("The weak link between <r>%1</r> and <r>%2</r> does not hold."))
            .arg(name(link.from), name(link.to)));
    for (const Candidate end : {link.from, link.to})
        badge(end, Tone::Wrong, BadgeStyle::Ring);
    Digits digits;
    for (const Candidate spoiler : fault.candidates) {
        badge(spoiler, Tone::Context, BadgeStyle::Solid);
        digits.add(spoiler.digit);
    }

    newParagraph();
    using enum LinkVerdict::Reason;
    if (fault.reason == NoCandidate) {
        say(tr("<a>%1</a> is no longer a candidate.").arg(name(fault.candidates.front())));
    } else if (fault.reason == CellHasMore) {
        say(tr("The cell could also hold <a>%1</a>, and then both would be false.")
                .arg(Names::anyOf(digits)));
    } else if (fault.reason == HouseHasMore) {
        say(tr("In %1 the %2 also fits in <a>%3</a>, so both could be false.")
                .arg(names_.house(*fault.house), Names::digit(link.from.digit),
                     names_.cellsIn(*fault.house, cellsHolding(fault.candidates))));
    } else if (fault.reason == NothingNeedsThem) {
        say(tr("No cell, house or clue needs one of the two to be true."));
    } else if (link.from.digit == link.to.digit) {
        say(tr("The two cells do not see each other, so no rule stops both from being true."));
    } else {
        say(tr("They are different digits in different cells, so no rule stops both from being "
               "true."));
    }
}

void CheckWords::tellLinks(const ChainCheck& check)
{
    say(check.verdicts.size() == 1 ? tr("Your link is right.") : tr("All your links are right."));
    std::set<std::vector<Candidate>> fans;
    for (const LinkVerdict& verdict : check.verdicts) {
        if (verdict.candidates.size() <= 2 || !fans.insert(verdict.candidates).second)
            continue;
        const Candidate first = verdict.candidates.front();
        say(verdict.house ? tr("The strong links on %1 in %2 hold only as a group: one of those "
                               "places has it.")
                                .arg(Names::digit(first.digit), names_.house(*verdict.house))
                          : tr("The strong links in %1 hold only as a group: the cell has one of "
                               "those digits.")
                                .arg(names_.cell(first.cell)));
    }
    if (check.provesAnEnd) {
        say(tr("At least one end is true: <g>%1</g>, or <g>%2</g>.")
                .arg(name(check.path.front()), name(check.path.back())));
        for (const Candidate end : {check.path.front(), check.path.back()})
            badge(end, Tone::Pattern, BadgeStyle::Solid);
    } else if (!check.path.empty() && check.path.front() == check.path.back()) {
        say(tr("They close into a loop."));
    }
}

void CheckWords::tellWhyNothing(const ChainCheck& check)
{
    newParagraph();
    if (check.provesAnEnd) {
        say(tr("But no candidate clashes with both ends. Try making the chain longer."));
    } else if (check.weakJoint) {
        say(tr("But two weak links meet at <a>%1</a>. Its being false forces nothing, so the chain "
               "needs a strong link there.")
                .arg(name(*check.weakJoint)));
        badge(*check.weakJoint, Tone::Context, BadgeStyle::Solid);
    } else if (check.pieces > 1) {
        say(tr("But they lie in %n separate piece(s). Join them with weak links.", nullptr,
               check.pieces));
    } else {
        say(tr("But they rule nothing out. A chain starts and ends with a strong link, and rules "
               "out what clashes with both its ends."));
    }
}

void CheckWords::tellWhyNothing(const PatternCheck& check)
{
    const int count = check.cells.count();
    if (count == 0) {
        say(tr("Your cells are all filled. Pick empty ones."));
        return;
    }
    say(tr("Nothing is ruled out by <g>your cells</g> alone."));
    newParagraph();
    if (check.sharedDigits.count() == count) {
        say(tr("They do hold just %1 between them, but no cell that sees them all has any of those "
               "left.")
                .arg(Names::allOf(check.sharedDigits)));
        return;
    }
    if (!check.sharedDigits.empty()) {
        say(tr("They can hold %1, which is too many digits to lock in %n cell(s).", nullptr, count)
                .arg(Names::allOf(check.sharedDigits)));
    }
    if (check.leak) {
        const auto& [house, digit, cells] = *check.leak;
        say(tr("In %1 the %2 is not confined to them: it also fits in <a>%3</a>.")
                .arg(names_.house(house), Names::digit(digit), names_.cellsIn(house, cells)));
        for (const Cell cell : cells)
            badge({cell, digit}, Tone::Context, BadgeStyle::Solid);
    }
}

void CheckWords::tellUpshot(const Upshot& upshot)
{
    newParagraph();
    for (const Candidate placed : upshot.placed) {
        say(tr("<g>%1 must be %2</g>.").arg(names_.cell(placed.cell), Names::digit(placed.digit)));
        badge(placed, Tone::Pattern, BadgeStyle::Placed);
    }
    for (const auto& [bits, cells] : cellsByLoss(upshot.removed))
        say(tr("You can rule out <r>%1</r> in %2.")
                .arg(Names::allOf(Digits::fromBits(bits)), names_.cells(cells)));
    for (const Candidate removed : upshot.removed)
        badge(removed, Tone::Wrong, BadgeStyle::Struck);
    if (upshot.isPartial)
        say(tr("There were too many cases to try them all, so more may follow."));
}

} // namespace nonet
