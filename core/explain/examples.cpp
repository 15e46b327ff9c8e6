#include "core/explain/examples.h"

#include "core/logic/path.h"
#include "core/model/symbols.h"

namespace nonet {
namespace {

struct Example {
    Technique technique;
    /// Row by row: `1`-`9` are givens, and `a`-`i` the same digits as a player entered them.
    std::string_view cells;
    /// What earlier steps have ruled out, as row, column and digit: "587" is the 7 in r5c8.
    std::string_view ruledOut;
};

constexpr auto examples = std::to_array<Example>({
    {Technique::FullHouse,
     "1g2....4cid37..26h...4..ai7....g.85d....6d9a2.14.5.cgfh5a2d76c93.....d..4....8..."},
    {Technique::HiddenSingle,
     "f79.4h5..be3.f1..841h.e...f..e..6h.9i4.8.3.6e8f.5......h....f535..6..9h...6.8e17."},
    {Technique::NakedSingle,
     "h4.i..c.6395f1..8..6.8..i..e.daf9..31..b4.f9ef.i5......563i......h75f2c...3d8.ef."},
    {Technique::Pointing,
     ".4.i..c.6395f1..8..6.8..i..e.daf9..31..b4.f9ef.i5......563i.......75f2c...3d8.ef."},
    {Technique::Claiming,
     "h....2...5.24.h9.1d3179efbh6.3....8...48.31.f.8....3.2....4986c3.8..67.4.df3hgb.."},
    {Technique::NakedPair,
     "2574f9hc1...7eh.6b8f.1cb5g...2375.8..g....b.c.3..2..5g.2........h.ba.74..16.9.cb."},
    {Technique::HiddenPair,
     ".g2.3e...9......75.1e7.8..62e7..3f.8.6i.g.e2.1..5..9.75b.4.9g6.74.....e9.i..5g4.b"},
    {Technique::NakedTriple,
     "139.4.f...4....5a..e..1.4..f8.ge129.5ia.8.g.6.729f.a5hg.8.3.i.e..5...c7..b..7.861"},
    {Technique::HiddenTriple,
     "..893.g..3...5g1.2g.5..69c..72...c.6....g.b..1.....47...75.c8..9.3.2.e.7..ag496bc", "828"},
    {Technique::NakedQuad,
     ".2.....7.37.b..4...a.h7.263...92..4.........b2.17469..1..4.239....5..1b...b.9..8."},
    {Technique::HiddenQuad,
     "cb8..15.7gif.2e..3a54.7...9edb....91i37.....h86a...3..f.e.82i.d4.95..8..2h3..9...",
     "544 554 644 654 886 976 986"},
    {Technique::XWing,
     ".7.1.b5....47h5.9.5..c.6...gfei31d28...hfd...84.52g...d..2.h..1.5.4.39.b..2f.9.4."},
    {Technique::Skyscraper,
     "8.....d5cd.c1..2g9..7c.4hf1..52...46f4b.3..1..9.6d.5.2.7.d6cab.2...a9..4a34...fi."},
    {Technique::TwoStringKite,
     "5a.23..7..6c...5a..47.1e....26..1....749f215.ae.3..62..ce.7.28..h2..c.6..9a.28..5"},
    {Technique::XyWing,
     "4...5.2..b7..468.e..12...d.h97....21ade......36b.g.59..a...47h...871..6.gb4f8iae3"},
    {Technique::UniqueRectangle,
     "...15.6..2a.8.6.e..5.c..h.1ei.4.a.86..15f.9.7.6.9...ae429.a35.hace.h9......bde1i3"},
    {Technique::Bug,
     ".2c84g56.h6e.9.g34.7defc.h2fhg.1.4e.2ea.8..g6cd9g5f.b.5a..g..9.79..3..4ed38i25f1g"},
    {Technique::Swordfish,
     "g61.2...h..bh.7.a4.8d..1b.g..5b..g81agfc4hi5229ha7e4..6.cg.bhdih.g9...2e.29.8.a7."},
    {Technique::XyzWing,
     ".5.8.a.b..1...b..6.2.f.9...7..26c.4..f...db.cbd3.1h67.a.43.gef2.g...6h31.c.a.549g"},
    {Technique::WWing,
     "..d.8.6i.h..9.6gd.f1ig5dh23..a4..c5...82..47i.4...3af.d.6...5.7.8..4..1f1..f....d"},
    {Technique::TurbotFish,
     "..d.8.6i.h..9.6gd.f1ig5dh23..a4..c5...82..47i.4...3af.d.6...5.7.8..4..1f1..f....d", "813"},
    {Technique::EmptyRectangle,
     "..f.4a..c8cd6...g1.51.3.....8.dbfac56a3.7.4.2edba.3.6gdf5.173.9c......1.a2.c6.7.."},
    {Technique::FinnedXWing,
     ".6....7eba.9.52f.d5..6..i.171..f95d3..6...2ig9.54..h168....6ag9bi.18.3fef.1...d2h"},
    {Technique::HiddenRectangle,
     "4...5.2..b7..468.e..12...d.h97....21ade......36b.g.59..a...47h...871..6.gb4f8iae3", "399"},
    {Technique::AvoidableRectangle,
     "2gdec1ih683.i...4bi..dh23.g1.h6.9d7cg.i.4...h.4.7.8..9.a78..b.dd9b...h656h.2.dg.1",
     "236 525 635 655 755 763"},
    {Technique::UniqueLoop,
     "a748ic.e..e.4afgi393fb5g1hd4fc57i82a..i......e17.82..9g.5.3..686.a..8...c....591.",
     "574 584"},
    {Technique::Jellyfish,
     "i3da.7....fe.9.14g.17ed..9.4h....7..6..g5....g5368..1.c7..1...8e.8...2gaa..h75.c.",
     "176 185 186 192 262 362 363 378 396 463 482 492 493 499 562 563 574 579 732 764 766 776 843 "
     "864 869 996"},
    {Technique::FinnedSwordfish,
     "8.5.7.1.fg..8.f..e6...4.9hg.fa..g..h.5h3..7f2.376h.5.1e...f8b.31.6...h.43h.7..6.i"},
    {Technique::FinnedJellyfish,
     "...1.f.4..d7e.31...6..24.5391..5..3..8.....2.......4.....c4.....28...3..53..68.1.",
     "547 647 657 777 797"},
    {Technique::RemotePair,
     ".5...4.b....6.b8de.2478ea..ah9ed.2..24.1.6eihe.6hb9d.1....586a..f...a.e..152f.9h4",
     "117 133 137 497 727 813 833 853"},
    {Technique::SimpleColouring,
     "c..b....4..h.4.327bd..83.6.g2d63.5i.6h.d.ibg3.c9.72.4fh7f12edci453.9.fab9abcfdg..", "345"},
    {Technique::XChain,
     "..3...d7.d.1g8.c.697..c4b1h.6....g...i...38f..48..69...c..27a...a....53...93.1f.7", "836"},
    {Technique::XyChain,
     "cg.f....8..2.7...696...4...b9.46g..37..81..42.....5...6a3edb.8.dbi7...6.e8g1ifb34", "279"},
    {Technique::SueDeCoq,
     "i23.146..718..3.d.d6e..g..3.4..2e..6...4.9...2...7..5.6gb....9....7df238..495b76a"},
    {Technique::Aic,
     "8bf..4.5.d91..2...g3e6.a4.bb.d9.5.g31.7.2....c.i..gb6..ghb...1..12...7...dca79.b8"},
    {Technique::AlsXz,
     "39a...f....gf9.15c6.5ac.2...cf......81i..67c.7..3..96.a..7..c.69f84b3ea7.g3.f1...", "262"},
    {Technique::AlsXyWing,
     "39a...f....gf9.15c6.5ac.2...cf......81i..67c.7..3..96.a..7..c.69f84b3ea7.g3.f1...",
     "262 464"},
    {Technique::AlsChain,
     "h....f....2.....68f1.84...5..a4..fh.26..h...1g4869aeb31if7cd85b...be8..65h2a6ic7d",
     "139 174 177 179 189 239 277 279"},
    {Technique::DeathBlossom,
     "52......fd612...3g...1..2.47a.6.4..8.c..9...1.4...1..5aef9.c.7238......i..4...6.c",
     "148 158 178 358 957"},
    {Technique::ForcingChain,
     ".4a3bf..5....9.d61.f...42..4..26.a5..1.....2..5..31..7..87.....67..8....1..f.2g8.",
     "313 333 337 893 899"},
    {Technique::ForcingNet,
     "...91584696....153..53.627932.5.19.........12...4......9715...........91481639725", ""},
    {Technique::AlignedExclusion,
     "...g..i4e1e.4i.g8279dbh5cf123h..9.7d..e8.g.3ii71.4...h..9.78..65..i........6...i.",
     "113 556 576 771 833 861 871 933 952 971"},
});

/// A puzzle with other rules. The example is where the simpler techniques come to a halt.
struct VariantExample {
    Technique technique;
    /// Empty if there are none.
    std::string_view givens;
    /// Each cell's cage or region, from `a` to `z` and on from `A`.
    std::string_view areas;
    /// Each cage's sum, in two figures. Empty if the areas are regions.
    std::string_view sums;
};

constexpr auto variantExamples = std::to_array<VariantExample>({
    {Technique::CageCombination, "",
     "abbbbcddeaaffgchheijfggchkeijjglmhkkijnnlmopkqnnrrsoptquuvwsottxxuvwsyzzxAAAwwyzz",
     "17 16 14 16 10 22 25 20 15 10 23 12 04 25 07 10 05 08 22 12 15 10 20 23 13 24 07"},
    {Technique::CageValue, "",
     "aabbccdeeaabbcfdeghhiiffdjghkillmmjjnkkopppjqnkroopstquvrwxxsttuvvwxxytzuuvwwyyzz",
     "14 28 10 20 16 12 08 15 24 19 17 07 11 12 19 19 08 04 07 20 29 15 13 30 09 19"},
    {Technique::InnieOutie, "",
     "aabcddddefbbccgghefficjkghelliijkhhmllinnkommppqnrsotupvqnrssttwvqxxyyztwwAxxyyzz",
     "12 17 15 16 20 13 18 18 19 11 20 24 12 21 10 10 12 15 12 16 09 13 11 17 21 15 08"},
    {Technique::InnieOutieSum, "",
     "abccdddeeabbcdffgghbijkkkglhmijjknllmmooppnnqrrsspttnqrrusvvwxxyyuzzAwwwBBuuzACCC",
     "05 20 19 16 11 17 13 15 09 12 21 12 15 27 04 18 06 21 16 09 26 10 22 10 10 11 07 10 13"},
    {Technique::LawOfLeftovers,
     ".....8..1..4...6..5..7.2..............76.........5..17.6...9......2...9..4.......",
     "aaaabbcccaaabbbcccaadbbbbccdddeeefcfdddeeefffdgdeeefffgghhhhfiiggghhhiiiggghhiiii", ""},
});

Position variantPosition(const VariantExample& example)
{
    Layout layout;
    std::vector<Cage> cages;
    for (std::size_t at = 0; at < example.sums.size(); at += 3)
        cages.push_back({std::stoi(std::string(example.sums.substr(at, 2)))});
    for (int index = 0; index < std::ssize(example.areas); ++index) {
        const char letter = example.areas[index];
        const int area = letter >= 'a' ? letter - 'a' : letter - 'A' + 26;
        if (example.sums.empty())
            layout.regions.push_back(area);
        else
            cages[area].cells.push_back(toCell(index));
    }
    layout.clues = cluesOf(std::move(cages));
    const ShapePtr shape = *Shape::make(std::move(layout));
    Position position(Puzzle{shape,
                             example.givens.empty()
                                 ? Grid(shape->cellCount())
                                 : gridFromLine(*shape, example.givens).value()});
    position.setUnique(true);
    const auto simpler = static_cast<Technique>(static_cast<int>(example.technique) - 1);
    while (const std::optional<Step> step = nextStep(position, {.hardest = simpler}))
        apply(*step, position);
    return position;
}

} // namespace

Position examplePosition(Technique technique)
{
    for (const VariantExample& variant : variantExamples) {
        if (variant.technique == technique)
            return variantPosition(variant);
    }
    const Example& example = *std::ranges::find(examples, technique, &Example::technique);
    const auto isEntry = [](char symbol) { return symbol >= 'a'; };
    std::string givens(example.cells);
    std::ranges::replace_if(givens, isEntry, '.');
    Position position(classicFromLine(givens).value());

    for (const Cell cell : position.shape().cells()) {
        if (const char symbol = example.cells[indexOf(cell)]; isEntry(symbol))
            position.place({cell, static_cast<Digit>(symbol - 'a' + 1)});
    }
    for (std::size_t at = 0; at < example.ruledOut.size(); at += 4) {
        const std::string_view triple = example.ruledOut.substr(at, 3);
        position.remove({position.shape().cellAt({triple[0] - '1', triple[1] - '1'}).value(),
                         digitOf(triple[2]).value()});
    }
    position.setUnique(true);
    return position;
}

} // namespace nonet
