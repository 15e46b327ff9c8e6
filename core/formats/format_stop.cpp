#include "core/formats/format_stop.h"

#include <utility>

namespace nonet {
namespace {

thread_local const std::stop_token* innermostStop = nullptr;

} // namespace

FormatStop::FormatStop(const std::stop_token& stop) : outer_(std::exchange(innermostStop, &stop)) {}

FormatStop::~FormatStop() { innermostStop = outer_; }

std::stop_token FormatStop::token() { return innermostStop ? *innermostStop : std::stop_token(); }

} // namespace nonet
