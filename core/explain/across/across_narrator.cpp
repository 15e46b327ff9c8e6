#include "core/explain/across/across_narrator.h"

#include "core/explain/clues/teller.h"

#include <map>

namespace nonet {
namespace {

const Constraint& constraintOn(Cell cell, const CluePart& part)
{
    return *std::ranges::find_if(part.constraints, [&](const Constraint& each) {
        return std::ranges::count(each.cells, cell) > 0;
    });
}

} // namespace

Anchor AcrossNarrator::anchorOf(const CluePart& part) const
{
    return shape().clues()[part.clue].kind->anchor;
}

QString AcrossNarrator::nameOfPart(const CluePart& part) const
{
    if (part.clue < std::ssize(shape().cages()))
        return names().clue(part.clue);
    if (anchorOf(part) == Anchor::Nowhere && part.cells.size() == 2)
        return tr("the pair of cells at %1").arg(names().cells(part.cells));
    //: A clue and where it is, as in "the arrow at row 1, column 2".
    return tr("%1 at %2")
        .arg(names().clue(part.clue),
             part.cells.size() == 2 ? names().cells(part.cells) : names().cell(part.cells.front()));
}

void AcrossNarrator::stateRule(int clue)
{
    if (clue >= std::ssize(shape().cages()) && rulesStated_.insert(statementOf(clue)).second)
        tell(statementOf(clue));
}

void AcrossNarrator::tellCandidates(const CellSet& cells)
{
    std::map<std::uint32_t, std::vector<Cell>> cellsByDigits;
    for (const Cell cell : cells& position().emptyCells())
        cellsByDigits[position().candidates(cell).bits()].push_back(cell);
    showCandidates(cells.toVector());
    for (const auto& [bits, alike] : cellsByDigits) {
        const Digits open = Digits::fromBits(bits);
        const Digits gone = shape().digits() - open;
        const auto count = static_cast<int>(alike.size());
        if (open.count() <= gone.count() + 1)
            tell(tr("%1 can only be %2.", nullptr, count)
                     .arg(names().cells(alike), oneOrAnyOf(open)));
        else if (!gone.empty())
            tell(tr("%1 can no longer be %2.", nullptr, count)
                     .arg(names().cells(alike), oneOrAnyOf(gone)));
    }
}

QStringList AcrossNarrator::markTerms(const Total& side)
{
    std::vector<Cell> cells;
    QStringList terms;
    for (const Term& term : side.terms) {
        const QString cell = names().cell(cells.emplace_back(term.cell));
        terms << (term.weight == 1 ? cell : tr("%1 times %2").arg(term.weight).arg(cell));
    }
    tintCells(std::move(cells), Tone::Other);
    return terms;
}

void AcrossNarrator::tellLosses(const CellSet& cells)
{
    std::map<std::uint32_t, std::vector<Cell>> cellsByLoss;
    for (const Cell cell : cells& CellSet(victims()))
        cellsByLoss[lostIn(cell).bits()].push_back(cell);
    for (const auto& [bits, alike] : cellsByLoss) {
        tell(tr("So %1 <r>cannot be %2</r>.", nullptr, static_cast<int>(alike.size()))
                 .arg(names().cells(alike), oneOrAnyOf(Digits::fromBits(bits))));
    }
}

/// Of what the cell has lost, as little as the clash needs. The rest is given back.
Digits AcrossNarrator::digitsThatMatter(Cell cell, const Clash& clash, BoardOptions& options) const
{
    Digits lost = position().candidates(cell) - options[cell];
    if (clash.kind == Clash::Kind::NoPlace)
        return lost & clash.digits;
    if (clash.kind != Clash::Kind::BrokenPart)
        return clash.kind == Clash::Kind::EmptyCell ? lost : lost - clash.digits;
    for (const Digit digit : Digits(lost)) {
        options[cell].add(digit);
        if (canBeKept(parts().all[clash.part], shape(), options))
            options[cell].remove(digit);
        else
            lost.remove(digit);
    }
    return lost;
}

/// Gives the clue's own reason, if its rule does not make that plain and the reason is short.
bool AcrossNarrator::tellNarrowing(const CluePart& part, Cell cell, Digits lost, Candidate supposed)
{
    constexpr int mostWords = 60;
    const Constraint& constraint = constraintOn(cell, part);
    if (part.cells.size() <= 2 || anchorOf(part) == Anchor::Nowhere)
        return false;
    // What the supposed digit takes from its peers has not been said, so nothing may rest on it.
    const auto optionsIn = [&](Cell each) {
        return each == supposed.cell ? Digits{supposed.digit} : position().options(each);
    };
    const reasons::Account account = reasons::accountOf(shape(), constraint, cell, lost, optionsIn);
    const auto known = [&](Cell each) { return account.known[each]; };
    if (account.findings.empty() || reasons::wordsFor(account.findings, shape(), known) > mostWords)
        return false;
    const CellSet open = position().emptyCells() - CellSet{supposed.cell};
    const CellSet read = tellAccount(account, CellSet(account.cells) - open);
    showCandidates((read & open).toVector());
    return true;
}

CellSet AcrossNarrator::tellAccount(const reasons::Account& account, const CellSet& filled)
{
    const QString rule = statementOf(account.piece.clue);
    const bool isRuleNew = rulesStated_.insert(rule).second;
    reasons::Teller teller(shape(), names(), account, filled);
    for (const QStringList& paragraph : teller.tell(reasons::Teller::Ending::Denial)) {
        for (const QString& sentence : paragraph) {
            if ((isRuleNew || sentence != rule) && saidOfClash_.insert(sentence).second)
                tell(sentence);
        }
    }
    return teller.cellsRead();
}

void AcrossNarrator::tellPressure(const Clash& clash, const Pressure& pressure)
{
    BoardOptions options = pressure.options;
    std::map<Candidate, std::vector<Cell>> blockedBy;
    std::map<std::pair<int, std::uint32_t>, std::vector<Cell>> narrowed;
    for (const Cell cell : clash.cells) {
        // The reader has just been told what the supposed cells are.
        if (std::ranges::count(pressure.supposed, cell, &Candidate::cell) > 0)
            continue;
        Digits lost = digitsThatMatter(cell, clash, options);
        badge(std::array{cell}, lost, Tone::Other, Style::Ring);
        for (const Candidate supposed : pressure.supposed) {
            if (lost.has(supposed.digit) && shape().sees(cell, supposed.cell)) {
                blockedBy[supposed].push_back(cell);
                lost.remove(supposed.digit);
            }
        }
        if (lost.empty())
            continue;
        const CluePart& part = parts().all[(*pressure.narrowedBy)[cell].value()];
        tintCells(part.cells, Tone::Pattern);
        if (!tellNarrowing(part, cell, lost, pressure.supposed.front()))
            narrowed[{part.clue, lost.bits()}].push_back(cell);
    }
    for (const auto& [how, cells] : narrowed) {
        stateRule(how.first);
        tell(tr("Because of %1, %2 then <b>cannot be %3</b>.", nullptr,
                static_cast<int>(cells.size()))
                 .arg(names().clue(how.first), names().cells(cells),
                      oneOrAnyOf(Digits::fromBits(how.second))));
    }
    for (const auto& [supposed, cells] : blockedBy) {
        tell(tr("The %1 at %2 <b>blocks %3</b> through %4.")
                 .arg(Names::digit(supposed.digit), names().cell(supposed.cell),
                      names().cells(cells), housesBetween(std::array{supposed.cell}, cells)));
        for (const Cell cell : cells)
            arrow(supposed, {cell, supposed.digit}, Tone::Other, true);
    }
    if (clash.kind == Clash::Kind::BrokenPart)
        tellBroken(parts().all[clash.part], options);
}

void AcrossNarrator::tellCandidatesAt(const Clash& clash)
{
    if (clash.kind == Clash::Kind::EmptyCell || clash.kind == Clash::Kind::TooFewDigits)
        tellCandidates(CellSet(clash.cells));
}

void AcrossNarrator::tellClash(const Clash& clash, const Pressure& pressure)
{
    saidOfClash_.clear();
    const QString cells = names().cells(clash.cells);
    const QString house = names().house(clash.house);
    if (clash.kind == Clash::Kind::NoPlace) {
        tint(std::array{clash.house}, Tone::Context);
        tell(tr("<a>%1</a> needs %2, and has room for it only at %3.")
                 .arg(house, oneOrAnyOf(clash.digits), cells));
    } else {
        tintCells(clash.cells, Tone::Context);
    }
    tellPressure(clash, pressure);
    if (clash.kind == Clash::Kind::NoPlace) {
        tell(tr("That leaves %1 <r>no place</r> for %2.").arg(house, oneOrAnyOf(clash.digits)));
    } else if (clash.kind == Clash::Kind::EmptyCell) {
        tell(tr("That leaves <r>no digit</r> for %1.").arg(cells));
    } else if (clash.kind == Clash::Kind::TooFewDigits && clash.digits.isSingle()) {
        //: %1 is a digit, such as "a 4", %2 two cells, and %3 a row, a column or a box.
        tell(tr("That leaves only %1 for %2, but %3 <r>cannot hold it twice</r>.")
                 .arg(oneOrAnyOf(clash.digits), cells, house));
    } else if (clash.kind == Clash::Kind::TooFewDigits) {
        tell(tr("That leaves only %1 for %2. Those are <r>too few digits</r> for cells that share "
                "%3.")
                 .arg(Names::anyOf(clash.digits), cells, house));
    }
}

void AcrossNarrator::tellBroken(const CluePart& part, const BoardOptions& options, bool isInView)
{
    QStringList left;
    for (const Cell cell : part.set) {
        left << Names::anyOf(options[cell]);
        if (position().emptyCells().has(cell))
            page().marks.notes.push_back({cell, options[cell]});
    }
    if (tellBrokenInItsWords(part, options, isInView))
        return;
    stateRule(part.clue);
    tell(tr("In reading order, the cells of <a>%1</a> could then be: %2.")
             .arg(nameOfPart(part), left.join(tr("; "))));
    tell(tr("<r>No choice</r> among those digits obeys the clue."));
}

/// Shows that the clue's own reasons leave one of its cells with nothing, if they do.
bool AcrossNarrator::tellBrokenInItsWords(const CluePart& part, const BoardOptions& options,
                                          bool isInView)
{
    const auto optionsIn = [&](Cell cell) { return options[cell]; };
    std::optional<reasons::Account> shortest;
    int fewestWords = std::numeric_limits<int>::max();
    Cell starved{};
    for (const Cell cell : part.set& position().emptyCells()) {
        reasons::Account account =
            reasons::accountOf(shape(), constraintOn(cell, part), cell, options[cell], optionsIn);
        const int words = reasons::wordsFor(account.findings, shape(), optionsIn);
        if (!account.findings.empty() && words < fewestWords) {
            fewestWords = words;
            starved = cell;
            shortest = std::move(account);
        }
    }
    if (!shortest)
        return false;
    // The account of a clue outside the grid begins by pointing at it.
    if (!isInView && anchorOf(part) != Anchor::Outside)
        tell(tr("Now look at <a>%1</a>.").arg(nameOfPart(part)));
    tellAccount(*shortest, CellSet(shortest->cells) - position().emptyCells());
    tell(tr("But %1 could then only be %2, so it has <r>no digit left</r>.")
             .arg(names().cell(starved), oneOrAnyOf(options[starved])));
    return true;
}

void AcrossNarrator::tellOvertaken()
{
    const Candidate supposed = step().removed.front();
    frame(supposed.cell, Tone::Third);
    badge(std::array{supposed.cell}, {supposed.digit}, Tone::Third, Style::Placed);
    tell(tr("Suppose %1 <v>is %2</v>.")
             .arg(names().cell(supposed.cell), Names::aDigit(supposed.digit)));
    BoardOptions options = optionsOf(position());
    suppose(supposed, shape(), options);
    for (const int index : parts().ofCell[supposed.cell]) {
        const CluePart& part = parts().all[index];
        if (forEachWay(part, shape(), options, [](const BoardOptions&) { return false; })) {
            tintCells(part.cells, Tone::Pattern);
            return tellBroken(part, options);
        }
    }
    tintCells(evidence().groups.front().cells, Tone::Context);
    tellCandidates(CellSet(evidence().groups.front().cells));
    tell(tr("Followed through its clues, that leaves <r>too few digits</r> for the cells that it "
            "reaches."));
}

void AcrossNarrator::concludeOne()
{
    const auto [cell, digit] = step().removed.front();
    startPage();
    frame(cell, Tone::Wrong);
    showCandidates(std::array{cell});
    tell(tr("So %1 <r>cannot be %2</r>.").arg(names().cell(cell), Names::aDigit(digit)));
    markResult();
}

} // namespace nonet
