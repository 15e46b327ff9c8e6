#include "core/explain/exotic/argument_writer.h"
#include "core/explain/technique_words.h"
#include "core/logic/exotic/covers.h"

namespace nonet {
namespace {

class FrankenWords : ArgumentWriter {
    Q_DECLARE_TR_FUNCTIONS(FrankenWords)

public:
    using ArgumentWriter::ArgumentWriter;

    Explanation tellAll()
    {
        nudge(tr("Look at where the %1 can go in <g>%2</g>, and in a few rows, columns or boxes "
                 "that also have few places for one. Do those places line up?")
                  .arg(symbols(), names().house(bases().front())),
              std::array{bases().front()});
        showPlaces();
        tell(tr("<g>%1</g> each need %2. None of its places lies in two of them, so that makes %3 "
                "different %4.")
                 .arg(names().houses(bases()), aDigit(), count(), symbols()));

        showPlaces();
        tint(evidence().coverHouses, Tone::Context);
        const QString covers = names().houses(evidence().coverHouses);
        if (fins().empty()) {
            tell(tr("All of their places lie within <a>%1</a>.").arg(covers));
        } else {
            tell(tr("All of their places lie within <a>%1</a>, apart from <v>%2</v>. First suppose "
                    "that <v>there is no %3 there</v>.")
                     .arg(covers, names().cells(fins()), symbol()));
        }
        tell(tr("<a>%4</a> can hold only one %2 each, so <g>our %1 %3</g> use them all up.")
                 .arg(count(), symbol(), symbols(), covers));
        if (fins().empty())
            concludeWithoutFins();
        else
            concludeWithFins();
        markResult();
        return finish();
    }

private:
    const std::vector<HouseId>& bases() const { return evidence().baseHouses; }
    const std::vector<Cell>& fins() const { return group(0).cells; }
    QString count() const { return spelt(bases().size()); }

    void showPlaces()
    {
        startPage();
        tint(bases(), Tone::Pattern);
        markWhyOnly(bases(), digit());
        badge((exotic::cellsOfAll(shape(), bases()) - CellSet(fins())).toVector(), {digit()},
              Tone::Pattern);
        badge(fins(), {digit()}, Tone::Third);
    }

    void concludeWithoutFins()
    {
        tell(tr("No other cell there can have one, so %1 <r>cannot be %2</r>.", nullptr,
                victimCount())
                 .arg(names().cells(victims()), aDigit()));
    }

    void concludeWithFins()
    {
        tell(tr("That blocks their other cells, including %1.").arg(names().cells(victims())));
        badge(victims(), {digit()}, Tone::Wrong, Style::Ring);

        startPage();
        tintCells(fins(), Tone::Third);
        badge(fins(), {digit()}, Tone::Third);
        tell((fins().size() == 1
                  ? tr("Now suppose that <v>%4 is %1</v>. That blocks %2 as well, through %3.")
                  : tr("Now suppose that <v>one of these is %1</v>: %4. That blocks %2 as well, "
                       "through %3."))
                 .arg(aDigit(), names().cells(victims()), waysToVictims(fins()),
                      names().cells(fins())));
        tell(tr("Either way, %1 <r>cannot be %2</r>.", nullptr, victimCount())
                 .arg(names().cells(victims()), aDigit()));
    }
};

} // namespace

TechniqueWords wordsOf(For<Technique::FrankenFish>)
{
    return {
        .name = Catalogue::tr("Franken fish"),
        .summary = Catalogue::tr("Some lines and boxes keep a digit within as many other lines and "
                                 "boxes, which lose it elsewhere."),
        .idea = Catalogue::tr(
            "Take <g>a few rows and boxes</g> that each need some digit, and have no place for it "
            "in common. Three of them need three copies of the digit. If all their places lie "
            "within <a>three columns or other boxes</a>, those copies use them up, and their other "
            "cells <r>cannot have the digit</r>. Rows and columns can swap parts.\nA few places "
            "may stick out. They are called <v>fins</v>. Then only the cells that also share a "
            "row, column or box with every fin lose the digit."),
        .howToSpot = Catalogue::tr(
            "Look at one digit. When an X-Wing or a swordfish fails because the places of its "
            "lines bunch up in a box, count that box instead of the crossing lines. Or use a box "
            "with few places instead of one of the lines."),
        .explain = explainWith<FrankenWords>,
        .example = {.cells = "39ah24eg6fe41c72hi7hb.e.ad392.5d......5.71i..a6....4..2............."
                             "5.9.e...6.7..",
                    .ruledOut = "692 737 821 837"},
    };
}

} // namespace nonet
