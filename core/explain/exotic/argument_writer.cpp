#include "core/explain/exotic/argument_writer.h"

#include <map>

namespace nonet {

void ArgumentWriter::startPageOn(const std::vector<Cell>& cells, Tone tone)
{
    startPage();
    tintCells(cells, tone);
    showCandidates(cells);
}

void ArgumentWriter::tellLosses(std::span<const Cell> cells)
{
    const std::vector<Cell> losers = (CellSet(cells) & CellSet(victims())).toVector();
    Digits lost;
    for (const Cell cell : losers)
        lost |= lostIn(cell);
    tell(tr("So %1 <r>cannot be %2</r>.", nullptr, static_cast<int>(losers.size()))
             .arg(names().cells(losers), oneOrAnyOf(lost)));
    strike(losers, lost);
}

QString ArgumentWriter::sideName(int side)
{
    return std::array{tr("<g>side A</g>"), tr("<b>side B</b>"), tr("<v>side C</v>"),
                      tr("<a>side D</a>")}[side];
}

Tone ArgumentWriter::sideTone(int side)
{
    return std::array{Tone::Pattern, Tone::Other, Tone::Third, Tone::Context}[side];
}

std::vector<ArgumentWriter::Confinement>
ArgumentWriter::confinementsIn(std::span<const Group> groups)
{
    std::map<Digit, std::vector<HouseId>> housesByDigit;
    for (const Group& each : groups) {
        for (const Digit digit : each.digits)
            housesByDigit[digit].push_back(*each.house);
    }
    std::vector<Confinement> confinements;
    for (const auto& [digit, houses] : housesByDigit) {
        if (const auto same = std::ranges::find(confinements, houses, &Confinement::houses);
            same != confinements.end())
            same->digits.add(digit);
        else
            confinements.push_back({{digit}, houses});
    }
    return confinements;
}

} // namespace nonet
