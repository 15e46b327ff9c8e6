#include "core/recognise/text/lexicon.h"

#include <QRegularExpression>
#include <QSet>

namespace nonet::recognition::lexicon {
namespace {

/// In the notation of Meaning::words.
class Wording {
public:
    Wording(const char* notation)
    {
        QStringList ways;
        for (const QString& way : QString::fromUtf8(notation).split(QStringLiteral(" ; "))) {
            QString all;
            for (const QString& part : way.split(QStringLiteral(" & "))) {
                const bool isBarred = part.startsWith(u'!');
                all += QStringLiteral("(?%1.*?(?<!\\w)(?:%2)(?!\\w))")
                           .arg(isBarred ? u"!" : u"=", part.sliced(int{isBarred}));
            }
            ways << all;
        }
        pattern_.setPattern(QStringLiteral("^(?:%1)").arg(ways.join(u'|')));
        Q_ASSERT(pattern_.isValid());
    }

    bool isIn(const QString& words) const { return words.contains(pattern_); }

private:
    QRegularExpression pattern_;
};

struct CompiledMeaning {
    const Meaning* meaning;
    Wording words;
    QRegularExpression number;
};

struct ColourName {
    Wording words;
    Hues hues;
    Hues nearHues;
};

} // namespace

std::vector<Said> meaningsIn(const QString& words)
{
    static const std::vector<CompiledMeaning> table = [] {
        std::vector<CompiledMeaning> rows;
        for (const Meaning& row : allMeanings())
            rows.push_back(
                {&row, row.words, QRegularExpression(QString::fromUtf8(row.numberWords))});
        return rows;
    }();
    std::vector<Said> said;
    for (const CompiledMeaning& row : table) {
        if (!row.words.isIn(words))
            continue;
        said.push_back({row.meaning});
        if (const auto match = row.number.match(words); match.lastCapturedIndex() > 0)
            said.back().number = match.captured(match.lastCapturedIndex()).toInt();
    }
    return said;
}

// clang-format off
QStringList weightyWordsIn(const QString& words)
{
    static const QRegularExpression weighty(QStringLiteral(
        "\\b(\\d+|not|sum|larger|smaller|differ|distinct|same|equal|repeat|increase|decrease|consecutive|odd|even|"
        "parity|ratio|double|twice|half|times|multiple|between|knight|king|least|most|more|minimum|maximum|"
        "remainder|count|many|first|second|third|last|low|high|once|allgiven|otherrange)\\b"));
    QStringList found;
    for (const QRegularExpressionMatch& match : weighty.globalMatch(words))
        found << match.captured();
    return found;
}

bool hasOnlyCommonWords(const QString& words)
{
    static const QSet<QString> common = [] {
        const QStringList list = QStringLiteral(
            // Small words.
            "a an the and or of in on at to by for from with within into inside outside along across around round "
            "through between towards toward up upon as than then that this these those it its they their them "
            "themselves itself there which whose where when whenever wherever if how is are be being has have must may "
            "can will always also additionally addition both each every all any one other either such some so but "
            "while whereas exactly strictly directly immediately respectively respective together without you ie i e "
            "note clarity normal standard normalrule apply applies rule constraint sudoku puzzle "
            // The board and what is drawn on it.
            "digit alldigit cell row column box region area grid border borders line cage arrow circle dot square disc "
            "diamond bulb pill oval tip tips end clue sign symbol chevron diagonal diagonally corner position place "
            "places location pair shape side top bottom left right upper hand centre central middle main marked mark "
            "small large thin thick bold boldly thickly outlined filled opaque shaded unshaded coloured colour "
            "highlighted empty x v n intersections edge black grey white red orange yellow gold golden green teal "
            "turquoise cyan blue lavender purple violet magenta pink peach light dark "
            // What rules say of them.
            "contain contained hold holds appear placed put fill enter given give gives show shows shown indicate "
            "indicates indicated tell tells represent represents written printed provided listed form forms include "
            "includes including join joins joined connect connects connected connecting attached adjoining link links "
            "linked separate separates separated touch touches touching share shares sharing surrounding adjacent "
            "orthogonal orthogonally horizontally vertically apart away move chess single corresponding relative "
            "start starts starting beginning going continuing read reads reading forward forwards backward backwards "
            "downwards direction directions way order set sequence sequential successive contiguous run string group "
            "segment segments sections divide divides divided pass passes enters visits individual particular point "
            "points pointing facing outward outwards inward inwards look looking view seen see visible height heights "
            "taller behind block obscure nearest next distance equidistant far opposite alternate alternates stay lie "
            "somewhere anywhere among present absolute numerically medium class modulo sandwiched possible negative "
            "positive such time "
            // Their names.
            "killer little thermo slow whisper german dutch renban nabner palindrome palindromes palindromic zipper "
            "entropic modular lockout kropki xv quadruple quadruples quad quads inequality fortress min max clone clones "
            "extra windoku sandwich xsum skyscraper building anti antiknight antiking non nonconsecutive disjoint groups")
            .split(u' ');
        return QSet(list.begin(), list.end());
    }();
    static const QRegularExpression word(QStringLiteral("\\b[a-z]+\\b"));
    const QStringList weighty = weightyWordsIn(words);
    for (const QRegularExpressionMatch& match : word.globalMatch(words)) {
        if (!common.contains(match.captured()) && !weighty.contains(match.captured()))
            return false;
    }
    return true;
}

void noteSubjects(const QString& words, Passage& passage)
{
    using enum Form;
    using enum Hue;
    static const std::vector<std::pair<Wording, Forms>> nouns{
        {"line|segments?", {Line, RingedLine, DiamondLine}},
        {"thermo|bulb", {BulbLine}},
        {"diamond", {DiamondLine}},
        {"arrow|pill & !diagonal|outside|inward\\w*|outward\\w*", {Arrow}},
        {"dot|kropki", {Dot}},
        {"x|v|xv|xvxv & !outside|first", {Letter}},
        {"sign|inequalit\\w*", {Sign}},
        {"circle|disc & !arrow|line", {Disc, CornerCircle}},
        {"square", {Square}},
        {"shaded|shading|colour\\w*|highlighted|(grey|red|orange|yellow|green|blue|purple|pink) (cell|area|region|box|square)", {Shade, Peak, Pit}},
        {"cage", {Cage}},
        {"outside|next to a row|adjacent to a row", {OutsideNumber, DiagonalNumber}},
        {"diagonal", {Diagonal, DiagonalNumber}},
    };
    static const std::vector<ColourName> colours{
        {"black", {Black}, {Grey}},
        {"grey|silver", {Grey}, {Black, White}},
        {"white(?! cell)", {White}, {}},
        {"red", {Red}, {Pink, Orange}},
        {"orange|peach|brown|beige|tan", {Orange}, {Yellow, Red}},
        {"yellow|gold|golden", {Yellow}, {Orange}},
        {"green|lime", {Green}, {Teal, Yellow}},
        {"teal|turquoise|cyan|aqua", {Teal}, {Blue, Green}},
        {"blue", {Blue}, {Teal, Lavender}},
        {"lavender|lilac", {Lavender}, {Purple, Blue}},
        {"purple|violet|magenta", {Purple}, {Lavender, Pink}},
        {"pink", {Pink}, {Purple, Red, Lavender}},
    };
    for (const auto& [wording, forms] : nouns) {
        if (wording.isIn(words))
            passage.forms.add(forms);
    }
    for (const ColourName& colour : colours) {
        if (colour.words.isIn(words)) {
            passage.hues.add(colour.hues);
            passage.nearHues.add(colour.nearHues);
        }
    }
}

bool seemsToDemand(const QString& words)
{
    static const Wording wording(
        "digit|cell|line|cage|arrow|circle|dot|square|region|box|row|column|diagonal|diagonally|shape|area|sum|symbol ; "
        "\\d|\\ds|clue|grid & must|not|always|indicat\\w*|shows? ; "
        "rule|constraint|allgiven|knight|king ; "
        // Rules in another language.
        "ziffer\\w*|zahl\\w*|zelle\\w*|chiffres?|cifr\\w*|d.gitos|n.meros?|celdas?|cijfer\\w*|cyfr\\w*|"
        ".*[\\x{400}-\\x{6ff}\\x{3040}-\\x{9fff}\\x{ac00}-\\x{d7af}]{4}.*");
    return wording.isIn(words);
}

bool isAlien(const QString& words)
{
    static const Wording wording(
        "products?|multipl(y|ie[sd]|ying)|averages?|median|primes?|divisible|divisors?|factors?|multiple of|fibonacci|"
        "square digit|perfect square|magic square|anti ?(?!knight|king)\\w+|queen|bishop|camel|taxicab|miracle|"
        "snakes?|loops?|maze|\\w\\w+omino\\w*|yin|shade|draw|cagerepeat|unimodular|2x2(?! (box|region))|"
        "toroid\\w*|wraps?|cylinder|concatenat\\w*|arithmetic|rotation\\w*|rotated|reflect\\w*|coordinates?|"
        "(be|to|must) (determine|deduce|discover|work out)\\w*|incomplete|invisible|unknown|missing|"
        "either \\w+ (larger|more|smaller)|(?!5 or 10|10 or 5)\\d+ or \\d+|at most|\\d or smaller|ends? in|last digit");
    return wording.isIn(words) || unsettlesClues(words) || unsettlesHouses(words);
}

bool statesHouses(const QString& words)
{
    static const Wording wording(
        "row & column & alldigit|once|not (\\w+ ){0,3}repeat|(each|every|all)( the| of the)? digit|distinct & !outside|clue ; "
        "(place|fill|enter|put) & alldigit");
    return wording.isIn(words);
}

bool isAboutFog(const QString& words)
{
    static const Wording wording("fog\\w*|guess\\w* ; correct\\w* & reveal\\w*|clear\\w*|light\\w*|illuminat\\w*");
    return wording.isIn(words);
}

bool unsettlesClues(const QString& words)
{
    static const Wording wording(
        "wrogn|liars?|lying|knapp|doublers?|halvers?|negators?|modifiers?|multipliers?|nullifiers?|"
        "cipher\\w*|encrypted|rounded|off by|count as|(hot|cold) cell|hidden zero\\w*|impost[eo]rs?|"
        "(is|are|be) (a )?(wrong|false|incorrect|invalid|lie|lies|broken|fake)");
    return wording.isIn(words);
}

bool speaksOfAnyClue(const QString& words)
{
    static const Wording wording("constraint|rule ; clue & !outside");
    return wording.isIn(words);
}

bool speaksOfHouses(const QString& words)
{
    static const Wording wording("row|column|box|region");
    return wording.isIn(words);
}

bool unsettlesRegions(const QString& words)
{
    static const Wording wording(
        "chaos|deconstruct\\w*|latin square|(are|has|have) not (box|region)|"
        "(box|region)( border\\w*)? (\\w+ ){0,4}(determine|deduce|discover)\\w*|repeat (with)?in (a |the )?(box|region) & !not repeat");
    return wording.isIn(words);
}

bool unsettlesHouses(const QString& words)
{
    static const Wording wording(
        "schr.{1,2}dinger\\w*|s cell|squish\\w*|deconstruct\\w*|quattroquadri|tight ?fit|(normalrule|sudoku rule) not|almost (normalrule|sudoku)|"
        "(left|remain|stay)\\w* (empty|blank)|(empty|blank) cell (in|per)|at most once ; "
        "otherrange & row|grid|place|fill|use\\w* & !line ; row & column & twice");
    return wording.isIn(words);
}
// clang-format on

} // namespace nonet::recognition::lexicon
