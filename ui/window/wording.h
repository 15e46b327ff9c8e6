#pragma once

#include <QObject>

#include <optional>

namespace nonet {

class Settings;

/// Keeps the program to the chosen language, and to the chosen way of writing large values. Make
/// it first: whatever else follows the settings then finds the words already changed.
class Wording : public QObject {
    Q_OBJECT

public:
    explicit Wording(const Settings& settings);

signals:
    void languageChanged();

private:
    void apply();

    const Settings& settings_;
    std::optional<QString> language_;
};

} // namespace nonet
