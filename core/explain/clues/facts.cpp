// The words for what is already known of a clue's cells.

#include "core/explain/clues/teller.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::reasons {
namespace {

constexpr qsizetype mostHousesNamed = 3;

/// A few houses that explain every two of the cells that must differ. None if that takes a clue.
std::vector<HouseId> housesKeepingApart(const Shape& shape, const CellSet& cells)
{
    const auto countIn = [&](HouseId house) { return (shape.house(house).set & cells).count(); };
    std::vector<HouseId> houses;
    for (const Cell cell : cells) {
        for (const Cell other : shape.peers(cell) & cells) {
            const std::vector<HouseId> shared = commonHouses(shape, CellSet{cell, other});
            if (shared.empty())
                return {};
            if (std::ranges::find_first_of(houses, shared) == houses.end())
                houses.push_back(std::ranges::max(shared, {}, countIn));
        }
    }
    return houses;
}

} // namespace

void Teller::sayOf(Cell cell, const QString& fact, const QString& reason)
{
    if (known_[cell] != shape_.digits())
        read_.add(cell);
    if (std::exchange(lastFactAndReason_, {fact, reason}) != std::pair(fact, reason))
        said_.removeAll(fact);
    say(fact);
    say(reason);
}

Teller::Clause Teller::optionsClause(Digits open, Digits gone)
{
    if (open.count() <= gone.count() + 1)
        return {QT_TR_N_NOOP("%1 can only be <b>%2</b>."), {oneOrAnyOf(open)}};
    return {QT_TR_N_NOOP("%1 can no longer be <b>%2</b>."), {oneOrAnyOf(gone)}};
}

QString Teller::factOf(Cell cell) const
{
    if (filled_.has(cell))
        return boundOf(cell, Extreme::Least);
    if (known_[cell] == shape_.digits())
        return tr("%1 could be any digit.").arg(names_.cell(cell));
    Clause fact = optionsClause(known_[cell], shape_.digits() - known_[cell]);
    fact.cells = {cell};
    return sentenceOf(fact, false);
}

QString Teller::boundOf(Cell cell, Extreme extreme, const QString& name) const
{
    const QString subject = name.isEmpty() ? names_.cell(cell) : name;
    const bool isLowest = extreme == Extreme::Least;
    const auto edgeOf = [&](Digits digits) { return isLowest ? digits.first() : digits.last(); };
    const Digits digits = known_[cell];
    const QString edge = Names::digit(edgeOf(digits));
    // Where no conclusion has shown the bound, the reader must be sent to the candidates.
    if (!digits.isSingle() && edgeOf(digits) != edgeOf(concluded_[cell] | digits)) {
        return (isLowest ? tr("The lowest digit left for %1 is <b>%2</b>.")
                         : tr("The highest digit left for %1 is <b>%2</b>."))
            .arg(subject, edge);
    }
    if (digits.isSingle() && !account_.known[cell].isSingle() && !concluded_[cell].isSingle())
        return tr("The only digit left for %1 is <b>%2</b>.").arg(subject, edge);
    const QString bound = (isLowest ? tr("at least %1") : tr("at most %1")).arg(edge);
    //: %1 is a cell, and %2 "a 4" or "at least 3".
    return tr("%1 is <b>%2</b>.").arg(subject, digits.isSingle() ? oneOrAnyOf(digits) : bound);
}

void Teller::know(Cell cell)
{
    if (filled_.has(cell))
        knowBound(cell, Extreme::Least);
    else
        knowAll({&cell, 1});
}

void Teller::knowAll(std::span<const Cell> cells)
{
    std::vector<Clause> facts;
    for (const Cell cell : CellSet(cells)) {
        const Digits open = known_[cell];
        if (open == shape_.digits())
            continue;
        read_.add(cell);
        if (!filled_.has(cell) && std::exchange(stated_[cell], open) != open)
            join(facts, optionsClause(open, shape_.digits() - open), cell);
    }
    for (const Clause& fact : facts)
        say(sentenceOf(fact, false));
}

void Teller::knowBound(Cell cell, Extreme extreme, const QString& name)
{
    if (known_[cell] != shape_.digits())
        read_.add(cell);
    say(boundOf(cell, extreme, name));
}

void Teller::tellNoRepeats(std::span<const Cell> cells)
{
    const CellSet all(cells);
    CellSet seeing;
    for (const Cell cell : cells)
        seeing |= shape_.peers(cell) & all;
    if (seeing.empty())
        return;
    if (const std::vector<HouseId> shared = commonHouses(shape_, seeing); !shared.empty())
        return say(tr("The cells in %1 cannot repeat a digit.").arg(names_.house(shared.back())));
    QStringList houses;
    for (const HouseId house : housesKeepingApart(shape_, seeing))
        houses << names_.house(house);
    say(houses.empty() || houses.size() > mostHousesNamed
            ? tr("Some of these cells must hold different digits.")
            //: %1 is a list such as "row 1 or the top right box".
            : tr("No digit can repeat within %1.").arg(Names::alternatives(houses)));
}

void Teller::tellPlaced()
{
    const auto [cell, digit] = aim_->placed;
    const Digits had = account_.known[cell];
    const Digits others = concluded_[cell].without(digit);
    read_.add(cell);
    if (tellBlockers(others))
        return;
    const bool isByLosses = !others.intersects(had) && others.count() <= had.count();
    write((isByLosses ? tr("But %1 can no longer be %2, which leaves <g>only %3</g>.")
                      : tr("As %1 could only be %2, that leaves <g>%3</g>."))
              .arg(names_.cell(cell), oneOrAnyOf(isByLosses ? others : had), Names::aDigit(digit)));
}

/// Ends with the digits on the board that keep the others out, if there are a few such.
bool Teller::tellBlockers(Digits others)
{
    constexpr int mostBlockersNamed = 4;
    const auto [cell, digit] = aim_->placed;
    if (others.count() > mostBlockersNamed)
        return false;
    CellSet blockers;
    QStringList houses;
    for (Digits open = others; !open.empty();) {
        const auto blockersIn = [&](HouseId house) {
            CellSet found;
            for (const Cell each : shape_.house(house).cells) {
                if (const Digit value = (*aim_->values)[each]; value != noDigit && open.has(value))
                    found.add(each);
            }
            return found;
        };
        const HouseId best =
            std::ranges::max(shape_.housesOf(aim_->placed.cell), {},
                             [&](HouseId house) { return blockersIn(house).count(); });
        const CellSet found = blockersIn(best);
        if (found.empty())
            return false;
        for (const Cell blocker : found)
            open.remove((*aim_->values)[blocker]);
        blockers |= found;
        houses << names_.house(best);
    }
    read_ |= blockers;
    //: %2 is a list such as "row 1 or the top right box", %3 a digit such as "a 4", and %4 a cell.
    write((others.isSingle()
               ? tr("But <b>the %1</b> is already in %2, which leaves <g>only %3</g> for %4.")
               : tr("But <b>%1</b> are already in %2, which leaves <g>only %3</g> for %4."))
              .arg(Names::allOf(others), Names::alternatives(houses), Names::aDigit(digit),
                   names_.cell(cell)));
    return true;
}

} // namespace nonet::reasons
