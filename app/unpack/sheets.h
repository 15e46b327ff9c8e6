#pragma once

#include <QRect>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace nonet::unpacking {

class Archive;

/// Collects a workbook's cells, and prints each sheet as a table whose lines are its rows.
class Sheets {
public:
    void start(const QString& name);
    /// Fills a range, counted from 0. With no text, it marks cells that are empty but formatted, as
    /// the edge of a grid is.
    void put(const QRect& range, const QString& text);
    std::string take();

private:
    struct Entry {
        int row = 0;
        int column = 0;
        std::string text;
    };

    std::optional<QRect> findLoneGrid() const;
    QRect rangeToPrint() const;
    void print();
    void printRange(const QRect& range);

    std::vector<Entry> entries_;
    QRect filled_;
    QRect formatted_;
    std::string text_;
    qint64 cellCount_ = 0;
    std::size_t bytes_ = 0;
};

/// A spreadsheet keeps 15 figures, so a longer number comes out rounded, as 5.30070E+80.
QString numberAsText(const QString& stored);

void readXlsx(Archive& archive, Sheets& sheets);
void readOds(Archive& archive, Sheets& sheets);

} // namespace nonet::unpacking
