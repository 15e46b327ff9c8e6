#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"

namespace nonet {
namespace {

class WxyzWords : ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(WxyzWords)

public:
    using ArgumentWriter::ArgumentWriter;

    Explanation tellAll()
    {
        const std::vector<Cell>& cells = group(0).cells;
        nudgeNear(tr("Find four cells with only four digits between them: one in <g>%1</g>, and "
                     "three more in its row, column or box."),
                  cells.front());
        startPageOn(cells);
        tell(tr("Look at <g>four cells</g>: %1. Between them they can only be %2.")
                 .arg(names().cells(cells), Names::anyOf(group(0).digits)));
        for (const Group& kept : std::span(evidence().groups).subspan(1))
            tellAtMostOnce(kept);

        const std::vector<Cell> holders = (CellSet(cells) & position().places(digit())).toVector();
        startPageOn(cells);
        badge(holders, {digit()}, Tone::Pattern);
        tell(tr("So %1 fill at most three of the four cells. That leaves at least one for "
                "<g>%2</g>, which fits only at %3.")
                 .arg(Names::allOf(group(0).digits.without(digit())), aDigit(),
                      names().cells(holders)));
        ruleOutFrom(holders, digit());
        return finish();
    }

private:
    void tellAtMostOnce(const Group& kept)
    {
        const QString own = Names::aDigit(kept.digits.first());
        tell(
            kept.house
                ? tr("Those that can be <b>%1</b> all lie in %2, so at most one of them is.")
                      .arg(own, names().house(*kept.house))
                : tr("Only one of them can be <b>%1</b>: %2.").arg(own, names().cells(kept.cells)));
        badge(kept.cells, kept.digits, Tone::Other, Style::Ring);
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::WxyzWing>)
{
    return {
        .name = Catalogue::tr("WXYZ-Wing"),
        .summary = Catalogue::tr("Four cells have four digits, of which three fit only once, so "
                                 "one of the cells holds the fourth."),
        .idea = Catalogue::tr(
            "Take <g>four cells</g> that have only four digits between them. If all those that can "
            "take some digit lie in one row, column or box, that digit fills at most one of "
            "them.\nWhen this is so for three of the digits, a cell is left over, and it must take "
            "the fourth. A cell that shares a row, column or box with every place of that fourth "
            "digit <r>cannot have it</r>."),
        .howToSpot =
            Catalogue::tr("Start from a cell with up to four notes, and look along its row or "
                          "column and round its box for three more cells that use only the same "
                          "four digits. Find the one digit whose places do not all line up."),
        .explain = explainWith<WxyzWords>,
        .example = {.cells = "dia738ebfc5gfdbi8a..6eaid3g..ed2...99a..56bg4..4..13..1.2..46..e.9b6."
                             "......a.57.2",
                    .ruledOut = "427 618 627 628 658 723 748 823"},
    };
}

} // namespace nonet
