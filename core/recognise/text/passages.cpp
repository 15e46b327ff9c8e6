#include "core/recognise/text/passages.h"

#include "core/recognise/text/lexicon.h"
#include "core/recognise/text/plain_words.h"

#include <QRegularExpression>

namespace nonet::recognition {
namespace {

/// Past these, a text is taken to hold a rule that is not understood.
constexpr int longestSentence = 700;
constexpr int mostSentences = 200;

bool hasOnlyOwnWords(const QString& words, const std::vector<Said>& said, int size)
{
    QString own = QStringLiteral("allgiven ");
    if (lexicon::statesHouses(words))
        own += QStringLiteral("once not repeat distinct same N ");
    for (const auto& [meaning, number] : said)
        own += QStringLiteral("%1 %2 ").arg(QLatin1String(meaning->vocabulary)).arg(number.value_or(-1));
    const QStringList vocabulary = own.replace(u'N', QString::number(size)).split(u' ');
    return std::ranges::all_of(lexicon::weightyWordsIn(words), [&](const QString& word) {
        const bool isNumber = word.front().isDigit() || word == u"otherrange";
        return vocabulary.contains(word) || (isNumber && vocabulary.contains(u"#"));
    });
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

std::optional<Passage> passageOf(const QString& sentence, const QString& words, int size)
{
    Passage passage{.sentence = sentence, .said = lexicon::meaningsIn(words)};
    lexicon::noteSubjects(words, passage);
    const bool isPlain = hasOnlyOwnWords(words, passage.said, size);
    if (lexicon::isAlien(words))
        passage.grasp = Grasp::Alien;
    else if (passage.said.empty() && (!lexicon::seemsToDemand(words) || lexicon::isAboutFog(words)))
        return std::nullopt;
    else if (passage.said.empty() && isPlain && lexicon::statesHouses(words))
        return std::nullopt;
    else if (passage.said.empty() || !isPlain)
        passage.grasp = Grasp::Doubtful;
    return passage;
}

} // namespace

RulesText readRulesText(const QString& text, int size)
{
    RulesText read;
    if (text.trimmed().isEmpty())
        return read;
    static const QRegularExpression houses(QStringLiteral("sudoku|\\brows?\\b|normal rules"),
                                           QRegularExpression::CaseInsensitiveOption);
    read.speaksOfHouses = text.contains(houses);
    int count = 0;
    for (const QString& sentence : sentencesOf(text)) {
        if (sentence.size() > longestSentence || ++count > mostSentences) {
            read.passages.push_back({sentence, Grasp::Alien});
            read.unsettlesClues = true;
            break;
        }
        const QString words = plainWordsOf(sentence, size);
        read.speaksOfBulbs |= words.contains(u"thermo") || words.contains(u"bulb");
        read.unsettlesClues |= lexicon::unsettlesClues(words);
        read.unsettlesRegions |= lexicon::unsettlesRegions(words);
        read.unsettlesHouses |= lexicon::unsettlesHouses(words);
        for (const QString& clause : clausesOf(words)) {
            if (std::optional<Passage> passage = passageOf(sentence, clause, size))
                read.passages.push_back(*std::move(passage));
        }
    }
    read.isSilent = read.passages.empty() && !read.speaksOfHouses;
    return read;
}

} // namespace nonet::recognition
