#include "translations/language.h"

#include "core/explain/in_english.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace nonet {
namespace {

QString fileOf(const QString& code) { return ":/translations/nonet_" + code + ".qm"; }

/// The most wanted first, as "de", "de-AT" or "de_AT.UTF-8".
QStringList wantedLanguages()
{
    // As with gettext, this is how a script asks for untranslated output.
    if (const QByteArray all = qgetenv("LC_ALL"); all == "C" || all == "POSIX")
        return {};
    return qEnvironmentVariable("LANGUAGE").split(u':', Qt::SkipEmptyParts)
        + QLocale::system().uiLanguages();
}

QString usersLanguage()
{
    for (const QString& wanted : wantedLanguages()) {
        QString code(wanted.begin(),
                     std::ranges::find_if_not(wanted, [](QChar letter) {
                         return letter.isLetter();
                     }) - wanted.begin());
        if (QFile::exists(fileOf(code)))
            return code;
    }
    return "en";
}

/// Gives way to English on a thread that asks for it.
class Interpreter : public QTranslator {
public:
    explicit Interpreter(QObject* parent) : QTranslator(parent)
    {
        std::ignore = english_.load(fileOf("en"));
    }

    QString translate(const char* context, const char* source, const char* remark,
                      int n) const override
    {
        return InEnglish::isWanted() ? english_.translate(context, source, remark, n)
                                     : QTranslator::translate(context, source, remark, n);
    }

private:
    QTranslator english_;
};

void install(const QString& file)
{
    auto* translator = new Interpreter(QCoreApplication::instance());
    translator->setObjectName("language");
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::vector<Language> allLanguages()
{
    //: The name of this file's language, in that language
    const char* const ownName = QT_TRANSLATE_NOOP("Language", "English");
    std::vector<Language> languages;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList()) {
        QTranslator translator;
        const QString name = translator.load(file.filePath())
            ? translator.translate("Language", ownName)
            : QString();
        languages.push_back({file.baseName().section(u'_', 1), name.isEmpty() ? ownName : name});
    }
    std::ranges::sort(languages, {}, &Language::ownName);
    return languages;
}

void useLanguage(const QString& code)
{
    const QString spoken = QFile::exists(fileOf(code)) ? code : usersLanguage();
    for (QTranslator* old : QCoreApplication::instance()->findChildren<QTranslator*>("language")) {
        // This waits for other threads to finish with it. Its destructor would do so too late.
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    // Qt's own words: the buttons of file dialogs, and the names of keys.
    if (spoken != u"en")
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + spoken + ".qm");
    install(fileOf(spoken));

    // Dates follow the words, in the system's own manner if it has the same language.
    // The system's language() would not tell: it follows LANGUAGE, and its dates follow LANG.
    const QLocale locale(spoken);
    const bool suitsSystem = (spoken == u"en" && code.isEmpty())
        || locale.dayName(Qt::Monday) == QLocale::system().dayName(Qt::Monday);
    QLocale::setDefault(suitsSystem ? QLocale::system() : locale);
}

} // namespace nonet
