#pragma once

#include "ui/jobs/job.h"
#include "ui/print/pages.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPrinter;
class QPushButton;

namespace nonet {

class PageChoices;
class PagePreview;
class Settings;

/// A preview, the choice of layout, and the way to a printer or a PDF. Which puzzles it shows is up
/// to whoever adds rows to its form and supplies them.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs in the background, and may report how far it is in a sentence.
    using Report = std::function<void(const QString&)>;
    using Supply = std::function<Result<std::vector<Exhibit>, WriteError>(const std::stop_token&,
                                                                          const Report&)>;

    /// It deletes itself when it is closed. `group` and `usual` are as for PageChoices.
    PrintDialog(Settings& settings, const QString& group, const RenditionOptions& usual,
                QWidget* parent);

    QFormLayout& form() { return *form_; }
    /// The lesson comes before the puzzles.
    void supply(Supply supply, std::optional<Technique> lesson = {});
    /// Prints without asking anything more.
    void printOn(const std::shared_ptr<QPrinter>& printer);

signals:
    /// A sentence for the player, after the dialog has closed.
    void succeeded(const QString& message);

private:
    RenditionOptions options() const;
    void layOut();
    void choosePrinter();
    void savePdf(const QString& path);
    void deliver(std::function<std::optional<WriteError>(const std::stop_token&)> work,
                 const QString& done);
    void setStatus(const QString& status, bool isReady);

    Settings& settings_;
    std::shared_ptr<const std::vector<Exhibit>> exhibits_;
    std::shared_ptr<const Pages> pages_;
    std::optional<Technique> lesson_;
    QFormLayout* form_;
    PageChoices* choices_;
    PagePreview* preview_;
    QLabel* status_;
    QPushButton* pdf_;
    QPushButton* print_;
    Job job_;
};

} // namespace nonet
