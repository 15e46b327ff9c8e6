#include "core/explain/across/across_narrator.h"

#include "core/explain/clues/voice.h"
#include "core/logic/patterns/drafting.h"

#include <map>

namespace nonet {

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
    if (anchorOf(part) == Anchor::Nowhere) {
        //: %1 is a cell, and %2 a rule for the whole board, such as "the rule of disjoint groups".
        return tr("the group that %2 makes with %1")
            .arg(names().cell(part.cells.front()), names().clue(part.clue));
    }
    //: A clue and where it is, as in "the arrow at row 1, column 2".
    return tr("%1 at %2")
        .arg(names().clue(part.clue),
             part.cells.size() == 2 ? names().cells(part.cells) : names().cell(part.cells.front()));
}

void AcrossNarrator::lookAt(const CluePart& part)
{
    if (std::exchange(inView_, &part) == &part)
        return;
    const bool isFirst = !std::exchange(hasLooked_, true);
    if (anchorOf(part) == Anchor::Outside)
        tell(reasons::pointingOutside(shape(), names(), part.clue));
    else
        tell((isFirst ? tr("Look at <g>%1</g>.") : tr("Now look at <a>%1</a>."))
                 .arg(nameOfPart(part)));
}

void AcrossNarrator::stateRule(int clue)
{
    if (clue >= std::ssize(shape().cages()) && rulesStated_.insert(statementOf(clue)).second)
        tell(statementOf(clue));
}

void AcrossNarrator::stateRulesBetween(Cell cell, const CellSet& others)
{
    for (const Cell other : others& shape().peers(cell)) {
        if (commonHouses(shape(), {cell, other}).empty())
            stateRule(shape().clueBetween(cell, other).value());
    }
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

void AcrossNarrator::tellBlocked(Candidate supposed, std::span<const Cell> cells)
{
    tell(tr("The %1 at %2 <b>blocks %3</b> through %4.")
             .arg(Names::digit(supposed.digit), names().cell(supposed.cell), names().cells(cells),
                  housesBetween(std::array{supposed.cell}, cells)));
    for (const Cell cell : cells)
        arrow(supposed, {cell, supposed.digit}, Tone::Other, true);
}

void AcrossNarrator::tellPressure(const Clash& clash, const Pressure& pressure)
{
    BoardOptions options = pressure.options;
    CellSet supposedCells;
    for (const Candidate supposed : pressure.supposed)
        supposedCells.add(supposed.cell);
    const std::vector<Cell> taken = (CellSet(clash.cells) & supposedCells).toVector();
    if (clash.kind == Clash::Kind::NoPlace && !taken.empty())
        tell(tr("That <b>takes up %1</b>.").arg(names().cells(taken)));

    std::map<Candidate, std::vector<Cell>> blockedBy;
    std::map<std::pair<int, std::uint32_t>, std::vector<Cell>> beside;
    for (const Cell cell : CellSet(clash.cells) - supposedCells) {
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
        // Of two cells side by side, the rule says all that there is to say.
        if (anchorOf(part) == Anchor::Nowhere && part.cells.size() == 2)
            beside[{part.clue, lost.bits()}].push_back(cell);
        else
            tellNarrowing(part, cell, lost, pressure.supposed.front());
    }
    for (const auto& [how, cells] : beside) {
        stateRule(how.first);
        tell(tr("Beside that %1, %2 <b>cannot be %3</b>.", nullptr, static_cast<int>(cells.size()))
                 .arg(Names::digit(pressure.supposed.front().digit), names().cells(cells),
                      oneOrAnyOf(Digits::fromBits(how.second))));
    }
    for (const auto& [supposed, cells] : blockedBy)
        tellBlocked(supposed, cells);
    if (clash.kind == Clash::Kind::BrokenPart)
        tellBroken(parts().all[clash.part], options, supposedCells);
}

void AcrossNarrator::tellCandidatesAt(const Clash& clash)
{
    if (clash.kind == Clash::Kind::NoPlace) {
        tint(std::array{clash.house}, Tone::Context);
        badge(clash.cells, clash.digits, Tone::Other, Style::Ring);
        tell(tr("<a>%1</a> needs %2, and has room for it only at %3.")
                 .arg(names().house(clash.house), oneOrAnyOf(clash.digits),
                      names().cells(clash.cells)));
        return;
    }
    tintCells(clash.cells, Tone::Context);
    if (clash.kind != Clash::Kind::BrokenPart)
        tellCandidates(CellSet(clash.cells));
}

void AcrossNarrator::tellClash(const Clash& clash, const Pressure& pressure)
{
    saidOfClash_.clear();
    inView_ = nullptr;
    const QString cells = names().cells(clash.cells);
    const QString house = names().house(clash.house);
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

void AcrossNarrator::tellSupposition(Candidate supposed)
{
    tell(tr("Suppose %1 <v>is %2</v>.")
             .arg(names().cell(supposed.cell), Names::aDigit(supposed.digit)));
    frame(supposed.cell, Tone::Third);
    badge(std::array{supposed.cell}, {supposed.digit}, Tone::Third, Style::Placed);
}

void AcrossNarrator::tellOvertaken()
{
    const Candidate supposed = step().removed.front();
    tellSupposition(supposed);
    BoardOptions options = optionsOf(position());
    suppose(supposed, shape(), options);
    for (const int index : parts().ofCell[supposed.cell]) {
        const CluePart& part = parts().all[index];
        if (forEachWay(part, shape(), options, [](const BoardOptions&) { return false; })) {
            tintCells(part.cells, Tone::Pattern);
            return tellBroken(part, options, {supposed.cell});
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
