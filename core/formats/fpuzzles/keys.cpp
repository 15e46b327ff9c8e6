#include "core/formats/fpuzzles/keys.h"

namespace nonet::fpuzzles {

std::span<const ListKey> listKeys()
{
    // The colours are those that setters use for each rule.
    static constexpr auto table = std::to_array<ListKey>({
        {"killercage", "killer", &carriers::cage},
        {"thermometer", "thermo", &carriers::lines},
        {"slowthermometer", "slow-thermo", &carriers::lines, looks::lineWithBulb, "#6495ED"},
        {"arrow", "arrow", &carriers::arrow},
        {"doublearrow", "double-arrow", &carriers::lines, looks::lineWithRings, "#C54B8B"},
        {"whispers", "whispers", &carriers::lines, looks::line, "#67F067"},
        {"renban", "renban", &carriers::lines, looks::line, "#F067F0"},
        {"nabner", "nabner", &carriers::lines, looks::line, "#C9C883"},
        {"palindrome", "palindrome", &carriers::lines},
        {"betweenline", "between", &carriers::lines},
        {"lockout", "lockout", &carriers::lines, looks::lineWithDiamonds, "#AABEEF"},
        {"regionsumline", "region-sum", &carriers::lines, looks::line, "#2ECBFF"},
        {"zipperline", "zipper", &carriers::lines, looks::line, "#CDB1EC"},
        {"entropicline", "entropic", &carriers::lines, looks::line, "#FFCCAA"},
        {"modularline", "modular", &carriers::lines, looks::line, "#33BBBB"},
        {"parityline", "parity-line", &carriers::lines, looks::line, "#FF6666"},
        {"difference", "kropki", &carriers::difference},
        {"ratio", "kropki", &carriers::ratio},
        {"xv", "xv", &carriers::numeral},
        {"greaterthan", "greater-than", &carriers::pair, looks::sign, "#000000"},
        {"quadruple", "quadruple", &carriers::quadruple},
        {"odd", "odd-even", &carriers::oddCell},
        {"even", "odd-even", &carriers::evenCell},
        {"maximum", "maximum", &carriers::cell},
        {"minimum", "minimum", &carriers::cell},
        {"clone", "clone", &carriers::clone},
        {"extraregion", "extra-region", &carriers::region},
        {"columnindexer", "column-indexer", &carriers::eachCell, looks::shade, "#C77C7C"},
        {"rowindexer", "row-indexer", &carriers::eachCell, looks::shade, "#7CC77C"},
        {"boxindexer", "box-indexer", &carriers::eachCell, looks::shade, "#7C7CC7"},
        {"littlekillersum", "little-killer", &carriers::besideDiagonal},
        {"sandwichsum", "sandwich", &carriers::besideLine},
        {"xsum", "x-sum", &carriers::besideLine, looks::numberInRing, "#000000"},
        {"skyscraper", "skyscraper", &carriers::besideLine, looks::numberInSquare, "#000000"},
    });
    return table;
}

std::span<const SwitchKey> switchKeys()
{
    static constexpr auto table = std::to_array<SwitchKey>({
        {"antiknight", "anti-knight"},
        {"antiking", "anti-king"},
        {"disjointgroups", "disjoint"},
        {"nonconsecutive", "non-consecutive"},
        {"negative", "negative-ratio", "ratio"},
        {"negative", "negative-xv", "xv"},
    });
    return table;
}

} // namespace nonet::fpuzzles
