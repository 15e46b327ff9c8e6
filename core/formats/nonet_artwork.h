#pragma once

// The drawings of a .nonet file, one JSON object each.

#include "core/formats/nonet_field.h"
#include "core/model/artwork.h"

namespace nonet::nonetFile {

QByteArray spellDrawing(const art::Element& element);
art::Element readDrawing(const Field& field);

} // namespace nonet::nonetFile
