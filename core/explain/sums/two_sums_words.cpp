#include "core/explain/sums/sum_narrator.h"
#include "core/explain/technique_words.h"
#include "core/logic/sums/two_sums.h"

namespace nonet {
namespace {

class TwoSumsWords : SumNarrator {
    Q_DECLARE_TR_FUNCTIONS(TwoSumsWords)

public:
    using SumNarrator::SumNarrator;

    Explanation tellOverlap()
    {
        const QString house = names().houses(evidence().baseHouses);
        nudge(tr("Two cages in <g>%1</g> compete for the same digits. List the ways to make each.")
                  .arg(house),
              evidence().baseHouses);
        tint(evidence().baseHouses, Tone::Context);
        tellPart(0, tellCage(evidence().groups[0], Tone::Pattern));
        breakParagraph();
        tellPart(1, tellCage(evidence().groups[1], Tone::Other));
        newPage();
        tellTogether(
            tr("The empty cells of both lie in <a>%1</a>, so the two cannot use the same digit.")
                .arg(house));
        return finishSum();
    }

    Explanation tellSplit()
    {
        const Group& cage = evidence().groups[1];
        const Digits open = shape().digits() - Remainder(position(), cage.cells, 0).placed;
        nudge(tr("The %1 cage crosses the edge of <g>%2</g>. Work out the sum of its part on each "
                 "side.")
                  .arg(shape().cages()[cageIndexOf(cage)].sum)
                  .arg(names().houses(evidence().baseHouses)),
              evidence().baseHouses);
        tellTally(equations_[0]);

        newPage();
        page().marks.tints = {{equations_[0].cells, Tone::Pattern},
                              {equations_[1].cells, Tone::Other}};
        say(tr("Those cells are part of %1, whose empty cells make %2 without a repeat. That "
               "leaves %3 for <b>%4</b>.")
                .arg(names().cage(cageIndexOf(cage)),
                     QString::number(equations_[0].total + equations_[1].total),
                     QString::number(equations_[1].total), names().cells(equations_[1].cells)));
        breakParagraph();
        say(tr("Take <g>the first part</g>, which makes %1.").arg(equations_[0].total));
        tellPart(0, open);
        breakParagraph();
        say(tr("Take <b>the second part</b>, which makes %1.").arg(equations_[1].total));
        tellPart(1, open);
        newPage();
        tellTogether(tr("The two parts are in one cage, so they cannot use the same digit."));
        return finishSum();
    }

private:
    /// The options of both sums' cells, with these for one of them.
    CellOptions with(int part, const CellOptions& own) const
    {
        CellOptions options = options_;
        std::copy_n(own.begin(), equations_[part].size(),
                    options.begin() + (part == 0 ? 0 : equations_[0].size()));
        return options;
    }

    CellOptions realOptions() const
    {
        std::vector<Cell> cells = equations_[0].cells;
        cells.insert(cells.end(), equations_[1].cells.begin(), equations_[1].cells.end());
        return optionsIn(position(), cells);
    }

    void tellPart(int part, Digits open)
    {
        const auto suffice = [&](const CellOptions& own) {
            const std::optional<Sharing> sharing = sharingOf(equations_, with(part, own));
            return sharing && followsFrom(sharing->yield);
        };
        options_ = with(part, tellLimits(equations_[part].cells, open, suffice));
        // The other sum's options do not change the ways of this one alone.
        say(tr("The sum can only be %1.")
                .arg(Names::anyOfSums(sharingOf(equations_, options_)->alone[part].combinations)));
    }

    void tellTogether(const QString& whyTheyCompete)
    {
        const Sharing sharing = *sharingOf(equations_, options_);
        const CellSet own(sharing.yield.cells);
        Digits held;
        for (const Candidate lost : step().removed) {
            if (!own.has(lost.cell))
                held.add(lost.digit);
        }
        const bool reachesBeyond = !held.empty();
        const std::array spoilt{spoiltOf(sharing, 0), spoiltOf(sharing, 1)};
        if (reachesBeyond || !spoilt[0].empty() || !spoilt[1].empty()) {
            say(whyTheyCompete);
            breakParagraph();
        }
        for (const int part : {0, 1}) {
            if (spoilt[part].empty())
                continue;
            say((part == 0 ? tr("<g>The first</g> cannot be %1: the second needs %2, and would "
                                "have no way left.")
                           : tr("<b>The second</b> cannot be %1: the first needs %2, and would "
                                "have no way left."))
                    .arg(Names::anyOfSums(spoilt[part]),
                         Names::anyOfSums(sharing.alone[1 - part].combinations)));
            if (!reachesBeyond)
                say(tr("That leaves %1.")
                        .arg(Names::anyOfSums(sharing.together[part].combinations)));
        }
        if (reachesBeyond)
            tellPairs(sharing);
        for (const int part : {0, 1}) {
            breakParagraph();
            concludeWithin(equations_[part].cells, shape().digits(), sharing.together[part].digits);
        }
        if (reachesBeyond) {
            breakParagraph();
            say((held.isSingle() ? tr("In every case, one of the two has <g>%1</g>.")
                                 : tr("In every case, the two have <g>%1</g> between them."))
                    .arg(held.isSingle() ? Names::aDigit(held.first()) : Names::allOf(held)));
        }
        concludeBeyond(sharing.yield, true);
    }

    static std::vector<Digits> spoiltOf(const Sharing& sharing, int part)
    {
        std::vector<Digits> spoilt = sharing.alone[part].combinations;
        std::erase_if(spoilt, [&](Digits each) {
            return std::ranges::count(sharing.together[part].combinations, each) > 0;
        });
        return spoilt;
    }

    void tellPairs(const Sharing& sharing)
    {
        for (const Digits& one : sharing.together[0].combinations) {
            std::vector<Digits> partners = sharing.together[1].combinations;
            std::erase_if(partners, [&](Digits other) { return one.intersects(other); });
            say(tr("If the first is <g>%1</g>, the second is <b>%2</b>.")
                    .arg(Names::sum(one), Names::anyOfSums(partners)));
        }
    }

    TwoEquations equations_ = equationsOf(step().technique, evidence(), position());
    CellOptions options_ = realOptions();
};

} // namespace

TechniqueWords wordsOf(For<Technique::CageOverlap>)
{
    return {
        .name = Catalogue::tr("Competing cages"),
        .summary = Catalogue::tr("Two cages that lie in the same row, column or box cannot use "
                                 "the same digit, which narrows both."),
        .idea = Catalogue::tr(
            "When the empty cells of two cages lie in one row, column or box, the cages must use "
            "different digits. A 5 cage of two cells is 1+4 or 2+3. A 6 cage beside it cannot be "
            "2+4, which would spoil both of those, so it is 1+5.\nA digit that every pair of ways "
            "uses is in one of the two cages, and so nowhere else in that row, column or box."),
        .howToSpot =
            Catalogue::tr("Look for two small cages in one line or box whose sums are both "
                          "low or both high. Write out the ways of each, and pair them off."),
        .explain = explainWith<TwoSumsWords, &TwoSumsWords::tellOverlap>,
        .example = {.cages = "aabbbcccdeefbggcddehfigjjdklhhimjnoklphqmrnoosptqmrruusttvwwxyuszzvww"
                             "xyuzzvvAAxyy",
                    .sums = "05 13 27 17 20 13 09 16 13 16 16 14 20 10 10 12 08 09 14 15 17 20 19 "
                            "17 24 22 09"},
    };
}

TechniqueWords wordsOf(For<Technique::CageSplit>)
{
    return {
        .name = Catalogue::tr("Split cage"),
        .summary =
            Catalogue::tr("The edge of some rows, columns or boxes cuts a cage into two parts "
                          "whose sums can be worked out."),
        .idea = Catalogue::tr(
            "Every row, column and box adds up to 45 on a 9×9 board. If only one cage crosses its "
            "edge, the other cages tell you the sum of the part inside, and the cage’s own sum "
            "tells you the rest.\nTwo small sums have far fewer ways than one large one, and the "
            "two parts still cannot share a digit."),
        .howToSpot = Catalogue::tr("Look for a cage of four or more cells that is the only one to "
                                   "cross the edge of a box, or of the first few rows or columns."),
        .explain = explainWith<TwoSumsWords, &TwoSumsWords::tellSplit>,
        .example = {.cages = "aaabccddeffgbhdddeffgbhiiiejfgbhkklljjmnhkoolpmmnqqoorpsmntquorpssttv"
                             "uurpsstvvvvr",
                    .sums = "10 30 09 24 11 32 15 15 13 12 15 24 17 08 22 18 19 18 31 15 13 34"},
    };
}

} // namespace nonet
