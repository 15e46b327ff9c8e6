#include "core/recognise/text/passages.h"

#include "core/recognise/text/lexicon.h"
#include "core/recognise/text/plain_words.h"

#include <QRegularExpression>

namespace nonet::recognition {
namespace {

/// Past these, a text is taken to hold a rule that is not understood.
constexpr int longestSentence = 700;
constexpr int mostSentences = 200;

/// The words of weight that do not belong to what is said.
QStringList strangersIn(const QString& words, const std::vector<Said>& said, int size)
{
    QString own = QStringLiteral("allgiven ");
    if (lexicon::statesHouses(words))
        own += QStringLiteral("once not repeat distinct same N ");
    for (const auto& [meaning, number] : said)
        own += QStringLiteral("%1 %2 ")
                   .arg(QLatin1String(meaning->vocabulary))
                   .arg(number.value_or(-1));
    const QStringList vocabulary = own.replace(u'N', QString::number(size)).split(u' ');
    QStringList strangers = lexicon::weightyWordsIn(words);
    strangers.removeIf([&](const QString& word) {
        const bool isNumber = word.front().isDigit() || word == u"otherrange";
        return vocabulary.contains(word) || (isNumber && vocabulary.contains(u"#"));
    });
    return strangers;
}

/// Parts a sentence where it has stated one rule and turns to other drawings.
QStringList clausesOf(const QString& words)
{
    static const QRegularExpression turn(QStringLiteral(
        "(?:,|,? and|,? while|,? whereas)(?= (?:(?:the|an?|each|digit|cell|those|on|along|in|with|"
        "separated|joined|connected|by) )*(?:black|grey|white|red|orange|yellow|green|teal|blue|"
        "purple|pink) )"));
    QStringList clauses;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : turn.globalMatch(words)) {
        const QString before = words.sliced(start, match.capturedStart() - start);
        if (!before.contains(u"allgiven") && !lexicon::meaningsIn(before).empty()
            && !lexicon::meaningsIn(words.sliced(match.capturedEnd())).empty()) {
            clauses << before;
            start = match.capturedEnd();
        }
    }
    return clauses << words.sliced(start);
}

class TextReader {
public:
    explicit TextReader(int size) : size_(size) {}

    RulesText read(const QString& text) &&
    {
        int count = 0;
        for (const QString& sentence : sentencesOf(text)) {
            if (sentence.size() > longestSentence || ++count > mostSentences) {
                text_.passages.push_back({sentence, Grasp::Alien});
                text_.unsettlesClues = true;
                break;
            }
            readSentence(sentence);
        }
        text_.isSilent = text_.passages.empty() && !text_.statesHouses;
        text_.unsettlesHouses |= doubtsHouses_ && !text_.statesHouses;
        return std::move(text_);
    }

private:
    void readSentence(const QString& sentence)
    {
        const QString words = plainWordsOf(sentence, size_);
        text_.statesHouses |= words.contains(u"normalrule") || words.contains(u"sudoku rule");
        text_.speaksOfBulbs |= words.contains(u"thermo") || words.contains(u"bulb");
        text_.unsettlesClues |= lexicon::unsettlesClues(words);
        text_.unsettlesRegions |= lexicon::unsettlesRegions(words);
        text_.unsettlesHouses |= lexicon::unsettlesHouses(words);
        for (const QString& clause : clausesOf(words)) {
            Passage passage{.sentence = sentence, .said = lexicon::meaningsIn(clause)};
            lexicon::noteSubjects(clause, passage);
            passage.grasp = graspOf(clause, passage);
            const bool isOfHouses = passage.grasp == Grasp::Whole && lexicon::statesHouses(clause);
            text_.statesHouses |= isOfHouses;
            const bool isIdle =
                isOfHouses || !lexicon::seemsToDemand(clause) || lexicon::isAboutFog(clause);
            if (passage.said.empty() && passage.grasp != Grasp::Alien && isIdle)
                continue;
            if (passage.said.empty())
                passage.grasp = std::max(passage.grasp, Grasp::Loose);
            doubtsHouses_ |= passage.grasp > Grasp::Loose && lexicon::speaksOfHouses(clause);
            text_.mayBendClues |= (passage.said.empty() || passage.grasp > Grasp::Loose)
                && (sentence.contains(u"value", Qt::CaseInsensitive)
                    || lexicon::speaksOfAnyClue(clause));
            text_.passages.push_back(std::move(passage));
        }
    }

    Grasp graspOf(const QString& words, const Passage& passage) const
    {
        static const QRegularExpression denial(
            QStringLiteral("\\bnot (be |contain |have )?(an? |in a "
                           ")?(consecutive|sum|increase|appear|odd|even|differ|ratio|palindrom)"));
        // A sentence that names no rule may enlarge on the one before it.
        const bool goesOn = passage.said.empty() && passage.hues.empty() && !text_.passages.empty();
        const QStringList strangers =
            strangersIn(words, goesOn ? text_.passages.back().said : passage.said, size_);
        if (lexicon::isAlien(words)
            || (!passage.said.empty() && strangers.contains(u"not") && words.contains(denial)))
            return Grasp::Alien;
        if (!strangers.empty())
            return Grasp::Doubtful;
        return lexicon::hasOnlyCommonWords(words) ? Grasp::Whole : Grasp::Loose;
    }

    int size_;
    RulesText text_;
    bool doubtsHouses_ = false;
};

} // namespace

RulesText readRulesText(const QString& text, int size)
{
    return text.isEmpty() ? RulesText() : TextReader(size).read(text);
}

} // namespace nonet::recognition
