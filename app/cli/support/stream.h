#pragma once

#include "app/cli/support/inputs.h"
#include "app/cli/support/reply.h"
#include "core/play/record.h"

namespace nonet::cli {

// Both spread the work over --threads, print the replies in order, show progress and keep memory
// constant. `answer` is called from several threads at once. They return the worst status raised.
// Each thread takes a batch of about a millisecond's work and writes into a Reply. OrderedOutput
// holds back a bounded number of those, and a long one waits for its turn and then streams.

/// Answers each puzzle of the inputs. One that is unreadable is reported in its place.
Status forEachPuzzle(const Arguments& arguments,
                     const std::function<void(const Record&, Reply&)>& answer,
                     AsDrawnInput asDrawn = AsDrawnInput::Unreadable);

/// Answers each number from 0 to count - 1.
Status forEachNumber(const Arguments& arguments, std::uint64_t count,
                     const std::function<void(std::uint64_t, Reply&)>& answer);

} // namespace nonet::cli
