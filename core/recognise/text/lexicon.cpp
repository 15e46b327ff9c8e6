#include "core/recognise/text/lexicon.h"

#include <QRegularExpression>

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
            rows.push_back({&row, row.words, QRegularExpression(QString::fromUtf8(row.numberWords))});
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

void noteSubjects(const QString& words, Passage& passage)
{
    using enum Form;
    using enum Hue;
    static const std::vector<std::pair<Wording, Forms>> nouns{
        {"line", {Line, RingedLine, DiamondLine}},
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
        "digit|cell|line|cage|arrow|circle|dot|square|clue|region|box|row|column|diagonal|grid|shape|area|sign|symbol & "
        "must|not|sum|same|equal|distinct|differ|larger|smaller|odd|even|consecutive|increase|decrease|between|ratio|"
        "count|many|only|always|exactly|contain|appear|indicat\\w*|shows?|tells?|gives?|represents?|forms?|ha(s|ve) to|"
        "marks?|means?|joins?|connects? ; "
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
        "snakes?|loops?|maze|\\w+omino\\w*|yin|shade|draw|cagerepeat|unimodular|2x2(?! (box|region))|"
        "toroid\\w*|wraps?|cylinder|concatenat\\w*|arithmetic|rotation\\w*|rotated|reflect\\w*|coordinates?|"
        "(be|to|must) (determine|deduce|discover|work out)\\w*|incomplete|invisible|unknown|missing|"
        "either \\w+ (larger|more|smaller)|\\d+ or \\d+|at most|or smaller|ends? in|last digit");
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
        "schr.{1,2}dinger\\w*|s cell|squish\\w*|deconstruct\\w*|quattroquadri|tight ?fit|sudoku rule not|"
        "(left|remain|stay)\\w* (empty|blank)|(empty|blank) cell (in|per)|at most once ; "
        "otherrange & row|grid|place|fill|use\\w* & !line ; row & column & twice");
    return wording.isIn(words);
}
// clang-format on

} // namespace nonet::recognition::lexicon
