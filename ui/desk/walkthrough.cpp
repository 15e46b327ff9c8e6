#include "ui/desk/walkthrough.h"

#include "ui/board/keys.h"
#include "ui/desk/card_host.h"

#include <QKeyEvent>

namespace nonet {
namespace {

struct Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(Walkthrough)
};

/// Fewer slides than this are quicker to read than to skip.
constexpr int worthSkipping = 4;

} // namespace

Card cardOf(const std::shared_ptr<Walk>& walk, const std::function<void()>& moved)
{
    const auto action = [&](const QString& label, void (Walk::*step)()) {
        return Card::Action{label, [=] {
                                (*walk.*step)();
                                moved();
                            }};
    };
    const Slide& slide = walk->slide();
    Card card{.title = slide.title,
              .paragraphs = slide.page.paragraphs,
              .marks = slide.page.marks,
              .position = slide.position,
              .needsLabels = true};
    if (!slide.page.reminder.empty())
        card.paragraphs.insert(card.paragraphs.begin(), slide.page.reminder);
    if (!walk->atEnd())
        card.primary = action(Walkthrough::tr("Next"), &Walk::next);
    if (walk->index() > 0)
        card.back = action(Walkthrough::tr("Back"), &Walk::back);
    if (walk->foldedCount() > 0)
        card.links.push_back(action(Walkthrough::tr("Show how"), &Walk::unfold));
    if (walk->isInBranch())
        card.links.push_back(action(Walkthrough::tr("Skip this part"), &Walk::leaveBranch));
    else if ((slide.technique || slide.position)
             && walk->pageCount() - walk->pageNumber() >= worthSkipping)
        card.links.push_back(action(Walkthrough::tr("Skip to the result"), &Walk::skipToEnd));
    return card;
}

bool turnPage(const Card& card, const QKeyEvent& event)
{
    if (!isEnterKey(event))
        return false;
    CardHost::run(event.modifiers() & Qt::ShiftModifier ? card.back : card.primary);
    return true;
}

} // namespace nonet
