#pragma once

#include "core/play/record.h"
#include "ui/desk/desk.h"

#include <QObject>

class QMenu;

namespace nonet {

class Exchange;

/// The player's games: their list, their statistics and their backup.
class Library : public QObject {
    Q_OBJECT

public:
    Library(const Desk& desk, Exchange& exchange) : desk_(desk), exchange_(exchange) {}

    void addActions(QMenu&) {}

signals:
    void reviewRequested(const nonet::Record& record);

private:
    Desk desk_;
    Exchange& exchange_;
};

} // namespace nonet
