#pragma once

// The values of JSON that are puzzles by themselves. An error's line counts from the value's start.

#include "core/formats/documents/json_members.h"
#include "core/formats/documents/json_span.h"
#include "core/formats/found.h"

#include <vector>

namespace nonet {

std::vector<Found> readJsonText(const std::string& text);

/// Rows, or a flat list of cells. Nothing if the list is to be searched instead.
std::optional<std::vector<Found>> readJsonList(std::string_view list);

/// An object in the format of a program that we know, or a .nonet file.
std::optional<Found> readKnownObject(std::string_view object, const JsonMembers& members);
/// In the JSON that Nonet writes, `line` states every rule, and the members beside it repeat them.
std::optional<Found> readOwnJson(const JsonMembers& members);

} // namespace nonet
