#pragma once

class QLabel;

namespace nonet {

/// For a sentence on what is chosen. It has room for the longest, so that nothing moves when
/// another is.
QLabel* makeSummaryLabel();

} // namespace nonet
