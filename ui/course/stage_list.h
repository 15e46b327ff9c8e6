#pragma once

#include "core/course/progress.h"

#include <QListWidget>

#include <map>

namespace nonet {

class CourseLedger;

/// The overview, and then every stage under its path and chapter, with how far it has come.
class StageList : public QListWidget {
    Q_OBJECT

public:
    explicit StageList(const CourseLedger& ledger);

    /// Without a stage, the overview. It emits nothing.
    void mark(std::optional<Technique> stage);

    QSize sizeHint() const override;

signals:
    void overviewChosen();
    void stageChosen(nonet::Technique stage);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addHeading(const QString& text, bool isPath);
    void showProgress();

    const CourseLedger& ledger_;
    std::map<Technique, QListWidgetItem*> rows_;
    /// Each with whether it names a path rather than a chapter.
    std::vector<std::pair<QListWidgetItem*, bool>> headings_;
};

} // namespace nonet
