#include "ui/exchange/setter/draft_keeper.h"

#include "core/store/game_store.h"
#include "ui/exchange/entry/draft_document.h"

#include <QUuid>

namespace nonet {

DraftKeeper::DraftKeeper(const DraftDocument& document, GameStore& store, QString id,
                         QObject* parent)
    : QObject(parent), document_(document), store_(store), id_(std::move(id))
{
    connect(&document, &DraftDocument::redrawn, this, &DraftKeeper::save);
    connect(&document, &DraftDocument::described, this, &DraftKeeper::save);
}

StoredGame DraftKeeper::draft() const
{
    return {.id = id_,
            .record = document_.record(),
            .origin = GameOrigin::Draft,
            .begunRegions = document_.sketch().begunRegions()};
}

void DraftKeeper::discard()
{
    StoredGame last = draft();
    last.isDiscarded = true;
    if (!id_.isEmpty())
        store_.save(std::move(last));
}

void DraftKeeper::save()
{
    if (document_.sketch().isBlank() && document_.details() == Details()) {
        discard();
        return;
    }
    if (id_.isEmpty())
        id_ = QUuid::createUuid().toString(QUuid::WithoutBraces);
    store_.save(draft());
}

} // namespace nonet
