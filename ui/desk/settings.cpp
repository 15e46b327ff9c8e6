#include "ui/desk/settings.h"

#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>

namespace nonet {
namespace {

bool readSettings(QIODevice& file, QSettings::SettingsMap& values)
{
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll());
    values = document.object().toVariantMap();
    return document.isObject();
}

/// Qt's own formats do not flush, and so replace the file with an empty one on a full disk.
bool writeSettings(QIODevice& file, const QSettings::SettingsMap& values)
{
    const QByteArray bytes = QJsonDocument(QJsonObject::fromVariantMap(values)).toJson();
    return file.write(bytes) == bytes.size() && static_cast<QFileDevice&>(file).flush();
}

QSettings::Format settingsFormat()
{
    static const QSettings::Format format =
        QSettings::registerFormat("json", readSettings, writeSettings);
    return format;
}

/// Each preference with its key and, for a choice, its words.
template <class Visitor>
void visitPreferences(Preferences& preferences, Visitor visit)
{
    visit("view/theme", preferences.theme, {"system", "light", "dark", "high-contrast"});
    visit("view/language", preferences.language);
    visit("view/largeValues", preferences.largeValues, {"letters", "numbers"});
    visit("view/clock", preferences.showsClock);
    visit("view/labels", preferences.showsLabels);
    visit("view/highlightPeers", preferences.highlightsPeers);
    visit("view/highlightSameValue", preferences.highlightsSameValue);
    visit("view/highlightNotes", preferences.highlightsNotes);
    visit("view/patterns", preferences.showsPatterns);
    visit("view/filterBar", preferences.showsFilterBar);
    visit("view/markingTools", preferences.showsMarkingTools);
    visit("play/clickNotes", preferences.clicksNotes);
    visit("play/fillLastCells", preferences.fillsLastCells);
    visit("play/mistakes", preferences.mistakes, {"never", "conflicts", "solution"});
    visit("play/input", preferences.input, {"cell-first", "digit-first"});
    visit("play/automaticNotes", preferences.automaticNotes);
    visit("play/notesRespectClues", preferences.notesRespectClues);
    visit("hints/notes", preferences.noteHabit, {"judge", "complete", "reminders"});
    visit("hints/expertNotation", preferences.expertNotation);
}

struct PreferenceReader {
    const QSettings& file;

    void operator()(const char* key, QString& text) const
    {
        text = file.value(key, text).toString();
    }

    void operator()(const char* key, bool& flag) const
    {
        if (const QString word = file.value(key).toString(); word == u"true" || word == u"false")
            flag = word == u"true";
    }

    template <class Choice>
    void operator()(const char* key, Choice& choice, const QStringList& words) const
    {
        if (const qsizetype index = words.indexOf(file.value(key).toString()); index >= 0)
            choice = static_cast<Choice>(index);
    }
};

struct PreferenceWriter {
    QSettings& file;

    void operator()(const char* key, const QVariant& value) const { file.setValue(key, value); }

    template <class Choice>
    void operator()(const char* key, Choice choice, const QStringList& words) const
    {
        file.setValue(key, words[static_cast<int>(choice)]);
    }
};

} // namespace

Settings::Settings(const QString& path) : file_(path, settingsFormat())
{
    visitPreferences(preferences_, PreferenceReader{file_});
}

void Settings::setPreferences(const Preferences& preferences)
{
    if (std::exchange(preferences_, preferences) == preferences)
        return;
    visitPreferences(preferences_, PreferenceWriter{file_});
    emit preferencesChanged();
}

} // namespace nonet
