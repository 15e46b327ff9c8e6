#include "core/recognise/builders.h"
#include "core/recognise/houses.h"

#include <QtGlobal>

namespace nonet::recognition {
namespace {

using enum Form;
using enum Hue;

constexpr Hues anyHue = Hues::all();

// clang-format off
constexpr auto meaningTable = std::to_array<Meaning>({
    {"killer", builders::cages, Cage, anyHue, {},
     "(?<!little )killer ; cage & sum|repeat|distinct",
     "sum not repeat distinct equal once more",
     "sum (?:to|of) (\\d+)"},
    {"thermo", builders::lines, BulbLine, anyHue, {},
     "thermo & !slow|same|equal|not decrease ; bulb & increase & !same|equal|slow",
     "increase larger smaller first not repeat"},
    {"slow-thermo", builders::lines, BulbLine, {Blue}, {},
     "slow thermo ; thermo|bulb & (stay|remain)\\w* (the )?(same|equal|constant)|not decrease|or equal|equal to or",
     "increase decrease not same equal larger smaller repeat"},
    {"arrow", builders::eachMark, Arrow, anyHue, {},
     "arrow & sum & circle|pill|bulb|oval & !double arrow|diagonal ; "
     "(^|normal |standard )arrow( sudoku)?( rule|\\W*$) ; pill|oval & left to right",
     "sum equal 2 3 double"},
    {"between", builders::lines, RingedLine, anyHue, {},
     "between line ; line & between & circle|end|bulb & !sum|diamond|not (be |lie |fall )?between",
     "between larger smaller 2 not equal"},
    {"double-arrow", builders::lines, RingedLine, {Pink, Red}, {},
     "double arrow ; line & sum & circle & 2|both|end|sum .* sum & !middle|centre|box|region",
     "double sum equal same 2 between"},
    {"lockout", builders::lines, DiamondLine, anyHue, {RingedLine},
     "lock ?out ; diamond & differ|between|outside",
     "differ least more larger smaller not between equal 2",
     "(?:least|minimum of) (\\d+)|(\\d+) or (?:more|larger)"},
    {"whispers", builders::lines, Line, {Green}, {RingedLine},
     "whisper & !dutch|chinese ; line & differ|apart & least|minimum|or more|or larger & !diamond|lock ?out|end",
     "differ least minimum more larger 2 consecutive between",
     "(?:least(?: by)?|minimum(?: differ)?(?: of)?) (\\d+)|(\\d+) or (?:more|larger)"},
    {"whispers", builders::dutchLines, Line, {Orange}, {},
     "dutch",
     "differ least minimum more larger 2 consecutive between",
     "(?:least(?: by)?|minimum(?: differ)?(?: of)?) (\\d+)|(\\d+) or (?:more|larger)",
     QT_TRANSLATE_NOOP("Recognition", "Dutch whisper")},
    {"renban", builders::lines, Line, {Purple, Pink}, {RingedLine},
     "renban ; line & consecutive & order|set|sequence|run|string|not repeat & !nabner|not (be |contain )?consecutive|not 2",
     "consecutive not repeat distinct"},
    {"nabner", builders::lines, Line, {Yellow}, {},
     "nabner ; line & not 2 digit.* consecutive",
     "not 2 consecutive repeat same equal distinct"},
    {"palindrome", builders::lines, Line, {Grey}, {},
     "palindrom\\w* ; line & read\\w* the same",
     "same equal"},
    {"region-sum", builders::lines, Line, {Blue}, {RingedLine},
     "(region|box|equal) sum line|region sum ; line & sum & same|equal & box|region|borders?|segments? ; segments? & (same|equal) sum",
     "sum same equal distinct more 1 2 multiple once"},
    {"zipper", builders::lines, Line, {Lavender, Purple}, {},
     "zipper ; sum & middle|centre|central & distan\\w*|equidistant|far|opposite|either side",
     "sum same equal 2 odd"},
    {"entropic", builders::lines, Line, {Orange}, {},
     "entrop\\w* & !global|2x2 ; line & low & high & middle|medium|mid ; line & 1,? ?2,? ?3 & 4,? ?5,? ?6 & 7,? ?8,? ?9",
     "# low high consecutive not same distinct"},
    {"modular", builders::lines, Line, {Teal}, {},
     "modular ; line & 1,? ?4,? ?7|3 .*remainder|remainder .*3 & !unimodular|same",
     "# remainder distinct consecutive"},
    {"parity-line", builders::lines, Line, {Red}, {},
     "parity line & !same ; line & odd & even & alternat\\w*|turns ; line & (differ|distinct|opposite|alternat\\w*) (in )?parity",
     "odd even parity differ distinct consecutive between 2"},

    {"kropki", builders::differences, Dot, {White}, {},
     "kropki & !black|ratio|all ; dot|white|small circle|circle between & consecutive|differ & !line|order",
     "consecutive differ equal 1 2 between",
     "differ(?: of| by| is)?(?: exactly)? (\\d+)", QT_TRANSLATE_NOOP("Recognition", "Kropki dot for a difference")},
    {"kropki", builders::ratios, Dot, {Black}, {},
     "kropki & !white|consecutive|all ; dot|black & ratio|double|twice|half",
     "ratio double twice half times 1 2 between",
     "ratio of (\\d+)\\W*$|\\b1 ?(?::|to|/) ?(\\d+)|(\\d+) ?(?::|to) ?1\\b", QT_TRANSLATE_NOOP("Recognition", "Kropki dot for a ratio"), 0},
    {"xv", builders::eachMark, Letter, anyHue, {},
     "(xv|(normal|standard) [xv]) & !all ; x|v & sum & 5|10 & !first|outside|not",
     "sum 5 10 2 between"},
    {"greater-than", builders::eachMark, Sign, anyHue, {},
     "inequalit\\w* & !point\\w* \\w+ the larger ; sign|symbol|chevron & larger|smaller & !point\\w* \\w+ the larger|adjacent cell",
     "larger smaller 2 between"},
    {"quadruple", builders::eachMark, CornerCircle, anyHue, {},
     "quad\\w* & !quadrant ; circle|intersections? & appear|present|placed|among|found|contain & 4|surround\\w*|a?round|touch\\w*|adjoining|adjacent",
     "4 1 2 least once twice more many times repeat"},

    {"odd-even", builders::oddCells, Disc, {Grey}, {Square, Shade},
     "odd & circle|disc|square|shaded|grey cell|cell are odd & !line ; odd\\W+even",
     "odd", nullptr, QT_TRANSLATE_NOOP("Recognition", "Odd digit"), 1},
    {"odd-even", builders::evenCells, Square, {Grey}, {Disc, Shade},
     "even & circle|disc|square|shaded|grey cell|cell are even & !line ; odd\\W+even",
     "even", nullptr, QT_TRANSLATE_NOOP("Recognition", "Even digit"), 0},
    {"pencil-marks", builders::eachMark, CellDigits, {Black}, {},
     "pencil ?mark\\w*|candidates?",
     "1"},
    {"maximum", builders::eachCell, Peak, anyHue, {Shade},
     "fortress|max|maximum (cell|rule|digit) ; larger & adjacent|a?round|surround\\w*|outward\\w* & !line|sign|inequalit\\w*|thermo",
     "larger maximum minimum 4"},
    {"minimum", builders::eachCell, Pit, anyHue, {Shade},
     "min|minimum (cell|rule|digit|maximum) ; smaller & adjacent|a?round|surround\\w*|inward\\w* & !line|sign|inequalit\\w*|thermo",
     "smaller maximum minimum 4"},
    {"extra-region", builders::regions, Shade, {Grey}, {Board},
     "extra ?regions?|windoku|hyper|window (region|area) ; (shaded|colour\\w*|highlighted|grey|red|orange|yellow|green|blue|purple|pink) (\\w+ )?(region|area|cell|box) & once|repeat|alldigit",
     "once not repeat distinct"},
    {"clone", builders::clones, Shade, {Grey}, {Cage},
     "clone\\w* ; area|shape|shaded|grey|coloured|purple & !not & same arrangement|same digit .*same (relative )?(positions?|places?|order)",
     "same # equal"},
    {"column-indexer", builders::columnIndexers, Shade, {Red}, {Cage, Square, Board},
     "159|1 5 9|column index\\w* ; (which|what) column|the column (position|in which|where) ; "
     "column & indicat\\w*|tells?|shows? & (position|location) of|where & in (that|its|the) row",
     "# same first"},
    {"row-indexer", builders::eachCell, Shade, {Green}, {Cage, Square},
     "row index\\w* ; row & (which|what) row|the row (position|in which|where)",
     "# same first"},
    {"box-indexer", builders::eachCell, Shade, {Blue}, {Cage, Square},
     "box index\\w*",
     "#"},
    {"extra-region", builders::diagonals, Diagonal, anyHue, {Board},
     "sudoku x|x sudoku|diagonal (sudoku|rule|constraint) ; diagonal & not (\\w+ ){0,3}repeat|once|alldigit|distinct & !sum|touch\\w*|adjacent|king",
     "not repeat once distinct 2", nullptr, QT_TRANSLATE_NOOP("Recognition", "No digit repeats on it")},

    {"little-killer", builders::eachMark, DiagonalNumber, anyHue, {},
     "little killer ; diagonal & sum",
     "sum equal"},
    {"sandwich", builders::eachMark, OutsideNumber, anyHue, {},
     "sandwich\\w* ; sum & between (the )?(digit )?(1 and|smallest|smaller)",
     "sum between 1 N 0 not smaller larger equal"},
    {"x-sum", builders::eachMark, OutsideNumber, anyHue, {},
     "xsum ; sum & (first|nearest|closest) [xn]",
     "sum first equal many"},
    {"skyscraper", builders::eachMark, OutsideNumber, anyHue, {},
     "skyscraper|building",
     "many count larger smaller not first"},

    {"anti-knight", builders::wholeBoard, Board, {}, {},
     "anti ?knight|knight (move )?(rule|constraint|restriction) ; knight & not|distinct & same|repeat|equal|distinct|itself",
     "knight not same repeat equal distinct 2"},
    {"anti-king", builders::wholeBoard, Board, {}, {},
     "anti ?king|king (move )?(rule|constraint|restriction) ; king & not|distinct & same|repeat|equal|distinct|itself ; "
     "touch\\w*|adjacent|meet & diagonally|corner & not|distinct & same|repeat|equal|distinct|itself & !region|colour|cage",
     "king not same repeat equal distinct 2"},
    {"disjoint", builders::wholeBoard, Board, {}, {},
     "disjoint ; (same|corresponding) (\\w+ )?(position|place|cell|location) & box|region & not|distinct & !clone\\w* ; "
     "each (possible )?position & box",
     "same not repeat distinct equal once twice 2"},
    {"non-consecutive", builders::wholeBoard, Board, {}, {},
     "non ?consecutive & !line|cage ; adjacent|orthogonal\\w*|share\\w*|sharing & not & consecutive|differ by 1 & !dot|line|cage|diagonal\\w*|knight|king",
     "not consecutive differ 1 2"},
    {"non-consecutive", builders::wholeBoard, Board, {White}, {},
     "allgiven & dot|kropki & !black ; allgiven & white ; negative constraint & !x|v|xv|black ; "
     "(not \\w+ by|not|without) (a |any )?(white )?dot & not (be |contain |have )?consecutive",
     "not consecutive 2 between", nullptr, nullptr, {}, Dot},
    {"negative-ratio", builders::wholeBoard, Board, {Black}, {},
     "allgiven & dot|kropki & !white ; allgiven & black ; negative constraint & !x|v|xv|white ; "
     "(not \\w+ by|not|without) (a |any )?(black )?dot & not .*ratio",
     "not ratio 1 2 between", nullptr, nullptr, {}, Dot},
    {"negative-xv", builders::wholeBoard, Board, anyHue, {},
     "allgiven & x & v ; allgiven & xv ; negative constraint & !dot|kropki ; not|without & x & v & not sum ; adjacent & not sum to (5|10) (or|not) (5|10)",
     "not sum 5 10 2 between", nullptr, nullptr, {}, Letter},
});
// clang-format on

} // namespace

std::span<const Meaning> allMeanings() { return meaningTable; }

const Meaning& meaningOf(const Clue& clue, const Shape& shape)
{
    const Meaning* found = nullptr;
    for (const Meaning& row : meaningTable) {
        if (row.rule != clue.kind->id)
            continue;
        const bool hasItsNumber = !clue.numbers.empty() && row.firstNumber == clue.numbers.front();
        if (!found || hasItsNumber || (row.form == Diagonal && isDiagonal(clue, shape.size())))
            found = &row;
    }
    Q_ASSERT(found);
    return *found;
}

} // namespace nonet::recognition
