#pragma once

#include "core/explain/hints/walk.h"
#include "ui/desk/card.h"

class QKeyEvent;

namespace nonet {

/// The card for a walk's present slide, with the ways to move through it. Each of them moves the
/// walk and then calls `moved`. At the end there is no primary action: that is the caller's.
Card cardOf(const std::shared_ptr<Walk>& walk, const std::function<void()>& moved);

/// Enter goes on, and Shift+Enter back. False for any other key.
bool turnPage(const Card& card, const QKeyEvent& event);

} // namespace nonet
