#include "ui/exchange/setter/workshop.h"

#include "core/setting/setting_words.h"
#include "ui/desk/controls.h"
#include "ui/desk/segments.h"
#include "ui/exchange/entry/draft_clipboard.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/setter/check_page.h"
#include "ui/exchange/setter/finish_page.h"
#include "ui/exchange/setter/path_page.h"
#include "ui/exchange/setter/text_page.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShowEvent>
#include <QStackedWidget>

namespace nonet {
namespace {

/// With those that are not ruled out yet, since a blank would say that they are. Empty if unknown.
CellMap<Digits> candidatesToShow(const Shape& shape, const Assessment& assessment)
{
    if (!assessment.count.isUnique() && !assessment.candidates)
        return {};
    CellMap<Digits> digits(shape.cellCount());
    for (const Cell cell : shape.cells()) {
        if (assessment.count.isUnique())
            digits[cell].add(assessment.count.solution[cell]);
        else
            digits[cell] =
                assessment.candidates->candidates[cell] | assessment.candidates->undecided[cell];
    }
    return digits;
}

} // namespace

Workshop::Workshop(DraftDocument& document, DraftBoard& board, DraftClipboard& clipboard)
    : document_(document), board_(board), pages_(new QStackedWidget),
      check_(new CheckPage(document)), path_(new PathPage(document)),
      finish_(new FinishPage(document)), buttons_(makeButtons(clipboard))
{
    auto* tabs = new Segments(tr("What to look at"));
    tabs->add(pages_->addWidget(check_), tr("&Check"));
    tabs->add(pages_->addWidget(path_), tr("Pat&h"));
    tabs->add(pages_->addWidget(finish_), tr("&Finish"));
    tabs->add(pages_->addWidget(new TextPage(document)), tr("Te&xt"));
    tabs->setCurrent(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(tabs);
    layout->addWidget(pages_, 1);

    patience_.setSingleShot(true);
    patience_.setInterval(200);
    connect(tabs, &Segments::chosen, this, [this](int page) {
        pages_->setCurrentIndex(page);
        path_->leaveStep();
        illustrateBoard();
    });
    connect(&document, &DraftDocument::redrawn, this, [this] { assess(Perseverance::Bounded); });
    connect(&assessor_, &DraftAssessor::progressed, this, &Workshop::takeProgress);
    connect(&patience_, &QTimer::timeout, this, &Workshop::present);
    connect(check_, &CheckPage::persevereRequested, this,
            [this] { assess(Perseverance::Endless); });
    connect(check_, &CheckPage::candidatesToggled, this, &Workshop::illustrateBoard);
    connect(path_, &PathPage::sceneChanged, this, &Workshop::illustrateBoard);
    connect(path_, &PathPage::pointedAt, &board, &BoardView::light);
    connect(finish_, &FinishPage::finished, this, &Workshop::illustrateBoard);
}

QWidget* Workshop::makeButtons(DraftClipboard& clipboard)
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](const QString& text, const QString& tip,
                         const std::function<void()>& act) {
        QPushButton* button = makeButton(text);
        button->setProperty("compact", true);
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    add(tr("&New"), tr("Begin another draft. This one stays among your games."),
        [this] { emit newDraftRequested(); });
    add(tr("Paste"), tr("Replace this draft with the puzzle or link on the clipboard."),
        [&clipboard] { clipboard.paste(); });
    QPushButton* test = add(tr("T&est"), tr("Play it in the main window, and come back."),
                            [this] { emit testRequested(); });
    QPushButton* share = add(tr("Sha&re"), tr("Copy a SudokuPad link."),
                             [this, &clipboard] { clipboard.share(caveatOnSharing()); });
    const auto enable = [this, test, share] {
        for (QPushButton* button : {test, share})
            button->setEnabled(!document_.sketch().isBlank() && !document_.sketch().lacksRegions());
    };
    enable();
    connect(&document_, &DraftDocument::redrawn, this, enable);
    return buttons;
}

QString Workshop::caveatOnSharing() const
{
    const Assessment* assessment = assessor_.assessment();
    if (assessment && assessment->count.isUnique())
        return {};
    if (assessment && assessment->count.isBroken())
        return tr("Mind that the puzzle has no solution.");
    return assessment && assessment->count.count > 1
        ? tr("Mind that the puzzle has more than one solution.")
        : tr("Mind that the puzzle is not yet known to have just one solution.");
}

void Workshop::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (event->spontaneous())
        return;
    assess(Perseverance::Bounded);
    present();
}

void Workshop::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        path_->leaveStep();
        assessor_.cancel();
        patience_.stop();
    }
    QWidget::hideEvent(event);
}

void Workshop::assess(Perseverance perseverance)
{
    if (!isVisible())
        return;
    assessor_.cancel();
    path_->leaveStep();
    const LayoutDraft& sketch = document_.sketch();
    if (sketch.isBlank() || sketch.lacksRegions()) {
        present();
        return;
    }
    assessor_.assess(sketch.puzzle(), perseverance);
    patience_.start();
    illustrateBoard();
}

void Workshop::takeProgress()
{
    const Assessment& assessment = *assessor_.assessment();
    if (const SolutionCount& count = assessment.count; count.isExact || count.count > 1) {
        emit proved({static_cast<Proof::Count>(std::min<std::uint64_t>(count.count, 2)),
                     assessment.journey ? std::optional(assessment.journey->level) : std::nullopt});
    }
    if (assessment.isFinal || !patience_.isActive()) {
        present();
    } else if (assessment.candidates || assessment.count.isExact) {
        candidates_ = candidatesToShow(*document_.puzzle().shape, assessment);
        illustrateBoard();
    }
}

void Workshop::present()
{
    patience_.stop();
    const Assessment* assessment = assessor_.assessment();
    candidates_ =
        assessment ? candidatesToShow(*document_.puzzle().shape, *assessment) : CellMap<Digits>();
    check_->present(assessment);
    path_->present(assessment);
    illustrateBoard();
}

void Workshop::illustrateBoard()
{
    if (!isVisible())
        return;
    Findings findings;
    if (pages_->currentWidget() == finish_)
        findings = finish_->added();
    else if (pages_->currentWidget() == check_ && assessor_.assessment())
        findings = CheckPage::marksOf(document_.puzzle(), *assessor_.assessment());
    if (check_->showsCandidates())
        findings.candidates = candidates_;
    findings.instead = path_->scene();
    board_.setFindings(std::move(findings));
}

} // namespace nonet
