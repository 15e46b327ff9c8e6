#pragma once

#include "ui/exchange/printing/print_dialog.h"
#include "ui/exchange/puzzle_source.h"

namespace nonet {

struct Booklet;

/// The two things that the print dialog is opened for.
class PrintJobs {
    Q_DECLARE_TR_FUNCTIONS(PrintJobs)

public:
    /// A game, with or without its progress, or some of a list.
    static PrintDialog* forPuzzles(const PuzzleSource& source, Settings& settings, QWidget* parent);
    /// New puzzles, made for the purpose.
    static PrintDialog* forBooklet(Settings& settings, QWidget* parent);

private:
    static PrintDialog::Supply supplyOf(const Booklet& booklet);
};

} // namespace nonet
