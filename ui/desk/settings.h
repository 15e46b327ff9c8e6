#pragma once

#include "core/explain/names.h"
#include "core/play/note_judge.h"

#include <QObject>
#include <QSettings>

namespace nonet {

enum class ThemeChoice : std::uint8_t { System, Light, Dark, HighContrast };
enum class MistakeDisplay : std::uint8_t { Never, Conflicts, AgainstSolution };
enum class InputOrder : std::uint8_t { CellFirst, DigitFirst };

/// How the player likes the game.
struct Preferences {
    ThemeChoice theme = ThemeChoice::System;
    bool expertNotation = false;
    /// Empty for the system's.
    QString language;
    LargeValues largeValues = LargeValues::Letters;
    bool showsClock = true;
    bool highlightsPeers = true;
    bool highlightsSameValue = true;
    bool highlightsNotes = true;
    MistakeDisplay mistakes = MistakeDisplay::Conflicts;
    InputOrder input = InputOrder::CellFirst;
    bool automaticNotes = false;
    /// Fill In All Notes leaves out what a cage or a clue cannot use.
    bool notesRespectClues = false;
    NoteHabit noteHabit = NoteHabit::Judged;
    /// Row and column numbers, also where nothing calls for them.
    bool showsLabels = false;
    /// Dots, bars and peaks on the colours, also in a theme that does not ask for them.
    bool showsPatterns = false;
    bool showsFilterBar = false;
    bool showsMarkingTools = false;
    /// A click in the selected cell toggles the note under it, and a double click places a note.
    bool clicksNotes = false;
    bool fillsLastCells = false;

    Notation notation() const { return expertNotation ? Notation::Expert : Notation::Words; }
    bool operator==(const Preferences&) const = default;
};

/// What is remembered between runs, games aside. Keys are kept for ever: docs/storage.md lists
/// them.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& path);

    const Preferences& preferences() const { return preferences_; }
    void setPreferences(const Preferences& preferences);

    template <class Value>
    void prefer(Value Preferences::*member, const std::type_identity_t<Value>& value)
    {
        Preferences preferences = preferences_;
        preferences.*member = value;
        setPreferences(preferences);
    }

    /// For what a feature remembers for itself, such as its last choices.
    QVariant value(const QString& key, const QVariant& fallback = {}) const
    {
        return file_.value(key, fallback);
    }
    void setValue(const QString& key, const QVariant& value) { file_.setValue(key, value); }
    /// Writes the file now, and not from the event loop.
    void sync() { file_.sync(); }

signals:
    void preferencesChanged();

private:
    QSettings file_;
    Preferences preferences_;
};

} // namespace nonet
