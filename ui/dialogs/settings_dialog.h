#pragma once

#include "ui/desk/settings.h"

#include <QDialog>

class QFormLayout;

namespace nonet {

/// Every preference, each applied as it is changed.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);

private:
    template <class Value>
    using Options = QList<std::pair<Value, QString>>;

    void addLook();
    void addPlay();
    void addHighlights();

    void addHeading(const QString& text);
    template <class Value>
    void addChoice(const QString& label, Value Preferences::*member, const Options<Value>& options);
    void addSwitch(const QString& label, bool Preferences::*member);

    Settings& settings_;
    QFormLayout* form_;
};

} // namespace nonet
