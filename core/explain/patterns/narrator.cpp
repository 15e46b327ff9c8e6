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

QString Narrator::lostDigits() const
{
    Digits digits;
    for (const Candidate candidate : step_.removed)
        digits.add(candidate.digit);
    return oneOrAnyOf(digits);
}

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

QString Narrator::oneOrAnyOf(Digits digits)
{
    return digits.isSingle() ? Names::aDigit(digits.first()) : Names::anyOf(digits);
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

void Narrator::sayCandidates(std::span<const Cell> cells)
{
    showCandidates(cells);
    for (const Cell cell : cells) {
        const Digits open = position().candidates(cell);
        const Digits gone = shape().digits() - open;
        if (open.count() <= gone.count() + 1)
            say(tr("%1 can only be %2.").arg(names().cell(cell), oneOrAnyOf(open)));
        else if (!gone.empty())
            say(tr("%1 can be anything but %2.").arg(names().cell(cell), oneOrAnyOf(gone)));
        else
            say(tr("%1 could be any digit.").arg(names().cell(cell)));
    }
}

void Narrator::conclude()
{
    say(tr("So %1 <r>cannot be %2</r>.", nullptr, victimCount())
            .arg(names_.cells(victims()), lostDigits()));
    markResult();
}

void Narrator::concludeFrom(std::span<const Cell> holders)
{
    std::map<QStringList, std::vector<Cell>> victimsByWays;
    for (const Cell victim : victims())
        victimsByWays[waysFrom(victim, holders)].push_back(victim);
    for (const auto& [ways, cells] : victimsByWays) {
        const bool one = cells.size() == 1;
        const QString names = names_.cells(cells);
        if (meetByClue(cells, holders)) {
            say(blockedThrough(cells, ways, lostDigits()));
        } else if (ways.size() == 1) {
            say(tr("That puts %1 in %2, so %3 <r>cannot be %1</r>.", nullptr,
                   static_cast<int>(cells.size()))
                    .arg(lostDigits(), ways.front(), names));
        } else if (holders.size() == 2) {
            say((one ? tr("%1 shares %2 with one and %3 with the other, so it <r>cannot be %4</r>.")
                     : tr("%1 share %2 with one and %3 with the other, so they <r>cannot be "
                          "%4</r>."))
                    .arg(names, ways[0], ways[1], lostDigits()));
        } else {
            say((one ? tr("%1 shares %2 with each of them, so it <r>cannot be %3</r>.")
                     : tr("%1 share %2 with each of them, so they <r>cannot be %3</r>."))
                    .arg(names, Names::alternatives(ways), lostDigits()));
        }
    }
    markResult();
}

QString Narrator::blockedThrough(std::span<const Cell> cells, const QStringList& ways,
                                 const QString& lost) const
{
    //: %1 is a list such as "row 4 or the knight's move rule".
    return tr("Wherever it goes, it blocks %2 through %1, which <r>rules out %3</r> there.")
        .arg(Names::alternatives(ways), names_.cells(cells), lost);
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
    std::vector<Cell> holders;
    std::ranges::copy_if(shape().cells(), std::back_inserter(holders),
                         [&](Cell cell) { return position_.values()[cell] == digit; });
    CellSet open = (shape().house(house).set & position_.emptyCells()) - CellSet(places);
    const auto reach = [&](Cell holder) { return (shape().peers(holder) & open).count(); };

    Blocking blocking;
    while (!holders.empty()) {
        const Cell best = std::ranges::max(holders, {}, reach);
        if (reach(best) == 0)
            break;
        blocking.blockers.push_back(best);
        open -= shape().peers(best);
    }
    blocking.ruledOut = open.toVector();
    badge(blocking.blockers, {digit}, Tone::Other, Style::Ring);
    return blocking;
}

Explanation Narrator::finish() { return std::move(explanation_); }

} // namespace nonet
