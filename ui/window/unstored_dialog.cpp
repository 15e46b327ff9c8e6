#include "ui/window/unstored_dialog.h"

#include "core/store/game_files.h"
#include "ui/desk/controls.h"
#include "ui/desk/game_session.h"
#include "ui/exchange/file_choice.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace nonet {

UnstoredDialog::UnstoredDialog(const WindowContext& app)
    : QDialog(&app.window), app_(app), stake_(makeLabel({})),
      cause_(makeLabel({}, LabelStyle::Quiet))
{
    setWindowTitle(tr("Save Before Quitting?"));
    stake_->setWordWrap(true);
    cause_->setWordWrap(true);
    QPushButton* quit = makeButton(tr("&Quit Without Saving"));
    QPushButton* stay = makeButton(tr("&Keep Playing"));
    QPushButton* save = makeButton(tr("&Save…"), ButtonStyle::Primary);
    save->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(quit);
    buttons->addSpacing(24);
    buttons->addStretch(1);
    buttons->addWidget(stay);
    buttons->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(12);
    layout->addWidget(makeLabel(tr("Your last moves are not stored"), LabelStyle::Title));
    layout->addWidget(stake_);
    layout->addWidget(cause_);
    layout->addSpacing(6);
    layout->addLayout(buttons);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    save->setFocus();

    connect(quit, &QPushButton::clicked, this, &QDialog::accept);
    connect(stay, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &UnstoredDialog::chooseFile);
    connect(&watch_, &QTimer::timeout, this, &UnstoredDialog::refresh);
    watch_.start(std::chrono::milliseconds(250));
    refresh();
}

void UnstoredDialog::refresh()
{
    const auto games = static_cast<int>(app_.store.unstored().size());
    if (games == 0) {
        // Not from under a player who is choosing a file.
        if (isVisible() && !findChild<QFileDialog*>())
            accept();
        return;
    }
    stake_->setText(games == 1 ? tr("If you quit now, they are lost. You can save the game as a "
                                    "file, and open that later.")
                               : tr("If you quit now, moves in %Ln game(s) are lost. You can save "
                                    "them as numbered files, and open those later.",
                                    nullptr, games));
    const QString& trouble = app_.session.trouble();
    cause_->setText(!problem_.isEmpty()     ? problem_
                        : trouble.isEmpty() ? tr("The disk has not answered yet.")
                                            : trouble);
    setAccessibleDescription(stake_->text() + u'\n' + cause_->text());
}

void UnstoredDialog::chooseFile()
{
    chooseFileToWrite(*this, app_.settings, {tr("Nonet game"), "nonet"}, {},
                      [this](const QString& path) { saveTo(path); });
}

void UnstoredDialog::saveTo(const QString& path)
{
    problem_.clear();
    // The game played last gets the name that was chosen, and only it may replace a file.
    std::vector<StoredGame> games = app_.store.unstored();
    for (QString name = path; !games.empty(); name = freeNameLike(path)) {
        if (const std::optional<WriteError> error = saveGameFile(app_.store, games.back(), name)) {
            problem_ = error->message;
            refresh();
            announce(*cause_, problem_);
            return;
        }
        games.pop_back();
    }
    accept();
}

} // namespace nonet
