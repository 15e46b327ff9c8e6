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

void tellInPassing(Guide& guide, const QObject* owner, const QString& news)
{
    const std::optional<Card>& card = guide.card();
    const bool isInUse = card && card->kind != Card::Kind::Success
        && (card->primary || card->back || !card->links.empty());
    if (!isInUse || guide.isShowing(owner))
        guide.show(Card::saying(Card::Kind::Plain, {}, {news}), owner);
}

} // namespace nonet
