#pragma once

#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/desk/window_context.h"
#include "ui/jobs/job.h"

namespace nonet {

/// Work on the position as it stands. Closing its owner's card cancels it, and so does a move,
/// which closes that card too.
class PositionJob : public Job {
public:
    PositionJob(const WindowContext& app, const QObject* owner)
    {
        connect(&app.document, &Document::boardChanged, this, [this, &cards = app.cards, owner] {
            cancel();
            cards.close(owner);
        });
        connect(&app.cards, &CardHost::closed, this, [this, owner](const QObject* whose) {
            if (whose == owner)
                cancel();
        });
    }
};

} // namespace nonet
