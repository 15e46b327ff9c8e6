#include "ui/window/message_panel.h"

#include "core/reasoning/sums/total_words.h"
#include "ui/desk/card_host.h"
#include "ui/desk/card_view.h"
#include "ui/desk/document.h"
#include "ui/desk/game_session.h"
#include "ui/desk/mistake_watch.h"
#include "ui/desk/settings.h"
#include "ui/reasoning/combination_box.h"
#include "ui/reasoning/totals_box.h"
#include "ui/window/banner.h"
#include "ui/window/rules_card.h"

#include <QEvent>

namespace nonet {
namespace {

constexpr int messageGap = 10;

} // namespace

MessagePanel::MessagePanel(const WindowContext& app, MistakeWatch& mistakes, QWidget* parent)
    : QWidget(parent), app_(app), mistakes_(mistakes)
{
    connect(&app.session, &GameSession::troubleChanged, this, &MessagePanel::showTrouble);
    for (const auto signal :
         {&Document::boardChanged, &Document::selectionChanged, &Document::pausedChanged})
        connect(&app.document, signal, this, &MessagePanel::showBoardState);
    connect(&app.settings, &Settings::preferencesChanged, this, &MessagePanel::showBoardState);
    connect(&mistakes, &MistakeWatch::checked, this, &MessagePanel::showBoardState);
    connect(&mistakes, &MistakeWatch::gaveUp, this, &MessagePanel::offerToPersevere);
    connect(&app.document, &Document::pausedChanged, this, &MessagePanel::showCard);
    connect(&app.cards, &CardHost::changed, this, &MessagePanel::showCard);
    connect(&app.document, &Document::replaced, this, &MessagePanel::followPuzzle);
    connect(&app.document, &Document::finished, this, [this] { setRulesOpen(false); });
    connect(&app.document, &Document::fogChanged, this, &MessagePanel::followFog);
    followPuzzle();
    showTrouble();
    showCard();
}

bool MessagePanel::furnishIf(bool isNeeded)
{
    if (isFurnished_ || !isNeeded)
        return isFurnished_;
    trouble_ = new Banner(Banner::Kind::Trouble, this);
    conflict_ = new Banner(Banner::Kind::Conflict, this);
    sums_ = new TotalsBox(this);
    combinations_ = new CombinationBox(app_.document, this);
    card_ = new CardView(CardView::Closing::Offered, this);
    card_->setObjectName("card");
    card_->hide();
    rules_ = new RulesCard(this);
    rules_->setObjectName("rules");
    connect(combinations_, &CombinationBox::turned, this, &MessagePanel::arrange);
    connect(trouble_, &Banner::dismissed, this, &MessagePanel::arrange);
    connect(card_, &CardView::pointedAt, this, &MessagePanel::pointedAt);
    connect(card_, &CardView::closeRequested, this, [this] { app_.cards.close(); });
    connect(rules_, &RulesCard::closeRequested, this, [this] { setRulesOpen(false); });
    connect(rules_, &RulesCard::tellingRequested, this, &MessagePanel::tellingRequested);
    isFurnished_ = true;
    emit furnished();
    return true;
}

int MessagePanel::fullHeight(int width) const
{
    if (!isFurnished_)
        return 0;
    const int banners = bannersHeight(width);
    if (showsRules())
        return banners + rules_->fullHeight(width);
    return card_->isHidden() ? std::max(banners - messageGap, 0)
                             : banners + card_->fullHeight(width);
}

void MessagePanel::setLow(bool isLow)
{
    if (!isFurnished_)
        return;
    card_->setLow(isLow);
    rules_->setLow(isLow);
    combinations_->setLow(isLow);
    conflict_->setLow(isLow);
    sums_->setLow(isLow);
}

bool MessagePanel::showsRules() const { return areRulesOpen_ && card_->isHidden(); }

void MessagePanel::setRulesOpen(bool isOpen)
{
    furnishIf(isOpen);
    areRulesOpen_ = isOpen;
    if (isOpen) {
        rules_->present(app_.document.puzzleInSight(), app_.document.game().record().details);
        app_.cards.close();
    }
    arrange();
}

bool MessagePanel::event(QEvent* event)
{
    // A message's height is only known once it has its style, and Qt then asks for a layout.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show
        || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void MessagePanel::showTrouble()
{
    if (!furnishIf(!app_.session.trouble().isEmpty()))
        return;
    trouble_->setText(app_.session.trouble());
    arrange();
}

void MessagePanel::showBoardState()
{
    const Document& document = app_.document;
    const std::optional<Card>& card = app_.cards.card();
    const Grid values = document.game().values();
    // A hint about the mistake says it better, and needs the room.
    const bool isExplained = card && !card->marks.frames.empty();
    const QString conflict = document.isPaused() || isExplained ? QString() : mistakes_.message();
    const bool showsSums = !document.isPaused() && !card;
    const auto sumsIn = [&](Notation notation) {
        return showsSums ? TotalWords::selection(*document.puzzleInSight().shape, values,
                                                 document.selection().cells, notation)
                         : QString();
    };
    const QString sums = sumsIn(app_.settings.preferences().notation());
    if (!furnishIf(!conflict.isEmpty() || !sums.isEmpty()
                   || !document.puzzleInSight().shape->hasOnlyHouses()))
        return;
    const bool hadCombinations = !combinations_->isHidden();
    combinations_->refresh(showsSums);
    if (conflict != conflict_->accessibleName() || sums != sums_->accessibleName()
        || hadCombinations || !combinations_->isHidden()) {
        conflict_->setText(conflict);
        sums_->setTexts(sums, sumsIn(Notation::Expert));
        arrange();
    }
}

void MessagePanel::showCard()
{
    // A hint would give the hidden board away.
    const std::optional<Card>& card = app_.cards.card();
    const bool isShown = card && (card->outlivesMoves || !app_.document.isPaused());
    if (furnishIf(isShown)) {
        if (!isShown && card_->isAncestorOf(window()->focusWidget()))
            window()->setFocus();
        card_->setVisible(isShown);
        card_->setCard(isShown ? *card : Card());
    }
    showBoardState();
    arrange();
}

void MessagePanel::followPuzzle()
{
    const Game& game = app_.document.game();
    // Whoever asks for a new killer has just seen its rules in the chooser.
    const bool areNew = app_.session.origin() != GameOrigin::Dealt
        || !game.shape().cluesBesideCages().empty() || game.shape().asDrawn();
    areRulesOpen_ = !game.shape().isClassic() && areNew && !app_.document.isFinished();
    furnishIf(areRulesOpen_);
    if (areRulesOpen_)
        rules_->present(app_.document.puzzleInSight(), game.record().details);
    arrange();
}

void MessagePanel::followFog()
{
    if (areRulesOpen_)
        rules_->refill(app_.document.puzzleInSight(), app_.document.game().record().details);
    arrange();
}

void MessagePanel::offerToPersevere()
{
    Card card =
        Card::saying(Card::Kind::Warning, tr("Only conflicts are marked"),
                     {tr("This puzzle is so hard that Nonet has yet to find its solution.")});
    card.outlivesMoves = true;
    card.aside = Card::Action{tr("Keep searching"), [this] {
                                  app_.cards.close();
                                  mistakes_.persevere();
                              }};
    app_.cards.show(std::move(card));
}

std::array<QWidget*, 4> MessagePanel::banners() const
{
    return {trouble_, conflict_, combinations_, sums_};
}

int MessagePanel::bannersHeight(int width) const
{
    int height = 0;
    for (const QWidget* banner : banners())
        height += banner->isHidden() ? 0 : banner->heightForWidth(width) + messageGap;
    return height;
}

/// The combinations and the sums can scroll. A sliver of the sums would only look broken.
int MessagePanel::heightWithin(const QWidget& banner, int room) const
{
    const int full = banner.heightForWidth(width());
    if (&banner == sums_ && room < sums_->leastHeight())
        return 0;
    return &banner == sums_ || &banner == combinations_ ? std::clamp(room, 0, full) : full;
}

/// Above the banners, which come and go at every key and would push them about.
int MessagePanel::placeRules()
{
    const int room = height() - bannersHeight(width());
    const bool fit = showsRules() && room >= rules_->leastHeight();
    if (fit)
        rules_->setGeometry(0, 0, width(), std::min(room, rules_->fullHeight(width())));
    else if (rules_->isAncestorOf(window()->focusWidget()))
        window()->setFocus();
    rules_->setVisible(fit);
    return fit ? rules_->height() + messageGap : 0;
}

void MessagePanel::arrange()
{
    // Laying out text is slow, and its width is not known until the panel shows.
    if (!isFurnished_ || !isVisible())
        return;
    emit contentChanged();
    int top = placeRules();
    for (QWidget* banner : banners()) {
        if (!banner->isHidden()) {
            banner->setGeometry(0, top, width(), heightWithin(*banner, height() - top));
            top += banner->height() + messageGap;
        }
    }
    // A card with a way forward or back keeps its buttons in one place from page to page.
    const std::optional<Card>& card = app_.cards.card();
    const bool isSteady = card && card->kind == Card::Kind::Plain && card->primary;
    const int room = std::max(height() - top, 0);
    const int wanted = isSteady ? width() * 4 / 3 : card_->fullHeight(width());
    card_->setGeometry(0, top, width(), std::min(room, wanted));
}

} // namespace nonet
