#include "core/explain/patterns/narrator.h"

#include "core/explain/clues/voice.h"
#include "core/logic/patterns/drafting.h"

#include <map>

namespace nonet {

Narrator::Narrator(const Step& step, const Position& position, Notation notation)
    : step_(step), position_(position), names_(Names::pointing(position.shape(), notation)),
      explanation_{.title = nameOf(step.technique), .pages = {Page{.paragraphs = {Paragraph()}}}}
{}

std::vector<Cell> Narrator::placesIn(HouseId house, Digit digit) const
{
    return (shape().house(house).set & position_.places(digit)).toVector();
}

std::vector<Cell> Narrator::victims() const
{
    CellSet cells;
    for (const Candidate candidate : step_.removed)
        cells.add(candidate.cell);
    return cells.toVector();
}

Digits Narrator::allLost() const
{
    Digits digits;
    for (const Candidate candidate : step_.removed)
        digits.add(candidate.digit);
    return digits;
}

QString Narrator::lostDigits() const { return oneOrAnyOf(allLost()); }

Digits Narrator::lostIn(Cell cell) const
{
    Digits lost;
    for (const Candidate candidate : step().removed) {
        if (candidate.cell == cell)
            lost.add(candidate.digit);
    }
    return lost;
}

QString Narrator::several(Digit digit)
{
    const QString name = Names::digit(digit);
    if (name.front().isLetter()) {
        //: The plural of a digit that is written as a letter, as in "the A’s in rows 1 and 2".
        return tr("%1’s").arg(name);
    }
    //: The plural of a digit, as in "the 7s in rows 1 and 2".
    return tr("%1s").arg(name);
}

QString Narrator::statementOf(int clue) const
{
    return reasons::statementOn(shape(), shape().clues()[clue]);
}

bool Narrator::meetByClue(std::span<const Cell> some, std::span<const Cell> others) const
{
    for (const Cell one : some) {
        for (const Cell other : others) {
            if (clueBesideCagesBetween(shape(), one, other))
                return true;
        }
    }
    return false;
}

QString Narrator::sharedBy(Cell one, Cell other) const
{
    const std::vector<HouseId> houses = commonHouses(shape(), {one, other});
    return houses.empty() ? names_.clue(*shape().clueBetween(one, other))
                          : names_.house(houses.back());
}

void Narrator::nudge(const QString& markup, std::span<const HouseId> houses)
{
    explanation_.nudge = Sentence::fromMarkup(markup);
    for (const HouseId id : houses)
        explanation_.nudgeMarks.tints.push_back({shape().house(id).cells, Tone::Pattern});
}

void Narrator::say(const QString& markup)
{
    explanation_.pages.back().paragraphs.back().push_back(Sentence::fromMarkup(markup));
}

void Narrator::newParagraph() { explanation_.pages.back().paragraphs.emplace_back(); }

void Narrator::newPage()
{
    Page page{.paragraphs = {Paragraph()}, .marks = marks()};
    explanation_.pages.push_back(std::move(page));
}

void Narrator::conclude()
{
    say(tr("So %1 <r>cannot be %2</r>.", nullptr, victimCount())
            .arg(names_.cells(victims()), lostDigits()));
    markResult();
}

void Narrator::concludeFrom(std::span<const Cell> holders)
{
    for (const QString& ruling : rulingsFrom(holders, victims(), allLost()))
        say(ruling);
    markResult();
}

QStringList Narrator::rulingsFrom(std::span<const Cell> holders, std::span<const Cell> cells,
                                  Digits lost)
{
    std::map<QStringList, std::vector<Cell>> cellsByWays;
    for (const Cell cell : cells)
        cellsByWays[waysFrom(cell, holders)].push_back(cell);
    const QString digits = oneOrAnyOf(lost);
    QStringList rulings;
    for (const auto& [ways, alike] : cellsByWays) {
        const bool one = alike.size() == 1;
        const QString names = names_.cells(alike);
        if (meetByClue(alike, holders)) {
            //: %1 is a list such as "row 4 or the knight's move rule".
            rulings
                << tr("Wherever it goes, it blocks %2 through %1, which <r>rules out %3</r> there.")
                       .arg(Names::alternatives(ways), names, digits);
        } else if (ways.size() == 1) {
            rulings << tr("That puts %1 in %2, so %3 <r>cannot be %1</r>.", nullptr,
                          static_cast<int>(alike.size()))
                           .arg(digits, ways.front(), names);
        } else if (holders.size() == 2) {
            rulings
                << (one ? tr(
                        "%1 shares %2 with one and %3 with the other, so it <r>cannot be %4</r>.")
                        : tr("%1 share %2 with one and %3 with the other, so they <r>cannot be "
                             "%4</r>."))
                       .arg(names, ways[0], ways[1], digits);
        } else {
            rulings << (one ? tr("%1 shares %2 with each of them, so it <r>cannot be %3</r>.")
                            : tr("%1 share %2 with each of them, so they <r>cannot be %3</r>."))
                           .arg(names, Names::alternatives(ways), digits);
        }
    }
    if (!cells.empty())
        drawReach(holders, {cells.front(), (lost & position_.candidates(cells.front())).first()});
    return rulings;
}

void Narrator::drawReach(std::span<const Cell> holders, Candidate victim)
{
    constexpr std::size_t mostArrows = 4;
    if (holders.size() > mostArrows)
        return;
    for (const Cell holder : holders) {
        if (position_.has({holder, victim.digit}))
            arrow({holder, victim.digit}, victim, Tone::Wrong, true);
    }
}

QStringList Narrator::waysFrom(Cell cell, std::span<const Cell> others) const
{
    QStringList ways;
    CellSet open(others);
    while (!open.empty()) {
        const auto reach = [&](HouseId id) {
            return std::pair((shape().house(id).set & open).count(), id);
        };
        const HouseId best = std::ranges::max(shape().housesOf(cell), {}, reach);
        if (!shape().house(best).set.intersects(open)) {
            for (const Cell other : open)
                ways << sharedBy(cell, other);
            ways.removeDuplicates();
            return ways;
        }
        ways << names_.house(best);
        open -= shape().house(best).set;
    }
    return ways;
}

QString Narrator::waysToVictims(std::span<const Cell> cells) const
{
    QStringList ways;
    for (const Cell victim : victims())
        ways << waysFrom(victim, cells);
    ways.removeDuplicates();
    return Names::alternatives(ways);
}

void Narrator::tint(std::span<const HouseId> houses, Tone tone)
{
    for (const HouseId id : houses)
        tintCells(shape().house(id).cells, tone);
}

void Narrator::tintCells(std::vector<Cell> cells, Tone tone)
{
    marks().tints.push_back({std::move(cells), tone});
}

void Narrator::frame(Cell cell, Tone tone) { marks().frames.push_back({cell, tone}); }

void Narrator::badge(std::span<const Cell> cells, Digits digits, Tone tone, Style style)
{
    for (const Cell cell : cells) {
        for (const Digit each : digits) {
            if (position_.has({cell, each}) || position_.values()[cell] == each)
                marks().badges.push_back({{cell, each}, tone, style});
        }
    }
}

void Narrator::showCandidates(std::span<const Cell> cells)
{
    for (const Cell cell : cells) {
        if (position_.emptyCells().has(cell))
            marks().notes.push_back({cell, position_.candidates(cell)});
    }
}

void Narrator::arrow(Candidate from, Candidate to, Tone tone, bool dashed)
{
    marks().arrows.push_back({from, to, tone, dashed});
}

void Narrator::markResult()
{
    for (const Candidate candidate : step_.removed) {
        std::erase_if(marks().badges,
                      [&](const Marks::Badge& badge) { return badge.candidate == candidate; });
        marks().badges.push_back({candidate, Tone::Wrong, Style::Struck});
    }
    for (const Candidate candidate : step_.placed) {
        frame(candidate.cell, Tone::Pattern);
        marks().badges.push_back({candidate, Tone::Pattern, Style::Placed});
    }
}

Narrator::Blocking Narrator::markBlocking(HouseId house, Digit digit, std::span<const Cell> places)
{
    return markBlocking((shape().house(house).set & position_.emptyCells()) - CellSet(places),
                        digit);
}

Narrator::Blocking Narrator::markBlocking(CellSet cells, Digit digit)
{
    std::vector<Cell> holders;
    std::ranges::copy_if(shape().cells(), std::back_inserter(holders),
                         [&](Cell cell) { return position_.values()[cell] == digit; });
    const auto reach = [&](Cell holder) { return (shape().peers(holder) & cells).count(); };

    Blocking blocking;
    while (!holders.empty()) {
        const Cell best = std::ranges::max(holders, {}, reach);
        if (reach(best) == 0)
            break;
        blocking.blockers.push_back(best);
        cells -= shape().peers(best);
    }
    blocking.ruledOut = cells.toVector();
    badge(blocking.blockers, {digit}, Tone::Other, Style::Ring);
    for (const Cell cell : cells - position_.places(digit))
        marks().badges.push_back({{cell, digit}, Tone::Plain, Style::Struck});
    return blocking;
}

void Narrator::markWhyOnly(std::span<const HouseId> houses, Digit digit)
{
    CellSet cells;
    for (const HouseId id : houses)
        cells |= shape().house(id).set;
    for (const Marks::Badge& badge : marks().badges) {
        if (badge.style == Style::Placed)
            cells.remove(badge.candidate.cell);
    }
    markBlocking((cells & position_.emptyCells()) - position_.places(digit), digit);
}

Explanation Narrator::finish() { return std::move(explanation_); }

} // namespace nonet
