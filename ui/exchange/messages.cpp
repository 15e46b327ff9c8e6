#include "ui/exchange/messages.h"

#include <QCoreApplication>

namespace nonet {

QString faultText(const ReadError& error)
{
    if (error.line == 0)
        return error.cause;
    return QCoreApplication::translate("FaultText", "Line %1: %2")
        .arg(QString::number(error.line), error.cause);
}

void tellInPassing(CardHost& cards, const QObject* owner, const QString& news)
{
    const std::optional<Card>& card = cards.card();
    const bool isInUse = card && card->kind != Card::Kind::Success && !card->linksAreAnswers
        && (card->primary || card->back || !card->links.empty());
    if (!isInUse || cards.isShowing(owner))
        cards.show(Card::saying(Card::Kind::Plain, {}, {news}), owner);
}

} // namespace nonet
