#pragma once

#include "core/formats/pictures/scan.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QPushButton;
class QSpinBox;

namespace nonet {

class CardView;
class CornerView;

/// Where the player shows Nonet a grid that it did not find.
class CornerDialog : public QDialog {
    Q_OBJECT

public:
    /// Pages count from 0. `corners` may be empty.
    CornerDialog(QByteArray file, int pageCount, int page, const GridCorners& corners,
                 QWidget* parent);

signals:
    // Each comes once the dialog has been accepted.
    void gridRead(const nonet::ScannedGrid& grid);
    void typingChosen(const QImage& picture);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makePanel();
    void showPage(const GridCorners& corners);
    void read();
    void showAdvice();
    void showBusy(const QString& title);
    void showTrouble(const QString& title, const QStringList& texts);
    void setReady(bool isReady);

    QByteArray file_;
    Job job_;
    CornerView* view_;
    CardView* card_;
    QSpinBox* page_;
    QPushButton* turn_;
    QPushButton* type_;
    QPushButton* read_;
};

} // namespace nonet
