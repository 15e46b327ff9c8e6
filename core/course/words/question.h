#pragma once

#include "core/course/progress.h"
#include "core/course/task.h"
#include "core/explain/explanation.h"

namespace nonet {

/// Asks the player to find the task's technique, with so much help towards its first step.
Page questionOf(const Task& task, Aid aid, Notation notation);

/// What the step's explanation draws at its fullest, less what the step rules out or places.
Marks marksWithoutResult(const Step& step, const Position& position);

/// The rules of a board beyond the classic ones, but for those that the page states itself.
Paragraph extraRulesBeside(const Page& page, const Puzzle& puzzle);

} // namespace nonet
