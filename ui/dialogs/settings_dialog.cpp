#include "ui/dialogs/settings_dialog.h"

#include "translations/language.h"
#include "ui/desk/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet {

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), form_(new QFormLayout)
{
    setWindowTitle(tr("Settings"));
    form_->setContentsMargins(24, 16, 24, 0);
    form_->setHorizontalSpacing(20);
    form_->setVerticalSpacing(7);
    addLook();
    addPlay();
    addHighlights();

    QPushButton* reset = makeButton(tr("Restore Defaults"));
    QPushButton* close = makeButton(tr("Close"), ButtonStyle::Primary);
    close->setDefault(true);
    connect(reset, &QPushButton::clicked, this, [this] {
        // The language stays, or the player might be unable to read the way back.
        settings_.setPreferences({.language = settings_.preferences().language});
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(reset);
    buttons->addStretch(1);
    buttons->addWidget(close);
    layOutSheet(*this, form_, buttons);
    findChild<QComboBox*>()->setFocus();
}

void SettingsDialog::addLook()
{
    addHeading(tr("Appearance"));
    Options<QString> languages{{QString(), tr("As the system", "language")}};
    for (const auto& [code, ownName] : allLanguages())
        languages.append({code, ownName});
    addChoice(tr("&Language"), &Preferences::language, languages);
    addChoice(tr("&Theme"), &Preferences::theme,
              {{ThemeChoice::System, tr("As the system", "theme")},
               {ThemeChoice::Light, tr("Light")},
               {ThemeChoice::Dark, tr("Dark")},
               {ThemeChoice::HighContrast, tr("High contrast")}});
    addChoice(tr("Digits above &9"), &Preferences::largeValues,
              {{LargeValues::Letters, tr("Letters, A to P")},
               {LargeValues::Numbers, tr("Numbers, 10 to 25")}});
    addSwitch(tr("Show the &clock"), &Preferences::showsClock);
    addSwitch(tr("Always n&umber the rows and columns"), &Preferences::showsLabels);
    addSwitch(tr("&Patterns on colours (always in high contrast)"), &Preferences::showsPatterns);
    addSwitch(tr("&Expert notation in hints (r7c5)"), &Preferences::expertNotation);
}

void SettingsDialog::addPlay()
{
    addHeading(tr("Play", "a group of settings"));
    addChoice(tr("Show &mistakes"), &Preferences::mistakes,
              {{MistakeDisplay::Never, tr("Never")},
               {MistakeDisplay::Conflicts, tr("As conflicts")},
               {MistakeDisplay::AgainstSolution, tr("Against the solution")}});
    addChoice(
        tr("&Input"), &Preferences::input,
        {{InputOrder::CellFirst, tr("Cell first")}, {InputOrder::DigitFirst, tr("Digit first")}});
    addChoice(tr("N&otes that you write"), &Preferences::noteHabit,
              {{NoteHabit::Judged, tr("Let Nonet judge")},
               {NoteHabit::Complete, tr("List every possible digit")},
               {NoteHabit::Reminders, tr("Are only reminders")}});
    addSwitch(tr("&Automatic notes"), &Preferences::automaticNotes);
    addSwitch(tr("Filled-in notes respect &sums and clues"), &Preferences::notesRespectClues);
    addSwitch(tr("Clic&k a note to toggle it, double-click to place it"),
              &Preferences::clicksNotes);
    addSwitch(tr("&Fill in the last cell of a row, column or box"), &Preferences::fillsLastCells);
}

void SettingsDialog::addHighlights()
{
    addHeading(tr("Highlight", "a group of settings"));
    addSwitch(tr("The selected cell’s &row, column and box"), &Preferences::highlightsPeers);
    addSwitch(tr("Cells with the same &digit"), &Preferences::highlightsSameValue);
    addSwitch(tr("&Notes of the same digit"), &Preferences::highlightsNotes);
}

void SettingsDialog::addHeading(const QString& text)
{
    QLabel* heading = makeLabel(text, LabelStyle::Title);
    heading->setContentsMargins(0, form_->rowCount() == 0 ? 0 : 12, 0, 0);
    form_->addRow(heading);
}

template <class Value>
void SettingsDialog::addChoice(const QString& label, Value Preferences::*member,
                               const Options<Value>& options)
{
    auto* box = new QComboBox;
    for (const auto& [value, text] : options)
        box->addItem(text);
    form_->addRow(label, box);
    const auto follow = [=, this] {
        const auto chosen = std::ranges::find(options, settings_.preferences().*member,
                                              &std::pair<Value, QString>::first);
        box->setCurrentIndex(chosen == options.end() ? 0
                                                     : static_cast<int>(chosen - options.begin()));
    };
    follow();
    connect(&settings_, &Settings::preferencesChanged, box, follow);
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { settings_.prefer(member, options[index].first); });
}

void SettingsDialog::addSwitch(const QString& label, bool Preferences::*member)
{
    auto* box = new QCheckBox(label);
    form_->addRow(box);
    const auto follow = [=, this] { box->setChecked(settings_.preferences().*member); };
    follow();
    connect(&settings_, &Settings::preferencesChanged, box, follow);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool isOn) { settings_.prefer(member, isOn); });
}

} // namespace nonet
