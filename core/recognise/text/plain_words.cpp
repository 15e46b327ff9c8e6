#include "core/recognise/text/plain_words.h"

#include <QHash>
#include <QRegularExpression>

#include <vector>

namespace nonet::recognition {
namespace {

struct Rewrite {
    Rewrite(const char* pattern, const char* replacement = " ")
        : from(QString::fromUtf8(pattern)), to(QString::fromUtf8(replacement))
    {}
    QRegularExpression from;
    QString to;
};

// clang-format off
const std::vector<Rewrite>& phrases()
{
    static const std::vector<Rewrite> table{
        {"https?:\\S+|[*_•]|['’`´]s\\b"},
        {"[’`´]", "'"},
        {"(^|(?<=[\\s:]))\\d{1,2}(\\.[a-z])?\\)(?=\\s*[a-z])(?<![ (][\\d]{2}\\))", " "},
        {"\\bx[- ]sums\\b|\\bx-sum\\b|\\bx sum (?=clue|rule|sudoku)", "xsum "},
        {"\\bx ?/ ?v\\b", "xv"},
        {"\\b(can|may|must|do|does|will|should|shall|could) ?(not|never|n?'t)\\b|\\bcant\\b|\\bwon't\\b", "not"},
        {"\\b(is|are)n't\\b", "\\1 not"},
        {"\\bnon[- ]?repeat", "not repeat"},
        {"\\badd(s|ing|ed)? (up|together)\\b", "sum"},
        {"\\bnext to (each other|one another)|\\bside by side", "adjacent"},
        {"\\bregardless of|\\beven (if|when|though)\\b"},
        {"\\b(dashed|dotted|- - -) (area|region|outline|box)(s|es)?", "cage"},
        {"\\br\\d+c\\d+\\b|(?<=boxes) 1 (through|to) \\d|\\b\\d+[- ]cell (?=region|box|area)"},
        {"(\\d+) ?[x×] ?(\\d+)", "\\1x\\2"},
        {"[◯○⚪]", " white dot "},
        {"[●⚫]", " black dot "},
    };
    return table;
}

/// What a sentence can lose, and demand no less.
const std::vector<Rewrite>& asides()
{
    static const std::vector<Rewrite> table{
        {"\\([^()]*\\b(example|for instance|e\\.? ?g|such as|in other words)\\b([^()]|\\([^()]*\\))*\\)?"},
        {"\\b(for example|example|for instance|e\\.? ?g|such as|in other words)\\b.*|^\\W*(so|thus|hence|that is)\\b.*|\\(so\\b[^)]*"},
        {"\\b(not (have|has|need) to|need not)\\b[^,)]*"},
        {"\\b(may|can|could) (also |still )?repeat (with)?in (a |the |these |those )?cage", "cage cagerepeat"},
        {"\\b(may|can|could) (also |still |only )?(be |include |contain |have )?repeat\\b(?:(?! and | sum )[^,)])*"},
        {"\\brepeat (digit )?(is|are) (allowed|permitted|possible)[^,)]*"},
        {"\\b(if|where|when|as long as) (\\w+ ){0,3}(allowed|permitted|follow|obey|break)\\w*[^,)]* rule"},
        {"\\b(not|without)( \\w+)? negative constraint.*|\\bnegative constraint (not|is not|are not).*"},
        {"\\bnot (necessarily )?(all|every)\\b[^:]{0,50}\\b(given|shown|marked|present|provided|drawn|indicated)\\b"},
        {"\\ball\\b[^:()]* not (necessarily |be )*(given|shown|marked)"},
        {"\\b(digit|cell|pair)[^,()]*\\b(not \\w+ by|with not|without)\\b.*\\b(may|can|might|could)\\b.*"},
        {"\\bother (pair|adjacent|digit|cell)[^,()]*\\b(may|can|might|could)\\b.*"},
        {"\\ball\\b([^:(),]*?(, [^:(),]{1,12})*) ((is|are|have been|has been) )?(given|shown|marked)\\b(?! (in|by|digit|sum|clue))(?=\\W*$|[,)])", "allgiven\\1"},
        {"\\bnot necessarily (consecutive\\w*|by 1)|\\bnot inclusive"},
        {"\\bdistinct line (may|can)[^,)]*|\\bsum (may|can) (be distinct|vary|differ)[^,)]*"},
        {"\\bwithout (rotation|reflection)[^,)]*"},
        {"\\beach line pass\\w* through (more than 1|multiple)[^,)]*"},
        {"\\b(normal|standard|classic|regular|usual|default|basic|irregular|jigsaw|ordinary)( \\d+x\\d+| irregular)* (sud\\w+( rule)?|rule( (of|for) sudoku)?)\\b", " normalrule "},
        {"^\\W*(sudoku )?rule\\b|\\b(here are the|the following( additional)?) (rule|constraint)|\\bnot rule provided.*|\\bcheck the related video.*|\\b\\d+x\\d+ irregular region"},
    };
    return table;
}

const QHash<QString, QString>& synonyms()
{
    static const QHash<QString, QString> table = [] {
        QHash<QString, QString> all;
        for (const char* row : {
                 "digit digits number numbers value values integer integers",
                 "cell cells", "row rows", "column columns", "box boxes", "region regions", "area areas",
                 "line lines stripe stripes", "cage cages", "arrow arrows", "circle circles circled ring rings",
                 "dot dots bubble bubbles", "square squares", "disc discs disk disks", "diamond diamonds",
                 "bulb bulbs", "pill pills", "oval ovals", "end ends endpoint endpoints", "clue clues",
                 "sign signs", "symbol symbols", "chevron chevrons", "diagonal diagonals", "corner corners",
                 "position positions", "pair pairs", "rule rules ruleset", "constraint constraints", "shape shapes",
                 "thermo thermos thermometer thermometers", "whisper whispers", "renban renbans", "zipper zippers",
                 "killer killers", "knight knights", "king kings", "move moves", "remainder remainders residues",
                 "skyscraper skyscrapers", "building buildings", "x xs xes", "v vs", "ratio ratios", "set sets",
                 "grey gray", "colour color colours colors", "coloured colored", "centre center",
                 "not no never nor neither",
                 "sum sums summing summed total totals totalling totaling add adds adding",
                 "larger greater higher bigger largest greatest highest taller",
                 "smaller lower less lesser smallest lowest shorter",
                 "same identical", "equal equals",
                 "differ differs differing difference differences",
                 "distinct different unique",
                 "repeat repeats repeated repeating repetition repetitions duplicate duplicates",
                 "increase increases increasing ascend ascends ascending rise rises grow grows",
                 "decrease decreases decreasing descend descends descending",
                 "adjacent neighbour neighbours neighbouring neighbor neighbors neighboring",
                 "appear appears appearing", "contain contains containing", "count counts",
                 "2 two", "3 three", "4 four", "5 five", "6 six", "7 seven", "8 eight", "9 nine", "10 ten"}) {
            const QStringList words = QString::fromLatin1(row).split(u' ');
            for (const QString& word : words)
                all.insert(word, words.front());
        }
        return all;
    }();
    return table;
}
// clang-format on

QString withSynonyms(const QString& text)
{
    QString plain;
    QString word;
    for (const QChar character : text + u' ') {
        if (character.isLetterOrNumber()) {
            word += character;
            continue;
        }
        plain += synonyms().value(word, word);
        plain += character == u'-' || character == u'"' || character == u'\'' ? u' ' : character;
        word.clear();
    }
    return plain.simplified();
}

QString withRanges(QString text, int size)
{
    static const QRegularExpression range(QStringLiteral(
        "\\b([01]) ?(?:-|–|~|to|through|thru|\\.\\.+) ?([4-9]|[12]\\d)\\b(?! ratio|-)"));
    for (auto match = range.match(text); match.hasMatch(); match = range.match(text)) {
        const bool isAll = match.captured(1) == u"1" && match.captured(2).toInt() == size;
        text.replace(match.capturedStart(), match.capturedLength(),
                     isAll ? "alldigit" : "otherrange");
    }
    return text;
}

QString rewritten(QString text, const std::vector<Rewrite>& table)
{
    for (const Rewrite& rewrite : table)
        text.replace(rewrite.from, rewrite.to);
    return text.simplified();
}

} // namespace

QStringList sentencesOf(const QString& text)
{
    static const QRegularExpression gap(QStringLiteral(
        "(?<!\\b[ie]\\.[eg]\\.|\\b[ie]\\. [eg]\\.|\\b[ie]\\.|\\beg\\.|\\bie\\.)"
        "(?<=[.!?;。]|[.!][)*])\\s+|\\s*(?:\\n|\\\\n|<br ?/?>)\\s*|(?<=[a-z]\\.)(?=[A-Z][a-z])"));
    return text.trimmed().split(gap, Qt::SkipEmptyParts);
}

QString plainWordsOf(const QString& sentence, int size)
{
    const QString phrased = rewritten(
        sentence.normalized(QString::NormalizationForm_KC).toLower().simplified(), phrases());
    return rewritten(withSynonyms(withRanges(phrased, size)), asides());
}

} // namespace nonet::recognition
