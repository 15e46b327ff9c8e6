#pragma once

#include "ui/print/rendition.h"

namespace nonet::cli {

/// writeRendition, carried out by the nonet-render program: beside this one in a build, and in
/// libexec once installed.
Result<QByteArray, WriteError> render(Rendition rendition, std::span<const Record> records,
                                      const RenditionOptions& options);

} // namespace nonet::cli
