#include "core/explain/explanation.h"
#include "core/explain/grammar.h"
#include "core/explain/lesson.h"
#include "tests/support/test.h"
#include "tests/translations/language_rows.h"
#include "translations/language.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace nonet;

class TestMessages : public QObject {
    Q_OBJECT

    // Qt reads the system's locale once, before any test begins.
    static inline const bool systemDatesAreGerman =
        qunsetenv("LC_ALL") && qputenv("LC_TIME", "de_DE.UTF-8");

    struct Message {
        QString context;
        QString source;
        /// Several for a plural.
        QStringList forms;
    };

    static QList<Message> messagesOf(const QString& code)
    {
        QFile file(test::fixturePath("../../translations/nonet_" + code + ".ts"));
        QList<Message> messages;
        if (!file.open(QIODevice::ReadOnly))
            return messages;
        QString context;
        bool isPlural = false;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                isPlural = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                messages.append({context, xml.readElementText()});
            else if (xml.name() == QStringView(isPlural ? u"numerusform" : u"translation"))
                messages.last().forms << xml.readElementText();
        }
        return messages;
    }

    static QSet<QString> matchesOf(const QRegularExpression& pattern, const QString& text)
    {
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
            found << match.captured(match.lastCapturedIndex());
        return found;
    }

    static QStringList everyLessonsWords(Notation notation)
    {
        QStringList texts;
        for (const Technique technique : allTechniques()) {
            const Lesson lesson = lessonFor(technique);
            const Explanation example = explain(lesson.step, lesson.position, notation);
            texts << summaryOf(technique) << textOf(lesson.idea.front())
                  << textOf(lesson.howToSpot.front()) << example.nudge.text();
            for (const Page& page : example.pages)
                std::ranges::transform(page.paragraphs, std::back_inserter(texts), textOf);
        }
        return texts;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void eachLanguageHasItsOwnName()
    {
        QStringList names;
        for (const Language& language : allLanguages())
            names << language.code + ' ' + language.ownName;
        QCOMPARE(names.join(", "), "de Deutsch, en English, es Español, fr Français, ja 日本語");
    }

    void datesFollowTheChosenLanguage()
    {
        QVERIFY(systemDatesAreGerman);
        QStringList mondays;
        for (const Language& language : allLanguages()) {
            useLanguage(language.code);
            mondays << QLocale().dayName(Qt::Monday);
        }
        QCOMPARE(mondays.join(' '), "Montag Monday lunes lundi 月曜日");
    }

    void aTranslationKeepsItsArgumentsAndMarkup_data() { test::addLanguageRows(); }
    void aTranslationKeepsItsArgumentsAndMarkup()
    {
        QFETCH(QString, code);
        const QList<Message> messages = messagesOf(code);
        QVERIFY(messages.size() > 1000);
        const QString rules = std::ranges::find(messages, "Grammar", &Message::context)->forms[0];
        const QSet<QString> defined = matchesOf(QRegularExpression(R"((?m)^(\w+) /)"), rules);
        const QRegularExpression markup(R"(%L?(\d)|</?[gabvr]>)");
        const QRegularExpression request(R"(\{(\w+):)");

        QStringList faults;
        for (const auto& [context, source, forms] : messages) {
            for (const QString& form : forms) {
                if (form.isEmpty() || matchesOf(markup, form) != matchesOf(markup, source)
                    || !defined.contains(matchesOf(request, form)))
                    faults << context + ": " + source + " → " + form;
            }
        }
        QVERIFY(test::isFaultless(faults));
    }

    void apostrophesAreTypographic_data() { test::addLanguageRows(); }
    void apostrophesAreTypographic()
    {
        QFETCH(QString, code);
        QStringList texts;
        for (const Message& message : messagesOf(code))
            texts << message.source << message.forms;
        QVERIFY(texts.size() > 2000);
        // A date's pattern quotes its words, and has spaces round them.
        QVERIFY(test::isFaultless(texts.filter(QRegularExpression(R"(\p{Latin}'\p{Latin})"))));
    }

    void everyTechniqueIsExplainedInTheLanguage_data() { test::addLanguageRows(); }
    void everyTechniqueIsExplainedInTheLanguage()
    {
        QFETCH(QString, code);
        useLanguage(code);
        const QStringList texts =
            everyLessonsWords(Notation::Words) + everyLessonsWords(Notation::Expert);
        QVERIFY(texts.size() > 500);
        QVERIFY(test::isFaultless(texts.filter(
            QRegularExpression(R"([{}<>\p{Co}]|%[\dnL]|  |\b(the|row|column|cell|and)\b)"))));
    }

    void namesAgreeWithTheirSentence_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("German cases")
            << "de"
            << R"(\b(in|mit|von|aus|zu) (der|den) (Block|Käfig)\b|\bnicht eine \d)";
        QTest::newRow("Spanish contractions") << "es"
                                              << R"(\b(de|a) el\b|\bo 8\b)";
        QTest::newRow("French contractions")
            << "fr"
            << R"(\b(de|à) les? (bloc|ligne|colonne|case|groupe)|\b(de|que) un\b)";
        QTest::newRow("Japanese spacing") << "ja"
                                          << "。 ";
    }

    void namesAgreeWithTheirSentence()
    {
        QFETCH(QString, code);
        QFETCH(QString, wrong);
        useLanguage(code);
        QVERIFY(test::isFaultless(everyLessonsWords(Notation::Words)
                                      .filter(QRegularExpression(
                                          wrong, QRegularExpression::UseUnicodePropertiesOption))));
    }

    void aNameKeepsItsCellsInEveryForm_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("markup");
        QTest::addColumn<QString>("bracketed");
        QTest::newRow("a case") << "de"
                                << "Mit {dat:[der mittlere Block]}."
                                << "Mit [dem mittleren Block].";
        QTest::newRow("a contraction in a list") << "de"
                                                 << "Ja, <g>{in:[Zeile 2] und [der Block 4]}</g>."
                                                 << "Ja, in [Zeile 2] und [im Block 4].";
        QTest::newRow("words put before") << "es"
                                          << "En {casilla:[la fila 2, columna 3]}."
                                          << "En la casilla de [la fila 2, columna 3].";
        QTest::newRow("a whole new article") << "fr"
                                             << "Hors {de:[le bloc 1] et [les lignes 2 et 3]}."
                                             << "Hors [du bloc 1] et [des lignes 2 et 3].";
        QTest::newRow("a list without spaces") << "ja"
                                               << "{and:[1行目]、[2列目]と[中央のブロック]}"
                                               << "[1行目]、[2列目]、[中央のブロック]";
    }

    void aNameKeepsItsCellsInEveryForm()
    {
        QFETCH(QString, code);
        QFETCH(QString, markup);
        useLanguage(code);
        const Sentence sentence = Sentence::fromMarkup(markup.replace(
            QRegularExpression(R"(\[(.*?)\])"), mentioning("\\1", std::array{toCell(7)})));
        QString text = sentence.text();
        qsizetype added = 0;
        for (const Mention& mention : sentence.mentions()) {
            text.insert(mention.end + added, u']').insert(mention.start + added, u'[');
            added += 2;
        }
        QTEST(text, "bracketed");
    }

    void formsApplyOnlyWithinTheirBraces()
    {
        useLanguage("de");
        QCOMPARE(inflect("der Block, mit {dat:der Block oben links}"),
                 "der Block, mit dem Block oben links");
        QCOMPARE(inflect("{unknown:der Block} {open"), "der Block {open");
        useLanguage("en");
        QCOMPARE(inflect("{dat:der Block}"), "der Block");
    }
};

NONET_TEST(TestMessages)
#include "messages_test.moc"
