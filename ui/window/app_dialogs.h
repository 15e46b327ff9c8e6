#pragma once

#include "ui/desk/window_context.h"

#include <QCoreApplication>
#include <QPoint>
#include <QPointer>

#include <optional>

class QDialog;
class QMenuBar;

namespace nonet {

/// Opens what is about the program and not about a game: settings, rules, keys and version.
class AppDialogs {
    Q_DECLARE_TR_FUNCTIONS(AppDialogs)

public:
    explicit AppDialogs(const WindowContext& app) : app_(app) {}
    ~AppDialogs();
    Q_DISABLE_COPY_MOVE(AppDialogs)

    void showSettings(std::optional<QPoint> place = {});
    /// Empty unless the dialog is open.
    std::optional<QPoint> settingsPlace() const;
    void showRules();
    void showShortcuts(const QMenuBar& menus);
    void showAbout() const;

private:
    WindowContext app_;
    QPointer<QDialog> settings_;
    QPointer<QDialog> rules_;
    QPointer<QDialog> shortcuts_;
};

} // namespace nonet
