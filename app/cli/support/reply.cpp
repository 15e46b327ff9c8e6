#include "app/cli/support/reply.h"

#include "core/formats/controls.h"
#include "core/formats/puzzle_json.h"

#include <QJsonDocument>

#include <algorithm>

namespace nonet::cli {

void Reply::text(std::string_view text)
{
    constexpr std::size_t worthPrinting = 1 << 16;
    contents_.output += text;
    if (contents_.output.size() > worthPrinting)
        spill_(contents_);
}

void Reply::line(std::string_view text)
{
    contents_.output += text;
    this->text("\n");
}

void Reply::line(const Grid& grid)
{
    // By arithmetic, in place and in whole blocks, which the compiler turns into vector code.
    constexpr int block = 16;
    std::array<std::uint8_t, maxCells + block> symbols;
    std::ranges::copy(grid, symbols.begin());
    std::fill_n(symbols.begin() + grid.size(), block, noDigit);
    const int blockCount = (grid.size() + block - 1) / block;
    for (std::uint8_t& symbol : std::span(symbols).first(blockCount * block)) {
        const std::uint8_t toLetter = symbol > 9 ? 'A' - 10 - '0' : 0;
        const std::uint8_t toDot = symbol == noDigit ? '0' - '.' : 0;
        symbol += '0' + toLetter - toDot;
    }
    line(std::string_view(reinterpret_cast<const char*>(symbols.data()), grid.size()));
}

void Reply::json(const QJsonObject& fields) { line(jsonText(fields)); }

void Reply::json(const Puzzle& puzzle, QJsonObject fields)
{
    const QJsonObject rules = toJsonFields(puzzle);
    for (auto field = rules.begin(); field != rules.end(); ++field)
        fields.insert(field.key(), *field);
    json(fields);
}

void Reply::message(const QString& text) { contents_.messages += text.toStdString() + '\n'; }

void Reply::reject(const QString& cause)
{
    remark(cause);
    raise(Status::Trouble);
    if (json_)
        json({{"error", origin_.with(cause)}});
    else
        line("unreadable");
}

std::string jsonText(const QJsonObject& fields)
{
    const QByteArray json = QJsonDocument(fields).toJson(QJsonDocument::Compact);
    if (std::ranges::all_of(json, [](char c) { return c >= ' ' && c <= '~'; }))
        return json.toStdString();
    // Qt escapes only the controls that JSON forbids.
    QString text;
    for (const QChar character : QString::fromUtf8(json)) {
        if (isControl(character))
            text += QString::asprintf("\\u%04x", character.unicode());
        else
            text += character;
    }
    return text.toStdString();
}

} // namespace nonet::cli
