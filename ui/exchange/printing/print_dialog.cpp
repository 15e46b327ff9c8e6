#include "ui/exchange/printing/print_dialog.h"

#include "ui/desk/controls.h"
#include "ui/exchange/exporter.h"
#include "ui/exchange/printing/page_choices.h"
#include "ui/exchange/printing/page_preview.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScrollArea>

namespace nonet {
namespace {

/// Some print systems leave copies and the order of pages to the program.
std::vector<int> printingOrder(const Pages& pages, const QPrinter& printer)
{
    std::vector<int> once = pages.allIndexes();
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(once);
    std::vector<int> order;
    for (int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount(); copies > 0;
         --copies)
        order.insert(order.end(), once.begin(), once.end());
    return order;
}

} // namespace

PrintDialog::PrintDialog(Settings& settings, const QString& group, const RenditionOptions& usual,
                         QWidget* parent)
    : QDialog(parent), settings_(settings), form_(new QFormLayout),
      choices_(new PageChoices(*form_, settings, group, usual)), preview_(new PagePreview),
      status_(makeLabel({}, LabelStyle::Quiet)), pdf_(makeButton(tr("Save as P&DF…"))),
      print_(makeButton(tr("&Print…"), ButtonStyle::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(10);
    status_->setObjectName("status");
    status_->setWordWrap(true);
    pdf_->setObjectName("pdf");
    print_->setDefault(true);
    QPushButton* cancel = makeButton(tr("Cancel"));

    auto* buttons = new QGridLayout;
    buttons->addWidget(print_, 0, 0, 1, 2);
    buttons->addWidget(cancel, 1, 0);
    buttons->addWidget(pdf_, 1, 1);
    auto* panel = new QWidget;
    panel->setFixedWidth(scaled(300));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(makeScroller(form_, tr("Choices")), 1);
    column->addWidget(status_);
    column->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(20);
    layout->addWidget(preview_, 1);
    layout->addWidget(panel);
    fitToScreen(*this, {780, 680});

    connect(choices_, &PageChoices::changed, this, &PrintDialog::layOut);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(print_, &QPushButton::clicked, this, &PrintDialog::choosePrinter);
    connect(pdf_, &QPushButton::clicked, this, [this] {
        chooseFileToWrite(*this, settings_, Exporter::kindOf(Rendition::Pdf),
                          titleOfAll(*exhibits_, choices_->options().title),
                          [this](const QString& path) { savePdf(path); });
    });
    layOut();
}

void PrintDialog::supply(Supply supply, std::optional<Technique> lesson)
{
    setStatus({}, false);
    job_.start(
        [this, supply = std::move(supply)](const Job::Context& context) {
            return supply(context.stop(), [&](const QString& status) {
                context.post([this, status] { status_->setText(status); });
            });
        },
        [this, lesson](Result<std::vector<Exhibit>, WriteError> result) {
            lesson_ = lesson;
            exhibits_ =
                result ? std::make_shared<std::vector<Exhibit>>(std::move(*result)) : nullptr;
            setStatus(result ? QString() : result.error().message, exhibits_ != nullptr);
            layOut();
        });
}

RenditionOptions PrintDialog::options() const
{
    RenditionOptions chosen = choices_->options();
    chosen.lesson = lesson_;
    return chosen;
}

void PrintDialog::layOut()
{
    pages_ = exhibits_ ? std::make_shared<Pages>(*exhibits_, options()) : nullptr;
    preview_->setPages(pages_, pageSizeOf(options().paper));
}

void PrintDialog::choosePrinter()
{
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(pageSizeOf(choices_->options().paper));
    printer->setDocName(titleOfAll(*exhibits_, choices_->options().title));
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The print system then picks the pages itself.
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer] { printOn(printer); });
    dialog->open();
}

void PrintDialog::printOn(const std::shared_ptr<QPrinter>& printer)
{
    printer->setFullPage(true);
    deliver(
        [printer, pages = pages_](const std::stop_token& stop) -> std::optional<WriteError> {
            if (pages->print(*printer, printingOrder(*pages, *printer), stop))
                return std::nullopt;
            return WriteError{tr("The printer did not take the pages.")};
        },
        tr("Sent %Ln page(s) to the printer.", "", pages_->count()));
}

void PrintDialog::savePdf(const QString& path)
{
    deliver(
        [path, exhibits = exhibits_,
         chosen = options()](const std::stop_token& stop) -> std::optional<WriteError> {
            const QByteArray pdf = pdfOf(*exhibits, chosen, stop);
            if (pdf.isEmpty())
                return WriteError{tr("The PDF could not be finished.")};
            return writeAtomically(path, pdf);
        },
        tr("Saved %1.").arg(QFileInfo(path).fileName()));
}

void PrintDialog::deliver(std::function<std::optional<WriteError>(const std::stop_token&)> work,
                          const QString& done)
{
    setStatus(tr("Drawing the pages…"), false);
    job_.start(
        [work = std::move(work)](const Job::Context& context) { return work(context.stop()); },
        [this, done](const std::optional<WriteError>& error) {
            if (error) {
                setStatus(error->message, true);
                return;
            }
            accept();
            emit succeeded(done);
        });
}

void PrintDialog::setStatus(const QString& status, bool isReady)
{
    status_->setText(status);
    pdf_->setEnabled(isReady);
    print_->setEnabled(isReady);
}

} // namespace nonet
