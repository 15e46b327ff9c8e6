#pragma once

#include "core/generate/variant.h"
#include "ui/jobs/job.h"

#include <QDialog>

namespace nonet {

class StepViewer;

/// "How to Play": the rules, for someone who has never seen a Sudoku.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    explicit RulesDialog(QWidget* parent) : RulesDialog({}, parent) {}
    RulesDialog(Variant variant, QWidget* parent);

    /// The rules that are being taught.
    Variant variant() const { return variant_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void teach(Variant variant);

    Variant variant_;
    StepViewer* viewer_;
    Job job_;
};

} // namespace nonet
